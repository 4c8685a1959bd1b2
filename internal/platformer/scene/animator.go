package scene

import (
	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/world"
)

// How many ticks things last.
const (
	strideTicks = 6  // a frame of the run
	blinkTicks  = 6  // each of on and off
	beatTicks   = 10 // a frame of a coin, or anything else that moves on the spot
	reelTicks   = 18 // of the pose after a hit
	restTicks   = 40 // of standing still before all such motion stops
)

// An animator is how the player has been moving, which the world does not keep.
type animator struct {
	ticks   int // since the view began, for the authors' sprites
	x, y    world.Length
	running int // for how many ticks
	climbed int // likewise
	reeling int // ticks left
	clock   int // of whatever moves on the spot
	awake   int // ticks until that clock may stop
}

// tick stops the clock soon after the player does, and always on the first
// frame of every animation. A game left alone then sends no pictures at all.
func (a *animator) tick(state *world.State) {
	body := state.Body()
	a.ticks++
	a.running = pick(body.Box.X == a.x || body.VX == 0, 0, a.running+1)
	a.x, a.reeling = body.Box.X, max(a.reeling-1, 0)
	if body.Climbing && body.Box.Y != a.y {
		a.climbed++
	}
	a.y = body.Box.Y
	if state.Status() == world.Playing && (a.running > 0 || body.VY != 0) {
		a.awake = restTicks
	}
	if a.awake > 0 || a.clock > 0 {
		a.awake = max(a.awake-1, 0)
		a.clock = (a.clock + 1) % (beatTicks * art.Cycle)
	}
}

// beat returns the frame of whatever moves on the spot.
func (a *animator) beat() int { return a.clock / beatTicks }

// playerPoses says which of an author's sprites takes the place of each figure.
var playerPoses = map[art.Figure]art.Pose{
	art.Standing: art.Idle, art.Running: art.Run, art.Jumping: art.Jump, art.Falling: art.Fall, art.Cheering: art.Jump,
	art.Climbing: art.Climb, art.Reeling: art.Hurt, art.Dashing: art.Run, art.Sliding: art.Climb,
}

func (a *animator) pose(state *world.State, level *levelInfo) pose {
	body := state.Body()
	p := pose{role: role{&level.player.Look, art.Standing}, mirrored: body.FacesLeft}
	switch {
	case state.Status() == world.Won:
		p.figure, p.frame = art.Cheering, a.beat()
	case state.Status() == world.Lost:
		p.figure, p.flashing = art.Reeling, true
	case a.reeling > 0:
		p.figure = art.Reeling
	case body.DashLeft != 0:
		p.figure = art.Dashing
	case body.Climbing:
		// An author's frames too go on only as the player climbs.
		p.figure, p.frame, p.since = art.Climbing, a.climbed/beatTicks%2, a.ticks-a.climbed
	case body.Sliding:
		p.figure, p.since = art.Sliding, a.ticks
	case body.Swimming && !body.OnFloor:
		p.figure, p.frame = art.Running, a.ticks/(2*strideTicks)%art.Cycle
	case body.VY > 0:
		p.figure = art.Jumping
	case !body.OnFloor && state.Ticks() > 0:
		p.figure = art.Falling
	case a.running > 0:
		p.figure, p.frame = art.Running, a.running/strideTicks%art.Cycle
		p.since = a.ticks - a.running
	}
	if state.Status() == world.Playing && body.Invulnerable/blinkTicks%2 == 1 {
		p.flashing = true
	}
	p.doing = playerPoses[p.figure]
	return p
}
