package solve

import (
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// An errand is one thing to go and do in the current level.
type errand struct {
	purpose
	object *world.Object
	box    world.Box // of an enemy, as it is now or as it patrols
}

type purpose uint8

const (
	toTouch purpose = iota // a coin, a button or a door
	toKill
	toBeHurt
	toFall
)

// isDone reports whether an event is what an errand was for.
func (e errand) isDone(event world.Event) bool {
	switch e.purpose {
	case toTouch:
		return event.Object == e.object && (event.Kind == world.Took || event.Kind == world.Arrived)
	case toKill:
		return event.Object == e.object && event.Kind == world.Killed
	case toBeHurt:
		return event.Kind == world.Hurt
	default:
		return event.Kind == world.Respawned
	}
}

// bearing returns where to do an errand from a station, or nil.
func (e errand) bearing(v *survey, s *station, weapon *world.Weapon) *bearing {
	switch e.purpose {
	case toTouch:
		at := slices.IndexFunc(s.touches, func(t touch) bool { return t.Object == e.object })
		if at < 0 {
			return nil
		}
		t := s.touches[at]
		b := bearing{t.span, t.zone.Y, t.nearest((t.zone.X + t.zone.Right()) / 2), costOf(t.span)}
		if s.ledge != nil && t.zone.Top() < s.y {
			return v.roundTheEnd(b, s.ledge)
		}
		return &b
	case toKill:
		const comfortable = 400 * world.Unit
		return e.approach(v, s, lineOfFire(e.box, min(weapon.Range, comfortable)))
	case toBeHurt:
		return e.approach(v, s, zoneOf(e.box.TouchBox()))
	default:
		if s.falls.isEmpty() {
			return nil
		}
		return v.roundTheEnd(bearing{s.falls, -world.PlayerSize, s.falls.nearest(s.x), 0}, s.ledge)
	}
}

// approach rates a ledge as a place from which to get into an enemy's zone.
// Enemies move, so it is only a rough guess, and rules out no ledge.
func (e errand) approach(v *survey, s *station, zone world.Box) *bearing {
	if s.ledge == nil {
		return nil
	}
	const jumpHeight = 300 * world.Unit
	near := across(zone)
	b := &bearing{near, zone.Y, near.nearest(s.x), 0}
	if within := s.within(near); !within.isEmpty() {
		b.x = within.nearest(s.x)
	}
	b.rest = 10 * (s.gap(near) + span{s.y, s.y + jumpHeight}.gap(span{zone.Y, zone.Top()}))
	if s.y < zone.Y || s.y > zone.Top() {
		b.rest += astrayCost
	}
	if e.purpose == toKill && !v.isInSight(b.x, max(s.y, zone.Y), e.box) {
		b.rest += 3 * astrayCost
	}
	return b
}

// isInSight reports whether a shot from a place gets as far as a box.
func (v *survey) isInSight(x, y world.Length, box world.Box) bool {
	line := span{x, x + world.PlayerSize}.with(span{across(box).nearest(x), across(box).nearest(x)})
	shot := world.Box{X: line.from, Y: y + world.MuzzleHeight, W: line.to - line.from}
	return !slices.ContainsFunc(v.near(nil, line, y, y), func(f *feature) bool {
		return f.Subtype.Kind == world.Terrain && v.presence(f) == certain && f.Box.Meets(shot)
	})
}
