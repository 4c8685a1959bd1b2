// Package controls turns what a keyboard sends into the keys that a game
// holds on each tick.
//
// That is easy where the terminal reports releases. Many terminals report only
// a press and then, after 250 to 660 ms, repeats of the last key alone. There
// a tap and a hold begin alike, and pressing jump hides a direction's release,
// so a [Scheme] has to guess.
//
// A [Controller] is for games on a clock, and counts in ticks. A game that goes
// by turns has a [TurnQueue]. Both only choose a game's keys: they change no
// rule, and a replay has the keys that they chose.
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
	// Hold runs at once, and stops when the key fails to repeat. While it is only
	// a guess that the key is down, it keeps the player out of danger.
	Hold Scheme = "hold"
	// Running starts a run at once, and keeps it up until the player stops it
	// or is seen to let go.
	Running Scheme = "running"
	// Careful makes a tap a step and repeats a run. In the air, a direction
	// holds until landing.
	Careful Scheme = "careful"
)

// Schemes lists them all, the default first.
func Schemes() []Scheme { return []Scheme{Hold, Running, Careful} }

// stepLength is one short step, in ticks.
const stepLength = 4

// These bound how far a flood of keys can run ahead of the game.
const (
	maxTaps   = 4
	maxInputs = 256
)

// A Controller follows one player's keys. It begins with none held.
type Controller struct {
	Scheme   Scheme
	Releases bool // the terminal reports them, so the scheme is not needed

	Presses Presses // for a game that takes those, and not held keys

	tick   int
	inputs []input     // since the last tick
	player game.Player // as that tick left them

	held    []heldKey   // known to be down, oldest first
	pointed game.Keys   // by the mouse
	taps    []game.Keys // directions that have yet to get their first tick
	moving  game.Keys   // the direction of the last tick

	repeats  autoRepeat
	sideways assumption
	vertical assumption
	guard    guard

	jumper    jumper
	trigger   trigger
	dashUntil int
}

// An input is a key's event, and what the key means.
type input struct {
	key     terminal.Key
	action  Action
	motion  terminal.Motion
	isExact bool // its release will be reported
}

type heldKey struct {
	key    terminal.Key
	action Action
	climbs bool // it is Up, and has been taken to climb, swim or use
}

// An assumption is a direction whose key is not known to be down.
type assumption struct {
	keys      game.Keys
	pressedAt int
	until     int  // the tick on which it ends
	isLatched bool // it does not end by itself

	// For the Hold scheme.
	sureUntil int  // until then it is no guess
	isHidden  bool // another key has ended its repeats, so its release cannot be seen
	isBrake   bool // it lasts only while the player still slides the other way
}

func (a assumption) at(tick int) game.Keys {
	if a.isLatched || tick < a.until {
		return a.keys
	}
	return 0
}

// Reset lets go of every key. What has been learnt of the keyboard is kept.
func (c *Controller) Reset() {
	*c = Controller{Scheme: c.Scheme, Releases: c.Releases, repeats: autoRepeat{timing: c.repeats.timing}}
}

// Key takes every event from the keyboard, with its key's [Mode.Meaning].
// Even a key that does nothing matters, as it ends another's repeats.
func (c *Controller) Key(event terminal.KeyEvent, action Action) {
	c.queue(input{event.Key, action, event.Motion, c.Releases})
}

// Button takes a mouse button that goes down or up, with what it means.
func (c *Controller) Button(action Action, motion terminal.Motion) {
	c.queue(input{terminal.KeyOther, action, motion, true})
}

// Point holds the directions in which the mouse leads, until the next Point.
func (c *Controller) Point(directions game.Keys) { c.pointed = directions }

// queue keeps an input for the next tick, since its effect depends on the player.
func (c *Controller) queue(in input) {
	if len(c.inputs) < maxInputs || in.motion == terminal.Release && len(c.inputs) < 2*maxInputs {
		c.inputs = append(c.inputs, in)
	}
}

// Next returns the keys that are held on a run's next tick.
func (c *Controller) Next(run game.Run) game.Keys {
	c.player = run.Player()
	if c.player.HasDied && !c.Releases {
		c.sideways, c.vertical, c.taps, c.jumper = assumption{}, assumption{}, nil, jumper{}
	}
	for _, in := range c.inputs {
		if in.isExact {
			c.takeExact(in)
		} else if in.motion != terminal.Release {
			c.takeGuessed(in)
		}
	}
	c.inputs = c.inputs[:0]

	vertical := c.nextVertical(run)
	keys := c.jumper.next(c.player, c.holdsJump(), c.tick)
	if c.trigger.next(c.player.HasFired, c.isHeld(Fire), c.tick) {
		keys |= game.Fire
	}
	if c.tick < c.dashUntil {
		keys |= game.Dash
	}
	c.moving = c.nextSideways(run, keys)
	c.tick++
	return keys | vertical | c.moving
}

// takeExact takes a key whose release is reported.
func (c *Controller) takeExact(in input) {
	isThisKey := func(h heldKey) bool { return h.key == in.key && (in.key != terminal.KeyOther || h.action == in.action) }
	switch {
	case in.motion == terminal.Release:
		c.held = slices.DeleteFunc(c.held, isThisKey)
	case in.action == StepLeft || in.action == StepRight:
		c.press(in.action)
	case in.action == Dash || in.action == Hop:
		if in.motion == terminal.Press {
			c.press(in.action)
		}
	case in.action != "" && !slices.ContainsFunc(c.held, isThisKey): // a repeat too, after a pause
		if in.action == Stop && !c.player.IsClimbing && !c.player.IsSwimming {
			// The way out if a release was ever lost. One may well stop to shoot.
			c.held = slices.DeleteFunc(c.held, func(h heldKey) bool { return h.action != Fire })
		}
		climbs := in.action == Jump && c.player.TakesUp
		c.held = append(c.held, heldKey{in.key, in.action, climbs})
		switch {
		case climbs:
			c.vertical = assumption{keys: game.Up, until: c.tick + 1} // however short the tap
		case in.action.runs():
			c.press(in.action)
			c.sideways = assumption{} // its release will say when it ends
		default:
			c.press(in.action)
		}
	}
}

// takeGuessed takes a press or a repeat, which such a terminal does not tell apart.
func (c *Controller) takeGuessed(in input) {
	previous := c.repeats.last
	now := c.repeats.hear(in.key, in.action, c.tick)
	c.trigger.guess(in.action, now.isRepeat, c.tick)
	if c.guessVertical(now, previous) {
		return
	}
	if c.Scheme == Hold {
		c.guessHold(now)
	} else {
		c.guessLatch(now, previous)
	}
	switch {
	case in.action.runs(), in.action == Dash && now.isRepeat:
	case in.action == Jump || in.action == Main:
		c.jumper.guess(now, c.repeats, c.tick)
	default:
		c.press(in.action)
	}
}

func (c *Controller) press(action Action) {
	switch action {
	case Jump, Main:
		c.jumper.press(c.tick, whileHeld)
	case Hop:
		c.jumper.press(c.tick, lowest)
	case Fire:
		c.trigger.pull()
	case Dash:
		c.dashUntil = c.tick + jumpBuffer
	case Stop:
		c.sideways = assumption{}
		c.jumper.cutShort()
	case Left, Right, StepLeft, StepRight:
		end := c.tick + stepLength
		c.sideways = assumption{keys: action.direction(), pressedAt: c.tick, until: end, sureUntil: end}
		if len(c.taps) < maxTaps {
			c.taps = append(c.taps, action.direction())
		}
	default:
	}
}

func (c *Controller) isHeld(action Action) bool {
	return slices.ContainsFunc(c.held, func(h heldKey) bool { return h.action == action })
}

func (c *Controller) holdsJump() bool {
	return slices.ContainsFunc(c.held, func(h heldKey) bool { return h.action == Main || h.action == Jump && !h.climbs })
}

// nextSideways returns Left, Right or neither, to go with the tick's other keys.
func (c *Controller) nextSideways(run game.Run, others game.Keys) game.Keys {
	if c.Scheme == Careful && !c.Releases {
		c.carryThroughAir()
	}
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
	if pointed := c.pointed & (game.Left | game.Right); pointed != 0 {
		c.sideways = assumption{}
		return pointed
	}
	if c.Scheme == Hold && !c.Releases {
		return c.nextHold(run, others)
	}
	return c.sideways.at(c.tick)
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
