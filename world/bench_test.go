package world_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

// layouts give the place of each group of four objects.
var layouts = map[string]func(n int) (x, y int){
	"long": func(n int) (int, int) { return 1000 * n, 0 },
	"tall": func(n int) (int, int) { return 1000 * (n % 5), 800 * (n / 5) },
	"grid": func(n int) (int, int) { return 1000 * (n % 160), 800 * (n / 160) },
}

// crowd starts a level of so many objects that do not move. The player meets
// the same ones whatever the count, and takes none.
func crowd(tb testing.TB, count int, layout func(n int) (x, y int), more string) *world.State {
	tb.Helper()
	var text strings.Builder
	text.WriteString("Player p: { speed: 1 health: 100000000 }" + subtypes +
		"Level l { player: (100, 50) width: none height: none background: none " + more)
	for n := range count / 4 {
		x, y := layout(n)
		fmt.Fprintf(&text, "Terrain: rock: [(t%[1]d, %[2]d, %[3]d, 1000)] Platform: plank: [(p%[1]d, %[2]d, %[4]d, 300)]\n"+
			"Coin: penny: [(c%[1]d, %[5]d, %[6]d)] Enemy: spike: [(e%[1]d, %[2]d, %[6]d)]\n", n, x, y, y+100, x+500, y+600)
	}
	return world.New(gametest.Compile(tb, text.String()+"}")).Start(0)
}

// patrol runs to and fro, jumping.
func patrol(s *world.State) {
	outward := s.Ticks()/400%2 == 0
	s.Step(world.Input{Right: outward, Left: !outward, Jump: s.Ticks()%90 == 0})
}

func TestAnOrdinaryTickAllocatesNothing(t *testing.T) {
	state := crowd(t, 400, layouts["grid"], "Enemy: hound: [(h1, 900, 50), (h2, 2000, 50)] Checks: [ IF: (lever OR HEALTH < 0) {} ]")
	lap := func() {
		for range 800 {
			patrol(state)
		}
	}
	// One run of many ticks, since AllocsPerRun rounds its average down.
	if allocations := testing.AllocsPerRun(1, lap); allocations != 0 || state.Ticks() != 1600 {
		t.Errorf("%v allocations in the last 800 of %d ticks", allocations, state.Ticks())
	}
}

// busy starts an edition-2 level with more declarations and contents, through
// which patrol runs.
func busy(tb testing.TB, declarations, contents string) *world.State {
	tb.Helper()
	return world.New(gametest.Compile(tb, edition2+"Player p: { health: 100000000 }"+declarations+
		"Level l { player: (100, 100) width: 5000 Terrain: ground: [(floor, 0, 0, 5000, 100)]"+contents+"}")).Start(0)
}

func repeat(count int, text func(n int) string) string {
	var all strings.Builder
	for n := range count {
		all.WriteString(text(n))
	}
	return all.String()
}

// twenty places so many things that move, of some sorts in turn, in the player's way.
func twenty(tb testing.TB, sorts ...string) *world.State {
	tb.Helper()
	const enemies = "Enemy pacer: { behaviour: WALK turnsAtEdges: yes } Enemy frog: { like: pacer behaviour: HOP } Enemy drone: { behaviour: PATROL }"
	return busy(tb, enemies, "Platform: ledge: [(shelf, 1200, 675, 1800)]"+repeat(20, func(n int) string {
		switch sort := sorts[n%len(sorts)]; sort {
		case "lift", "hoist":
			return fmt.Sprintf("Platform: %s: [(m%d, %d, 100, 100)]", sort, n, 200*n)
		default:
			return fmt.Sprintf("Enemy: %s: [(m%d, %d, 700)]", sort, n, 1300+80*n)
		}
	}))
}

func TestATickOfEdition2AllocatesNothing(t *testing.T) {
	state := busy(t, `Zone bell: { ON touch { Say ("{TIME}") Play (coin) WAIT 9 Toggle (redBlock) Move (self, 1, 0, 9) } } Terrain idle: { like: cannon }`,
		`Zone: flag: [(f, 300, 100, 100, 900)] Zone: bell: [(b, 900, 100, 100, 900)] Zone: lava: [(hot, 3000, 100, 100, 900)] Zone: water: [(w, 1500, 100, 300, 300)]
		Terrain: redBlock: [(r, 900, 1500, 100)] Terrain: idle: [(c, 4000, 700, 100)] Platform: crumble: [(p, 1000, 200, 900)] Platform: lift: [(m, 2000, 100, 200)]
		Enemy: walker: [(g, 2000, 100)] Enemy: hopper: [(h, 2500, 100)]`)
	lap := func() {
		for range 3200 {
			patrol(state)
		}
	}
	if allocations := testing.AllocsPerRun(1, lap); allocations != 0 || state.Deaths() < 2 {
		t.Errorf("%v allocations, in a run with %d deaths", allocations, state.Deaths())
	}
}

func BenchmarkStep(b *testing.B) {
	run := func(name string, start func() *world.State) {
		b.Run(name, func(b *testing.B) {
			state := start()
			b.ReportAllocs()
			for b.Loop() {
				patrol(state)
			}
			if state.Status() != world.Playing {
				b.Fatal("the run ended, and its ticks do nothing")
			}
		})
	}
	run("20", func() *world.State { return crowd(b, 20, layouts["long"], "") })
	for _, name := range []string{"long", "tall", "grid"} {
		run("100000-"+name, func() *world.State { return crowd(b, 100_000, layouts[name], "") })
	}
	run("100000-followers-out-of-range", func() *world.State {
		return crowd(b, 20, layouts["long"], repeat(100_000, func(n int) string { return fmt.Sprintf("Enemy: hound: [(h%d, %d, 50)]\n", n, 6000+n*200) }))
	})
	for _, sorts := range [][]string{{"lift", "hoist"}, {"pacer"}, {"frog"}, {"drone"}, {"lift", "pacer", "hoist", "frog", "flyer"}} {
		run("20-moving-"+strings.Join(sorts, "-"), func() *world.State { return twenty(b, sorts...) })
	}
	for name, handler := range map[string]string{"plain": "", "idle": "ON bump { Hide (self) }", "waiting": "ON start { WAIT 100000000 Hide (self) }"} {
		run("10000-cells-"+name, func() *world.State {
			return busy(b, "Terrain cell: {"+handler+"}", repeat(10_000, func(n int) string {
				return fmt.Sprintf("Terrain: cell: [(c%d, %d, %d, 100)]\n", n, n%50*100, 600+n/50*100)
			}))
		})
	}
}

// BenchmarkHeap steps a heap of followers on the edge of as many slabs. Ten
// times as many should cost about ten times as much.
func BenchmarkHeap(b *testing.B) {
	for _, count := range []int{300, 3000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			state := world.New(gametest.Compile(b, "Enemy sloth: { behaviour: FOLLOW speed: 0 colour: none image: none }"+twoLevels("1", repeat(count, func(n int) string {
				return fmt.Sprintf("Terrain: rock: [(t%d, 1010, 400, 50)] Enemy: sloth: [(e%[1]d, 900, 450)]\n", n)
			}), ""))).Start(0)
			for b.Loop() {
				state.Step(world.Input{})
			}
		})
	}
}
