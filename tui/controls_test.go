package tui

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

// ticksOf counts the recorded ticks on which a key was held.
func (v *visit) ticksOf(key game.Keys) (ticks int) {
	for input := range v.recorded.Inputs() {
		if input.Keys.Has(key) {
			ticks++
		}
	}
	return ticks
}

func TestANewcomersTapComesToAnEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{isNewcomer: true}).play(Game{})
		v.WaitFor("Hold Left or Right to run", "{↓ stop}")
		v.Type(termtest.Right)
		v.wait(3 * time.Second)
		v.quit()
		if ticks := v.ticksOf(game.Right); ticks != 43 {
			t.Errorf("a tap ran for %d ticks, not for the longest delay before a repeat", ticks)
		}
	})
}

func TestTheMouseRunsAndJumpsForAsLongAsItIsDown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{isNewcomer: true})
		loaded, _ := v.file.Load()
		v.playLoaded(Game{Loaded: loaded})
		v.Type("\x1b[<0;79;10M")
		v.wait(20*tickLength - tickLength/2)
		v.Type("\x1b[<0;79;10m", "\x1b[<2;79;10M", "\x1b[<2;79;10m")
		v.wait(time.Second)
		v.quit()
		if right, jump := v.ticksOf(game.Right), v.ticksOf(game.Jump); right != 20 || jump != 1 {
			t.Errorf("%d ticks of right and %d of jump", right, jump)
		}
	})
}

func TestReleasesAreRequestedOnlyInPlay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{Options: termtest.Options{Kitty: true}}).menu()
		for _, step := range []struct {
			key, shown string
			flags      int
		}{{"x", "Enter play", 0}, {enter, "any key", 7}, {"p", "Paused", 0}, {"p", "any key", 7}, {"q", "Enter play", 0}} {
			v.press(step.key)
			v.WaitFor(step.shown)
			if v.KittyFlags() != step.flags {
				t.Errorf("at %q the flags are %d", step.shown, v.KittyFlags())
			}
		}
	})
}

func TestAFrenchKeyboardSteersByPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{Options: termtest.Options{Kitty: true}}).play(Game{})
		v.press("q", "\x1b[113::97;1:3u", "z", "\x1b[122::119;1:3u")
		v.WaitFor("{A quit}")
		v.quit()
		if v.ticksOf(game.Left) == 0 || v.ticksOf(game.Jump) == 0 {
			t.Errorf("%d ticks of left and %d of jump", v.ticksOf(game.Left), v.ticksOf(game.Jump))
		}
	})
}

func TestAPasteAndASplitArrowAreNoCommands(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{}).play(Game{})
		v.press("\x1b[200~pqr\r\x03\x1b[201~")
		v.WaitFor("at tick 0", "any key")
		v.press(esc, "[C")
		v.WaitFor("in yard")
	})
}

func TestTheStatusLineAlwaysSaysHowToStopAndQuit(t *testing.T) {
	for _, width := range []int{30, 45, 80} {
		synctest.Test(t, func(t *testing.T) {
			v := newVisit(t, setting{isNewcomer: true, Options: termtest.Options{Width: width, Height: 12}}).menu()
			v.WaitFor("Q quit")
			v.press(enter)
			v.WaitFor("↓ stop", "Q quit", "brakes.")
		})
	}
}

func TestTheMenuGivesKindLengthAndWholeSentences(t *testing.T) {
	source := "// First. " + strings.Repeat("And here is one more. ", 40) + "\n" + twoRooms
	for _, size := range [][2]int{{80, 24}, {70, 14}, {50, 20}} {
		synctest.Test(t, func(t *testing.T) {
			v := newVisit(t, setting{source: source, Options: termtest.Options{Width: size[0], Height: size[1]}}).menu()
			v.WaitFor("Platformer", "about 2 min", "First.")
			if begun, ended := strings.Count(v.Text(), "And"), strings.Count(v.Text(), "more."); begun != ended {
				t.Errorf("at %v, %d sentences begin and %d end:\n%s", size, begun, ended, v.Text())
			}
		})
	}
}

func TestAMazeExplainsItsMummyUntilTheFirstTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{source: deadEnd}).play(Game{})
		v.WaitFor("Reach the exit.", "scorpion takes one step")
		v.press(" ")
		v.WaitForNo("Reach the exit.")
	})
}
