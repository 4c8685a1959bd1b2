package walkthrough

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// A slice is the part of an adventure that decides where the player can go: the
// variables that connections read, the commands that write those, the variables
// that these read, and so on. Compilers call it a backward slice. Unlike
// [relevance] it keeps what can only do harm, such as eating a key.
type slice struct {
	def       *adventure.Definition
	variables []adventure.Variable
	stacks    []*adventure.Stack // with commands in the slice
	verbs     map[*adventure.Stack][]adventure.Verb

	// isHindrance has the stacks that it can be better not to carry.
	isHindrance map[*adventure.Stack]bool

	writers map[subject][]*adventure.Action
	isIn    map[subject]bool
	queue   []*adventure.Action
}

func findSlice(def *adventure.Definition) *slice {
	s := &slice{
		def: def, verbs: map[*adventure.Stack][]adventure.Verb{}, isHindrance: map[*adventure.Stack]bool{},
		writers: map[subject][]*adventure.Action{}, isIn: map[subject]bool{},
	}
	for action := range def.Actions() {
		if action.NeverWorks() {
			continue
		}
		for _, effect := range action.Effects {
			s.writers[subjectOf(effect)] = append(s.writers[subjectOf(effect)], action)
		}
		if verb, place := action.Verb, carrying(action.Item.Stack); verb == adventure.Take || verb == adventure.Drop || verb == adventure.Consume {
			s.writers[place] = append(s.writers[place], action)
		}
	}
	s.add(subject{variable: adventure.PlayerRoom})
	for _, room := range def.Rooms {
		for i, exit := range room.Exits {
			hidesAnother := slices.ContainsFunc(room.Exits[i+1:], func(e *adventure.Exit) bool { return e.Direction == exit.Direction })
			s.addFacts(exit.Conditions, exit.Effects, hidesAnother)
		}
	}
	for ; len(s.queue) > 0; s.queue = s.queue[1:] {
		s.addReadsOf(s.queue[0])
	}
	return s
}

func (s *slice) add(read subject) {
	if s.isIn[read] || read == carrying(nil) {
		return
	}
	s.isIn[read] = true
	if read.stack == nil {
		s.variables = append(s.variables, read.variable)
	} else {
		for _, item := range read.stack.Items {
			s.variables = append(s.variables, item.Place)
		}
	}
	for _, action := range s.writers[read] {
		s.addVerb(action.Item.Stack, action.Verb)
	}
}

// addFacts takes the conditions and effects of one rule. If another rule is
// tried when these conditions fail, then it may be better that they do.
func (s *slice) addFacts(conditions, effects []adventure.Fact, hasAlternative bool) {
	for _, condition := range conditions {
		s.add(subjectOf(condition))
		if hasAlternative || condition.Value == adventure.No {
			s.isHindrance[subjectOf(condition).stack] = true
		}
	}
	for _, effect := range effects {
		if effect.Value == adventure.No { // what is not carried cannot be taken away
			s.isHindrance[subjectOf(effect).stack] = true
		}
	}
}

// addVerb adds every action that one command might try.
func (s *slice) addVerb(stack *adventure.Stack, verb adventure.Verb) {
	if slices.Contains(s.verbs[stack], verb) || !stack.Lists(string(verb)) {
		return
	}
	if s.verbs[stack] == nil {
		s.stacks = append(s.stacks, stack)
	}
	s.verbs[stack] = append(s.verbs[stack], verb)
	s.queue = append(s.queue, actionsOf(stack, verb)...)
}

func actionsOf(stack *adventure.Stack, verb adventure.Verb) []*adventure.Action {
	var actions []*adventure.Action
	for _, item := range stack.Items {
		for _, action := range item.Actions {
			if action.Verb == verb {
				actions = append(actions, action)
			}
		}
	}
	return actions
}

func (s *slice) addReadsOf(action *adventure.Action) {
	stack := action.Item.Stack
	isAlternative := func(other *adventure.Action) bool { return other != action && other.Verb == action.Verb }
	s.add(carrying(stack))
	s.add(carrying(s.def.Named[action.On]))
	s.addFacts(action.Conditions, action.Effects, len(stack.Items) > 1 || slices.ContainsFunc(action.Item.Actions, isAlternative))
	if action.WorksOnce() {
		s.add(subject{variable: action.Spent})
		if opposite := action.Verb.Opposite(); opposite != "" {
			s.addVerb(stack, opposite)
		}
	}
	if everything := (subject{variable: adventure.InInventory}); action.NeedsSecond() && action.On == "" && !s.isIn[everything] {
		s.isIn[everything] = true // any item may be the second
		for _, other := range s.def.Stacks {
			s.add(carrying(other))
		}
	}
}

// isPlainlyDropped reports whether dropping a thing only changes where it is,
// and can always be undone on the spot. Unless it is a hindrance, that never helps.
func (s *slice) isPlainlyDropped(stack *adventure.Stack) bool {
	isPlain := func(verb adventure.Verb) bool {
		actions := actionsOf(stack, verb)
		return len(actions) == 1 && !actions[0].NeverWorks() && len(actions[0].Conditions)+len(actions[0].Effects) == 0
	}
	// A gift would let a DROP that works once be spent with the thing in hand.
	isGift := slices.ContainsFunc(s.def.Rooms, func(room *adventure.Room) bool {
		return slices.ContainsFunc(room.Exits, func(exit *adventure.Exit) bool { return gives(exit.Effects, stack) })
	}) || slices.ContainsFunc(s.writers[carrying(stack)], func(action *adventure.Action) bool { return gives(action.Effects, stack) })
	return len(stack.Items) == 1 && isPlain(adventure.Take) && isPlain(adventure.Drop) &&
		(!isGift || !actionsOf(stack, adventure.Drop)[0].WorksOnce())
}

// partnersOf returns the things that a stack can be in one command with.
func (s *slice) partnersOf(stack *adventure.Stack) (partners []*adventure.Stack) {
	for action := range s.def.Actions() {
		first, second := action.Item.Stack, s.def.Named[action.On]
		switch {
		case !action.NeedsSecond():
		case action.On == "" && first == stack:
			return s.def.Stacks
		case action.On == "" || second == stack:
			partners = append(partners, first)
		case first == stack && second != nil:
			partners = append(partners, second)
		}
	}
	return partners
}

func gives(effects []adventure.Fact, stack *adventure.Stack) bool {
	return slices.ContainsFunc(effects, func(effect adventure.Fact) bool { return subjectOf(effect) == carrying(stack) })
}

// commandsOn lists the ways to type a verb at a stack that can differ in effect.
// A command whose second item may be anything has the stack itself there.
func (s *slice) commandsOn(stack *adventure.Stack, verb adventure.Verb) []adventure.Command {
	var commands []adventure.Command
	add := func(word string, second *adventure.Stack) {
		if command := (adventure.Command{Word: word, First: stack, Second: second}); !slices.Contains(commands, command) {
			commands = append(commands, command)
		}
	}
	for _, action := range actionsOf(stack, verb) {
		switch {
		case verb == adventure.Consume:
			for _, word := range []string{action.Word, "consume", "eat", "drink"} {
				add(word, nil)
			}
		case !action.NeedsSecond():
			add(string(verb), nil)
		case action.On == "":
			add(string(verb), stack)
		case s.def.Named[action.On] != nil && action.On != stack.Name:
			add(string(verb), s.def.Named[action.On])
		}
	}
	return commands
}
