// Package script compiles the scripts of a .gregor game, from syntax tree to
// bytecode. Each stage has a file of its own, which opens with the problem that
// it solves and can be read alone:
//
//	resolve.go   which declaration does each name mean?  (scope.go, builtin.go)
//	types.go     does each operator get the types that it needs?
//	fold.go      which values are known before the game runs?
//	cost.go      how long can a handler run?
//	generate.go  which instructions do what it says?  (program.go)
//	warn.go      what is legal, but probably not meant?
//
// No stage changes the tree. Each writes what it learns about an expression in
// that expression's [fact], where the later stages read it. For "gems + 2 * 3":
//
//	expression    resolve     types    fold
//	gems          Var gems    Number
//	2 * 3                     Number   6
//	gems + 2 * 3              Number
//
// One mistake gives one message: whatever is wrong gets the type invalid, and
// no stage complains about an operand that has that type.
//
// Package sema checks the rest of the game, and drives the compiler. It is the
// [Game], which says what the names of subtypes and objects mean.
package script

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/parser"
)

// A Compiler compiles the scripts of one game. Give it every declaration, and
// then call [Compiler.Finish].
type Compiler struct {
	game Game

	globals  map[parser.Node]*Binding       // of the top-level Const, Var and Action nodes seen so far
	scopes   map[*parser.Declaration]*scope // of subtypes and levels
	bindings []*Binding                     // all that scripts declare
	unknown  unknownNames

	units    map[parser.Node]*unit
	queue    []*unit // that are not yet analysed
	started  []*unit // whose analysis is under way, outermost first
	analysed []*unit // each after those that it needs
	owners   []*parser.Declaration
	texts    textTable
}

// New returns a compiler for a game.
func New(game Game) *Compiler {
	return &Compiler{
		game:    game,
		globals: map[parser.Node]*Binding{},
		scopes:  map[*parser.Declaration]*scope{},
		units:   map[parser.Node]*unit{},
	}
}

// A unit is a piece of script that is analysed as a whole.
type unit struct {
	// node is a *parser.Variable, *Procedure or *Handler; or a check's Test or
	// Body; or an expression that stands for a number outside any script.
	node    parser.Node
	owner   *parser.Declaration // the subtype or level that it is in, or nil
	binding *Binding            // that it defines, if it is a Variable or Procedure
	check   int                 // which of its level's checks it is part of, from 1; or 0

	state      state
	facts      map[parser.Expression]*fact
	needs      []use // the constants and variables that it mentions, besides its own locals
	broken     bool  // too deep for the later stages to walk
	errors     int   // that folding has found
	isReported bool  // see reportOnce
}

// A use is a place where a unit is mentioned.
type use struct {
	unit *unit
	span diag.Span
}

type state uint8

const (
	waiting state = iota
	started
	finished
)

// A fact is what the stages have learnt about one expression.
type fact struct {
	// From resolve.
	binding *Binding // what a Name, Field or Invocation refers to; nil if that is wrong

	// From types.
	typ        bytecode.Type
	conversion conversion // to the type that its place needs

	// From fold.
	isConstant bool
	value      bytecode.Value // after the conversion
}

func (u *unit) fact(e parser.Expression) *fact {
	if u.facts[e] == nil {
		u.facts[e] = &fact{typ: invalid}
	}
	return u.facts[e]
}

// unitOf returns the unit of a node, and sees to it that it will be analysed.
func (c *Compiler) unitOf(node parser.Node, owner *parser.Declaration) *unit {
	if c.units[node] == nil {
		c.units[node] = &unit{node: node, owner: owner}
		c.queue = append(c.queue, c.units[node])
	}
	return c.units[node]
}

// Declare gives the compiler a top-level *parser.Variable or *parser.Procedure.
// One that is not given is still compiled if another script mentions it.
func (c *Compiler) Declare(node parser.Node) { c.global(node) }

// DeclareMembers gives the compiler the variables and handlers of a subtype or
// a level.
func (c *Compiler) DeclareMembers(owner *parser.Declaration) {
	c.owners = append(c.owners, owner)
	c.scopeOf(owner)
	for _, member := range owner.Members {
		if handler, isHandler := member.(*parser.Handler); isHandler {
			c.unitOf(handler, owner)
		}
	}
}

// DeclareCheck gives the compiler the Test or the Body of a level's nth check.
func (c *Compiler) DeclareCheck(part parser.Node, level *parser.Declaration, n int) {
	c.unitOf(part, level).check = n
}

// A Constant is a value that is known before the game runs.
type Constant struct {
	Type  bytecode.Type
	Value bytecode.Value
	Text  string // if that is its type
}

// Evaluate returns the value of an expression that stands outside any script, in
// a declaration's property or tuple. If it has none, that has been reported.
func (c *Compiler) Evaluate(e parser.Expression, owner *parser.Declaration) (_ Constant, ok bool) {
	u := &unit{node: e, owner: owner}
	c.analyse(u)
	f := u.fact(e)
	return c.constant(f.typ, f.value), f.isConstant
}

func (c *Compiler) constant(typ bytecode.Type, value bytecode.Value) Constant {
	if typ == bytecode.Text {
		return Constant{typ, value, c.texts.at(value)}
	}
	return Constant{Type: typ, Value: value}
}

// Analyse runs the first three stages on all that has been declared. That may
// take in more of the game, to be declared and analysed in turn.
func (c *Compiler) Analyse() {
	for len(c.queue) > 0 {
		u := c.queue[0]
		c.queue = c.queue[1:]
		c.analyse(u)
	}
}

// maxChain bounds a chain of definitions that each need the next, and so the
// depth to which analyse calls itself.
const maxChain = 200

// analyse is a depth-first search. The type of "Var b = a + 1" comes from a's,
// wherever a is declared, so a is analysed first. If a is already under way, the
// two are defined by each other.
func (c *Compiler) analyse(u *unit) {
	if u.state != waiting {
		return
	}
	u.state, u.facts = started, map[parser.Expression]*fact{}
	c.started = append(c.started, u)

	c.resolve(u)
	for _, need := range u.needs {
		switch {
		case need.unit.state == started:
			c.reportCircle(need)
		case need.unit.state == waiting && len(c.started) > maxChain:
			c.reportLongChain(need)
		default:
			c.analyse(need.unit)
		}
	}
	if !u.broken {
		c.checkTypes(u)
		c.fold(u)
	}

	c.started = c.started[:len(c.started)-1]
	u.state = finished
	if c.units[u.node] == u {
		c.analysed = append(c.analysed, u)
	}
}

// Finish runs the stages that need all of the scripts at once. It returns nil if
// the game has an error.
func (c *Compiler) Finish() *Output {
	c.Analyse()
	c.unknown.report(c.game)
	costs := c.boundCosts()
	if c.game.HasErrors() {
		return nil
	}
	c.warn()
	return c.generate(costs)
}

// Bindings returns every constant, variable, parameter and Action that scripts
// declare.
func (c *Compiler) Bindings() []*Binding { return c.bindings }

// A textTable numbers texts, so that equal ones are equal Values.
type textTable struct {
	texts   []string
	numbers map[string]bytecode.Value
}

// number returns the Value of a text. The empty text is 0, as a variable is
// before it has been given a value.
func (t *textTable) number(text string) bytecode.Value {
	if t.numbers == nil {
		t.texts, t.numbers = []string{""}, map[string]bytecode.Value{"": 0}
	}
	if _, isKnown := t.numbers[text]; !isKnown {
		t.numbers[text] = bytecode.Value(len(t.texts))
		t.texts = append(t.texts, text)
	}
	return t.numbers[text]
}

func (t *textTable) at(number bytecode.Value) string {
	if number == 0 {
		return ""
	}
	return t.texts[number]
}
