package world

import "slices"

// runChecks fires, in order, the current level's checks whose conditions hold.
// A classic condition reads only counters and buttons, so on most ticks there
// is nothing to look at.
func (s *State) runChecks() {
	if !s.checksAreDue && !s.room.hasTests {
		return
	}
	s.checksAreDue = false
	for i, check := range s.room.Checks {
		fired := s.room.firstCheckFlag + i
		if s.flags.has(fired) || !check.Condition.holds(s) {
			continue
		}
		s.flags.set(fired)
		s.check = int32(i)
		for _, action := range check.Actions {
			if endsPass := action.run(s); endsPass {
				return
			}
		}
	}
}

// HasFired reports whether a check has fired, by its indexes in the definition.
func (s *State) HasFired(level, check int) bool {
	return s.flags.has(s.world.rooms[level].firstCheckFlag + check)
}

// isTest reports whether any part of a condition is a script.
func isTest(condition Condition) bool {
	switch c := condition.(type) {
	case All:
		return slices.ContainsFunc(c, isTest)
	case Any:
		return slices.ContainsFunc(c, isTest)
	case Test:
		return true
	}
	return false
}

func (all All) holds(s *State) bool {
	for _, condition := range all {
		if !condition.holds(s) {
			return false
		}
	}
	return true
}

func (some Any) holds(s *State) bool {
	for _, condition := range some {
		if condition.holds(s) {
			return true
		}
	}
	return false
}

func (c Compare) holds(s *State) bool {
	count := s.Count(c.Counter)
	return c.Min <= count && count <= c.Max
}

func (c Collected) holds(s *State) bool { return s.HasCollected(c.Button) }

func (p PickedUp) holds(s *State) bool {
	return s.knows(fact{room: s.room.number, name: p.Name})
}

func (t Test) holds(s *State) bool {
	s.execute(noObject, int32(t.Routine), nil)
	return s.machine.stack[len(s.machine.stack)-1] != 0
}

func (a Add) run(s *State) bool { //nolint:unparam // as every Action
	id := ObjectID(a.Object)
	object := s.object(id)
	if s.find(s.room.nameOf(object)) != noObject {
		return false
	}
	if s.isAwake(id) { // from before it was removed
		*s.entityOf(id) = s.room.newEntity(id, s.here().time)
	}
	s.create(id)
	s.startLater(id)
	if !s.isThere(id) {
		return false
	}
	s.makeRoomFor(id)
	if object.Subtype.Kind == Terrain {
		s.newTerrain = false
		s.liftPlayer()
	}
	s.emit(Added, object, s.BoxOf(id))
	return false
}

func (r Remove) run(s *State) bool {
	if id := s.find(objectName{s.room.number, r.Kind, r.Name}); id != noObject {
		s.destroy(id)
		s.emit(Removed, s.object(id), s.BoxOf(id))
	}
	return false
}

func (g Goto) run(s *State) bool {
	s.leave(g.Exit, nil, s.body.Box)
	return true
}

func (Lose) run(s *State) bool {
	if s.status == Playing {
		s.status = Lost
		s.emit(Died, nil, s.body.Box)
	}
	return true
}

func (r Run) run(s *State) bool {
	s.queue = append(s.queue, call{noObject, ^s.check, int32(r.Routine)})
	return s.runHandlers() || s.status != Playing
}
