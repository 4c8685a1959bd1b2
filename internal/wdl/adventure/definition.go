// Package adventure is the rules of a text adventure: what it is made of, the
// state of one being played, and the two things that change that state, which
// are going somewhere and doing something. It does not speak; see narrator.
package adventure

import (
	"iter"

	"github.com/gregor-lang/gregor/diag"
)

// A Definition is a whole adventure. It never changes once it has been checked.
type Definition struct {
	Intro  string
	Start  *Room
	End    *Room // nil if it cannot be won
	Rooms  []*Room
	Stacks []*Stack
	Named  map[string]*Stack // by Stack.Name

	// Initial has the first value of each Variable.
	Initial []Value

	EndSpan diag.Span // of the end or, if there is none, of the GAME key
}

// Actions yields every action of every item.
func (d *Definition) Actions() iter.Seq[*Action] {
	return func(yield func(*Action) bool) {
		for _, stack := range d.Stacks {
			for _, item := range stack.Items {
				for _, action := range item.Actions {
					if !yield(action) {
						return
					}
				}
			}
		}
	}
}

// A Room is a place to be.
type Room struct {
	Number      Value // its index in Definition.Rooms
	ID          string
	Short, Long string
	Exits       []*Exit
	Items       []*Item     // that start here
	Uses        []diag.Span // where the file names it
	Span        diag.Span
}

// An Exit is a one-way connection between rooms.
type Exit struct {
	Direction  Direction
	To         *Room
	Through    string // the Name of a door, which need not be an item
	Conditions []Fact
	Effects    []Fact
	Refusal    string
	Span       diag.Span
}

// A Stack is all the items of one name, which are tried in turn. Most have one.
type Stack struct {
	Number int // its index in Definition.Stacks
	ID     string
	Name   string // as the player types it
	Items  []*Item
	Uses   []diag.Span // where the file names it
}

// An Item is a thing to look at and act on.
type Item struct {
	Stack       *Stack
	Short, Long string
	Place       Variable // a room's Number, Carried or Nowhere
	Actions     []*Action
	Span        diag.Span
}

// An Action is one thing that can be done to an item.
type Action struct {
	Item          *Item
	Verb          Verb
	Word          string // the verb as the author wrote it, such as "drink"
	On            string // the Name that the second item must have, if any
	Success, Fail string
	Conditions    []Fact
	Effects       []Fact
	Spent         Variable // Yes once it is used up, if it WorksOnce
	Span          diag.Span
}

// WorksOnce reports whether a repeat is refused, until the opposite is done.
func (a *Action) WorksOnce() bool { return a.Success != "" && a.Fail != "" }

// NeverWorks reports whether the action is there only to be refused.
func (a *Action) NeverWorks() bool { return a.Success == "" && a.Fail != "" }

// NeedsSecond reports whether the action is done with one item on another.
func (a *Action) NeedsSecond() bool {
	if a.Verb != Use {
		return a.Verb == Put
	}
	for _, effect := range a.Effects {
		if effect.Subject != a.Item.Stack {
			return true
		}
	}
	return a.On != "" || a.Word == "use on"
}

// A Fact is something that a condition asks and an effect brings about: that a
// variable has a value, or whether an item is carried.
type Fact struct {
	Subject  *Stack // nil if the file has no such item
	Variable Variable
	Value    Value
	Text     string // in words, for a diagnostic
	Span     diag.Span
}

// A Variable is an index of the numbers that make up a State.
type Variable int32

// The variables that every adventure has.
const (
	PlayerRoom  Variable = 0  // the Number of the player's room
	InInventory Variable = -1 // stands in a Fact for "its Subject is carried"
)

// A Value is a place, Yes or No, or a number for the text of an attribute.
type Value int32

// The values with names.
const (
	No      Value = 0 // also that of an attribute that has not been set
	Yes     Value = 1
	Carried Value = -1
	Nowhere Value = -2
)

// NewVariable adds a variable to a definition that is being built.
func (d *Definition) NewVariable(initial Value) Variable {
	d.Initial = append(d.Initial, initial)
	return Variable(len(d.Initial) - 1)
}
