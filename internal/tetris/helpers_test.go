package tetris_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/tetris"
)

func TestMain(m *testing.M) { gametest.Main(m) }

// program returns a whole one from its three parts.
func program(settings, functions, overrides string) string {
	if overrides != "" {
		overrides = " with " + overrides
	}
	return "Section1\n" + settings + "\nSection2\n" + functions + "\nSection3\n[play" + overrides + "]\n"
}

func load(tb testing.TB, text string) game.Game {
	tb.Helper()
	source, problems := &diag.Source{Name: "test.tetris", Text: text}, new(diag.List)
	loaded := tetris.Kind.Load(source, problems)
	if loaded == nil {
		tb.Fatal(gametest.Render(source, problems))
	}
	return loaded
}

// A played is a run with all that a test may ask of it.
type played interface {
	game.Run
	game.Program
}

func start(tb testing.TB, loaded game.Game, seed uint64) played {
	tb.Helper()
	run, err := loaded.Start(game.Setup{Seed: seed})
	if err != nil {
		tb.Fatal(err)
	}
	return run.(played)
}

// play runs a replay whose lines are parted by commas.
func play(tb testing.TB, text, lines string) played {
	tb.Helper()
	loaded, problems := load(tb, text), new(diag.List)
	recorded := replay.Parse(&diag.Source{Text: strings.ReplaceAll(lines, ",", "\n")}, loaded.Keys(), "", problems)
	if recorded == nil {
		tb.Fatal(problems.Shown())
	}
	run := start(tb, loaded, recorded.Setup.Seed)
	for input := range recorded.Inputs() {
		run.Step(input)
	}
	return run
}

// playWell takes the run's own suggestions until it has some lines.
func playWell(tb testing.TB, run played, lines int) {
	tb.Helper()
	for run.Rank().Count < lines {
		if run.Status() != game.Playing {
			tb.Fatal("lost too soon:", run.Report(), run.Fault())
		}
		run.Step(game.Input{Keys: run.Suggest()})
	}
}

func output(run game.Program) string { return strings.Join(run.Output(0), " ") }

// diagnose returns all that is wrong with a source, as far as its first tick.
func diagnose(source *diag.Source) *diag.List {
	problems := new(diag.List)
	if loaded := tetris.Kind.Load(source, problems); loaded != nil {
		_, err := loaded.Start(game.Setup{})
		if fault, ok := errors.AsType[*game.Fault](err); ok {
			problems.Add(fault.Diagnostic)
		}
	}
	return problems
}
