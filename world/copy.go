package world

import "encoding/binary"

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
	own := *s
	*s = *other
	s.flags = copyInto(own.flags, other.flags)
	s.bearers = copyInto(own.bearers, other.bearers)
	s.enemies = copyInto(own.enemies, other.enemies)
	s.clocks = copyInto(own.clocks, other.clocks)
	s.actors = copyInto(own.actors, other.actors)
	s.bullets = copyInto(own.bullets, other.bullets)
	s.shut = copyInto(own.shut, other.shut)
	s.board.Mummies = copyInto(own.board.Mummies, other.board.Mummies)
	s.events, s.moves, s.nearPlayer, s.nearFoes = own.events[:0], own.moves[:0], own.nearPlayer, own.nearFoes
}

func copyInto[T any](memory, values []T) []T { return append(memory[:0], values...) }

// AppendKey appends all that decides how a run goes on from here. Two states of
// one World with equal keys answer every input alike, however many ticks led to
// each. A key is for comparing, and not a format to store.
func (s *State) AppendKey(key []byte) []byte {
	k := keyWriter(key)
	k.numbers(int64(s.status), int64(s.room.number), s.health, s.money, s.score, s.lives, max(s.readyAt-int64(s.ticks), 1))
	k.numbers(int64(s.body.Box.X), int64(s.body.Box.Y), int64(s.body.VY), int64(s.body.JumpGrace), int64(s.body.Invulnerable))
	k.flag(s.body.FacesLeft && s.world.player.Weapon != nil)
	if s.lives > 1 {
		k.numbers(int64(s.entrance.X), int64(s.entrance.Y))
	}
	for _, word := range s.flags {
		k = binary.LittleEndian.AppendUint64(k, word)
	}
	for number := range s.world.rooms {
		k.actors(s, &s.world.rooms[number])
	}
	k.numbers(int64(len(s.bullets)), int64(len(s.shut)))
	for _, b := range s.bullets {
		k.numbers(int64(b.room.number), int64(b.shooter), int64(b.At.X), int64(b.At.Y), int64(b.toGo))
		k.flag(b.FliesLeft)
	}
	for _, door := range s.shut {
		k.numbers(int64(door))
	}
	if s.room.Maze != nil {
		k.numbers(int64(s.board.Player.Column), int64(s.board.Player.Row))
		for _, mummy := range s.board.Mummies {
			k.numbers(int64(mummy.Column), int64(mummy.Row))
		}
	}
	return k
}

type keyWriter []byte

func (k *keyWriter) numbers(numbers ...int64) {
	for _, n := range numbers {
		*k = binary.AppendVarint(*k, n)
	}
}

func (k *keyWriter) flag(isSet bool) {
	if *k = append(*k, 0); isSet {
		(*k)[len(*k)-1] = 1
	}
}

// actors leaves out those that are gone or yet to come, which the flags tell.
func (k *keyWriter) actors(s *State, r *room) {
	for i := r.patrols.start; i < r.others.end; i++ {
		if a := &s.actors[i]; s.isThereIn(r, a.id) {
			k.numbers(int64(a.id), int64(a.X), int64(a.Y), a.health, max(a.readyAt-s.clocks[r.number], 1))
			k.flag(a.returning)
		}
	}
}
