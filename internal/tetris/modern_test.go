package tetris_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/tetris"
	"github.com/gregor-lang/gregor/internal/tetris/engine"
	"github.com/gregor-lang/gregor/internal/tetris/well"
	"github.com/gregor-lang/gregor/internal/tools/shot"
)

const allRules = "rules.wall_kicks = 1 rules.hold = 1 rules.preview = 5 rules.bag = 1 rules.scoring = 1"

func startEngine(t *testing.T, text string, seed uint64) *engine.Engine {
	t.Helper()
	source, problems := &diag.Source{Text: text}, new(diag.List)
	_, _, compiled := tetris.Compile(source, problems)
	if compiled == nil {
		t.Fatal(gametest.Render(source, problems))
	}
	e := engine.New(compiled, seed)
	e.Start()
	return e
}

func TestThePreviewTellsTheTruthAndABagHoldsEachShapeOnce(t *testing.T) {
	e := startEngine(t, program(allRules, "{ rotate [call new_piece] }", ""), 3)
	var dealt []well.Cell
	for range 3 * well.Tetrominoes {
		dealt = append(dealt, e.Piece().Number)
		promised := slices.Clone(e.Preview())
		e.Step(game.Rotate)
		if len(promised) != 5 || e.Piece().Shape != promised[0] || !slices.Equal(e.Preview()[:4], promised[1:]) {
			t.Fatalf("after %v, the preview was wrong", dealt)
		}
	}
	for bag := range slices.Chunk(dealt, well.Tetrominoes) {
		if !slices.Equal(slices.Sorted(slices.Values(bag)), []well.Cell{1, 2, 3, 4, 5, 6, 7}) {
			t.Errorf("one bag is %v", bag)
		}
	}
}

func TestHoldSwapsOnceForEachLock(t *testing.T) {
	e := startEngine(t, program(allRules, "", ""), 1)
	first, second, third := e.Piece(), e.Preview()[0], e.Preview()[1]
	for _, key := range []game.Keys{game.Rotate, game.Left, game.Hold, game.Hold} {
		e.Step(key)
	}
	if held, maySwap := e.Held(); held != first.Shape || maySwap || e.Piece().Shape != second {
		t.Fatalf("it holds %v and plays %v", held, e.Piece())
	}
	e.Step(game.Drop)
	e.Step(game.Hold)
	if held, _ := e.Held(); held != third || e.Piece() != first {
		t.Errorf("it holds %v and plays %v", held, e.Piece())
	}
	e.Step(game.New)
	if held, maySwap := e.Held(); held.Number != well.Empty || !maySwap || e.Score() != 0 {
		t.Errorf("a new game holds %v, with a score of %d", held, e.Score())
	}
}

func TestScoring(t *testing.T) {
	// In a well four wide, a flat I clears a line by itself.
	e := startEngine(t, program("width = 4 rules.scoring = 1", "{ rotate [call new_piece] }", ""), 1)
	dropAnI := func() {
		for e.Piece().Number != 1 {
			e.Step(game.Rotate)
		}
		e.Step(game.Down)
		e.Step(game.Drop)
	}
	const drop = 1 + 2*18
	for i, want := range []int{drop + 100, 2*drop + 250, 3*drop + 450} {
		dropAnI()
		if e.Score() != want {
			t.Errorf("after %d lines in a row the score is %d, want %d", i+1, e.Score(), want)
		}
	}
	run := play(t, program("rules.scoring = 1", "{ rotate rules.score = rules.score + 1000 }", ""), "1 down, 1 rotate, 1 down")
	if got := run.Report().String(); got != "playing at tick 3: lines 0, score 1002" {
		t.Error(got)
	}
}

func TestAProgramsOwnNamesAskForNothing(t *testing.T) {
	text := program("hold = 1 preview = 9 wall_kicks = 1 scoring = 1 rules_hold = 1", "", "")
	source := &diag.Source{Text: text}
	if rules := startEngine(t, text, 0).Rules(); rules != (engine.Rules{Preview: 1}) || load(t, text).Keys().Has(game.Hold) {
		t.Errorf("the rules are %+v", rules)
	}
	if problems := gametest.Render(source, diagnose(source)); problems != "" {
		t.Error(problems)
	}
}

func TestAMistakenRuleGetsOneError(t *testing.T) {
	for text, want := range map[string]string{
		program("rules.wall_kick = 1", "", ""): "did you mean `rules.wall_kicks`?",
		program("", "", "rules.ghost = 1"):     "there is no rule `rules.ghost`",
		program("rules.preview = 6", "", ""):   "from 0 to 5",
	} {
		source := &diag.Source{Text: text}
		if problems := diagnose(source); problems.Count(diag.Error) != 1 || !strings.Contains(gametest.Render(source, problems), want) {
			t.Error(gametest.Render(source, problems))
		}
	}
}

func TestTheModernPanelsFitAnyWindow(t *testing.T) {
	run := play(t, program(allRules, "", ""), "1 hold, 1 drop")
	for _, size := range []image.Point{{80, 24}, {44, 24}, {200, 60}, {30, 8}, {1, 1}} {
		frame := canvas.New(size.X, size.Y)
		run.NewView(nil).Draw(frame, game.Presentation{ASCII: true})
		text := string(shot.Text(frame))
		for _, heading := range []string{"HOLD", "SCORE", "SPEED"} {
			if size.Y >= 24 && !strings.Contains(text, heading) {
				t.Errorf("at %v, there is no %s:\n%s", size, heading, text)
			}
		}
	}
}
