package inspect_test

import (
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/tetris"
	"github.com/gregor-lang/gregor/internal/tools/inspect"
)

const doubling = `Section1
turns = 0
Section2
{double return n * 2}
{rotate engine.turns = 1 + ([call double with n = 20])  [call Print with value = turns]}
{speed_up turns = 1 / 0}
Section3
[play]
`

func TestAnExpressionLeadsToItsBytecode(t *testing.T) {
	e := explore(t, tetris.Kind, doubling)
	e.click("* 2")
	e.expect("*", "symbol *", "Chain *", "", " 12 multiply")
	e.Choose(e.Pane(game.BytecodeStage), e.Pane(game.BytecodeStage).Current)
	if got := e.marked(game.BytecodeStage); got != "n 2 " {
		t.Errorf("the marked operands are %q", got)
	}
	e.click("turns]")
	e.Jump()
	if got := e.Place(e.Selection); got != "2:1" {
		t.Errorf("the jump went to %s", got)
	}
}

func TestSteppingThroughTheMachine(t *testing.T) {
	e := explore(t, tetris.Kind, doubling)
	e.click("* 2")
	product := e.Selection
	e.begin("run")
	panels := func() string {
		var text strings.Builder
		for _, panel := range e.Recording.Panels {
			for _, item := range panel.Items {
				text.WriteString(e.Describe(item) + "; ")
			}
			text.WriteString("| ")
		}
		return text.String()
	}

	e.Seek(product)
	e.expect("n * 2", "name n", "Chain *", "", " 12 multiply")
	before := panels()
	if want := "n = 20; engine.turns = 0; | 2; 20; | double at 12; rotate at 18; | | "; before != want {
		t.Errorf("before the product:\n%s, want\n%s", before, want)
	}
	at := e.Recording.At
	if e.Out(); !strings.HasPrefix(e.Recording.Step.Text, "[1 40] add") {
		t.Errorf("after the call: %s", e.Recording.Step.Text)
	}
	e.GoTo(inspect.MaxSteps)
	if !e.Recording.Step.IsTrouble || !strings.Contains(e.Recording.Step.Text, "division by zero") || !strings.HasSuffix(panels(), "| 41; | ") {
		t.Errorf("at the end: %s, with %s", e.Recording.Step.Text, panels())
	}
	if e.GoTo(at); panels() != before {
		t.Errorf("going back gives %s", panels())
	}
}

func TestAnEndlessLoopIsCutShort(t *testing.T) {
	e := explore(t, tetris.Kind, "Section1 Section2 {pre_play while (True) x = 1 end} Section3 [play]")
	e.begin("run")
	if e.GoTo(inspect.MaxSteps); !e.Recording.IsCut || e.Recording.Step.IsTrouble {
		t.Errorf("the last of %d steps is %s", len(e.Recording.Recorded), e.Recording.Step.Text)
	}
}
