package world

import (
	"cmp"
	"iter"
	"slices"
)

// MuzzleHeight is how far above a shooter's feet its bullets fly.
const MuzzleHeight = 60 * Unit

// maxBullets bounds the memory that very slow bullets can take. While so many
// are in flight, nobody fires.
const maxBullets = 100_000

// A Bullet is a shot in flight.
type Bullet struct {
	At        Point
	FliesLeft bool
	Weapon    *Weapon
	Hostile   bool // an enemy fired it
}

type bullet struct {
	Bullet
	room    *room
	shooter objectID // noObject for the player
	toGo    Length   // of its range
}

// Bullets yields the bullets of the current level, oldest first.
func (s *State) Bullets() iter.Seq[Bullet] {
	return func(yield func(Bullet) bool) {
		for _, b := range s.bullets {
			if b.room == s.room && !yield(b.Bullet) {
				return
			}
		}
	}
}

// exchangeFire moves the bullets, and then lets the player and the enemies fire.
func (s *State) exchangeFire(input Input) (alive bool) {
	flying := s.bullets[:0]
	for _, b := range s.bullets {
		if b.room != s.room || s.health == 0 || s.fly(&b) {
			flying = append(flying, b)
		}
	}
	s.bullets = flying
	if s.health == 0 {
		return false
	}

	if weapon := s.world.player.Weapon; weapon != nil && input.Fire && s.readyAt <= int64(s.ticks) {
		s.readyAt = int64(s.ticks) + weapon.Cooldown
		s.fire(weapon, noObject, s.body.Box, s.body.FacesLeft)
	}
	if s.room.gunRange > 0 {
		s.enemiesFire()
	}
	return true
}

func (s *State) enemiesFire() {
	s.clocks[s.room.number]++
	now, x, first := s.clocks[s.room.number], s.body.Box.X, len(s.bullets)
	for a := range s.actorsBetween(x-s.room.gunRange, x+s.room.gunRange) {
		weapon := s.object(a.id).Subtype.Weapon
		if weapon != nil && a.readyAt <= now && max(a.X-x, x-a.X) <= weapon.Range {
			a.readyAt = now + weapon.Cooldown
			s.fire(weapon, a.id, a.box(), x < a.X)
		}
	}
	// They were found in order of x, but they fire in the order of the source.
	slices.SortFunc(s.bullets[first:], func(a, b bullet) int { return cmp.Compare(a.shooter, b.shooter) })
}

func (s *State) fire(weapon *Weapon, shooter objectID, from Box, left bool) {
	if len(s.bullets) == maxBullets {
		return
	}
	muzzle := Point{from.Right(), from.Y + MuzzleHeight}
	if left {
		muzzle.X = from.X
	}
	var enemy *Object
	if shooter != noObject {
		enemy = s.object(shooter)
	}
	s.bullets = append(s.bullets, bullet{Bullet{muzzle, left, weapon, enemy != nil}, s.room, shooter, weapon.Range})
	s.emit(Fired, enemy, Box{X: muzzle.X, Y: muzzle.Y})
}

// path returns the line that a bullet covers in flying a distance.
func (b *bullet) path(distance Length) Box {
	if b.FliesLeft {
		return Box{X: b.At.X - distance, Y: b.At.Y, W: distance}
	}
	return Box{X: b.At.X, Y: b.At.Y, W: distance}
}

// distanceTo returns how far ahead a box in its path begins.
func (b *bullet) distanceTo(box Box) Length {
	if b.FliesLeft {
		return max(b.At.X-box.Right(), 0)
	}
	return max(box.X-b.At.X, 0)
}

// fly moves a bullet, and reports whether it flies on. Terrain first cuts its
// path short, and then it looks for a target on what is left.
func (s *State) fly(b *bullet) bool {
	distance, isBlocked := min(b.Weapon.Speed, b.toGo), false
	s.room.index.search(b.path(distance), func(e entry) bool {
		if s.isSolid(e) {
			distance, isBlocked = min(distance, b.distanceTo(e.box)), true
		}
		return true
	})
	path := b.path(distance)
	if b.Hostile && s.body.Invulnerable == 0 && path.Meets(s.body.Box) {
		s.hurt(s.object(b.shooter), b.Weapon.Damage)
		return false
	}
	if !b.Hostile && s.strike(b, path) {
		return false
	}
	if b.At.X = path.Right(); b.FliesLeft {
		b.At.X = path.X
	}
	if isBlocked {
		s.emit(Blocked, nil, Box{X: b.At.X, Y: b.At.Y})
	}
	b.toGo -= distance
	return !isBlocked && b.toGo > 0
}

// strike damages the first enemy on a path, and reports whether there was one.
func (s *State) strike(b *bullet, path Box) bool {
	first := entry{id: noObject}
	var itsActor *actor
	consider := func(id objectID, box Box, a *actor) {
		order := cmp.Or(cmp.Compare(b.distanceTo(box), b.distanceTo(first.box)), cmp.Compare(id, first.id))
		if box.Meets(path) && (first.id == noObject || order < 0) {
			first, itsActor = entry{box: box, id: id}, a
		}
	}
	s.room.index.search(path, func(e entry) bool {
		if e.kind == Enemy && s.isThere(e.id) {
			consider(e.id, e.box, nil)
		}
		return true
	})
	for a := range s.actorsBetween(path.X-enemyWidth, path.Right()) {
		consider(a.id, a.box(), a)
	}
	if first.id == noObject {
		return false
	}

	enemy := s.object(first.id)
	if itsActor != nil && itsActor.health > b.Weapon.Damage {
		itsActor.health -= b.Weapon.Damage
		s.emit(Wounded, enemy, first.box)
		return true
	}
	s.score += enemy.Subtype.Points
	s.takeAway(first.id)
	s.emit(Killed, enemy, first.box)
	return true
}
