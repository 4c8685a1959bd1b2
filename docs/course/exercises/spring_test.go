//go:build exercise

package exercises

import (
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/internal/platformer/scene"
	"github.com/gregor-lang/gregor/internal/platformer/solve"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/tools/shot"
	"github.com/gregor-lang/gregor/world"
)

func TestSpring(t *testing.T) {
	if t.Run("Language", testSpringLanguage) {
		t.Run("Rule", testSpringRule)
		t.Run("Picture", testSpringPicture)
	}
}

func testSpringLanguage(t *testing.T) {
	objects := gametest.Compile(t, edited(t, "spring.gregor")).Levels[0].Objects
	const u = world.Unit
	if spring := objects[2]; spring.Subtype.Kind.String() != "Spring" || spring.Box != (world.Box{X: 400 * u, Y: 50 * u, W: 100 * u, H: 40 * u}) {
		t.Errorf("`boing` is a %s in the box %v, want a Spring of 100 by 40", spring.Subtype.Kind, spring.Box)
	}
	expectOne(t, edited(t, "spring.gregor", "power: 40", "power: 0"))
	expectOne(t, edited(t, "spring.gregor", "power: 40", "powers: 40"))
	expectOne(t, edited(t, "spring.gregor", "(boing, 400, 50)", "(boing, 400)"))
}

// heightOf returns how far the first bounce lifts a player who starts at x.
// Jump is held on the way up, and should change nothing.
func heightOf(t *testing.T, x string, edits ...string) world.Length {
	t.Helper()
	state := start(t, edited(t, "spring.gregor", append(edits, "player: (0, 50)", "player: ("+x+", 50)")...))
	for state.Step(world.Input{}); state.Body().VY > 0 && state.Ticks() < 5*game.TicksPerSecond; {
		state.Step(world.Input{Jump: true})
	}
	return state.Body().Box.Y - 50*world.Unit
}

func testSpringRule(t *testing.T) {
	const removed = "Checks: [ IF: (MONEY == 0) { Spring: Remove (boing) } ]\n Door: gate: ["
	for _, c := range []struct {
		what      string
		got, want world.Length
	}{
		{"beside the spring", heightOf(t, "300"), 0},
		{"just on the spring", heightOf(t, "301"), 780 * world.Unit},
		{"on a spring of power 10", heightOf(t, "400", "power: 40", "power: 10"), 45 * world.Unit},
		{"on a spring of power none", heightOf(t, "400", "power: 40", "power: none"), 780 * world.Unit},
		{"where a spring was removed", heightOf(t, "400", "Door: gate: [", removed), 0},
	} {
		if c.got != c.want {
			t.Errorf("%s, the player rises by %s, want %s", c.what, c.got, c.want)
		}
	}

	def := gametest.Compile(t, edited(t, "spring.gregor"))
	if result := solve.Game(t.Context(), def, world.New(def), game.SolveOptions{}); result.Verdict != game.Winnable {
		t.Errorf("the solver says that the game is %s", result.Verdict)
	}
}

func testSpringPicture(t *testing.T) {
	if art.Named("Spring") == art.Button {
		t.Fatal("the sheets do not both have a drawing of a spring")
	}
	for _, ascii := range []bool{false, true} {
		frameOf := func(text string) string {
			def, frame := gametest.Compile(t, text), canvas.New(80, 24)
			scene.New(def, world.New(def).Start(0), nil).Draw(frame, game.Presentation{ASCII: ascii, Depth: canvas.NoColour})
			return strings.TrimSpace(string(shot.Text(frame)))
		}
		if with := frameOf(edited(t, "spring.gregor")); with == frameOf(edited(t, "high.gregor")) {
			t.Errorf("there is no spring to be seen in\n%s", with)
		}
	}
}
