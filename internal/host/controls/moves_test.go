package controls_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

var flat = []string{"............", "............", "............", "............", "............", "............", "@..........D", "############"}

// everyWay tries a map with releases, and without them under each scheme.
func everyWay(t *testing.T, abilities string, rows []string, try func(t *testing.T, p *player)) {
	t.Helper()
	t.Run("releases", func(t *testing.T) { try(t, playMap(t, withReleases, controls.Hold, abilities, rows...)) })
	for _, scheme := range schemes {
		for _, delay := range []time.Duration{250 * time.Millisecond, 660 * time.Millisecond} {
			t.Run(fmt.Sprint(scheme, " ", delay), func(t *testing.T) {
				try(t, playMap(t, keyboard{delay: delay, rate: 30}, scheme, abilities, rows...))
			})
		}
	}
}

// riseOf returns how high the player gets from the start of some play until 2 s after it.
func (p *player) riseOf(play func()) (rise int) {
	start, first := p.run.Copy(), len(p.played)
	ground := start.Place().Y
	play()
	p.wait(120)
	for _, keys := range p.played[first:] {
		start.Step(game.Input{Keys: keys})
		rise = max(rise, start.Place().Y-ground)
	}
	return rise
}

func TestAFullJumpAndAShortHop(t *testing.T) {
	everyWay(t, "jump: 350  hop: 100", flat, func(t *testing.T, p *player) {
		t.Helper()
		for _, key := range []terminal.Key{space, up} {
			if rise := p.riseOf(func() { p.hold(key, 28) }); rise != 350 {
				t.Errorf("holding %v rises by %d", key, rise)
			}
		}
		if rise := p.riseOf(func() { p.hold('h', 5) }); rise != 100 {
			t.Errorf("a hop rises by %d", rise)
		}
		rise := p.riseOf(func() {
			p.hold(space, 5)
			if !p.releases {
				p.tap(down)
			}
		})
		if rise <= 100 || rise >= 250 {
			t.Errorf("a jump that is cut short rises by %d", rise)
		}
	})
}

func TestAnAirJumpTakesANewPress(t *testing.T) {
	everyWay(t, "jump: 250  hop: 100  airJumps: 1", flat, func(t *testing.T, p *player) {
		t.Helper()
		p.hold('x', 60) // from which the keyboard's timing is learnt
		if rise := p.riseOf(func() { p.hold(space, 35) }); rise != 250 {
			t.Errorf("one long press rises by %d", rise)
		}
		rise := p.riseOf(func() {
			p.hold(space, 12)
			p.wait(8)
			p.hold(space, 12)
		})
		if rise < 380 {
			t.Errorf("two presses rise by %d", rise)
		}
	})
}

func TestADashCrossesWhatAJumpCannot(t *testing.T) {
	rows := []string{"...............", "...............", "...............", "...............", "@.............D", "###......######"}
	everyWay(t, "dash: 300", rows, func(t *testing.T, p *player) {
		t.Helper()
		p.press(right)
		p.wait(20)
		if p.controller.Scheme == controls.Careful && !p.releases {
			p.waitToReach(200)
		}
		p.hold(space, 5)
		p.wait(25)
		p.hold('c', 5)
		p.wait(90)
		if p.deaths > 0 || p.x() < 800 {
			t.Errorf("%d deaths; %v", p.deaths, p.run.Report())
		}
	})
}

func TestUpClimbsALadderAndDoesNotJumpOffItsTop(t *testing.T) {
	rows := []string{"......", "......", "......", ".....D", "#H####", ".H....", ".H....", "@H....", "######"}
	everyWay(t, "speed: 1", rows, func(t *testing.T, p *player) {
		t.Helper()
		ground := p.run.Place().Y
		p.tap('.')
		p.wait(10)
		p.tap('.')
		p.wait(10)
		if rise := p.riseOf(func() { p.hold(up, 150) }); rise != 400 || p.count(game.Jump) > 0 {
			t.Errorf("it rose by %d, with %d ticks of jump", rise, p.count(game.Jump))
		}
		if rise := p.riseOf(func() { p.hold(up, 5) }); rise != 300 {
			t.Errorf("a new press at the top rises by %d", rise)
		}
		p.hold(down, 150)
		if p.run.Place().Y != ground {
			t.Errorf("Down leads to %v", p.run.Place())
		}
	})
}

func TestATapStopsAtALadder(t *testing.T) {
	p := playMap(t, plain, controls.Hold, "speed: 1", "..H.......", "@.H......D", "##########")
	p.tap(right)
	p.wait(100)
	if !p.run.Player().TakesUp {
		t.Errorf("it ends at %v", p.run.Place())
	}
}

func TestDownAndJumpDropsButStoppingAndJumpingDoesNot(t *testing.T) {
	rows := []string{"..........", "..........", "..........", "@.........", "==========", ".........D", "##########"}
	everyWay(t, "speed: 1", rows, func(t *testing.T, p *player) {
		t.Helper()
		p.wait(30)
		ledge := p.run.Place().Y
		p.hold(right, 2)
		p.hold(down, 5)
		p.wait(5)
		p.tap(space)
		p.wait(90)
		if p.run.Place().Y != ledge {
			t.Fatalf("stopping and jumping leads to %v", p.run.Place())
		}
		p.press(down)
		p.wait(10)
		p.hold(space, 5)
		p.release(down)
		p.wait(90)
		if p.run.Place().Y != ledge-200 {
			t.Errorf("dropping leads to %v", p.run.Place())
		}
	})
}

func TestUpPullsALeverOnce(t *testing.T) {
	everyWay(t, "speed: 1", []string{"@L.R..D", "#######"}, func(t *testing.T, p *player) {
		t.Helper()
		for range 2 {
			p.tap('.')
			p.wait(10)
		}
		p.hold(up, 70)
		p.wait(60)
		p.press(right)
		p.waitUntil("pass the red block", func() bool { return p.run.Status() == game.Won })
		if p.count(game.Jump) > 0 {
			t.Errorf("%d ticks of jump", p.count(game.Jump))
		}
	})
}

func TestSwimmingUpAndOut(t *testing.T) {
	rows := []string{"......", "......", "......", ".....D", "ww####", "ww####", "ww####", "@w####", "######"}
	everyWay(t, "speed: 1", rows, func(t *testing.T, p *player) {
		t.Helper()
		p.tap('.')
		p.wait(10)
		if rise := p.riseOf(func() { p.hold(space, 100) }); rise < 450 {
			t.Errorf("it rose by %d", rise)
		}
	})
}

func TestWallJumpsClimbAWall(t *testing.T) {
	rows := []string{"......", "......", "......", ".....D", "..####", "..####", "..####", "..####", "..####", "..####", "@.####", "######"}
	everyWay(t, "wallJump: yes", rows, func(t *testing.T, p *player) {
		t.Helper()
		p.press(right)
		p.wait(50)
		ground := p.run.Place().Y
		for range 4 {
			p.hold(space, 5)
			p.wait(22)
		}
		if p.run.Place().Y < ground+700 && p.run.Status() != game.Won {
			t.Errorf("%v", p.run.Report())
		}
	})
}

func TestSpaceFiresOnlyWhereUpIsFreeToJump(t *testing.T) {
	for mode, want := range map[controls.Mode]controls.Action{
		controls.Armed:                         controls.Fire,
		controls.Armed | controls.WithDash:     controls.Fire,
		controls.Armed | controls.WithClimbing: controls.Main,
		controls.Armed | controls.EarnedWeapon: controls.Jump,
	} {
		if got := mode.Meaning(controls.Main); got != want || mode.Meaning(controls.Fire) != controls.Fire {
			t.Errorf("in mode %b Space is %q, want %q", mode, got, want)
		}
	}
}

func TestKeysSteerByPlaceUnlessThePlayerChoseThem(t *testing.T) {
	frenchQ := terminal.KeyEvent{Key: 'q', Place: 'a'}
	for _, test := range []struct {
		bindings controls.Bindings
		event    terminal.KeyEvent
		want     controls.Action
	}{
		{nil, frenchQ, controls.Left},
		{nil, terminal.KeyEvent{Key: 'z', Place: 'w'}, controls.Jump},
		{nil, terminal.KeyEvent{Key: 'a', Place: 'q'}, controls.Quit},
		{nil, terminal.KeyEvent{Key: '\'', Place: 'w'}, controls.Jump},
		{nil, terminal.KeyEvent{Key: 'p', Place: 'r'}, controls.Pause}, // Dvorak
		{nil, terminal.KeyEvent{Key: '.', Place: ','}, controls.StepRight},
		{controls.Bindings{controls.Fire: {'q'}}, frenchQ, controls.Fire},
		{controls.Bindings{controls.Fire: {'c'}}, terminal.KeyEvent{Key: 'c'}, controls.Fire},
	} {
		if got := test.bindings.ActionOf(test.event); got != test.want {
			t.Errorf("%+v under %v is %q, want %q", test.event, test.bindings, got, test.want)
		}
	}
}
