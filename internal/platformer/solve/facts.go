package solve

import (
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// facts are what has been found possible, in one run or another. The relaxed
// game fills them with all that might be; a real search, with what it has seen.
type facts struct {
	*puzzle
	marks    map[world.Origin]mark
	buttons  map[button]bool
	counters [world.Lives + 1]bounds
	enemies  []bounds // by level
	won      bool
	learned  int // grows with every new fact
}

type mark uint8

const (
	placed  mark = 1 << iota // an object, by a check
	removed                  // an object, by a check
	used                     // taken, gone through, killed, fired or entered
)

// bounds are the least and the most that a counter has been.
type bounds struct {
	least, most int64
}

func (b *bounds) include(n int64) { b.least, b.most = min(b.least, n), max(b.most, n) }

func newFacts(p *puzzle) *facts {
	f := &facts{puzzle: p, marks: map[world.Origin]mark{}, buttons: map[button]bool{}, enemies: make([]bounds, len(p.def.Levels))}
	f.counters[world.Health] = bounds{p.def.Player.Health, p.def.Player.Health}
	f.counters[world.Lives] = bounds{p.def.Player.Lives, p.def.Player.Lives}
	for number, level := range p.def.Levels {
		for i := range level.Objects {
			if level.Objects[i].Subtype.Kind == world.Enemy && !level.Objects[i].Added {
				f.enemies[number].least++
				f.enemies[number].most++
			}
		}
	}
	return f
}

// learn reports whether a mark is new.
func (f *facts) learn(origin world.Origin, m mark) bool {
	if f.marks[origin]&m != 0 {
		return false
	}
	f.marks[origin] |= m
	f.learned++
	return true
}

func (f *facts) isUsed(t thing) bool { return f.marks[f.origin(t)]&used != 0 }

func (f *facts) isPlaced(object *world.Object) bool {
	return !object.Added || f.marks[object.Origin]&placed != 0
}

func (f *facts) presence(object *world.Object) presence {
	switch {
	case !f.isPlaced(object):
		return absent
	case object.Added || f.marks[object.Origin]&removed != 0:
		return possible
	}
	return certain
}

// take reports whether picking something up is new.
func (f *facts) take(level int, object *world.Object) bool {
	if object.Subtype.Kind == world.Button {
		f.buttons[button{level: anywhere, subtype: object.Subtype}] = true
		f.buttons[button{level: level, subtype: object.Subtype}] = true
		f.buttons[button{level: level, name: object.Name}] = true
	}
	return f.learn(object.Origin, used)
}

func (f *facts) isUnlocked(level int, door *world.Object) bool {
	return door.Subtype.Key == nil || f.buttons[f.keyFor(level, door.Subtype.Key)]
}

func (f *facts) bounds(level int, counter world.Counter) *bounds {
	if counter == world.Enemies {
		return &f.enemies[level]
	}
	return &f.counters[counter]
}

// mayHold takes each test of a condition at its own best moment.
func (f *facts) mayHold(level int, condition world.Condition) bool {
	switch c := condition.(type) {
	case world.All:
		return !slices.ContainsFunc(c, func(c world.Condition) bool { return !f.mayHold(level, c) })
	case world.Any:
		return slices.ContainsFunc(c, func(c world.Condition) bool { return f.mayHold(level, c) })
	case world.Compare:
		b := f.bounds(level, c.Counter)
		return max(b.least, c.Min) <= min(b.most, c.Max)
	}
	return f.buttons[f.buttonOf(level, condition)]
}

// buttonOf returns the buttons that a test of one is about.
func (p *puzzle) buttonOf(level int, test world.Condition) button {
	if c, ok := test.(world.Collected); ok {
		return p.keyFor(level, c.Button)
	}
	return button{level: level, name: test.(world.PickedUp).Name}
}

// witness notes a real tick, from one level to the same or another.
func (f *facts) witness(s *world.State, from, to int) {
	for _, event := range s.Events() {
		switch {
		case event.Object == nil:
		case event.Kind == world.Took:
			f.take(f.levelOf(event.Object, from, to), event.Object)
		case event.Kind == world.Arrived, event.Kind == world.Escaped, event.Kind == world.Killed:
			f.learn(event.Object.Origin, used)
		case event.Kind == world.Added:
			f.learn(event.Object.Origin, placed)
		case event.Kind == world.Removed:
			f.learn(event.Object.Origin, removed)
		}
	}
	for _, level := range [...]int{from, to} {
		for i := range f.def.Levels[level].Checks {
			if s.HasFired(level, i) {
				f.learn(f.def.Levels[level].Checks[i].Origin, used)
			}
		}
	}
	f.learn(f.def.Levels[to].Origin, used)
	if s.Status() != world.Lost {
		for counter := range world.Lives + 1 {
			f.bounds(to, counter).include(s.Count(counter))
		}
	}
	f.won = f.won || s.Status() == world.Won
}

// levelOf says which of two levels an object was declared in.
func (p *puzzle) levelOf(object *world.Object, one, other int) int {
	if in := p.def.Levels[one].Origin; in.Start <= object.Origin.Start && object.Origin.End <= in.End {
		return one
	}
	return other
}
