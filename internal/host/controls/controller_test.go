package controls_test

import (
	"slices"
	"testing"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/world"
)

const (
	left  = terminal.KeyLeft
	right = terminal.KeyRight
	up    = terminal.KeyUp
	down  = terminal.KeyDown
	space = terminal.KeySpace
)

var (
	schemes      = controls.Schemes()
	plain        = keyboard{delay: 500 * time.Millisecond, rate: 30}
	withReleases = keyboard{delay: 500 * time.Millisecond, rate: 30, releases: true}
)

// The script is the same for every keyboard, and knows nothing of its lag. Each
// length of run-up meets the repeats at another phase.
func TestCrossingAGapOf400OntoAPlatformOf100(t *testing.T) {
	for _, k := range append(plainKeyboards(), withReleases) {
		for _, scheme := range schemes {
			for edge := 1600; edge < 1720; edge += 10 {
				e := world.Length(edge)
				p := newPlayer(t, k, scheme, floor{0, e}, floor{e + 400, e + 500})
				p.press(right)
				p.waitToReach(edge - 120)
				p.tap(space)
				p.waitToReach(edge + 340)
				p.release(right)
				if scheme == controls.Running && !k.releases {
					p.tap(down)
				}
				p.wait(120)
				if !p.OnFloor() || p.run.Status() != game.Playing || p.x() < edge+300 {
					t.Errorf("%v, %s, edge at %d: %v at x = %d", k, scheme, edge, p.run.Status(), p.x())
				}
			}
		}
	}
}

func TestThreeRunningJumpsWithoutAStall(t *testing.T) {
	for _, k := range plainKeyboards() {
		for runUp := 1; runUp < 70; runUp++ {
			p := newPlayer(t, k, controls.Running, endless)
			p.press(right)
			p.wait(runUp)
			for range 3 {
				p.press(space)
				p.wait(5)
				p.release(space)
				p.waitUntil("take off", func() bool { return !p.OnFloor() })
				p.waitUntil("land", p.OnFloor)
			}
			started := slices.IndexFunc(p.played, func(keys game.Keys) bool { return keys.Has(game.Right) })
			if started > 1+int(k.lag/tickLength) || p.count(game.Right) != len(p.played)-started || p.count(game.Jump) != 3 {
				t.Fatalf("%v, run-up of %d: played %v", k, runUp, p.played)
			}
		}
	}
}

func TestLettingGoOfARepeatingKeyStopsWithin120ms(t *testing.T) {
	for _, k := range plainKeyboards() {
		for _, scheme := range schemes {
			for held := 47; held < 62; held++ {
				p := newPlayer(t, k, scheme, endless)
				p.press(right)
				p.wait(held)
				p.release(right)
				p.wait(int((k.lag + 120*time.Millisecond) / tickLength))
				stoppedAt := p.x()
				p.wait(60)
				if p.x() != stoppedAt {
					t.Errorf("%v, %s, held for %d: went on by %d", k, scheme, held, p.x()-stoppedAt)
				}
			}
		}
	}
}

func TestATapRunsUntilDownOrTheOppositeKey(t *testing.T) {
	p := newPlayer(t, plain, controls.Running, endless)
	p.tap(right)
	for range 5 { // a nervous finger
		p.wait(20)
		p.tap(right)
	}
	p.tap('x')
	p.wait(100)
	p.tap(left)
	p.wait(50)
	p.tap(down)
	p.wait(50)
	if p.count(game.Right) != 200 || p.count(game.Left) != 50 {
		t.Errorf("played %v", p.played)
	}
}

func TestAShortStep(t *testing.T) {
	for _, test := range []struct {
		keyboard
		scheme controls.Scheme
		key    terminal.Key
		want   int
	}{
		{plain, controls.Running, '.', 1120},
		{plain, controls.Running, ',', 880},
		{plain, controls.Careful, right, 1120},
		{withReleases, controls.Running, '.', 1120},
	} {
		p := newPlayer(t, test.keyboard, test.scheme, endless)
		for range 3 {
			p.tap(test.key)
			p.wait(20)
		}
		p.wait(100)
		if p.x() != test.want {
			t.Errorf("%+v: x is %d", test, p.x())
		}
	}
}

func TestACarefulJumpKeepsItsDirectionUntilLanding(t *testing.T) {
	for pause, want := range map[int]int{0: 1490, 10: 1530, 30: 1040} {
		p := newPlayer(t, plain, controls.Careful, endless)
		p.tap(right)
		p.wait(pause)
		p.tap(space)
		p.wait(100)
		if p.x() != want {
			t.Errorf("jumping %d ticks after a tap ends at %d, want %d", pause, p.x(), want)
		}
	}
}

func TestAnEarlyJumpIsKeptForSixTicks(t *testing.T) {
	const jumpTicks = 49
	for _, k := range []keyboard{plain, withReleases} {
		for early, want := range map[int]int{0: 2, 6: 2, 7: 1} {
			p := newPlayer(t, k, controls.Running, endless)
			p.tap(space)
			p.wait(jumpTicks - early)
			p.tap(space)
			p.wait(120)
			if p.count(game.Jump) != want {
				t.Errorf("%v, %d ticks early: %d jumps, want %d", k, early, p.count(game.Jump), want)
			}
		}
	}
}

func TestNoPressIsLostBetweenTicks(t *testing.T) {
	for _, k := range []keyboard{plain, withReleases} {
		for _, scheme := range []controls.Scheme{controls.Running, controls.Careful} {
			p := newPlayer(t, k, scheme, endless)
			for _, key := range []terminal.Key{left, right, space, down} {
				p.tap(key)
			}
			p.wait(3)
			if want := []game.Keys{0, game.Left | game.Jump, game.Right, 0}; !slices.Equal(p.played, want) {
				t.Errorf("%v, %s: played %v", k, scheme, p.played)
			}
		}
	}
}

func TestWithReleasesKeysAreHeldExactly(t *testing.T) {
	p := newPlayer(t, withReleases, controls.Running, endless)
	for _, step := range []struct {
		do   func()
		want game.Keys
	}{
		{func() { p.press(right) }, game.Right},
		{func() { p.press('a') }, game.Left},
		{func() { p.release('a') }, game.Right},
		{func() { p.press('d'); p.release(right) }, game.Right},
		{func() { p.release('d') }, 0},
		{func() { p.press(left); p.press('x') }, game.Left},
		{p.controller.Reset, 0},
	} {
		step.do()
		p.wait(40)
		if got := p.played[len(p.played)-40:]; slices.ContainsFunc(got, func(keys game.Keys) bool { return keys != step.want }) {
			t.Fatalf("by tick %d: played %v, want only %v", len(p.played), got, step.want)
		}
	}
}
