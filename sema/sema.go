// Package sema gives a syntax tree its meaning: it resolves every name, checks
// every value, and builds the definition that package world plays.
//
// A name may be used before it is declared: a door leads to a later level, and
// to a door that only a check adds there. So the checker makes several passes.
//
//  1. Declare. Each declaration, in the file or in one that it uses, gets a
//     [Symbol] in its scope (declare.go, scope.go).
//  2. Define. Properties are read by the table in package schema (property.go,
//     value.go) and inherited (like.go). Each level's objects are declared, both those listed and
//     those that checks add (level.go, action.go, maze.go). A drawn map is
//     lowered to such objects (map.go, lower.go, zone.go).
//  3. Link. Now that all names exist, exits, conditions and removals are
//     resolved (exit.go, condition.go, resolve.go), and scripts are compiled
//     (script.go).
//  4. Advise. Whatever is legal but probably not meant gets a warning (warn.go).
//
// One mistake should give one message. So whatever is wrong is still declared,
// as well as it can be understood, and uses of it are not reported again; and
// all the uses of one unknown name are reported together (unknown.go).
package sema

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/kit"
	"github.com/gregor-lang/gregor/internal/platformer/loader"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// Check adds what is wrong with the meaning of a file to problems, which
// should be the list that it was parsed with. The definition is nil if that
// list has any error. The table is as complete as the file allows. The files
// that this one uses are read through its source's Open.
func Check(file *parser.File, problems *diag.List) (*world.Definition, Table) {
	return check(file, problems, nil)
}

func check(file *parser.File, problems *diag.List, trace *tracer) (*world.Definition, Table) {
	c := checker{
		file:       file,
		program:    loader.Load(file, problems),
		problems:   problems,
		trace:      trace,
		own:        newScope(),
		kit:        newScope(),
		characters: map[string]*Symbol{},
		madeUp:     map[string]bool{},
		unknown:    map[unknownKey]*unknownName{},
		suppressed: map[string]bool{},
		unnamed:    map[*schema.Type]bool{},
	}
	c.suppressSkipped()
	if c.isSuppressed(kit.Name) && !c.program.UsesKit {
		c.program.Incomplete = true // a Use may be among what the parser passed over
	}

	trace.begin("declare")
	declared := c.declareAll()
	c.findScripts(declared)
	trace.begin("define")
	c.defineAll(declared)
	trace.begin("link")
	c.analyseScripts()
	for _, l := range c.levels {
		c.link(l)
	}
	c.reportUnknownNames()
	c.finishScripts()
	trace.begin("advise")
	c.warn()

	if problems.Count(diag.Error) > 0 {
		return nil, c.table
	}
	return &c.def, c.table
}

type checker struct {
	file     *parser.File // the main one
	program  *loader.Program
	problems *diag.List
	trace    *tracer // nil except in Trace

	scratch schema.Constant // for each number of a tuple in turn, since there may be millions

	def        world.Definition
	table      Table
	levels     []*level
	subtypes   []*Symbol // of the game; it grows as parts of the kit are used
	playerSize world.Size
	pixelCount int // of the sprites so far
	pieceCount int // of the maps so far

	scripts scripts

	own, kit   scope
	characters map[string]*Symbol // the author's subtypes, by their "symbol"
	defining   []*Symbol          // subtypes that are being defined, each for the one before

	unknown       map[unknownKey]*unknownName
	suppressed    map[string]bool       // names that an earlier error may have hidden
	unnamed       map[*schema.Type]bool // types with a declaration whose name is lost
	madeUp        map[string]bool       // words that have been reported as no type
	lostCharacter bool                  // a subtype's "symbol" was wrong
	lacksKit      bool                  // a map has been told to use the kit
}

func (c *checker) link(l *level) {
	for _, exit := range l.exits {
		c.resolveExit(exit)
	}
	for _, removal := range l.removals {
		c.resolveRemoval(l, removal)
	}
	for i, check := range l.checks {
		if l.Checks[i].Condition == nil { // or else it is a script
			l.Checks[i].Condition = c.condition(l, check.Condition)
		}
	}
}

func (c *checker) report(d diag.Diagnostic) {
	c.trace.report(d)
	c.problems.Add(d)
}

func (c *checker) text(node parser.Node) string { return c.source(node).Slice(node.Span()) }

// source returns the file that a node is in.
func (c *checker) source(node parser.Node) *diag.Source {
	return c.program.FileAt(node.Span().Start).Source
}

func replace(node parser.Node, text string) []diag.Edit {
	return []diag.Edit{{Span: node.Span(), Text: text}}
}

// respell offers a word of the language in the place of a node, with a fix only
// if the guess is sure.
func respell(node parser.Node, guess spelling.Guess) (help string, fix []diag.Edit) {
	if !guess.IsSure() {
		return "did you mean " + plain.Quote(guess.Word) + "?", nil
	}
	return "write " + plain.Quote(guess.Word), replace(node, guess.Word)
}

func origin(node parser.Node) world.Origin { return world.Origin(node.Span()) }
