// Package controls turns what a keyboard sends into the keys that a game
// holds on each tick.
//
// That is easy where the terminal reports releases. Many terminals report only
// a press and then, after 250 to 660 ms, repeats of the last key alone. There
// a tap and a hold begin alike, and pressing jump hides a direction's release,
// so a [Scheme] has to guess.
//
// A [Controller] is for games on a clock, and counts in ticks. A game that goes
// by turns has a [TurnQueue].
package controls

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// A Scheme is a way to move without key releases.
type Scheme string

// The schemes, spelt as in the settings file.
const (
	// Running starts a run at once, and keeps it up until the player stops it
	// or is seen to let go.
	Running Scheme = "running"
	// Careful makes a tap a step and repeats a run. In the air, a direction
	// holds until landing.
	Careful Scheme = "careful"
)

// The feel of the controls, in ticks.
const (
	jumpBuffer = 6  // an early jump waits this long for a floor
	stepLength = 4  // one short step
	repeatGap  = 7  // outlasts 11 repeats a second, and is under 120 ms
	jumpLead   = 15 // a careful jump this soon after a direction goes that way
)

// maxTaps bounds how far a flood of presses can run ahead of the game.
const maxTaps = 4

// A Controller follows one player's keys. The zero Controller has none held,
// and the Running scheme.
type Controller struct {
	Scheme   Scheme
	Releases bool // the terminal reports them, so the scheme is not needed

	Presses Presses // for a game that takes those, and not held keys

	tick      int
	jumpUntil int
	taps      []game.Keys // directions that have yet to get their first tick
	held      []heldKey   // with releases: oldest first
	trigger   trigger

	// What is assumed of a key that is not known to be down.
	direction game.Keys
	until     int  // the tick on which the direction ends
	latched   bool // it does not end by itself
	pressedAt int

	last stroke // its key is the only one that can be repeating
}

type stroke struct {
	heldKey
	tick     int
	isRepeat bool
}

type heldKey struct {
	key    terminal.Key
	action Action
}

// Reset lets go of every key.
func (c *Controller) Reset() { *c = Controller{Scheme: c.Scheme, Releases: c.Releases} }

// Key takes every event from the keyboard, with what its key means.
// Even a key that does nothing matters, as it ends another's repeats.
func (c *Controller) Key(event terminal.KeyEvent, action Action) {
	if c.Releases {
		c.knownKey(event, action)
	} else if event.Motion != terminal.Release {
		c.guessedKey(event.Key, action)
	}
}

func (c *Controller) knownKey(event terminal.KeyEvent, action Action) {
	isThisKey := func(h heldKey) bool { return h.key == event.Key }
	switch {
	case event.Motion == terminal.Release:
		c.held = slices.DeleteFunc(c.held, isThisKey)
	case action == Stop:
		// The way out if a release was ever lost. One may well stop to shoot.
		c.held = slices.DeleteFunc(c.held, func(h heldKey) bool { return h.action != Fire })
	case action != Jump && action != Fire && !action.runs():
		c.press(action)
	case !slices.ContainsFunc(c.held, isThisKey): // a repeat too, after a pause
		c.held = append(c.held, heldKey{event.Key, action})
		c.press(action)
		if action.runs() {
			c.assume(0, 0) // its release will say when it ends
		}
	}
}

func (c *Controller) guessedKey(key terminal.Key, action Action) {
	// The first repeat cannot be told from a second tap, and passes for one.
	isRepeat := key == c.last.key && c.tick-c.last.tick <= repeatGap
	c.trigger.guess(action, isRepeat, c.tick)
	switch {
	case action.runs() && isRepeat:
		c.assume(action.direction(), repeatGap)
	case action.runs():
		c.press(action)
		c.latched = c.Scheme != Careful
	default:
		// This key silences the direction's repeats, so their end will not
		// mean a release. A careful run then ends, unless it was to fire.
		runsOn := c.Scheme != Careful || action == Fire && c.last.isRepeat
		if runsOn && c.last.action.runs() && c.tick <= c.until {
			c.latched = true
		}
		c.press(action)
	}
	c.last = stroke{heldKey{key, action}, c.tick, isRepeat}
}

func (c *Controller) press(action Action) {
	switch action {
	case Jump:
		c.jumpUntil = c.tick + jumpBuffer + 1
	case Fire:
		c.trigger.pull()
	case Stop:
		c.assume(0, 0)
	case Left, Right, StepLeft, StepRight:
		c.assume(action.direction(), stepLength)
		if len(c.taps) < maxTaps {
			c.taps = append(c.taps, action.direction())
		}
	default:
	}
}

// assume takes a direction to be held for some ticks.
func (c *Controller) assume(direction game.Keys, ticks int) {
	c.direction, c.until, c.latched, c.pressedAt = direction, c.tick+ticks, false, c.tick
}

// Next returns the keys that are held on a run's next tick.
func (c *Controller) Next(run game.Run) game.Keys {
	player := run.Player()
	var keys game.Keys
	wantsJump := c.tick < c.jumpUntil || c.isHeld(Jump)
	if wantsJump && player.CanJump {
		keys, c.jumpUntil = game.Jump, 0
	}
	if c.Scheme == Careful && !c.Releases {
		c.carryThroughAir(wantsJump, player.OnFloor)
	}
	if c.trigger.next(player.HasFired, c.isHeld(Fire), c.tick) {
		keys |= game.Fire
	}
	keys |= c.nextDirection()
	c.tick++
	return keys
}

func (c *Controller) isHeld(action Action) bool {
	return slices.ContainsFunc(c.held, func(h heldKey) bool { return h.action == action })
}

func (c *Controller) carryThroughAir(wantsJump, onFloor bool) {
	inFlight := !onFloor && c.tick <= c.until
	takingOff := wantsJump && (c.tick <= c.until || c.tick-c.pressedAt <= jumpLead)
	if inFlight || takingOff {
		c.until = max(c.until, c.tick+1)
	}
}

func (c *Controller) nextDirection() game.Keys {
	if len(c.taps) > 0 {
		tap := c.taps[0]
		c.taps = c.taps[1:]
		return tap
	}
	for _, h := range slices.Backward(c.held) { // the later of left and right wins
		if h.action.runs() {
			return h.action.direction()
		}
	}
	if c.latched || c.tick < c.until {
		return c.direction
	}
	return 0
}

func (a Action) runs() bool { return a == Left || a == Right }

func (a Action) direction() game.Keys {
	switch a {
	case Left, StepLeft:
		return game.Left
	case Right, StepRight:
		return game.Right
	default:
		return 0
	}
}
