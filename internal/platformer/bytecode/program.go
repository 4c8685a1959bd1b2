// Package bytecode is the form in which scripts run: instructions for a stack
// machine, and the tables that they refer to.
//
// An expression pushes its operands and then applies its operator, so
// "gems += 2" is
//
//	LoadGlobal 0   gems
//	Push 2         gems 2
//	Add            gems+2
//	StoreGlobal 0
//
// Package script writes bytecode, the machine in package world runs it, and the
// solver reads it to learn what a script could ever do.
package bytecode

// A Program is all the scripts of one game.
type Program struct {
	Routines []Routine
	Globals  Script    // the top-level variables; its only handlers are Init
	Texts    []string  // Text values, and the names of objects and sounds
	Messages []Message // what Say can show
}

// A Routine is the code of a handler, an action, or a part of a check.
type Routine struct {
	Name   string     // for people: "bell: ON touch", "pay"
	Params int        // how many of the Locals the caller pushes
	Locals []Variable // one for each slot of its frame; the rest start at 0
	Cost   int        // the most steps that it can take, with all that it calls
	Code   []Instruction
	Spans  []Span // for each instruction, the source that it came from
}

// A Span is a stretch of source, in bytes. It converts to a diag.Span.
type Span struct {
	Start, End int32
}

// A Script is the variables and handlers of a subtype, of a level or of the
// whole game. Each object of a subtype has its own copy of the variables.
type Script struct {
	Variables []Variable
	Handlers  []Handler // those for one event run in this order
}

// A Variable is a named place for a value.
type Variable struct {
	Name    string
	Type    Type
	Initial Value // an Init handler sets one that is not constant
}

// A Handler says when a routine runs.
type Handler struct {
	Event   Event
	Period  int32 // of Every, in ticks; above 0
	Routine int   // an index into Program.Routines
}

// An Event is what starts a handler.
type Event uint8

// The events.
const (
	Init Event = iota // before any Start, to give variables their first values
	Start
	Touch
	Leave
	Land
	Bump
	Use
	Shot
	Defeat
	Every
)

// String returns the event as the language spells it.
func (e Event) String() string {
	return [...]string{"init", "start", "touch", "leave", "land", "bump", "use", "shot", "defeat", "every"}[e]
}

// A Message is a text with holes: Pieces[0], a value, Pieces[1] and so on.
type Message struct {
	Pieces []string // one more than Holes
	Holes  []Type
}

// Limits that the compiler enforces or the machine obeys.
const (
	MaxHoles   = 8   // in one message
	MaxSpawned = 100 // live things of one subtype that Spawn made in one level
)
