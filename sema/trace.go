package sema

import (
	"fmt"
	"iter"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// Trace parses a source and checks it as [Check] does, and yields each step of
// the check as it happens.
func Trace(source *diag.Source) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		problems := new(diag.List)
		check(parser.Parse(source, problems), problems, &tracer{yield: yield})
	}
}

// A Step is one thing that the checker did.
type Step struct {
	Pass  string // as the package comment names them
	Event Event
	Span  diag.Span
	Text  string // a sentence

	// Symbol is what was declared or found, or a piece's subtype.
	Symbol *Symbol
	// Wanted and Scope say what a name had to be, and where it was looked for.
	Wanted, Scope string
}

// An Event is a sort of step.
type Event uint8

// The events.
const (
	Declared  Event = iota // a name
	LookedUp               // a name, whether or not it was found
	Postponed              // a name, until the linking pass
	Reported               // an error or a warning
	Gathered               // a character of a map into a piece
	Lowered                // a piece to an object, or moved that object
)

// A tracer's methods are the hooks. They do nothing on a nil one.
type tracer struct {
	yield func(Step) bool // nil once it wants no more
	pass  string
}

func (t *tracer) isOff() bool { return t == nil || t.yield == nil }

func (t *tracer) emit(step Step) {
	step.Pass = t.pass
	if !t.isOff() && !t.yield(step) {
		t.yield = nil
	}
}

func (t *tracer) begin(pass string) {
	if !t.isOff() {
		t.pass = pass
	}
}

func (t *tracer) declare(symbol *Symbol) {
	if t.isOff() {
		return
	}
	what := "something of an unknown type"
	if symbol.typ != nil {
		what = symbol.describe()
	}
	t.emit(Step{
		Event: Declared, Span: symbol.Declared, Symbol: symbol,
		Text: plain.Quote(symbol.Name) + " is " + what,
	})
}

// lookUp is given what has that name in the scope, which may not be what is wanted.
func (t *tracer) lookUp(name *parser.Name, w wanted, symbol *Symbol) {
	if t.isOff() {
		return
	}
	step := Step{Event: LookedUp, Span: name.Span(), Wanted: w.describe(), Scope: "the file's declarations"}
	if w.in != nil {
		step.Scope = "the " + w.typ.Name + " names of level " + plain.Quote(w.in.Name)
	} else if w.typ == schema.Sprite {
		step.Scope = "the file's sprites"
	}
	step.Text = "look up " + plain.Quote(name.Text) + ", wanting " + step.Wanted + ": "
	switch {
	case symbol == nil:
		step.Text += "there is no such name"
	case !w.accepts(symbol):
		step.Text += "that name is something else"
	default:
		step.Symbol, step.Text = symbol, step.Text+"found"
	}
	t.emit(step)
}

// lookUpInScript is given a name that no scope inside a script has.
func (t *tracer) lookUpInScript(name *parser.Name, symbol *Symbol) {
	if t.isOff() || symbol == nil { // then it is built in, or will be reported
		return
	}
	t.emit(Step{
		Event: LookedUp, Span: name.Span(), Symbol: symbol, Wanted: "a value or an Action", Scope: "the game, outside this script",
		Text: "look up " + plain.Quote(name.Text) + " for a script: found",
	})
}

// postpone tells what a declaration has left for the linking pass.
func (t *tracer) postpone(l *level) {
	if t.isOff() || l == nil {
		return
	}
	later := func(span diag.Span, what string) {
		t.emit(Step{Event: Postponed, Span: span, Text: "leave " + what + " for the linking pass, when every name is declared"})
	}
	for _, exit := range l.exits {
		if exit.level != nil && exit.door != nil && !isWin(exit.level.Text) {
			later(exit.level.Span().To(exit.door.Span()), "the exit to "+plain.Quote(exit.level.Text))
		}
	}
	for _, removal := range l.removals {
		later(removal.name.Span(), "the removal of "+plain.Quote(removal.name.Text))
	}
	for _, check := range l.checks {
		later(check.Test.Span(), "this condition")
	}
}

func (t *tracer) report(d diag.Diagnostic) {
	if !t.isOff() {
		t.emit(Step{Event: Reported, Span: d.Span, Text: fmt.Sprintf("report %s %s: %s", d.Severity, d.Code, d.Message)})
	}
}

// gather tells what has become of a character of a map.
func (t *tracer) gather(dm *drawnMap, m mark, character string) {
	if t.isOff() {
		return
	}
	step := Step{Event: Gathered, Span: m.span}
	outcome := "means nothing"
	if character == dm.reserved {
		corner := dm.corner(m.cell)
		outcome = fmt.Sprintf("is where the player starts: (%s, %s)", corner.X, corner.Y)
	} else if last := len(dm.pieces) - 1; last >= 0 && dm.pieces[last].span.End == m.span.End {
		p := dm.pieces[last]
		step.Span, step.Symbol = p.span, p.subtype
		outcome = "starts a piece of " + plain.Quote(p.subtype.Name)
		if p.cells > 1 {
			outcome = fmt.Sprintf("makes the piece of %s %d cells long", plain.Quote(p.subtype.Name), p.cells)
		}
	}
	step.Text = fmt.Sprintf("%s in column %d of row %d %s", plain.Quote(character), m.column, m.row, outcome)
	t.emit(step)
}

func (t *tracer) lower(p piece, object *world.Object) {
	if t.isOff() {
		return
	}
	box := object.Box
	t.emit(Step{
		Event: Lowered, Span: p.span, Symbol: p.subtype,
		Text: fmt.Sprintf("lower column %d of row %d to the %s %s at (%s, %s), %s by %s",
			p.column, p.row, object.Subtype.Kind, plain.Quote(object.Name), box.X, box.Y, box.W, box.H),
	})
}

// shift tells of an object of a map that has been moved since it was lowered.
func (t *tracer) shift(object *world.Object, was world.Length) {
	if !t.isOff() && object.Box.X != was {
		t.emit(Step{
			Event: Lowered, Span: diag.Span(object.Origin),
			Text: fmt.Sprintf("move %s from x = %s to %s, clear of what is on its right", plain.Quote(object.Name), was, object.Box.X),
		})
	}
}
