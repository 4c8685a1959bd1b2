package adventure

import "slices"

// Go takes the [State.Way] in a direction, if it is open.
func (s *State) Go(direction Direction) (exit *Exit, went bool) {
	exit, went = s.Way(s.Room(), direction)
	if went {
		s.Set(PlayerRoom, exit.To.Number)
		for _, effect := range exit.Effects {
			s.apply(effect)
		}
	}
	return exit, went
}

// Way returns the first open exit in a direction. If all are shut it returns
// the first of those, and if there is none, nil.
func (s *State) Way(from *Room, direction Direction) (exit *Exit, isOpen bool) {
	for _, way := range from.Exits {
		if way.Direction != direction {
			continue
		}
		if s.meets(way.Conditions) {
			return way, true
		}
		if exit == nil {
			exit = way
		}
	}
	return exit, false
}

// A Command says what to do with an item.
type Command struct {
	Word   string // the verb as it was typed
	First  *Stack
	Second *Stack // nil unless it is "a on b"
}

// String returns the command as a player would type it.
func (c Command) String() string {
	if c.Second == nil {
		return Typed(c.Word) + " " + c.First.Name
	}
	return Typed(c.Word) + " " + c.First.Name + " on " + c.Second.Name
}

// An Outcome is how a command went. Each is nearer to success than the last.
type Outcome uint8

// The outcomes.
const (
	OutOfReach Outcome = iota
	NotListed          // the item has no such action
	WrongSecond
	LacksSecond
	NotCarried
	AlreadyCarried
	Refused // by the action's conditions or its texts
	Done
)

// Execute tries each action that fits a command, on each item of the stack, until
// one succeeds. It returns that one, or else the one that came nearest.
func (s *State) Execute(command Command) (outcome Outcome, nearest *Action) {
	if command.Second != nil && !s.ReachesAny(command.Second) {
		return OutOfReach, nil
	}
	for _, item := range command.First.Items {
		if !s.Reaches(item) {
			continue
		}
		outcome = max(outcome, NotListed)
		for _, action := range item.ActionsFor(command.Word) {
			result := s.outcomeOf(action, command.Second)
			if result == Done {
				s.perform(action)
				return Done, action
			}
			if result > outcome {
				outcome, nearest = result, action
			}
		}
	}
	return outcome, nearest
}

// ActionsFor returns the actions that the author gave this very word or, if
// there are none, another word for the same verb.
func (item *Item) ActionsFor(word string) []*Action {
	var same, alike []*Action
	verb := VerbCalled(word)
	for _, action := range item.Actions {
		switch {
		case action.Verb != verb:
		case action.Word == word || verb != Consume: // only eating and drinking differ
			same = append(same, action)
		default:
			alike = append(alike, action)
		}
	}
	if same == nil {
		return alike
	}
	return same
}

func (s *State) outcomeOf(action *Action, second *Stack) Outcome {
	switch {
	case second == nil && action.NeedsSecond():
		return LacksSecond
	case second == action.Item.Stack, second != nil && action.On != "" && action.On != second.Name:
		return WrongSecond
	case action.Verb == Take && s.Carries(action.Item):
		return AlreadyCarried
	case action.Verb == Drop && !s.Carries(action.Item):
		return NotCarried
	case action.NeverWorks(), action.WorksOnce() && s.values[action.Spent] == Yes, !s.meets(action.Conditions):
		return Refused
	}
	return Done
}

func (s *State) perform(action *Action) {
	item := action.Item
	switch action.Verb {
	case Take:
		s.Set(item.Place, Carried)
	case Drop:
		s.Set(item.Place, s.values[PlayerRoom])
	case Consume:
		s.Set(item.Place, Nowhere)
	default:
	}
	if action.WorksOnce() {
		s.Set(action.Spent, Yes)
	}
	for _, other := range item.Actions {
		if other.Verb == action.Verb.Opposite() && other.WorksOnce() {
			s.Set(other.Spent, No)
		}
	}
	for _, effect := range action.Effects {
		s.apply(effect)
	}
}

// Lists reports whether any item of a stack has an action for a word.
func (stack *Stack) Lists(word string) bool {
	return slices.ContainsFunc(stack.Items, func(item *Item) bool { return item.ActionsFor(word) != nil })
}
