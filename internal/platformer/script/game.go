package script

import (
	"iter"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/parser"
)

// A Game is all that the compiler needs to know of the world outside scripts.
// An owner is the subtype or level that a script is in, or nil.
type Game interface {
	Report(diag.Diagnostic)
	HasErrors() bool
	Text(diag.Span) string

	// LookUp returns what a name means once no script's own scope has it: a
	// Part whose Sort is Unknown if nothing. The name counts as used.
	LookUp(name *parser.Name, owner *parser.Declaration) Part
	// Names yields those that LookUp knows, to compare a misspelt one with.
	Names(owner *parser.Declaration) iter.Seq[string]
	// Advice says why an unknown name may have seemed right, or returns "".
	Advice(name string) string
	// IsExcused reports whether an earlier error may have hidden a name.
	IsExcused(name string) bool
	// Base returns the subtype that another is like, or nil.
	Base(subtype *parser.Declaration) *parser.Declaration

	// Sound returns the proper name of a tune or an effect. If there is none, it
	// reports that.
	Sound(name string, at diag.Span) (proper string, ok bool)
	// Action checks a *parser.Action, or the *parser.Invocation of Goto. It
	// returns the number under which levels will have it.
	Action(node parser.Statement, owner *parser.Declaration) int

	// Most returns the most objects of a subtype that any level lists or adds.
	Most(subtype int) int
	// WhyNever says why an event can never come to a subtype, or returns "".
	WhyNever(subtype *parser.Declaration, event bytecode.Event, shown Shown) string
}

// A Part is something that is declared at the top of a game, or in a level's lists.
type Part struct {
	Sort     Sort
	Node     parser.Node // of a Const, Var or Action
	Index    int         // of a Subtype or a Weapon, in the definition
	IsButton bool
	What     string // in words: "a Coin subtype"
	Declared diag.Span
}

// Shown says what the scripts can bring into the game.
type Shown struct {
	Anything  bool         // a Show or Toggle is given anything but a subtype
	Subtypes  map[int]bool // that a Show or Toggle names
	Spawned   map[int]bool
	HasWeapon bool // a script sets the player's
}
