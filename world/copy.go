package world

import "slices"

// Clone returns a state that goes on from this one and never affects it.
// The last tick's events are not copied.
func (s *State) Clone() *State {
	c := new(State)
	c.Set(s)
	return c
}

// Set makes this state a clone of another. It reuses its own memory, so that a
// search can try move after move without allocating.
func (s *State) Set(other *State) {
	s.world, s.vitals = other.world, other.vitals
	s.set(&other.progress)
	s.bullets = copyInto(s.bullets, other.bullets)
	s.shut = copyInto(s.shut, other.shut)
	s.board = Board{other.board.Player, copyInto(s.board.Mummies, other.board.Mummies)}
	s.events, s.moves = s.events[:0], s.moves[:0]

	s.saved = other.saved
	if other.saved != nil && other.saved == other.ownSave { // the other will write there again
		s.saved = &savepoint{key: slices.Clone(other.saved.key)}
		s.saved.set(&other.saved.progress)
	}
}

func (p *progress) set(other *progress) {
	p.standing = other.standing
	p.flags = copyInto(p.flags, other.flags)
	p.awake = copyInto(p.awake, other.awake)
	p.named = copyInto(p.named, other.named)
	p.values = copyInto(p.values, other.values)
	p.counts = copyInto(p.counts, other.counts)
	p.contacts = copyInto(p.contacts, other.contacts)
	if len(p.levels) != len(other.levels) {
		p.levels = make([]levelState, len(other.levels))
	}
	for i := range p.levels {
		p.levels[i].set(&other.levels[i])
	}
}

func (l *levelState) set(other *levelState) {
	entities, threads, frames := l.entities, l.threads, l.frames
	*l = *other
	l.entities = copyInto(entities, other.entities)
	l.threads = copyInto(threads, other.threads)
	l.frames = copyInto(frames, other.frames)
}

func copyInto[T any](memory, values []T) []T { return append(memory[:0], values...) }
