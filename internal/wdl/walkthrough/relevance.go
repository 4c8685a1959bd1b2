package walkthrough

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// relevance is the part of an adventure that can bear on where the player gets.
// It is found backwards from the conditions on connections. All else, such as
// twenty things to pick up that open nothing, would only multiply the states.
type relevance struct {
	def       *adventure.Definition
	actions   []*adventure.Action // one for each command, in the order of the file
	variables []adventure.Variable
	// spares matter only as something to use another item on. One is enough.
	spares map[*adventure.Stack]bool

	causes map[subject][]*adventure.Action
	needed map[*adventure.Action]bool
	marked map[mark]bool
	queue  []*adventure.Action
}

// A subject is what a fact is about: a variable, or the carrying of a stack.
type subject struct {
	variable adventure.Variable
	stack    *adventure.Stack
}

func subjectOf(fact adventure.Fact) subject {
	if fact.Variable == adventure.InInventory {
		return subject{adventure.InInventory, fact.Subject}
	}
	return subject{variable: fact.Variable}
}

func carrying(stack *adventure.Stack) subject { return subject{adventure.InInventory, stack} }

// A mark says that a subject matters or, with a verb, those actions of its stack.
type mark struct {
	subject
	verb adventure.Verb
}

func findRelevance(def *adventure.Definition, wanted []*adventure.Stack) *relevance {
	r := &relevance{
		def: def, variables: []adventure.Variable{adventure.PlayerRoom}, spares: map[*adventure.Stack]bool{},
		causes: map[subject][]*adventure.Action{}, needed: map[*adventure.Action]bool{}, marked: map[mark]bool{},
	}
	for action := range def.Actions() {
		for _, effect := range action.Effects {
			r.causes[subjectOf(effect)] = append(r.causes[subjectOf(effect)], action)
		}
	}
	for _, room := range def.Rooms {
		for i, exit := range room.Exits {
			hidesAnother := slices.ContainsFunc(room.Exits[i+1:], func(e *adventure.Exit) bool { return e.Direction == exit.Direction })
			r.needConditions(exit.Conditions, hidesAnother)
		}
	}
	for _, stack := range wanted {
		r.need(carrying(stack))
	}
	r.propagate()
	r.addSpares()
	type command struct {
		stack       *adventure.Stack
		word, on    string
		needsSecond bool
	}
	isListed := map[command]bool{}
	for action := range def.Actions() {
		c := command{action.Item.Stack, action.Word, action.On, action.NeedsSecond()}
		if r.needed[action] && !action.NeverWorks() && !isListed[c] {
			r.actions, isListed[c] = append(r.actions, action), true
		}
	}
	return r
}

func (r *relevance) first(m mark) bool {
	isNew := !r.marked[m]
	r.marked[m] = true
	return isNew
}

func (r *relevance) need(s subject) {
	if s == carrying(nil) || !r.first(mark{subject: s}) {
		return
	}
	for _, action := range r.causes[s] {
		r.needVerb(action.Item.Stack, action.Verb)
	}
	if s.stack == nil {
		r.variables = append(r.variables, s.variable)
		return
	}
	for _, item := range s.stack.Items {
		r.variables = append(r.variables, item.Place)
	}
	r.needVerb(s.stack, adventure.Take)
	if len(s.stack.Items) > 1 { // one may be in the way of the next
		r.needRemoval(s.stack)
	}
}

// needConditions also covers making them false, where that might help.
func (r *relevance) needConditions(conditions []adventure.Fact, mayHinder bool) {
	for _, condition := range conditions {
		r.need(subjectOf(condition))
		if stack := subjectOf(condition).stack; stack != nil && (mayHinder || condition.Value == adventure.No) {
			r.needRemoval(stack)
		}
	}
}

func (r *relevance) needRemoval(stack *adventure.Stack) {
	r.needVerb(stack, adventure.Drop)
	r.needVerb(stack, adventure.Consume)
}

// needVerb takes all the actions that one command might try.
func (r *relevance) needVerb(stack *adventure.Stack, verb adventure.Verb) {
	if !r.first(mark{carrying(stack), verb}) {
		return
	}
	for _, item := range stack.Items {
		for _, action := range item.Actions {
			if action.Verb == verb {
				r.needed[action], r.queue = true, append(r.queue, action)
			}
		}
	}
}

func (r *relevance) propagate() {
	for ; len(r.queue) > 0; r.queue = r.queue[1:] {
		action := r.queue[0]
		stack := action.Item.Stack
		isAlternative := func(other *adventure.Action) bool { return other != action && other.Verb == action.Verb }
		hasAlternative := len(stack.Items) > 1 || slices.ContainsFunc(action.Item.Actions, isAlternative)

		r.need(carrying(stack))
		r.need(carrying(r.def.Named[action.On]))
		r.needConditions(action.Conditions, hasAlternative)
		if action.WorksOnce() {
			r.variables = append(r.variables, action.Spent)
		}
		// Taking a thing for its own sake is never worth doing twice.
		mayRepeat := action.Verb != adventure.Take || action.Effects != nil || hasAlternative
		if opposite := action.Verb.Opposite(); opposite != "" && mayRepeat && (action.WorksOnce() || action.Verb == adventure.Take) {
			r.needVerb(stack, opposite)
		}
	}
}

func (r *relevance) addSpares() {
	needsAnything := false
	for action := range r.needed {
		needsAnything = needsAnything || action.NeedsSecond() && action.On == ""
	}
	if !needsAnything {
		return
	}
	for _, stack := range r.def.Stacks {
		r.spares[stack] = !r.marked[mark{subject: carrying(stack)}] && r.causes[carrying(stack)] == nil
	}
	for _, stack := range r.def.Stacks {
		r.need(carrying(stack))
	}
	r.propagate()
	for action := range r.needed { // a spare that another depends on is none
		for _, condition := range action.Conditions {
			delete(r.spares, condition.Subject)
		}
		if action.Effects != nil {
			delete(r.spares, action.Item.Stack)
		}
		delete(r.spares, r.def.Named[action.On])
	}
}
