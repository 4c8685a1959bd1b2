package adventure

import "slices"

// A State is an adventure in progress. It keeps a journal of its changes, so
// that a player can undo a command and a search can try the next.
type State struct {
	def     *Definition
	values  []Value
	journal []change
}

type change struct {
	variable Variable
	was      Value
}

// Begin returns the state at the start.
func (d *Definition) Begin() *State { return &State{def: d, values: slices.Clone(d.Initial)} }

// Get returns the value of a variable.
func (s *State) Get(variable Variable) Value { return s.values[variable] }

// Set changes a variable, whatever the rules say.
func (s *State) Set(variable Variable, value Value) {
	if was := s.values[variable]; was != value {
		s.journal = append(s.journal, change{variable, was})
		s.values[variable] = value
	}
}

// A Checkpoint is a point that a state can be rewound to. The zero Checkpoint is the start.
type Checkpoint int

// Now returns the present. It is the same for as long as nothing changes.
func (s *State) Now() Checkpoint { return Checkpoint(len(s.journal)) }

// Rewind takes back every change since a moment.
func (s *State) Rewind(to Checkpoint) {
	for _, c := range slices.Backward(s.journal[to:]) {
		s.values[c.variable] = c.was
	}
	s.journal = s.journal[:to]
}

// Room returns where the player is.
func (s *State) Room() *Room { return s.def.Rooms[s.values[PlayerRoom]] }

// Carries reports whether an item is in the inventory.
func (s *State) Carries(item *Item) bool { return s.values[item.Place] == Carried }

// Reaches reports whether an item is carried, or lies in the player's room.
func (s *State) Reaches(item *Item) bool {
	return s.Carries(item) || s.values[item.Place] == s.values[PlayerRoom]
}

// ReachesAny reports whether any item of a stack is within reach.
func (s *State) ReachesAny(stack *Stack) bool { return slices.ContainsFunc(stack.Items, s.Reaches) }

// Holds reports whether a condition is met.
func (s *State) Holds(condition Fact) bool {
	if condition.Variable != InInventory {
		return s.values[condition.Variable] == condition.Value
	}
	isCarried := condition.Subject != nil && slices.ContainsFunc(condition.Subject.Items, s.Carries)
	return isCarried == (condition.Value == Yes)
}

func (s *State) meets(conditions []Fact) bool {
	return !slices.ContainsFunc(conditions, func(c Fact) bool { return !s.Holds(c) })
}

// apply applies an effect. One that puts an item in the inventory fetches
// it from anywhere, and one that takes it out removes it from the game.
func (s *State) apply(effect Fact) {
	if effect.Variable != InInventory {
		s.Set(effect.Variable, effect.Value)
		return
	}
	if effect.Subject == nil {
		return
	}
	items := effect.Subject.Items
	if effect.Value == Yes {
		if at := slices.IndexFunc(items, func(item *Item) bool { return !s.Carries(item) }); at >= 0 {
			s.Set(items[at].Place, Carried)
		}
	} else if at := slices.IndexFunc(items, s.Carries); at >= 0 {
		s.Set(items[at].Place, Nowhere)
	}
}
