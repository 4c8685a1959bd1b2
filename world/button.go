package world

// A fact is something about buttons that a State remembers with one flag:
// that one of a subtype, or one of a name, was picked up in a room or anywhere.
type fact struct {
	room    int
	subtype *Subtype
	name    string
}

const anywhere = -1

// factsOf returns the facts that picking up a button makes true.
func (r *room) factsOf(button *Object) [3]fact {
	return [...]fact{
		{room: anywhere, subtype: button.Subtype},
		{room: r.number, subtype: button.Subtype},
		{room: r.number, name: button.Name},
	}
}

// numberFacts gives a flag to each fact that a level's buttons can make true.
func (w *World) numberFacts(r *room) {
	for id := range ObjectID(len(r.members)) {
		if r.object(id).Subtype.Kind != Button {
			continue
		}
		for _, f := range r.factsOf(r.object(id)) {
			if _, ok := w.facts[f]; !ok {
				w.facts[f] = reserve(&w.flagCount, 1)
			}
		}
	}
}

func (s *State) rememberButton(button *Object) {
	for _, f := range s.room.factsOf(button) {
		s.flags.set(s.world.facts[f])
	}
}

func (s *State) knows(f fact) bool {
	flag, possible := s.world.facts[f]
	return possible && s.flags.has(flag)
}

// HasCollected reports whether a button subtype counts as collected in the
// current level. A level with buttons of that subtype counts only its own; a
// level without counts one from anywhere.
func (s *State) HasCollected(button *Subtype) bool {
	if flag, hasItsOwn := s.world.facts[fact{room: s.room.number, subtype: button}]; hasItsOwn {
		return s.flags.has(flag)
	}
	return s.knows(fact{room: anywhere, subtype: button})
}
