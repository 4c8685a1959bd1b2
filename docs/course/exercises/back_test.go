//go:build exercise

package exercises

import (
	_ "embed"
	"slices"
	"testing"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/maze"
	"github.com/gregor-lang/gregor/internal/platformer/solve/absint"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

// destination follows jumps from an address, to the first instruction that is not one.
func destination(code []bytecode.Instruction, address int32) int32 {
	for code[address].Op == bytecode.Jump {
		address = code[address].A
	}
	return address
}

func TestJumps(t *testing.T) {
	code := codeOf(t, "IF (n > 0) { IF (n > 1) { IF (n > 2) { n = 7 } } ELSE { n = 8 } } ELSE { n = 9 }  FOR g IN gem { IF (n > 3) { Hide (g) } }")
	var targets []bytecode.Instruction
	for address, in := range code {
		if in.Op != bytecode.Jump && in.Op != bytecode.JumpIfFalse {
			continue
		}
		if in.A != destination(code, in.A) {
			t.Errorf("the jump at %d leads to the jump at %d", address, in.A)
		}
		targets = append(targets, code[destination(code, in.A)])
	}
	// Each must still arrive where it did: at an ELSE, at the start of the loop, at its top or after it.
	nine, eight := bytecode.Instruction{Op: bytecode.Push, A: 9}, bytecode.Instruction{Op: bytecode.Push, A: 8}
	start, top, end := bytecode.Instruction{Op: bytecode.Push}, bytecode.Instruction{Op: bytecode.LoadLocal}, bytecode.Instruction{Op: bytecode.Return}
	if want := []bytecode.Instruction{nine, eight, start, start, start, end, top, top}; !slices.Equal(targets, want) {
		t.Errorf("the jumps arrive at %v, want %v", targets, want)
	}
}

//go:embed gate.gregor
var gateWithoutWait string

func TestCoroutines(t *testing.T) {
	ours := gametest.Compile(t, gateWithoutWait)
	for _, routine := range ours.Program.Routines {
		if slices.ContainsFunc(routine.Code, func(in bytecode.Instruction) bool { return in.Op == bytecode.Wait }) {
			t.Fatalf("%s has a WAIT", routine.Name)
		}
	}
	original := gametest.Compile(t, gametest.ReadFile(t, "../games/gate.gregor"))
	gate := slices.IndexFunc(original.Levels[0].Objects, func(o world.Object) bool { return o.Name == "bars" })
	for stride := 7; stride < 40; stride++ { // the player walks to and fro across the bell
		got, want := world.New(ours).Start(0), world.New(original).Start(0)
		for tick := range 400 {
			input := world.Input{Right: tick/stride%2 == 0, Left: tick/stride%2 == 1}
			got.Step(input)
			want.Step(input)
			if got.Has(0, gate) != want.Has(0, gate) || got.Count(world.Money) != want.Count(world.Money) {
				t.Fatalf("at tick %d, turning every %d: the gate is shut: %v, want %v; money %d, want %d",
					tick+1, stride, got.Has(0, gate), want.Has(0, gate), got.Count(world.Money), want.Count(world.Money))
			}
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

// noGame is for a routine that only calculates.
type noGame struct{ absint.Game }

func (noGame) Spend(int) bool { return true }

// quotient has the solver's analysis work out a / b.
func quotient(a, b absint.Interval) absint.Interval {
	program := absint.NewProgram(&bytecode.Program{Routines: []bytecode.Routine{{Code: []bytecode.Instruction{
		{Op: bytecode.LoadGlobal, A: 0}, {Op: bytecode.LoadGlobal, A: 1}, {Op: bytecode.Divide}, {Op: bytecode.Return},
	}}}})
	store := absint.NewStore(func(slot absint.Slot) absint.Interval { return []absint.Interval{a, b}[slot.Index] })
	return absint.NewInterpreter(program, store, noGame{}).Run(absint.Handler{})
}

func TestIntervals(t *testing.T) {
	var all []absint.Interval
	for lo := int64(-6); lo <= 6; lo++ {
		for hi := lo; hi <= 6; hi++ {
			all = append(all, absint.Interval{Lo: lo, Hi: hi})
		}
	}
	for _, a := range all {
		for _, b := range all {
			var results []int64
			for x := a.Lo; x <= a.Hi; x++ {
				for y := b.Lo; y <= b.Hi; y++ {
					results = append(results, int64(bytecode.Divide.Apply(bytecode.Value(x), bytecode.Value(y))))
				}
			}
			got, want := quotient(a, b), absint.Interval{Lo: slices.Min(results), Hi: slices.Max(results)}
			if got.Join(want) != got {
				t.Fatalf("unsound: %v / %v gives %v, but its results span %v", a, b, got, want)
			}
			if got != want {
				t.Fatalf("sound, but loose: %v / %v gives %v, and %v is enough", a, b, got, want)
			}
		}
	}
}
