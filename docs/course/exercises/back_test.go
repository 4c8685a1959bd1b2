//go:build exercise

package exercises

import (
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/maze"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/tetris"
	"github.com/gregor-lang/gregor/internal/tetris/engine"
	"github.com/gregor-lang/gregor/world"
)

func TestTick(t *testing.T) {
	text := yardWith(t, "IF: (SECONDS >= 2) { Game: Lose }  IF: (MONEY >= 5) { Game: Win }")
	if all, printed := diagnose(text); len(all) > 0 {
		t.Fatalf("want no errors or warnings, not\n%s", printed)
	}
	state := start(t, text)
	for state.Status() == world.Playing && state.Ticks() < 10*game.TicksPerSecond {
		state = state.Clone() // a copy has to keep the time too
		state.Step(world.Input{})
	}
	if state.Status() != world.Lost || state.Ticks() != 2*game.TicksPerSecond {
		t.Errorf("a player who stands still is %s at tick %d, want lost at tick 120", state.Status(), state.Ticks())
	}
}

func TestBytecode(t *testing.T) {
	for _, c := range []struct {
		expression   string
		instructions int // that it takes, at most
		printed      string
	}{
		{"60 * 1000", 1, "60000"},
		{"1 + 2 * 3 - 4", 1, "3"},
		{"(1 + 2) * 1.5", 1, "4.5"},
		{"7 / 2 % 2", 1, "1.5"},
		{"width * (2 + 3)", 3, "50"},
		{"width - 2 - 3", 5, "5"},
		{"1 / 0", 3, ""},
		{"9223372036854775807 + 1", 3, ""},
	} {
		text := "Section1 x = [call Print with value = " + c.expression + "] Section2 Section3 [play]"
		_, _, program := tetris.Compile(&diag.Source{Text: text}, new(diag.List))
		const others = 4 // call, store-engine, and the return of None
		if count := len(program.Code) - others; count > c.instructions {
			t.Errorf("%s takes %d instructions, want %d", c.expression, count, c.instructions)
		}
		e, printed := engine.New(program, 0), ""
		if e.Start(); e.Printed() > 0 {
			printed = e.Line(0)
		}
		if printed != c.printed || (e.Fault() != nil) != (c.printed == "") {
			t.Errorf("%s prints %q with the error %v, want %q", c.expression, printed, e.Fault(), c.printed)
		}
	}
}

func TestSearch(t *testing.T) {
	levels := gametest.Compile(t, gametest.ReadFile(t, "../../../examples/tomb.gregor")).Levels
	ours, breadthFirst := 0, 0
	for _, level := range levels {
		best := maze.Solve(level.Maze, level.Maze.Start(), maze.QuickEffort)
		turns, boards := fewestTurns(level.Maze)
		if turns != len(best.Turns) {
			t.Errorf("%s takes %d turns, not %d", level.Name, len(best.Turns), turns)
		}
		ours, breadthFirst = ours+boards, breadthFirst+best.Boards

		estimate, board := estimator(level.Maze), level.Maze.Start()
		for taken, turn := range best.Turns {
			if left := len(best.Turns) - taken; estimate(board.Player) > left {
				t.Errorf("in %s, the estimate at %v is %d, but %d turns will do", level.Name, board.Player, estimate(board.Player), left)
			}
			level.Maze.Turn(&board, turn, nil)
		}
	}
	t.Logf("A* looks at %d boards, and breadth first at %d", ours, breadthFirst)
	if most := breadthFirst * 5 / 6; ours > most {
		t.Errorf("want at most %d", most)
	}
}
