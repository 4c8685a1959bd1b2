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
	restTicks   = 40 // of standing still before all such motion stops
)

// An animator is how the player has been moving, which the world does not keep.
type animator struct {
	ticks   int // since the view began, for the authors' sprites
	x       world.Length
	running int // for how many ticks
	clock   int // of whatever moves on the spot
	awake   int // ticks until that clock may stop
}

// tick stops the clock soon after the player does, and always on the first
// frame of every animation. A game left alone then sends no pictures at all.
func (a *animator) tick(state *world.State) {
	body := state.Body()
	a.ticks++
	a.running = pick(body.Box.X == a.x, 0, a.running+1)
	a.x = body.Box.X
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
}

func (a *animator) pose(state *world.State, level *levelInfo) pose {
	body := state.Body()
	p := pose{role: role{&level.player.Look, art.Standing}, mirrored: body.FacesLeft}
	switch {
	case state.Status() == world.Won:
		p.figure, p.frame = art.Cheering, a.beat()
	case state.Status() == world.Lost:
		p.figure, p.flashing = art.Falling, true
	case body.VY > 0:
		p.figure = art.Jumping
	case !body.OnFloor && state.Ticks() > 0:
		p.figure = art.Falling
	case a.running > 0:
		p.figure, p.frame = art.Running, a.running/strideTicks%art.Cycle
	}
	if state.Status() == world.Playing && body.Invulnerable/blinkTicks%2 == 1 {
		p.flashing = true
	}
	p.doing = playerPoses[p.figure]
	return p
}
