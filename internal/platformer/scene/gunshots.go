package scene

import (
	"slices"

	"github.com/gregor-lang/gregor/world"
)

const (
	flashTicks = 5
	mostShots  = 64

	// A bullet faster than this may be gone between two frames, so its flash
	// also draws a line along its path.
	tracerSpeed = 60 * world.Unit
)

// A gunshot is a bullet's start, which shows for a moment as a muzzle flash.
type gunshot struct {
	world.Bullet               // as it left the muzzle
	shooter      *world.Object // nil for the player
	age          int
	tracer       world.Length // 0 for a bullet that the eye can follow
}

type gunshots []gunshot

func (s *gunshots) age() {
	for i := range *s {
		(*s)[i].age++
	}
	*s = slices.DeleteFunc(*s, func(old gunshot) bool { return old.age >= flashTicks })
}

// start notes a Fired event.
func (s *gunshots) start(event world.Event, state *world.State, player *world.Player) {
	if len(*s) == mostShots {
		return
	}
	body := state.Body()
	fired := gunshot{shooter: event.Object}
	fired.Bullet = world.Bullet{At: world.Point{X: event.Box.X, Y: event.Box.Y}, FliesLeft: body.FacesLeft, Weapon: player.Weapon}
	if event.Object != nil {
		// The muzzle is an edge of the enemy's box, on the player's side.
		fired.Weapon, fired.Hostile = event.Object.Subtype.Weapon, true
		fired.FliesLeft = !isAt(event.Object, event.Box.X-event.Object.Box.W, state, event.Box)
	}
	if fired.Weapon.Speed > tracerSpeed {
		fired.tracer = clearPath(fired.Bullet, state)
	}
	*s = append(*s, fired)
}

// isAt reports whether an object that meets an area has its left edge at x.
func isAt(wanted *world.Object, x world.Length, state *world.State, area world.Box) bool {
	for object, box := range state.Objects(area) {
		if object == wanted {
			return box.X == x
		}
	}
	return false
}

// clearPath returns how far a bullet can go in the time of its flash.
func clearPath(b world.Bullet, state *world.State) world.Length {
	length := min(b.Weapon.Range, b.Weapon.Speed*flashTicks)
	path := world.Box{X: pick(b.FliesLeft, b.At.X-length, b.At.X), Y: b.At.Y, W: length}
	stopAt := func(box world.Box) {
		length = clamp(pick(b.FliesLeft, b.At.X-box.Right(), box.X-b.At.X), 0, length)
	}
	for object, box := range state.Objects(path) {
		if kind := object.Subtype.Kind; kind == world.Terrain || kind == world.Enemy && !b.Hostile {
			stopAt(box)
		}
	}
	if player := state.Body().Box; b.Hostile && path.Meets(player) {
		stopAt(player)
	}
	return length
}

// trailOf returns the length of the streak behind a bullet. It covers the gap
// between two frames, but never reaches back past the muzzle.
func (s gunshots) trailOf(b world.Bullet) world.Length {
	const slowest, longest = 25 * world.Unit, 300 * world.Unit
	if b.Weapon.Speed < slowest {
		return 0
	}
	length := min(3*b.Weapon.Speed, longest)
	for _, fired := range s {
		if flown := b.Weapon.Speed * world.Length(fired.age); fired.At.Y == b.At.Y && fired.At.X+pick(b.FliesLeft, -flown, flown) == b.At.X {
			length = min(length, flown)
		}
	}
	return length
}
