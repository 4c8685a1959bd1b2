package tui

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

func holding(keys game.Keys, ticks int) *replay.Replay {
	r := new(replay.Replay)
	for range ticks {
		r.Append(game.Input{Keys: keys})
	}
	return r
}

func TestTheClockRunsFromTheFirstKeyAndNotWhilePaused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{}).play(Game{})
		v.WaitFor("at tick 0 in hall", "Press any key to start", "run until ↓")
		v.assertStill()

		v.Type("x")
		v.wait(10*time.Second - tickLength/2)
		v.Type("p")
		v.WaitFor("Paused", "at tick 600 ")
		v.assertStill()

		v.Type(termtest.Enter)
		v.wait(time.Second - tickLength/2)
		v.quit()
		if got := v.recorded.Ticks(); got != 660 {
			t.Errorf("%d ticks in 11 s of play", got)
		}
		if clears := strings.Count(v.Output(), "\x1b[2J"); clears != 2 {
			t.Errorf("the screen was cleared %d times, not just on entering and leaving", clears)
		}
	})
}

func TestWinsAreRankedAndRecorded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{}).play(Game{})
		v.press("x")
		v.win()
		v.WaitFor("Your first win")
		v.press("r")
		v.win()
		v.WaitFor("A new best!")
		v.press(termtest.Enter, "x")
		v.win()
		v.WaitFor("Your best is")
		v.press("r")
		v.quit()

		loaded, _ := v.file.Load()
		if v.replayed(loaded, v.recorded).Status() != game.Won || v.recorded.Game != v.file.Hash() {
			t.Errorf("the recording does not win:\n%s", v.recorded)
		}
		if saved, err := v.Profile.Save(v.file, loaded); saved != nil || err != nil {
			t.Errorf("a won game is saved: %v, %v", saved, err)
		}
	})
}

func TestARetriedLevelIsNotRanked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{}).play(Game{})
		v.press(termtest.Right)
		v.WaitFor("Game over", "You lost in yard", "Retry this level")
		v.press(" ", termtest.Up) // still trying to jump
		v.WaitFor("Game over")
		v.press(termtest.Enter)
		v.WaitFor("at tick 116 in yard: x 100,", "Press any key")
		v.crossThePit()
		v.WaitFor("Not ranked")
		v.quit()
		if best, _ := v.Profile.Best(v.file); best != nil {
			t.Errorf("the best is %v", best)
		}
	})
}

func TestAChosenLevelIsNeitherRankedNorSaved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{}).play(Game{Setup: game.Setup{Level: "yard"}})
		v.crossThePit()
		v.WaitFor("Not ranked")
		v.press("r", "x")
		v.quit()
		loaded, _ := v.file.Load()
		if saved, _ := v.Profile.Save(v.file, loaded); saved != nil || v.recorded.Setup.Level != "yard" {
			t.Errorf("saved %v, recorded %v", saved, v.recorded)
		}
	})
}

func TestAReplayIgnoresTheKeyboardUntilTakenOver(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{}).play(Game{Watch: holding(game.Right, 116)})
		v.press(termtest.Left)
		v.WaitFor("End of the replay", "at tick 116 in yard")
		v.press(termtest.Enter)
		v.crossThePit()
		v.WaitFor("Not ranked", "Watch again")
	})
}

func TestKeysAreLetGoOnFocusLossAndPause(t *testing.T) {
	for _, interruption := range []string{"\x1b[1;1:3C", "\x1b[O", "\x1b[112u\x1b[112;1:3u\x1b[112u"} {
		synctest.Test(t, func(t *testing.T) {
			v := newVisit(t, setting{Options: termtest.Options{Kitty: true}}).play(Game{})
			v.WaitFor("←→ move")
			v.Type(termtest.Right)
			v.wait(30*tickLength - tickLength/2)
			v.Type(interruption)
			v.WaitFor("at tick 200 in hall: x 400,")
		})
	}
}

func TestACrampedWindowPausesUntilItGrows(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{}).play(Game{})
		v.Type("x")
		v.wait(time.Second - tickLength/2)
		v.Resize(28, 24)
		v.WaitFor("Window too small")
		v.assertStill()
		v.Resize(80, 24)
		v.WaitFor("at tick 61 ")
		v.WaitFor("at tick 90 ")
	})
}

func TestASlowLinkSkipsFramesButNotTicks(t *testing.T) {
	var pillars strings.Builder
	for i := range 200 {
		fmt.Fprintf(&pillars, "(p%d, %d, %d, 100), ", i, 200*(i/4), 300+150*(i%4))
	}
	source := strings.NewReplacer("3000", "10000", "1300", "9900", "[(floor", "["+pillars.String()+"(floor").Replace(twoRooms)
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, setting{Options: termtest.Options{Width: 120, Height: 40, BytesPerSecond: 8000}, source: source})
		v.play(Game{}).WaitFor("Press any key")
		v.wait(5 * time.Second)
		v.Type(termtest.Right)
		v.wait(10*time.Second - tickLength/2)
		asked := time.Now()
		v.quit()
		if took := time.Since(asked); took > time.Second || len(v.Changes()) > 0 {
			t.Errorf("quitting took %v and left %v", took, v.Changes())
		}
		if frames := strings.Count(v.Output(), "\x1b[?2026h"); v.recorded.Ticks() != 600 || frames < 10 || frames > 550 {
			t.Errorf("%d ticks and %d frames in 10 s", v.recorded.Ticks(), frames)
		}
	})
}

func TestOneLineSaysHowToGetImages(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		source := strings.Replace(twoRooms, "image: none", "image: http://127.0.0.1/rock.png", 1)
		v := newVisit(t, setting{source: source}).play(Game{})
		v.WaitFor("--fetch-images")
		v.WaitForNo("--fetch-images")
	})
}
