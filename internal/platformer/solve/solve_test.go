package solve

import (
	"context"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/gregor-lang/gregor/examples"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

// solved checks that a win does win, and on its last tick.
func solved(tb testing.TB, def *world.Definition, options game.SolveOptions) Result {
	tb.Helper()
	w := world.New(def)
	result := Game(tb.Context(), def, w, options)
	s := w.Start(0)
	for _, input := range result.Inputs {
		s.Step(input)
	}
	if (s.Status() == world.Won) != (result.Verdict == game.Winnable) || s.Ticks() != len(result.Inputs) {
		tb.Fatalf("the game is %s, and its %d inputs end in status %v at tick %d", result.Verdict, len(result.Inputs), s.Status(), s.Ticks())
	}
	return result
}

func compileFile(tb testing.TB, path string) *world.Definition {
	tb.Helper()
	return gametest.Compile(tb, gametest.ReadFile(tb, path))
}

func TestVerdictsOneUnitEitherSide(t *testing.T) {
	for _, row := range gametest.Table(t, "testdata/cases/expected.tsv") {
		t.Run(row["case"], func(t *testing.T) {
			result := solved(t, compileFile(t, "testdata/cases/"+row["case"]+".gregor"), game.SolveOptions{})
			if fewest, _ := strconv.Atoi(row["fewest_ticks"]); string(result.Verdict) != row["verdict"] || len(result.Inputs) < fewest {
				t.Errorf("%s in %d ticks, want %v", result.Verdict, len(result.Inputs), row)
			}
		})
	}
}

// corpus returns the games of other people that have no errors.
func corpus(tb testing.TB) map[string]*world.Definition {
	tb.Helper()
	games, folder := map[string]*world.Definition{}, gametest.Corpus(tb)
	for _, row := range gametest.Table(tb, filepath.Join(folder, "expected.tsv")) {
		if row["check"] == "ok" {
			games[row["file"]] = compileFile(tb, filepath.Join(folder, row["file"]))
		}
	}
	return games
}

func TestTheCorpusIsWon(t *testing.T) {
	for name, def := range corpus(t) {
		if result := solved(t, def, game.SolveOptions{}); result.Verdict != game.Winnable {
			t.Errorf("%s is %s", name, result.Verdict)
		}
	}
}

func TestMazesGetTheirShortestSolution(t *testing.T) {
	folder := filepath.Join(gametest.Corpus(t), "..", "mazes")
	for _, row := range gametest.Table(t, filepath.Join(folder, "expected.tsv")) {
		result := solved(t, compileFile(t, filepath.Join(folder, row["file"])), game.SolveOptions{})
		if strconv.Itoa(len(result.Inputs)) != row["fewest_turns"] {
			t.Errorf("%d turns, want %v", len(result.Inputs), row)
		}
	}
}

func TestEveryExampleIsWonTheSameWayOnOneCoreAndOnTwo(t *testing.T) {
	for name, text := range examples.All() {
		if !strings.HasSuffix(name, ".gregor") {
			continue
		}
		first := solved(t, gametest.Compile(t, text), game.SolveOptions{OneCore: true})
		second := solved(t, gametest.Compile(t, text), game.SolveOptions{})
		if first.Verdict != game.Winnable || len(first.Unreachable) > 0 || !slices.Equal(first.Inputs, second.Inputs) {
			t.Errorf("%s is %s in %d ticks, then in %d, and lacks %v", name, first.Verdict, len(first.Inputs), len(second.Inputs), first.Unreachable)
		}
	}
}

func TestAFightIsWonWithoutMuchWandering(t *testing.T) {
	const recorded = 3249 // the ticks of examples/commando.replay
	result := solved(t, compileFile(t, "../../../examples/commando.gregor"), game.SolveOptions{})
	if ticks := len(result.Inputs); ticks == 0 || ticks > recorded*3/2 {
		t.Errorf("the run takes %d ticks", ticks)
	}
}

func TestGeneratedLevelsAreWon(t *testing.T) {
	for seed := range uint64(10) {
		if result := solved(t, gametest.Compile(t, course(t, seed, 1)), game.SolveOptions{}); result.Verdict != game.Winnable {
			t.Errorf("seed %d is %s", seed, result.Verdict)
		}
	}
}

func TestRunningOutIsNoVerdict(t *testing.T) {
	def := compileFile(t, "testdata/many-states.gregor")
	if result := solved(t, def, game.SolveOptions{Memory: 2 << 20}); result.Verdict != game.Unknown || !strings.Contains(result.Remark, "memory") {
		t.Errorf("with little memory: %s, %q", result.Verdict, result.Remark)
	}
	// However early or late it is stopped, half an analysis must not pass for a proof.
	for polls := range 12 {
		def := gametest.Compile(t, course(t, 1, 1))
		ctx := &stopsAfter{Context: t.Context()}
		ctx.polls.Store(int64(polls * polls * polls * 4))
		result := Game(ctx, def, world.New(def), game.SolveOptions{All: true})
		if result.Verdict == game.Unwinnable || len(result.Unreachable) > 0 || polls == 0 && !strings.Contains(result.Remark, "stopped") {
			t.Errorf("stopped after %d polls: %+v", polls*polls*polls*4, result)
		}
	}
}

type stopsAfter struct {
	context.Context //nolint:containedctx // it is one
	polls           atomic.Int64
}

func (s *stopsAfter) Err() error {
	if s.polls.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}
