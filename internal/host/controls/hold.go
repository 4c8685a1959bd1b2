package controls

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
)

// The feel of the Hold scheme, in ticks.
const (
	runOn     = 20 // a run whose release is hidden goes on so long after landing
	runMemory = 40 // and a jump so soon after that takes it up again, as the key may well be down
	brakeLead = 8  // a jump this soon after a brake goes the brake's way
	maxBrake  = 60
)

// guessHold moves sideways under the Hold scheme.
func (c *Controller) guessHold(now stroke) {
	run, direction := &c.sideways, now.action.direction()
	isMove := slices.Contains([]Action{Jump, Main, Hop, Dash}, now.action)
	switch {
	case now.action.runs():
		// A run that a wall or the guard has stopped needs no brake.
		isBrake := c.moving == opposite(direction) && c.player.Drift == c.moving && !c.player.IsOnWall && !now.isRepeat
		*run = assumption{keys: direction, pressedAt: c.tick, until: c.tick + c.repeats.silenceAfter(now), isBrake: isBrake}
		if isBrake {
			run.until = c.tick + maxBrake
		} else if now.isRepeat {
			run.sureUntil = c.tick + c.repeats.timing.interval
		}
	case now.action == Fire && c.tick <= run.until && (!now.isRepeat || run.sureUntil > 0) && !run.isBrake:
		// A key that was repeating as the fire began is most likely still down.
		run.isHidden, run.until = true, c.tick+assumedWait+jitter
	case now.isRepeat, direction != 0, now.action == Stop:
	case run.isBrake && c.tick-run.pressedAt > brakeLead:
	case run.isBrake || c.tick <= run.until || isMove && run.isHidden && c.tick <= run.until+runMemory:
		// This key silences the direction's repeats, so their end will not mean a release.
		run.isHidden, run.isBrake = true, false
		run.until = c.tick + runOn
	}
}

// nextHold returns the direction that the Hold scheme assumes, if that is safe.
func (c *Controller) nextHold(run game.Run, others game.Keys) game.Keys {
	assumed := &c.sideways
	if assumed.isBrake && c.tick < assumed.until && c.player.Drift != opposite(assumed.keys) {
		assumed.isBrake, assumed.until = !isAirborne(c.player) || isSafeToDrop(run, others&game.Jump), 0
		if !assumed.isBrake { // over a pit, the player must mean to turn back
			assumed.until = assumed.pressedAt + c.repeats.silenceAfter(stroke{})
		}
	}
	if assumed.isHidden && c.tick <= assumed.until && isAirborne(c.player) {
		assumed.until = max(assumed.until, c.tick+runOn)
	}
	if assumed.isHidden && c.tick == assumed.until && isSaferToGoOn(run, assumed.keys) {
		assumed.until += recheck
	}
	keys := assumed.at(c.tick)
	isNewMove := others.Has(game.Dash) || others.Has(game.Jump) && (!c.player.IsRising || c.player.CanJump)
	if keys == 0 || assumed.isBrake || c.tick < assumed.sureUntil || isNewMove {
		c.guard.forget()
		return keys
	}
	isJustPressed := c.tick < assumed.pressedAt+stepLength && !assumed.isHidden
	// A tap goes too far to aim with, so it stops at a ladder or a lever.
	if c.guard.hasArrived(c.player, isJustPressed) || !c.guard.allows(run, keys, others&game.Jump, isJustPressed) {
		return 0
	}
	return keys
}

func opposite(direction game.Keys) game.Keys { return direction ^ (game.Left | game.Right) }

func isAirborne(p game.Player) bool { return !p.OnFloor && !p.IsClimbing && !p.IsSwimming }
