package absint

// A Slot names a variable that outlives a handler.
type Slot struct {
	Scope         Scope
	Level, Object int32 // as far as the scope has them
	Index         int32
}

// A Scope is where a variable is declared.
type Scope uint8

// The scopes.
const (
	Global Scope = iota
	OfLevel
	Own
	Builtin // the Index is a bytecode.Builtin
	Offset  // how far Move has taken an object: the Index is 0 for x and 1 for y
)

// A Site is one place that writes to a variable, on behalf of one object.
type Site struct {
	Level, Object int32
	Path          int32 // the instruction, and the calls that led to it; 0 for the game's own rules
}

// A Store holds an interval for each variable.
//
// Widening alone would take "gems += 1" to the limit, even in a game with three
// gems. So additions are kept apart from assignments, and one that can happen only
// once counts only once. A variable lies between its least assignment plus all its
// losses, and its greatest plus all its gains.
type Store struct {
	initial   func(Slot) Interval
	variables map[Slot]*variable
	writes    map[writeKey]write
	changes   int
}

type variable struct {
	assigned, added Interval
}

type writeKey struct {
	Site
	slot  Slot
	isAdd bool
}

type write struct {
	Interval
	growths int
}

// mostGrowths is how often a site may write something new before it is widened.
const mostGrowths = 6

// NewStore returns a store that asks for each variable's first value when it needs it.
func NewStore(initial func(Slot) Interval) *Store {
	return &Store{initial: initial, variables: map[Slot]*variable{}, writes: map[writeKey]write{}}
}

// Changes grows whenever an interval does.
func (s *Store) Changes() int { return s.changes }

// Read returns all that a variable can be.
func (s *Store) Read(slot Slot) Interval {
	if v := s.variables[slot]; v != nil {
		return v.assigned.plus(v.added)
	}
	return s.initial(slot)
}

func (s *Store) variable(slot Slot) *variable {
	if s.variables[slot] == nil {
		s.variables[slot] = &variable{assigned: s.initial(slot)}
	}
	return s.variables[slot]
}

// Assign notes that a site may set a variable.
func (s *Store) Assign(site Site, slot Slot, value Interval) {
	v := s.variable(slot)
	if v.assigned.Join(value) != v.assigned {
		_, value = s.grow(writeKey{site, slot, false}, value)
		v.assigned = v.assigned.Join(value)
		s.changes++
	}
}

// Add notes that a site may add to a variable, once or any number of times.
func (s *Store) Add(site Site, slot Slot, amount Interval, isOnce bool) {
	amount = amount.Join(Exactly(0))
	if !isOnce {
		amount = Exactly(0).widen(amount, Unbounded)
	}
	if before, now := s.grow(writeKey{site, slot, true}, amount); now != before {
		v := s.variable(slot)
		v.added = v.added.plus(Interval{now.Lo - before.Lo, now.Hi - before.Hi})
		s.changes++
	}
}

// grow returns what a site has written, before and after one more write.
func (s *Store) grow(key writeKey, value Interval) (before, now Interval) {
	w, ok := s.writes[key]
	before, now = w.Interval, w.Join(value)
	switch {
	case !ok:
		now = value
	case now == before:
		return before, now
	case w.growths >= mostGrowths:
		now = before.widen(value, Unbounded)
	}
	s.writes[key] = write{now, w.growths + 1}
	return before, now
}

// Tally notes one more addition by the game's own rules, such as a coin's value.
// The caller tells of each only once.
func (s *Store) Tally(slot Slot, amount int64) {
	if amount != 0 {
		v := s.variable(slot)
		v.added = v.added.plus(Exactly(amount).Join(Exactly(0)))
		s.changes++
	}
}
