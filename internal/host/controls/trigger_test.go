package controls_test

import (
	"slices"
	"testing"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// onEveryKeyboard runs a script for an armed player, in both schemes.
func onEveryKeyboard(t *testing.T, script func(*player)) {
	t.Helper()
	for _, k := range append(plainKeyboards(), withReleases) {
		for _, scheme := range schemes {
			p := newPlayer(t, k, scheme, endless)
			p.mode = controls.Armed
			script(p)
			if t.Failed() {
				t.Fatalf("%v, %s: shots at %v, played %v", k, scheme, p.shots, p.played)
			}
		}
	}
}

func ticksIn(span time.Duration) int { return int(span/tickLength) + 1 }

// firesSteadily reports whether no shot has been late since a tick.
func (p *player) firesSteadily(since int) bool {
	for tick := since; tick+cooldown <= len(p.played); tick++ {
		if !slices.ContainsFunc(p.shots, func(shot int) bool { return tick <= shot && shot < tick+cooldown }) {
			return false
		}
	}
	return true
}

func TestATapIsOneShotAndIsNeverLostToTheCooldown(t *testing.T) {
	for gap := 1; gap < 3*cooldown; gap++ {
		onEveryKeyboard(t, func(p *player) {
			p.tap(space)
			p.wait(gap)
			p.tap([]terminal.Key{space, 'x'}[gap%2])
			p.wait(100)
			if len(p.shots) != 2 || p.shots[1]-p.shots[0] != max(gap, cooldown) || p.count(game.Jump) > 0 {
				t.Errorf("two taps %d ticks apart", gap)
			}
		})
	}
}

func TestHoldingFiresSteadilyUntilLetGo(t *testing.T) {
	onEveryKeyboard(t, func(p *player) {
		p.press(space)
		p.wait(300)
		steadyFrom := 2
		if !p.releases {
			steadyFrom += ticksIn(p.delay + p.lag)
		}
		if !p.firesSteadily(steadyFrom) {
			t.Error("the fire stutters")
		}
		p.release(space)
		p.wait(ticksIn(p.lag))
		before := len(p.shots)
		p.wait(200)
		if len(p.shots) > before+1 {
			t.Error("the fire goes on")
		}
	})
}

func TestFiringNeverCancelsARun(t *testing.T) {
	for runUp := 60; runUp < 70; runUp++ {
		onEveryKeyboard(t, func(p *player) {
			p.press(right)
			p.wait(runUp)
			for _, held := range []int{1, 3, 100, 1} {
				p.press(space)
				p.wait(held)
				p.release(space)
				p.wait(30)
			}
			if stalls := slices.ContainsFunc(p.played[runUp:], func(keys game.Keys) bool { return !keys.Has(game.Right) }); stalls || len(p.shots) < 8 {
				t.Errorf("after a run-up of %d", runUp)
			}
		})
	}
}

func TestHeldFireGoesOnThroughJumpsTurnsAndStops(t *testing.T) {
	onEveryKeyboard(t, func(p *player) {
		p.press(space)
		p.wait(60)
		for _, key := range []terminal.Key{right, up, up, left, down} {
			p.tap(key)
			p.wait(60)
		}
		if !p.firesSteadily(60) || p.count(game.Jump) != 2 {
			t.Error("the fire stutters")
		}
		p.release(space) // which only some terminals can now tell
		p.wait(60)
		before := len(p.shots)
		p.wait(200)
		if len(p.shots) > before {
			t.Error("the fire never ends")
		}
	})
}

func TestWithReleasesFireIsHeldExactly(t *testing.T) {
	p := newPlayer(t, withReleases, controls.Running, endless)
	p.mode = controls.Armed
	p.press(space)
	p.wait(100)
	p.release(space)
	p.wait(100)
	if p.count(game.Fire) != 100 {
		t.Errorf("played %v", p.played)
	}
}
