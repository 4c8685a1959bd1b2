package world

import (
	"cmp"
	"iter"
	"slices"
)

// An actor is an enemy about which there is more to remember than whether it is
// there: one that can move, fire, or survive a hit.
type actor struct {
	Point
	health    int64
	readyAt   int64 // for its next shot, by its level's clock
	id        objectID
	returning bool // on the way back of a patrol
}

func (a *actor) box() Box { return Box{a.X, a.Y, enemyWidth, enemyHeight} }

// A part is a stretch of State.actors. Each is kept in order of x, so that the
// actors near a place can be found without looking at the rest.
type part struct {
	start, end int
}

func (s *State) actorsOf(p part) []actor { return s.actors[p.start:p.end] }

// separateActors decides which objects are actors, and indexes the rest.
func (r *room) separateActors() {
	r.acts = make([]bool, len(r.Objects))
	terrain := newIndex(r.Objects, func(id objectID) bool {
		return r.Objects[id].Subtype.Kind == Terrain
	})
	for id := range r.Objects {
		box, enemy := r.Objects[id].Box, r.Objects[id].Subtype
		if enemy.Kind != Enemy {
			continue
		}
		mayBeLifted := terrain.meetsAny(box.grown(-1)) // shrunk, it meets only what it overlaps
		r.acts[id] = enemy.Behaviour != Still || enemy.Health > 1 || enemy.Weapon != nil || mayBeLifted
		if enemy.Weapon != nil {
			r.gunRange = max(r.gunRange, enemy.Weapon.Range)
		}
	}
	r.index = newIndex(r.Objects, func(id objectID) bool { return !r.acts[id] })
}

// enlist appends the current level's patrols, or its other actors.
func (s *State) enlist(patrols bool) part {
	start := len(s.actors)
	for id := range objectID(len(s.room.Objects)) {
		if object := s.object(id); s.room.acts[id] && (object.Subtype.Behaviour == Patrol) == patrols {
			s.actors = append(s.actors, actor{Point: Point{object.Box.X, object.Box.Y}, health: object.Subtype.Health, id: id})
		}
	}
	sortActors(s.actors[start:])
	return part{start, len(s.actors)}
}

func sortActors(actors []actor) {
	slices.SortFunc(actors, func(a, b actor) int {
		if a.X != b.X {
			return cmp.Compare(a.X, b.X)
		}
		return cmp.Compare(a.id, b.id)
	})
}

// between returns those of some sorted actors whose x is from left to right.
func between(actors []actor, left, right Length) []actor {
	first, _ := slices.BinarySearchFunc(actors, left, func(a actor, x Length) int { return cmp.Compare(a.X, x) })
	last := first
	for last < len(actors) && actors[last].X <= right {
		last++
	}
	return actors[first:last]
}

// actorsBetween yields the level's living actors whose x is from left to right.
func (s *State) actorsBetween(left, right Length) iter.Seq[*actor] {
	return func(yield func(*actor) bool) {
		for _, p := range [...]part{s.room.patrols, s.room.others} {
			actors := between(s.actorsOf(p), left, right)
			for i := range actors {
				if s.isThere(actors[i].id) && !yield(&actors[i]) {
					return
				}
			}
		}
	}
}

func (s *State) liftActors(actors []actor) {
	for i := range actors {
		if a := &actors[i]; s.isThere(a.id) {
			a.Y = s.lift(&s.nearFoes, a.box())
		}
	}
}

// boxOf returns where an object of the current level is now.
func (s *State) boxOf(id objectID) Box {
	box := s.object(id).Box
	if !s.room.acts[id] {
		return box
	}
	// Most are still where they began, and are found at once.
	isIt := func(a actor) bool { return a.id == id }
	patrols, others := s.actorsOf(s.room.patrols), s.actorsOf(s.room.others)
	for _, actors := range [...][]actor{between(others, box.X, box.X), between(patrols, box.X, box.X), others, patrols} {
		if at := slices.IndexFunc(actors, isIt); at >= 0 {
			return actors[at].box()
		}
	}
	return box
}

// A Foe is an enemy as it is now.
type Foe struct {
	*Object
	Box    Box
	Health int64
}

// Bosses yields the living enemies in an area that began with more than 1 health.
func (s *State) Bosses(area Box) iter.Seq[Foe] {
	return func(yield func(Foe) bool) {
		for a := range s.actorsBetween(area.X-enemyWidth, area.Right()) {
			object := s.object(a.id)
			if object.Subtype.Health > 1 && a.box().Meets(area) && !yield(Foe{object, a.box(), a.health}) {
				return
			}
		}
	}
}
