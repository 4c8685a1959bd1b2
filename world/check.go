package world

// runChecks fires, in order, the current level's checks whose conditions hold.
// Conditions read only counters and buttons, so on most ticks there is
// nothing to look at.
func (s *State) runChecks() {
	if !s.checksAreDue {
		return
	}
	s.checksAreDue = false
	for i, check := range s.room.Checks {
		fired := s.room.firstCheckFlag + i
		if s.flags.has(fired) || !check.Condition.holds(s) {
			continue
		}
		s.flags.set(fired)
		for _, action := range check.Actions {
			if endsPass := action.run(s); endsPass {
				return
			}
		}
	}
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

func (a Add) run(s *State) bool { //nolint:unparam // as every Action
	id := objectID(a.Object)
	object := s.object(id)
	if s.find(s.room.nameOf(object)) != noObject {
		return false
	}
	s.place(id)
	switch box, others := object.Box, s.actorsOf(s.room.others); object.Subtype.Kind {
	case Terrain:
		s.liftPlayer()
		s.liftActors(between(others, box.X-enemyWidth, box.Right()))
	case Enemy:
		s.liftActors(between(others, box.X, box.X))
	default:
	}
	s.emit(Added, object, s.boxOf(id))
	return false
}

func (r Remove) run(s *State) bool {
	if id := s.find(objectName{s.room.number, r.Kind, r.Name}); id != noObject {
		s.takeAway(id)
		s.emit(Removed, s.object(id), s.boxOf(id))
	}
	return false
}

func (g Goto) run(s *State) bool {
	s.leave(g.Exit, nil)
	return true
}

func (Lose) run(s *State) bool {
	if s.status == Playing {
		s.status = Lost
		s.emit(Died, nil, s.body.Box)
	}
	return true
}

func (Test) holds(*State) bool { return false }

func (Run) run(*State) bool { return false }
