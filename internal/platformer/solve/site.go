package solve

import (
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// A site is a platform level as the player's bottom-left corner meets it. Each
// object is grown by the player's size, so that the player is only a point.
type site struct {
	*world.Level
	number int
	speed  world.Length
	sides  span
	meter  *meter

	features []feature
	index    *world.State // of a level whose objects are the features' zones
	mutable  []int        // the terrain and platforms that checks add or remove

	charts  []*chart            // the latest few, newest last
	flights map[takeOff]*flight // the latest from each place
}

// A feature is one way in which an object matters to where the player is.
type feature struct {
	*world.Object
	id        int // in the level's Objects
	role      role
	zone      world.Box
	isMutable bool
}

type role uint8

const (
	floor   role = iota // terrain or a platform
	contact             // in its zone, the player touches it
	target              // from its zone, a bullet may hit it
)

// A presence says whether terrain or a platform is there.
type presence uint8

const (
	absent presence = iota
	possible
	certain
)

func isFloor(object *world.Object) bool {
	return object.Subtype.Kind == world.Terrain || object.Subtype.Kind == world.Platform
}

// zoneOf returns where the player's corner is when the player meets a box.
func zoneOf(box world.Box) world.Box {
	const size = world.PlayerSize
	return world.Box{X: box.X - size, Y: box.Y - size, W: box.W + size, H: box.H + size}
}

// beat returns all that an enemy covers, unless it follows or is lifted.
func beat(enemy *world.Object) world.Box {
	box := enemy.Box
	if enemy.Subtype.Behaviour == world.Patrol && enemy.Subtype.Axis == world.Vertical {
		box.H += enemy.Subtype.Range
	} else if enemy.Subtype.Behaviour == world.Patrol {
		box.W += enemy.Subtype.Range
	}
	return box
}

func newSite(p *puzzle, number int) *site {
	level, player := p.def.Levels[number], p.def.Player
	s := &site{
		Level: level, number: number, speed: player.Speed, meter: p.meter,
		sides: span{0, max(level.Width-world.PlayerSize, 0)}, flights: map[takeOff]*flight{},
	}
	for id := range level.Objects {
		f := feature{Object: &level.Objects[id], id: id, role: contact, zone: zoneOf(level.Objects[id].Box.TouchBox())}
		switch {
		case isFloor(f.Object):
			f.role, f.zone, f.isMutable = floor, zoneOf(f.Box), f.Added || p.isRemovable(number, f.Object)
			if f.isMutable {
				s.mutable = append(s.mutable, id)
			}
		case f.Subtype.Kind == world.Enemy:
			box := beat(f.Object)
			f.zone.W, f.zone.H = f.zone.W+box.W-f.Box.W, f.zone.H+box.H-f.Box.H
			if player.Weapon != nil {
				s.features = append(s.features, feature{Object: f.Object, id: id, role: target, zone: lineOfFire(box, player.Weapon.Range)})
			}
		}
		s.features = append(s.features, f)
	}
	s.index = indexOf(s.features)
	return s
}

// lineOfFire returns the zone from which a bullet could hit a box, if no
// terrain were in the way.
func lineOfFire(box world.Box, reach world.Length) world.Box {
	zone := zoneOf(box)
	return world.Box{X: zone.X - reach, Y: box.Y - world.MuzzleHeight, W: zone.W + 2*reach, H: box.H}
}

// indexOf borrows the world's spatial index. An origin holds a feature's number.
func indexOf(features []feature) *world.State {
	marker, level := &world.Subtype{Kind: world.Coin}, &world.Level{Objects: make([]world.Object, len(features))}
	for i, f := range features {
		level.Objects[i] = world.Object{Subtype: marker, Box: f.zone, Origin: world.Origin{Start: int32(i)}}
	}
	return world.New(&world.Definition{Levels: []*world.Level{level}}).Start(0)
}

// near appends the features whose zones meet some x at some heights.
func (s *site) near(found []*feature, x span, low, high world.Length) []*feature {
	for marker := range s.index.Objects(world.Box{X: x.from, Y: low, W: x.to - x.from, H: high - low}) {
		found = append(found, &s.features[marker.Origin.Start])
	}
	return found
}

// staysOnItsBeat reports whether an enemy's zones hold for the whole game.
func (s *site) staysOnItsBeat(enemy *world.Object) bool {
	mayLiftIt := func(f *feature) bool { return f.Subtype.Kind == world.Terrain && f.Box.Overlaps(enemy.Box) }
	return enemy.Subtype.Behaviour == world.Patrol || enemy.Subtype.Behaviour == world.Still &&
		!slices.ContainsFunc(s.near(nil, across(enemy.Box), enemy.Box.Y, enemy.Box.Top()), mayLiftIt)
}
