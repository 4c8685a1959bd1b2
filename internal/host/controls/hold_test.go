package controls_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

func TestAHoldRunsWithoutAStallAndATapEndsAfterTheLearntDelay(t *testing.T) {
	for _, k := range plainKeyboards() {
		p := newPlayer(t, k, controls.Hold, endless)
		p.hold(right, 90)
		p.wait(30)
		if ran := p.count(game.Right); ran < 88 || ran > 97 {
			t.Errorf("%v: a hold of 90 ticks ran for %d", k, ran)
		}
		p.controller.Reset() // as a dialog does
		p.tap(left)
		p.wait(120)
		if ran, delay := p.count(game.Left), int(k.delay/tickLength); ran < delay || ran > delay+5 {
			t.Errorf("%v: a tap ran for %d ticks", k, ran)
		}
	}
}

func TestAGuessNeverLeadsOffALedgeOrIntoHarm(t *testing.T) {
	for name, rows := range map[string][]string{
		"a pit":          {"@.........D", "####....###"},
		"a step down":    {"@..........", "####......D", "###########"},
		"spikes":         {"@...^.....D", "###########"},
		"lava":           {"@.........D", "####~~#####", "###########"},
		"a pit past ice": {"@.........D", "_____...###"},
	} {
		for _, abilities := range []string{"speed: 1", "speed: 2", "inertia: 10"} {
			for held := 0; held < 38; held += 6 {
				p := playMap(t, keyboard{delay: 660 * time.Millisecond, rate: 30}, controls.Hold, abilities, rows...)
				height := p.run.Place().Y
				p.hold(right, held)
				p.wait(150)
				if at := p.run.Place(); p.hurts > 0 || at.Y != height || at.X < 250 {
					t.Fatalf("%s, %s, held for %d: hurt %d times, at %v", name, abilities, held, p.hurts, at)
				}
			}
		}
	}
}

func TestTapsNeverKillAndAKeyThatRepeatsGoesOverTheEdge(t *testing.T) {
	p := playMap(t, plain, controls.Hold, "speed: 1", "@.........D", "####....###")
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		p.tap([]terminal.Key{right, right, left}[random.IntN(3)])
		p.wait(8 + random.IntN(50))
	}
	if p.deaths > 0 {
		t.Errorf("taps led to %d deaths", p.deaths)
	}
	p.press(right)
	p.waitUntil("fall", func() bool { return p.deaths > 0 })
}

func TestASecondTapStepsDownWhereThatIsSafe(t *testing.T) {
	p := playMap(t, plain, controls.Hold, "speed: 1", "@..........", "###.......D", "###########")
	height := p.run.Place().Y
	for range 2 {
		p.tap(right)
		p.wait(80)
	}
	if at := p.run.Place(); at.Y != height-100 {
		t.Errorf("at %v, from a height of %d", at, height)
	}
}

func TestAJumpKeepsItsDirectionAndTheRunThenEnds(t *testing.T) {
	for _, k := range plainKeyboards() {
		for _, runUp := range []int{0, 15, 60} {
			p := newPlayer(t, k, controls.Hold, endless)
			p.press(right)
			p.wait(runUp)
			p.hold(space, 5)
			p.release(right)
			p.wait(200)
			if ran := p.count(game.Right) - runUp; ran < 49 || ran > 72 {
				t.Errorf("%v, run-up of %d: ran for %d ticks from the jump", k, runUp, ran)
			}
		}
	}
}

func TestAKeyThatIsHeldThroughSeveralJumpsSteersEach(t *testing.T) {
	p := newPlayer(t, plain, controls.Hold, endless)
	p.press(right)
	p.wait(40)
	for jump := range 3 {
		before := p.x()
		p.hold(space, 5)
		p.wait(90)
		if p.x()-before < 490 {
			t.Errorf("jump %d went %d", jump, p.x()-before)
		}
	}
}

func TestARunDoesNotEndOnAFloorThatCrumbles(t *testing.T) {
	p := playMap(t, plain, controls.Hold, "speed: 1", "@..................D", "###%%%%%%%%%%%%#####")
	p.press(right)
	p.tap(space)
	p.wait(300)
	if p.deaths > 0 || p.x() < 1350 || p.x() > 1600 {
		t.Errorf("%d deaths, at %v", p.deaths, p.run.Place())
	}
}

func TestAJumpIsNotCarriedPastANarrowPlatform(t *testing.T) {
	for edge := range 10 {
		p := newPlayer(t, plain, controls.Hold, floor{0, 1300}, floor{1500, 1520})
		p.press(right)
		p.wait(15 + edge)
		p.tap(space)
		p.release(right)
		p.wait(200)
		if p.deaths > 0 || p.x() < 1400 {
			t.Errorf("jumping at tick %d: %v", 15+edge, p.run.Report())
		}
	}
}

func TestTheOppositeKeyBrakesAndRunsIfItIsHeld(t *testing.T) {
	flat := []string{"..........@..........D", strings.Repeat("#", 22)}
	for _, abilities := range []string{"speed: 1", "inertia: 12"} {
		p := playMap(t, plain, controls.Hold, abilities, flat...)
		p.tap(right)
		p.wait(20)
		at := p.x()
		p.tap(left)
		p.wait(100)
		if moved := p.x() - at; moved < -10 || moved > 60 {
			t.Errorf("%s: went on by %d", abilities, moved)
		}
		p.tap(right)
		p.wait(10)
		p.hold(left, 80)
		if p.x() > at-200 {
			t.Errorf("%s: holding the other way led only to %d, from %d", abilities, p.x(), at)
		}
	}
}

func TestADeathClearsTheRun(t *testing.T) {
	for _, scheme := range schemes {
		p := playMap(t, plain, scheme, "speed: 1", "@..........D", "##.........#")
		p.press(right)
		p.waitUntil("fall", func() bool { return !p.OnFloor() })
		p.wait(8)
		p.tap(space)
		p.waitUntil("die", func() bool { return p.deaths > 0 })
		before := p.count(game.Right)
		p.wait(200)
		if ran := p.count(game.Right) - before; ran > 0 {
			t.Errorf("%s: ran on for %d ticks", scheme, ran)
		}
	}
}

func TestAJumpThatCannotCrossStaysOnTheLedge(t *testing.T) {
	p := playMap(t, plain, controls.Hold, "speed: 1", "@...........D", "###.........#")
	p.tap(right)
	p.tap(space)
	p.wait(200)
	if p.deaths > 0 || p.x() < 200 {
		t.Errorf("%d deaths, at %v", p.deaths, p.run.Place())
	}
}

func TestTheOppositeKeyTurnsBackFromOverAPit(t *testing.T) {
	p := playMap(t, plain, controls.Hold, "speed: 1", "@...........D", "#######.....#")
	p.press(right)
	p.waitToReach(650)
	p.press(space)
	p.wait(15)
	p.hold(left, 25)
	p.wait(200)
	if p.deaths > 0 {
		t.Errorf("%d deaths", p.deaths)
	}
}
