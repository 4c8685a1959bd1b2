package scene

import "github.com/gregor-lang/gregor/world"

// The feel of the camera. Heights are for a view of the usual height, and are
// measured from its bottom to the player's feet.
const (
	// The player can move this far either way before the camera does. Being
	// the player's size, it is whole pixels at any scale, so that a running
	// player keeps to one column.
	deadZone = world.PlayerSize

	// As the camera follows, it draws ahead by a share of each move.
	longestLead = 300 * world.Unit
	leadPercent = 50

	usualHeight = 900 * world.Unit
	restingFeet = 300 * world.Unit
	lowestFeet  = 200 * world.Unit
	highestRest = 450 * world.Unit // on a floor above this, the camera rises
	highestFeet = 750 * world.Unit // in the air, likewise

	easing      = 8 // each tick covers one part in this many of the way
	slowestEase = 3 * world.Unit
)

// A camera follows the player. Sideways it moves only when the player does and
// only the same way, so it never drifts or rocks.
type camera struct {
	anchor     world.Length // within deadZone of the player's x
	lead       world.Length
	bottom     world.Length
	bottomGoal world.Length
}

func newCamera(body world.Body, level *levelInfo) camera {
	bottom := restingBottom(body.Box.Y, level)
	lead := pick(body.FacesLeft, -longestLead, longestLead) / 2
	return camera{anchor: body.Box.X, lead: lead, bottom: bottom, bottomGoal: bottom}
}

// restingBottom keeps a level that fits the view from scrolling up or down,
// unless the player stands at its very top.
func restingBottom(feet world.Length, level *levelInfo) world.Length {
	ceiling := max(level.Height, feet+world.PlayerSize)
	return max(min(feet-restingFeet, ceiling-usualHeight), level.floor)
}

func (c *camera) follow(body world.Body, level *levelInfo) {
	move := clamp(c.anchor, body.Box.X-deadZone, body.Box.X+deadZone) - c.anchor
	c.anchor += move
	c.lead = clamp(c.lead+move*leadPercent/100, -longestLead, longestLead)

	// Jumps do not move the camera; falling does, and landing higher up.
	feet := body.Box.Y
	if resting := restingBottom(feet, level); resting < c.bottomGoal || (body.OnFloor || body.Climbing || body.Swimming || body.Sliding) && feet-c.bottomGoal > highestRest {
		c.bottomGoal = resting
	}
	gap := c.bottomGoal - c.bottom
	c.bottom += gap/easing + clamp(gap-gap/easing, -slowestEase, slowestEase)
	c.bottom = max(clamp(c.bottom, feet-highestFeet, feet-lowestFeet), level.floor)
}

// aim places a viewport: where the camera looks, but inside the level, and
// with the player in sight however small the window.
func (c *camera) aim(v *viewport, player world.Box, level *levelInfo) {
	across, up := v.across, v.up()
	size := v.sizeOf(player)

	x := across.of(player.X)
	v.left = across.of(c.anchor) + across.of(c.lead) + (size.X-v.size.X)/2
	v.left = clamp(v.left, x+2*size.X-v.size.X, x-size.X)
	if spare := across.of(level.Width) - v.size.X; spare >= 0 {
		v.left = clamp(v.left, 0, spare)
	} else {
		v.left = spare / 2
	}

	y := up.of(player.Y)
	v.bottom = up.of(c.bottom) - max(v.size.Y-up.of(usualHeight), 0)/2
	v.bottom = max(clamp(v.bottom, y+size.Y-v.size.Y, y), up.of(level.floor))
}

// clamp returns the nearest value from low to high, or high if they cross.
func clamp[N ~int | ~int64](value, low, high N) N { return min(max(value, low), high) }
