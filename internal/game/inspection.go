package game

import (
	"fmt"
	"image"
	"iter"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// An Inspection is all that a compiler made of one source, right or wrong, as
// data with spans. The spans are all that ties one stage to another. Its texts
// may be the author's own, not yet made safe to print.
type Inspection struct {
	Stages []Stage // in the order in which they are made
	Walks  []Walk

	Graph  func() Graph // of the last stage; nil if there is none
	Sketch Sketch       // likewise
}

// A Stage is the result of one part of a compiler.
type Stage struct {
	Name StageName
	// Items yields an outline: each item, and then those inside it. It is nil
	// if errors kept the compiler from getting this far.
	Items iter.Seq[Item]
}

// A StageName is what --stage calls a stage.
type StageName string

// The stages.
const (
	TokenStage    StageName = "tokens"
	TreeStage     StageName = "ast"
	SymbolStage   StageName = "symbols"
	WorldStage    StageName = "world"
	BytecodeStage StageName = "bytecode"
)

// An Item is a token, a node, a symbol, an object or an instruction.
type Item struct {
	Kind, Text string
	Fields     []Field
	Address    *int  // of an instruction
	Depth      int32 // in the outline, from 0
	Tone       Tone

	Span diag.Span   // that it was made from; empty if none
	Uses []diag.Span // of a symbol, in any order
	Of   diag.Span   // the declaration that it is an instance of, if any
}

// A Field is one more fact about an item.
type Field struct {
	Name, Value string
	IsLiteral   bool // the value is a number or a truth value, as JSON writes it
}

// TextField returns a field that holds a value as fmt prints it.
func TextField[T any](name string, value T) Field { return Field{Name: name, Value: fmt.Sprint(value)} }

// LiteralField returns a field that holds a number or a truth value.
func LiteralField[T ~int | ~int32 | ~int64 | ~bool](name string, value T) Field {
	return Field{name, fmt.Sprint(value), true}
}

// A Tone says how an item, and the text of a token, is coloured.
type Tone uint8

// The tones.
const (
	PlainTone Tone = iota
	KeywordTone
	NumberTone
	StringTone
	QuietTone // comments and punctuation
	WrongTone
)

// Outline yields a tree as the items of a stage, given what to say of a node.
func Outline[N any](root N, describe func(N) (Item, []N)) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		// The stack is explicit, since a long sum is as deep as it is long.
		stack := [][]N{{root}}
		for len(stack) > 0 {
			depth := len(stack) - 1
			if len(stack[depth]) == 0 {
				stack = stack[:depth]
				continue
			}
			item, children := describe(stack[depth][0])
			item.Depth = int32(depth)
			if !yield(item) {
				return
			}
			stack[depth] = stack[depth][1:]
			stack = append(stack, children)
		}
	}
}

// A Walk is one part of a compiler, or a machine, at work.
type Walk struct {
	Name   string      // as given to --steps
	Shows  []StageName // that it is about; the last is the one that it works on
	Builds bool        // that stage grows as it goes
	Steps  iter.Seq[Step]
}

// A Step is one thing that happened in a walk.
type Step struct {
	Text      string    // a sentence
	Span      diag.Span // that it is about
	Depth     int       // of calls, for stepping over them
	IsTrouble bool      // an error, or a part of recovering from one

	Made int  // the items that there are so far, in a walk that builds
	Item *int // the one at work, where its span would not tell

	// Panels returns the state just then. Every step of a walk has the same titles.
	Panels func() []Panel
}

// A Panel is a list such as a stack, with what matters most at the top.
type Panel struct {
	Title string
	Items []Item
}

// A Graph is the places of a game, and the ways between them.
type Graph struct {
	Places []Place
	Ways   []Way
}

// A Place is a level, a room or an ending.
type Place struct {
	Name           string
	IsStart, IsEnd bool
}

// A Way leads from one place to another, by their indexes.
type Way struct {
	From, To  int
	Label     string
	IsGuarded bool // it is not open from the start
}

// A Sketch draws the last stage of an inspection. It keeps its place from one
// frame to the next, so it is for one screen only.
type Sketch interface {
	// Draw paints every cell, with one item in sight and only the first so many
	// in the picture. It returns where they are, from back to front.
	Draw(c *canvas.Canvas, item, made int, images Images, presentation Presentation) []Footprint
}

// A Footprint is the cells on which an item was drawn.
type Footprint struct {
	Item  int
	Cells image.Rectangle
}
