package world_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

const armoury = `
	Weapon pistol: {}
	Weapon railgun: { speed: 30 damage: 2 cooldown: 7 range: 700 }
	Weapon mortar: { speed: 1 damage: 4 cooldown: 50 range: 500 }
	Enemy drone: { behaviour: PATROL speed: 0.7 points: 10 colour: none image: none }
	Enemy lift: { behaviour: PATROL axis: VERTICAL range: 100 speed: 3 health: 2 weapon: pistol colour: none image: none }
	Enemy turret: { behaviour: STILL speed: 0 health: 3 points: 7 weapon: mortar colour: none image: none }
`

func shooter(weapon, level string) string {
	return "Player p: { speed: 1 health: 5 lives: 2 weapon: " + weapon + " }" + subtypes + armoury +
		"Level a { player: (100, 50) width: 3000 height: 900 background: none Terrain: rock: [(floor, 0, 0, 1500)] " + level + "}"
}

// Worked out from docs/rules.md. The first bullet starts at x = 200 on tick 1,
// and a pistol's is at 200 + 20n after n more.
func TestEdgesOfWeaponsAndLives(t *testing.T) {
	const spike = "Enemy: spike: [(s, %d, %d)]"
	for _, test := range []struct{ name, weapon, level, inputs, want string }{
		{"a held key fires every cooldown", "pistol", "", "25 fire", "playing x 100 health 5 lives 2 score 0 enemies [] bullets [680 440 200]"},
		{"a bullet flies the way last faced", "pistol", "", "1 left\n1 fire\n1 right", "playing x 100 health 5 lives 2 score 0 enemies [] bullets [70]"},
		{"nothing fires without a weapon", "none", "", "5 fire", "playing x 100 health 5 lives 2 score 0 enemies [] bullets []"},
		{"a target at the very range is hit", "pistol", fmt.Sprintf(spike, 1160, 50), "1 fire\n48 -", "playing x 100 health 5 lives 2 score 0 enemies [] bullets []"},
		{"and not a unit beyond", "pistol", fmt.Sprintf(spike, 1161, 50), "1 fire\n48 -", "playing x 100 health 5 lives 2 score 0 enemies [1161] bullets []"},
		{"a bullet grazes a box's bottom", "pistol", fmt.Sprintf(spike, 500, 110), "1 fire\n20 -", "playing x 100 health 5 lives 2 score 0 enemies [] bullets []"},
		{"and passes a unit under it", "pistol", fmt.Sprintf(spike, 500, 111), "1 fire\n20 -", "playing x 100 health 5 lives 2 score 0 enemies [500] bullets [600]"},
		{"a fast bullet hits the first only", "railgun", "Enemy: spike: [(far, 420, 50), (near, 300, 50)]", "1 fire\n1 -", "playing x 100 health 5 lives 2 score 0 enemies [420] bullets []"},
		{"and stops at the thinnest wall", "railgun", "Terrain: rock: [(w, 300, 100, 1)]" + fmt.Sprintf(spike, 350, 50), "1 fire\n3 -", "playing x 100 health 5 lives 2 score 0 enemies [350] bullets []"},
		{"two hits of 2 kill a health of 3", "railgun", "Enemy: turret: [(t, 800, 50)]", "10 fire", "playing x 100 health 5 lives 2 score 7 enemies [] bullets []"},
		{"an enemy fires at exactly its range", "none", "Enemy: turret: [(t, 600, 50)]", "41 -", "playing x 100 health 1 lives 2 score 0 enemies [600] bullets []"},
		{"and not beyond it", "none", "Enemy: turret: [(t, 601, 50)]", "41 -", "playing x 100 health 5 lives 2 score 0 enemies [601] bullets []"},
		{"a bullet passes an invulnerable player", "none", "Enemy: turret: [(t, 600, 50)]", "95 -", "playing x 100 health 1 lives 2 score 0 enemies [600] bullets [160]"},
		{"a patrol turns at exactly its range", "none", "Enemy: drone: [(d, 1000, 500)]", "59 -", "playing x 100 health 5 lives 2 score 0 enemies [1393] bullets []"},
		{"a fall costs a life, and bullets", "pistol", "", "157 right fire", "playing x 100 health 5 lives 1 score 0 enemies [] bullets []"},
		{"the last kill wins at once", "railgun", "Enemy: drone: [(d, 300, 50)] Checks: [ IF: (ENEMIES == 0) { Game: Win } ]", "2 fire", "won x 100 health 5 lives 2 score 10 enemies [] bullets []"},
		{"Lose ignores lives, and ends its pass", "none", "Checks: [ IF: (LIVES == 2) { Game: Lose Enemy: Add (s, spike, 900, 50) } ]", "5 right", "lost x 100 health 5 lives 2 score 0 enemies [] bullets []"},
	} {
		s := play(t, shooter(test.weapon, test.level), test.inputs)
		var enemies, bullets []world.Length
		for object, box := range s.Objects(everywhere) {
			if object.Subtype.Kind == world.Enemy {
				enemies = append(enemies, box.X)
			}
		}
		for bullet := range s.Bullets() {
			bullets = append(bullets, bullet.At.X)
		}
		got := fmt.Sprint(s.Status(), " x ", s.Body().Box.X, " health ", s.Count(world.Health), " lives ", s.Count(world.Lives),
			" score ", s.Count(world.Score), " enemies ", enemies, " bullets ", bullets)
		if got != test.want {
			t.Errorf("%s:\n got %s\nwant %s", test.name, got, test.want)
		}
	}
}

// battle has so many armed patrols, each with a bullet in flight, and as many of
// the player's, each looking for a target. All miss, so that nothing ends.
func battle(tb testing.TB, enemies int) *world.State {
	tb.Helper()
	var text strings.Builder
	fmt.Fprintf(&text, "Weapon spray: { cooldown: 1 speed: 20 range: %d }", 200*enemies)
	text.WriteString(`Player p: { speed: 1 health: 1 weapon: spray } Weapon dart: { cooldown: 100 speed: 100000 range: 100000000 }
		Enemy gunner: { behaviour: PATROL speed: 1 weapon: dart colour: none image: none }` + subtypes + `
		Level l { player: (100, 50) width: none height: none background: none Terrain: rock: [(floor, 0, 0, 5000)] Enemy: gunner: [`)
	for n := range enemies {
		fmt.Fprintf(&text, "(g%d, %d, %d),", n, 200*n, 1000+200*(n%7))
	}
	return world.New(gametest.Compile(tb, text.String()+"]}")).Start(0)
}

func TestATickOfBattleAllocatesNothing(t *testing.T) {
	state := battle(t, 50)
	lap := func() {
		for range 800 {
			state.Step(world.Input{Fire: true})
		}
	}
	if allocations := testing.AllocsPerRun(1, lap); allocations != 0 || len(slices.Collect(state.Bullets())) < 100 {
		t.Errorf("%v allocations, with %d bullets", allocations, len(slices.Collect(state.Bullets())))
	}
}

func BenchmarkBattle(b *testing.B) {
	for _, count := range []int{100, 1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			state := battle(b, count)
			for range count + 100 {
				state.Step(world.Input{Fire: true})
			}
			b.ReportAllocs()
			for b.Loop() {
				state.Step(world.Input{Fire: true})
			}
			b.ReportMetric(float64(len(slices.Collect(state.Bullets()))), "bullets")
		})
	}
}
