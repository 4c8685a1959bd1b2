package scene

import (
	"fmt"
	"image"
	"slices"

	"github.com/gregor-lang/gregor/internal/game/status"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/world"
)

// An effect is a burst that is under way.
type effect struct {
	*art.Burst
	age     int
	box     world.Box
	owner   role          // whose colour it may use
	wounded *world.Object // which flinches as it begins
	label   string
}

type effects []effect

// mostEffects bounds the work when one check adds a thousand things.
const mostEffects = 64

func (e *effects) clear() { *e = (*e)[:0] }

func (e *effects) age() {
	for i := range *e {
		(*e)[i].age++
	}
	*e = slices.DeleteFunc(*e, func(old effect) bool { return old.age >= old.Ticks() })
}

// surroundings returns more of the level than an ordinary window shows.
func surroundings(state *world.State) world.Box {
	const reach = 3000 * world.Unit
	player := state.Body().Box
	return world.Box{X: player.X - reach, Y: player.Y - reach, W: 2 * reach, H: 2 * reach}
}

// start begins whatever shows an event.
func (e *effects) start(event world.Event, state *world.State, level *levelInfo) {
	shown := effect{box: event.Box}
	switch event.Kind {
	case world.Jumped, world.Landed:
		shown.Burst, shown.box.H = art.Dust, 30*world.Unit
	case world.Hurt:
		shown.Burst = art.Ouch
	case world.Died:
		shown.Burst = art.Shatter
	case world.Arrived:
		shown.Burst = art.Arrival
	case world.Respawned:
		shown.Burst = art.Revival
		if lives := state.Count(world.Lives); !state.HasUnlimitedLives() {
			shown.label = pick(lives == 1, "last life", fmt.Sprint(lives, " lives left"))
		}
	case world.AirJumped, world.WallJumped, world.Bounced, world.Stomped:
		shown.Burst, shown.box = art.Puff, state.Body().Box
		shown.box.H = 0
	case world.Splashed:
		shown.Burst = art.Splash
	case world.Saved:
		shown.Burst, shown.label, shown.box = art.Arrival, "checkpoint", state.Body().Box
	case world.Escaped:
		shown.Burst = art.Confetti
	case world.Added, world.Shown:
		if isUnseen(event.Object.Subtype) {
			return
		}
		shown.Burst = art.Appear
	case world.Removed, world.Concealed:
		if isUnseen(event.Object.Subtype) {
			return
		}
		kind := event.Object.Subtype.Kind
		isPickUp := event.Kind == world.Concealed && kind != world.Terrain && kind != world.Platform
		shown.Burst, shown.owner = pick(isPickUp, art.Sparkle, art.Crumble), level.roleOf(event.Object)
	case world.Blocked:
		shown.Burst = art.Ricochet
	case world.Wounded:
		shown.Burst, shown.owner, shown.wounded = art.Chips, level.roleOf(event.Object), event.Object
	case world.Killed:
		shown.Burst, shown.owner, shown.label = art.Explosion, level.roleOf(event.Object), gain(event.Object.Subtype.Points)
	case world.Took:
		shown.Burst, shown.owner = art.Sparkle, level.roleOf(event.Object)
		if taken := event.Object.Subtype; taken.Kind == world.Button {
			e.revealDoors(taken, state)
		} else {
			shown.label = gain(taken.Value)
		}
	default:
		return
	}
	e.add(shown)
}

// isUnseen reports whether a thing comes and goes with no effect.
func isUnseen(subtype *world.Subtype) bool {
	return isTrigger(subtype) || subtype.Look.Poses.Hidden != nil
}

// follow leaves a trail behind a dash, dust on a wall, and bubbles in water.
func (e *effects) follow(body world.Body, ticks int) {
	box := body.Box
	switch {
	case body.DashLeft != 0:
		e.add(effect{Burst: art.Trail, box: box})
	case body.Sliding && ticks%6 == 0:
		e.add(effect{Burst: art.Trail, box: world.Box{X: pick(body.FacesLeft, box.X, box.Right()), Y: box.Top()}})
	case body.Swimming && ticks%50 == 0:
		e.add(effect{Burst: art.Bubble, box: box})
	}
}

func gain(amount int64) string { return pick(amount == 0, "", fmt.Sprintf("%+d", amount)) }

func (e *effects) revealDoors(key *world.Subtype, state *world.State) {
	for object, box := range state.Objects(surroundings(state)) {
		if object.Subtype.Key == key {
			e.add(effect{Burst: art.Appear, box: box})
		}
	}
}

func (e *effects) add(started effect) {
	if len(*e) == mostEffects {
		*e = slices.Delete(*e, 0, 1)
	}
	*e = append(*e, started)
}

// isFlinching reports whether an enemy flashes, having just been wounded.
func (e effects) isFlinching(enemy *world.Object) bool {
	const flinchTicks = 3
	return slices.ContainsFunc(e, func(hit effect) bool { return hit.wounded == enemy && hit.age < flinchTicks })
}

// isReeling reports whether an enemy still shows a wound.
func (e effects) isReeling(enemy *world.Object) bool {
	return slices.ContainsFunc(e, func(hit effect) bool { return hit.wounded == enemy })
}

// paint gives a long object a burst every so often along the part in sight.
func (e effects) paint(p *painter) {
	const spacing = 150 * world.Unit
	area := p.view.area()
	step := max(spacing, p.view.across.length(4))
	for _, effect := range e {
		target := art.Target{Frame: p.frame, Style: p.style, PlayerSize: p.playerSize}
		if effect.owner.look != nil {
			target.Colour = p.colour(effect.owner)
		}
		x, y := effect.box.X+min(effect.box.W, step)/2, effect.box.Y+effect.box.H/2
		x += max(area.X-x, 0) / step * step
		for ; x <= min(effect.box.Right(), area.Right()+step); x += step {
			effect.Paint(target, effect.age, func(right, up float64) image.Point { return p.view.point(x+units(right), y+units(up)) })
		}
	}
}

func units(count float64) world.Length { return world.Length(count * float64(world.Unit)) }

// label writes what was gained or is left, rising from where it happened.
func (e effects) label(c *canvas.Canvas, view viewport) {
	for _, effect := range e {
		if effect.label == "" {
			continue
		}
		rise := units(120 + 80*float64(effect.age)/float64(effect.Ticks()))
		at := view.point(effect.box.X, effect.box.Y+rise)
		style := canvas.Style{Fg: view.style.Depth.Shown(status.Paper), Bg: view.style.Depth.Shown(art.Coin.Colour()), Bold: true}
		if row := at.Y / view.style.PerRow(); at.Y >= 0 && row < view.cells().Y {
			c.Print(at.X/view.style.Cell().X, row, effect.label, style)
		}
	}
}
