package walkthrough

import "github.com/gregor-lang/gregor/internal/wdl/adventure"

// A milestone is something that may come to pass: being in a room, having a
// thing at hand or carrying it, or an attribute having a value.
type milestone struct {
	subject
	value adventure.Value
}

// atHand is the value of a stack's milestone that needs no carrying.
const atHand = adventure.Nowhere

func beingIn(room *adventure.Room) milestone {
	return milestone{subject{variable: adventure.PlayerRoom}, room.Number}
}

func finding(stack *adventure.Stack) milestone { return milestone{carrying(stack), atHand} }

func milestoneOf(fact adventure.Fact) milestone { return milestone{subjectOf(fact), fact.Value} }

// A reach is a set of milestones.
type reach map[milestone]bool

// allows reports whether a condition is in the set. Nothing is carried at first.
func (r reach) allows(condition adventure.Fact) bool {
	return r[milestoneOf(condition)] || condition.Variable == adventure.InInventory && condition.Value == adventure.No
}

// A rule says that once some milestones are reached, so are others.
type rule struct {
	waiting int
	gives   []milestone
}

// relaxedReach returns what could be reached if nothing were ever used up, shut or
// left behind. Planners call this the delete relaxation. It takes linear time, and
// what it lacks is surely out of reach.
func relaxedReach(def *adventure.Definition) reach {
	waiters := map[milestone][]*rule{}
	add := func(needs, gives []milestone, conditions, effects []adventure.Fact) {
		for _, condition := range conditions {
			if !reach(nil).allows(condition) {
				needs = append(needs, milestoneOf(condition))
			}
		}
		for _, effect := range effects {
			if subjectOf(effect) != carrying(nil) {
				gives = append(gives, milestoneOf(effect))
			}
		}
		r := &rule{len(needs), gives}
		for _, need := range needs {
			waiters[need] = append(waiters[need], r)
		}
	}
	for _, room := range def.Rooms {
		for _, item := range room.Items {
			add([]milestone{beingIn(room)}, []milestone{finding(item.Stack)}, nil, nil)
		}
		for _, exit := range room.Exits {
			if room != def.End || room == def.Start {
				add([]milestone{beingIn(room)}, []milestone{beingIn(exit.To)}, exit.Conditions, exit.Effects)
			}
		}
	}
	for _, stack := range def.Stacks {
		add([]milestone{{carrying(stack), adventure.Yes}}, []milestone{finding(stack)}, nil, nil)
	}
	for action := range def.Actions() {
		needs, gives := []milestone{finding(action.Item.Stack)}, []milestone(nil)
		if action.On != "" {
			needs = append(needs, finding(def.Named[action.On]))
		}
		if action.Verb == adventure.Take {
			gives = []milestone{{carrying(action.Item.Stack), adventure.Yes}}
		}
		if !action.NeverWorks() {
			add(needs, gives, action.Conditions, action.Effects)
		}
	}
	return spread(def, waiters)
}

func spread(def *adventure.Definition, waiters map[milestone][]*rule) reach {
	var queue []milestone
	for variable, value := range def.Initial {
		queue = append(queue, milestone{subject{variable: adventure.Variable(variable)}, value})
	}
	reached := reach{}
	for ; len(queue) > 0; queue = queue[1:] {
		if reached[queue[0]] {
			continue
		}
		reached[queue[0]] = true
		for _, r := range waiters[queue[0]] {
			r.waiting--
			if r.waiting == 0 {
				queue = append(queue, r.gives...)
			}
		}
	}
	return reached
}
