package controls

import "github.com/gregor-lang/gregor/internal/game"

// guessVertical follows Up and Down on a keyboard that reports no releases, and
// reports whether the stroke has no other meaning. Under every scheme they last
// until they fail to repeat.
func (c *Controller) guessVertical(now, previous stroke) (isTaken bool) {
	held := c.vertical.at(c.tick)
	assume := func(keys game.Keys) {
		c.vertical = assumption{keys: keys, pressedAt: c.tick, until: c.tick + c.repeats.silenceAfter(now)}
		if now.isRepeat {
			c.vertical.sureUntil = c.vertical.until
		}
	}
	isAfloat := c.player.IsClimbing || c.player.IsSwimming
	switch {
	// A key that has climbed to the top of a ladder does not go on to jump.
	case now.action == Jump && (c.player.TakesUp || held == game.Up && previous.key == now.key):
		assume(game.Up)
		if c.player.IsSwimming {
			c.sideways.until = max(c.sideways.until, min(c.sideways.until+runOn, c.vertical.until))
		} else {
			c.sideways = assumption{}
		}
		return true
	case now.action == Stop && isAfloat && held == game.Up:
		c.vertical = assumption{} // a brake
	// A press that stops a run must not make the next jump drop through the floor.
	case now.action == Stop && (c.moving == 0 && !isAirborne(c.player) || isAfloat):
		assume(game.Down)
	case now.action == Main && c.player.IsSwimming: // it swims up, and leaps out at the top
		c.vertical = assumption{}
		c.jumper.swim(c.tick + c.repeats.silenceAfter(now))
	case held == game.Down && (now.action == Jump || now.action == Main) && c.player.OnFloor:
		c.vertical.until = c.tick + 1 // for the jump that drops through
	case !c.player.IsSwimming:
		c.vertical = assumption{}
	}
	return false
}

// nextVertical returns Up, Down or neither.
func (c *Controller) nextVertical(run game.Run) game.Keys {
	if !c.player.UsesUpAndDown {
		return 0
	}
	keys := c.pointed & (game.Up | game.Down)
	for i := range c.held {
		h := &c.held[i]
		if h.action == Jump && !h.climbs && c.player.TakesUp && !c.player.IsRising {
			h.climbs = wouldClimb(run) // it catches a ladder, but pulls no lever in passing
		}
		if h.climbs {
			keys = game.Up
		} else if h.action == Stop {
			keys = game.Down
		}
	}
	if keys != 0 {
		return keys
	}
	keys = c.vertical.at(c.tick)
	isGuess := keys != 0 && c.Scheme == Hold && !c.Releases && c.tick >= c.vertical.sureUntil
	if isGuess && (c.player.IsClimbing || c.player.IsSwimming) && !c.guard.allows(run, keys, 0, true) {
		return 0
	}
	return keys
}

// wouldClimb tries Up on a copy of a run.
func wouldClimb(run game.Run) bool {
	copyable := run.Extras().Editable
	if copyable == nil {
		return false
	}
	trial := copyable.Copy()
	trial.Step(game.Input{Keys: game.Up})
	return trial.Player().IsClimbing
}
