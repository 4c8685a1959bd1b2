package solve

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

// The islands of a course of length 1 span about 20,000 units, or 200 of the
// player's widths.
const islandsPerLength = 20

// course returns a level of islands, with gaps, steps, walls, followers and a
// key on a shelf. It is winnable by construction: a script plays it first, the
// key is put where the script jumps, and the player has the health that the
// script needed and no more.
func course(tb testing.TB, seed uint64, length int) string {
	tb.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	var terrain, enemies []string
	var jumps []int // the x at which the script takes off
	x, y, keyIsland := 0, 200, random.IntN(islandsPerLength*length)
	var key string
	for island := range islandsPerLength * length {
		width, obstacle := 500+10*random.IntN(60), random.IntN(4)
		switch {
		case island == keyIsland:
			width, jumps = 1400, append(jumps, x+450)
			key = fmt.Sprintf("Platform: shelf: [(shelf, %d, %d, 200)] Button: brass: [(key, %d, %d)]", x+600, y+280, x+700, y+340)
		case obstacle == 0:
			width, jumps = 1400, append(jumps, x+500)
			for row := range 2 + random.IntN(3) {
				terrain = append(terrain, fmt.Sprintf("(w%d_%d, %d, %d, 50)", island, row, x+770, y+50+50*row))
			}
		case obstacle == 1 && island > 0:
			enemies = append(enemies, fmt.Sprintf("(e%d, %d, %d)", island, x+width-150, y+50))
		}
		terrain = append(terrain, fmt.Sprintf("(i%d, %d, %d, %d)", island, x, y, width))
		jumps = append(jumps, x+width-10)
		x, y = x+width+200+10*random.IntN(25), min(max(y+50*(random.IntN(7)-3), 0), 600)
	}
	source := func(health int64) string {
		return fmt.Sprintf(`Player p: { speed: 1 health: %d }
Terrain rock: { colour: none image: none }
Platform shelf: { colour: none image: none }
Enemy hound: { behaviour: FOLLOW speed: 0.3 colour: none image: none }
Button brass: { image: none }
Door gate: { key: brass image: none }
Level one { player: (100, 250) width: %d height: 1200 background: none
Terrain: rock: [%s, (last, %d, %d, 900)] Enemy: hound: [%s] %s Door: gate: [(out, win, win, %d, %d)] }`,
			health, x+900, strings.Join(terrain, ", "), x, y, strings.Join(enemies, ", "), key, x+700, y+50)
	}
	const plenty = 10_000
	s := world.New(gametest.Compile(tb, source(plenty))).Start(0)
	for s.Status() == world.Playing && s.Ticks() < x {
		input := world.Input{Right: true}
		if len(jumps) > 0 && s.Body().Box.X >= world.Length(jumps[0])*world.Unit && s.CanJump() {
			input.Jump, jumps = true, jumps[1:]
		}
		s.Step(input)
	}
	if s.Status() != world.Won {
		tb.Fatalf("the script does not win course %d: it ends at %v", seed, s.Body().Box)
	}
	return source(plenty - s.Count(world.Health) + 1)
}
