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

func BenchmarkStep(b *testing.B) {
	run := func(name string, state *world.State) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				patrol(state)
			}
			if state.Status() != world.Playing {
				b.Fatal("the run ended, and its ticks do nothing")
			}
		})
	}
	run("20", crowd(b, 20, layouts["long"], ""))
	for _, name := range []string{"long", "tall", "grid"} {
		run("100000-"+name, crowd(b, 100_000, layouts[name], ""))
	}
	var sleepers strings.Builder
	for n := range 100_000 {
		fmt.Fprintf(&sleepers, "Enemy: hound: [(h%d, %d, 50)]\n", n, 6000+n*200)
	}
	run("100000-followers-out-of-range", crowd(b, 20, layouts["long"], sleepers.String()))
}
