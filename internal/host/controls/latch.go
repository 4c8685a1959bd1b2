package controls

// jumpLead is how many ticks after a direction a jump still goes that way.
const jumpLead = 15

// guessLatch moves sideways under the Running and Careful schemes.
func (c *Controller) guessLatch(now, previous stroke) {
	switch {
	case now.action.runs() && now.isRepeat:
		c.sideways = assumption{keys: now.action.direction(), pressedAt: c.tick, until: c.tick + repeatGap}
	case now.action.runs():
		c.press(now.action)
		c.sideways.isLatched = c.Scheme != Careful
	default:
		// This key silences the direction's repeats, so their end will not
		// mean a release. A careful run then ends, unless it was to fire.
		runsOn := c.Scheme != Careful || now.action == Fire && previous.isRepeat
		if runsOn && previous.action.runs() && c.tick <= c.sideways.until {
			c.sideways.isLatched = true
		}
	}
}

// carryThroughAir keeps a careful direction from take-off to landing.
func (c *Controller) carryThroughAir() {
	isOn := c.tick <= c.sideways.until
	isTakingOff := c.jumper.isTakingOff && (isOn || c.tick-c.sideways.pressedAt <= jumpLead)
	if isTakingOff || isOn && isAirborne(c.player) {
		c.sideways.until = max(c.sideways.until, c.tick+1)
	}
}
