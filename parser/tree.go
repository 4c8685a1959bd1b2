package parser

import (
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/lexer"
)

// A File is the syntax tree of a source. It says what was written, right or
// wrong; package sema says what that means.
type File struct {
	Source       *diag.Source
	Declarations []*Declaration
	Uses         []*Use
	Variables    []*Variable
	Procedures   []*Procedure
	Comments     []diag.Span

	// Skipped holds the text that the parser passed over after an error. A
	// name in there may be a declaration that never reached the tree.
	Skipped []diag.Span
}

// Description returns the first comment of the file, if nothing comes before
// it. It ends at a blank line.
func (f *File) Description() string {
	var lines []string
	end := f.Source.Base
	for _, comment := range f.Comments {
		gap := f.Source.Slice(diag.Span{Start: end, End: comment.Start})
		isNextLine := f.Source.Position(comment.Start).Line == f.Source.Position(end).Line+1
		if strings.TrimFunc(gap, lexer.IsSpace) != "" || lines != nil && !isNextLine {
			break
		}
		lines = append(lines, strings.TrimLeft(f.Source.Slice(comment), "/"))
		end = comment.End
	}
	return strings.Join(strings.Fields(strings.Join(lines, " ")), " ")
}

// A Node is any part of the tree.
type Node interface {
	Span() diag.Span
}

// extent gives a node its Span.
type extent struct {
	span diag.Span
}

// Span returns the text that the node was parsed from.
func (e extent) Span() diag.Span { return e.span }

// A Declaration is a type, a name and a body: "Coin gem: { value: 5 }".
type Declaration struct {
	extent
	Type, Name Name
	Members    []Member
	Broken     bool // something in its body could not be parsed
}

// A Member is a *Property, *Category, *Checks, *Map, *Variable or *Handler.
type Member interface {
	Node
	member()
}

// A Property is a name and a value: "speed: 1".
type Property struct {
	extent
	Name  Name
	Value Value
}

// A Category is a kind of object and the groups under it: "Coin: ...".
// Groups that follow no heading make a Category whose Kind is missing.
type Category struct {
	extent
	Kind   Name
	Groups []*Group
}

// A Group is a subtype and its instances: "gem: [(g1, 700, 60)]".
type Group struct {
	extent
	Subtype   Name
	Instances []*Tuple
	Broken    bool // it had no "["
}

// A Map is a level's "Map: {...}": a declaration with no name.
type Map struct {
	Declaration
}

// Checks is a level's "Checks: [...]".
type Checks struct {
	extent
	List []*Check
}

// A Check is a test and what to do when it first holds: "IF: (...) {...}".
type Check struct {
	extent
	Test Expression
	Body *Block

	// A classic test only compares counters and names buttons, and a classic body
	// is only Actions. These are those simpler views, each nil where it cannot
	// say everything.
	Condition Condition
	Actions   []*Action
}

// An Action is a kind, a verb and a tuple: "Enemy: Remove (guard)", or "Game: Win".
type Action struct {
	extent
	Kind, Verb Name
	Arguments  *Tuple // nil if there is none
}

// A Condition is the test of a classic check: a *Junction, *Parenthesised, *Comparison, *Name or *Bad.
type Condition interface {
	Node
	condition()
}

// A Junction is two or more conditions joined by AND, or by OR.
type Junction struct {
	extent
	IsAnd    bool
	Operands []Condition
}

// Parenthesised is a condition in parentheses.
type Parenthesised struct {
	extent
	Inner Condition
}

// A Comparison tests a counter: "MONEY >= 3".
type Comparison struct {
	extent
	Counter  Name
	Operator Operator
	Value    Value
}

// An Operator is a way to compare or combine values.
type Operator string

// The comparisons of a classic check.
const (
	Less           Operator = "<"
	LessOrEqual    Operator = "<="
	Greater        Operator = ">"
	GreaterOrEqual Operator = ">="
	Equal          Operator = "=="
)

// A Value is a *Name, *Literal, *Tuple, *List, *Formula or *Bad.
type Value interface {
	Node
	value()
}

// A Name is a word. Where one is missing, its text and span are empty. Where
// only a name makes sense, any word is taken for one, legal or not.
type Name struct {
	extent
	Text string
}

// A Literal is a number, colour, string or bare text, as it was written.
type Literal struct {
	extent
	Text   string
	Kind   lexer.Kind
	Faulty bool // the lexer has reported it
}

// AsName returns the literal as the name that it was meant to be.
func (l *Literal) AsName() *Name { return &Name{l.extent, l.Text} }

// A Tuple is values in parentheses.
type Tuple struct {
	extent
	Items  []Value
	Broken bool // it had an error, so items may be missing
}

// A List is values in square brackets.
type List struct {
	extent
	Items  []Value
	Broken bool // it had an error, so items may be missing
}

// Bad stands in for something that could not be parsed, and has been reported.
type Bad struct {
	extent
}

func (*Property) member() {}
func (*Category) member() {}
func (*Checks) member()   {}
func (*Map) member()      {}

func (*Junction) condition()      {}
func (*Parenthesised) condition() {}
func (*Comparison) condition()    {}
func (*Name) condition()          {}
func (*Bad) condition()           {}

func (*Name) value()    {}
func (*Literal) value() {}
func (*Tuple) value()   {}
func (*List) value()    {}
func (*Bad) value()     {}
