package mazeview

import (
	"reflect"
	"slices"
	"testing"

	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/internal/tools/shot"
	"github.com/gregor-lang/gregor/world"
)

func TestEachTakesItsStepsInTurn(t *testing.T) {
	state, v := start(hall(6, 6, mummy(5, 1, world.White), mummy(0, 5, world.Scorpion)))
	frames := watch(state, v, world.Input{Down: true}, blocks)
	previousEnd := 0
	for _, figure := range []art.Figure{art.Explorer, art.WhiteMummy, art.Scorpion} {
		var moving []int
		for i := 1; i < len(frames); i++ {
			if find(frames[i], figure.Colour()) != find(frames[i-1], figure.Colour()) {
				moving = append(moving, i)
			}
		}
		if len(moving) < 3 || moving[0] <= previousEnd {
			t.Fatalf("the %s moves on ticks %v, after one that stopped on %d", figure, moving, previousEnd)
		}
		previousEnd = moving[len(moving)-1]
	}
}

func TestACrowdTakesUnderASecond(t *testing.T) {
	var crowd []world.Mummy
	for i := range 500 {
		crowd = append(crowd, mummy(10+i%50, 10+i/50, world.MummyKind(i%3)))
	}
	state, v := start(hall(64, 64, crowd...))
	if ticks := len(watch(state, v, world.Input{Wait: true}, blocks)); ticks > 45 {
		t.Errorf("the turn took %d ticks", ticks)
	}
}

func TestABumpGoesToTheWallAndBack(t *testing.T) {
	def := hall(6, 6)
	def.Levels[0].Maze.Player.Column = 5
	state, v := start(def)
	var xs []int
	for _, c := range watch(state, v, world.Input{Right: true}, blocks) {
		xs = append(xs, find(c, art.Explorer.Colour()).Min.X)
	}
	if slices.Max(xs) == xs[0] || xs[len(xs)-1] != xs[0] {
		t.Errorf("the player was at columns %v", xs)
	}
}

func TestEndings(t *testing.T) {
	for _, test := range []struct {
		lives             int64
		input             world.Input
		during, afterward string
	}{
		{1, world.Input{Wait: true}, "CAUGHT", "CAUGHT"},
		{3, world.Input{Wait: true}, "CAUGHT", "turn 0  par 1  lives 2"},
		{1, world.Input{Left: true}, "ESCAPED", "ESCAPED"},
	} {
		def := hall(3, 1, mummy(2, 0, world.White))
		def.Player.Lives, def.Levels[0].Maze.Exit, def.Levels[0].Maze.ExitSide = test.lives, world.Cell{}, world.Left
		state, v := start(def)
		frames := watch(state, v, test.input, text)
		last := frames[len(frames)-1]
		if at := slices.IndexFunc(frames, says(test.during)); at < stepTicks || at > len(frames)-20 || !says(test.afterward)(last) {
			t.Errorf("%+v: shown from frame %d of %d, ending in\n%s", test, at, len(frames), shot.Text(last))
		}
	}
}

func TestAnotherStepCutsATurnShort(t *testing.T) {
	def := hall(8, 8, mummy(7, 7, world.Scorpion))
	hurried, hurriedView := start(def)
	patient, patientView := start(def)
	hurried.Step(world.Input{Down: true})
	hurriedView.Tick()
	watch(patient, patientView, world.Input{Down: true}, blocks)

	got, want := watch(hurried, hurriedView, world.Input{Right: true}, blocks), watch(patient, patientView, world.Input{Right: true}, blocks)
	if !reflect.DeepEqual(got[1:], want[1:]) {
		t.Error("the second turn looks different when it comes early")
	}
}
