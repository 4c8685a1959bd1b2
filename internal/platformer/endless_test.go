package platformer

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/maze"
)

func startEndless(tb testing.TB, setup game.Setup) *endlessRun {
	tb.Helper()
	started, err := EndlessKind.Load(nil, nil).Start(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return started.(*endlessRun)
}

func TestEndlessMazesRiseInParAndRepeatFromTheirSeed(t *testing.T) {
	const mazes = 20
	first, again := startEndless(t, game.Setup{Seed: 7}), startEndless(t, game.Setup{Seed: 7})
	for number := 1; number <= mazes; number++ {
		entered := first.Ticks()
		for first.Rank().Count < number {
			advice := first.Advise()
			if advice.Outlook != game.Solvable {
				t.Fatalf("%v: %+v", first.Report(), advice)
			}
			first.Step(game.Input{Keys: advice.Turn})
			again.Step(game.Input{Keys: advice.Turn})
		}
		if par := first.Ticks() - entered; par < min(4+2*number, hardestPar) || first.Sounds() != game.DoorSound {
			t.Errorf("maze %d has a par of %d, and ends with sounds %b", number, par, first.Sounds())
		}
	}
	if first.Report() != again.Report() || first.Level() != "maze21" || first.Status() != game.Playing {
		t.Errorf("%v, and then %v", first.Report(), again.Report())
	}
	if chosen := startEndless(t, game.Setup{Seed: 7, Level: "maze21"}); !reflect.DeepEqual(chosen.def, first.def) {
		t.Error("choosing the level gives another maze")
	}
	if other := startEndless(t, game.Setup{Seed: 8, Level: "maze21"}); reflect.DeepEqual(other.def, first.def) {
		t.Error("another seed gives the same maze")
	}
}

// Saves and records name only a seed, so its mazes are a stored format.
func TestAnEditionKeepsItsMazes(t *testing.T) {
	sum := sha256.New()
	for _, level := range []string{"maze1", "maze7", "maze21"} {
		fmt.Fprint(sum, maze.Source(startEndless(t, game.Setup{Seed: 7, Level: level}).def.Levels[0].Maze, level, "win"))
	}
	if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != "a65940806a0310db" || !strings.HasSuffix(EndlessSource, "Edition 1.") {
		t.Errorf("the mazes sum to %s: other mazes need another edition", got)
	}
}

func TestEndlessRefusesOtherLevels(t *testing.T) {
	for _, level := range []string{"hall", "7", "maze", "maze0", "maze-1", "maze99999999999999999999"} {
		if _, err := new(endless).Start(game.Setup{Level: level}); err == nil {
			t.Errorf("%s is a level", level)
		}
	}
}

func BenchmarkTheHardestEndlessMaze(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		generate(seed, hardestPar)
	}
}
