package sema

import (
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/kit"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/platformer/script"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// Package script compiles scripts. This file hands them to it, and puts what
// comes back into the definition. script_names.go answers its questions about
// the rest of the game, and script_action.go deals with classic actions in scripts.

// scripts is what the checker keeps about them.
type scripts struct {
	compiler *script.Compiler                // nil until something needs it
	exist    bool                            // the author has written any
	owner    *parser.Declaration             // that is being defined, and whose constants are in scope
	owners   []*Symbol                       // that have been defined since symbolOf last looked
	symbols  map[*parser.Declaration]*Symbol // of the subtypes and levels that the compiler has met

	brokenLines []diag.Span // those with an error of syntax
	hasAllNames bool        // every level has been defined
	actions     scriptActions
	indexes     map[*world.Subtype]int            // see indexOf
	objects     map[string][]*Symbol              // of every level, by name; see objectsNamed
	most        map[*world.Subtype]int            // see Most
	families    map[*parser.Declaration][]*Symbol // see WhyNever
}

func (c *checker) compiler() *script.Compiler {
	if c.scripts.compiler == nil {
		c.scripts.compiler = script.New(scriptGame{c})
	}
	return c.scripts.compiler
}

func isScript(member parser.Member) bool {
	switch member.(type) {
	case *parser.Variable, *parser.Handler:
		return true
	}
	return false
}

// findScripts notes whether there are any, and refuses those that are out of place.
func (c *checker) findScripts(declared []declaration) {
	shown, _ := c.problems.Shown()
	for _, d := range shown {
		if d.Severity == diag.Error && d.Code < code.UnknownType {
			c.scripts.brokenLines = append(c.scripts.brokenLines, c.program.FileAt(d.Span.Start).Source.Line(d.Span.Start))
		}
	}
	c.scripts.exist = len(declared) < len(c.program.Items)
	for _, d := range declared {
		for _, member := range d.node.Members {
			if drawn, isMap := member.(*parser.Map); isMap {
				c.refuseScripts(drawn.Members, schema.Map)
			}
			c.scripts.exist = c.scripts.exist || isScript(member)
		}
		if d.typ != nil && d.typ != schema.Level && !d.typ.IsKind() {
			c.refuseScripts(d.node.Members, d.typ)
		}
	}
	if c.scripts.exist {
		c.countSharedActions()
	}
}

func (c *checker) refuseScripts(members []parser.Member, typ *schema.Type) {
	for _, member := range members {
		d := diag.Diagnostic{Code: code.Misplaced}
		switch member := member.(type) {
		case *parser.Variable:
			d.Span, d.Message = member.Name.Span(), typ.WithArticle()+" cannot declare variables or constants"
			d.Help = "move it to the top of the file"
			c.suppress(member.Name.Text)
		case *parser.Handler:
			d.Span, d.Message = member.Span().Before().To(member.Body.Span().Before()), typ.WithArticle()+" cannot have handlers"
			d.Help = "move it to a Level, or to a subtype such as a Zone"
		default:
			continue
		}
		c.report(d)
	}
}

// enterScope makes a declaration's constants visible, and returns the function
// that undoes that.
func (c *checker) enterScope(symbol *Symbol) (leave func()) {
	outer := c.scripts.owner
	c.scripts.owner = nil
	if symbol.typ == schema.Level || symbol.typ.IsKind() {
		c.scripts.owner = symbol.declaration().node
		c.scripts.owners = append(c.scripts.owners, symbol)
	}
	return func() { c.scripts.owner = outer }
}

// symbolOf returns the symbol of a subtype or level that has been defined.
func (c *checker) symbolOf(owner *parser.Declaration) *Symbol {
	if c.scripts.symbols == nil {
		c.scripts.symbols = map[*parser.Declaration]*Symbol{}
	}
	for _, symbol := range c.scripts.owners {
		c.scripts.symbols[symbol.declaration().node] = symbol
	}
	c.scripts.owners = nil
	return c.scripts.symbols[owner]
}

// analyseScripts gives the compiler every script of the game. A script may bring
// in a part of the kit, which has scripts of its own, so the subtypes are a worklist.
func (c *checker) analyseScripts() {
	c.scripts.hasAllNames = true
	for _, item := range c.program.Items {
		if _, isDeclaration := item.(*parser.Declaration); !isDeclaration {
			c.compiler().Declare(item)
		}
	}
	for _, l := range c.levels {
		c.declareLevelScripts(l)
	}
	isDeclared := map[*Symbol]bool{}
	for done := 0; ; {
		for ; done < len(c.subtypes); done++ {
			c.declareSubtypeScripts(c.subtypes[done], isDeclared)
		}
		if c.scripts.compiler != nil {
			c.compiler().Analyse()
		}
		if done == len(c.subtypes) {
			return
		}
	}
}

func (c *checker) declareSubtypeScripts(subtype *Symbol, isDeclared map[*Symbol]bool) {
	hasScripts := false
	for _, symbol := range subtype.lineage() {
		node := symbol.declaration().node
		hasScripts = hasScripts || slices.ContainsFunc(node.Members, isScript)
		if hasScripts && !isDeclared[symbol] {
			isDeclared[symbol] = true
			c.compiler().DeclareMembers(node)
		}
	}
}

func (c *checker) declareLevelScripts(l *level) {
	node := l.symbol.declaration().node
	if l.symbol.typ == schema.Level && slices.ContainsFunc(node.Members, isScript) {
		c.compiler().DeclareMembers(node)
	}
	for i, check := range l.checks {
		if !c.isClassic(l, check.Condition) {
			l.Checks[i].Condition = world.Test{}
			c.compiler().DeclareCheck(check.Test, node, i+1)
		}
		if hasScriptBody(check) {
			c.compiler().DeclareCheck(check.Body, node, i+1)
		}
	}
}

func hasScriptBody(check *parser.Check) bool { return len(check.Actions) < len(check.Body.Statements) }

// isClassic reports whether a condition means what it would in the first edition.
// A name that is unknown counts as classic in a game with no scripts, whose
// author is best told about counters and buttons.
func (c *checker) isClassic(l *level, node parser.Condition) bool {
	owner := l.symbol.declaration().node
	switch node := node.(type) {
	case *parser.Parenthesised:
		return c.isClassic(l, node.Inner)
	case *parser.Junction:
		return !slices.ContainsFunc(node.Operands, func(operand parser.Condition) bool { return !c.isClassic(l, operand) })
	case *parser.Comparison:
		_, isCounter := counterNamed(node.Counter.Text)
		_, isLiteral := node.Value.(*parser.Literal)
		return isLiteral && !c.isScriptValue(&node.Counter, owner) && (isCounter || !c.scripts.exist && !script.IsBuiltIn(node.Counter.Text))
	case *parser.Name:
		symbol := c.global(node.Text)
		isButton := symbol != nil && symbol.typ == schema.Button || l.names[schema.Button][node.Text] != nil
		_, isCounter := counterNamed(node.Text)
		return !c.isScriptValue(node, owner) && (isButton || isCounter || !c.scripts.exist && !script.IsBuiltIn(node.Text))
	}
	return node != nil
}

// isScriptValue reports whether a name is that of a constant or a variable.
func (c *checker) isScriptValue(name *parser.Name, owner *parser.Declaration) bool {
	if symbol := c.lookUp(general, name); symbol != nil && (symbol.typ == schema.Const || symbol.typ == schema.Var) {
		return true
	}
	return (c.scripts.exist || isInKit(name)) && c.compiler().IsMember(name.Text, owner)
}

// finishScripts puts the compiled scripts into the definition.
func (c *checker) finishScripts() {
	if c.scripts.compiler == nil {
		return
	}
	output := c.compiler().Finish()
	c.listBindings()
	if output == nil || len(output.Program.Routines)+len(output.Program.Globals.Variables)+len(output.Scripts) == 0 {
		return // constants alone need no program
	}
	c.def.Program = output.Program
	for _, symbol := range c.subtypes {
		symbol.subtype.Script = output.Scripts[symbol.declaration().node]
	}
	for _, l := range c.levels {
		l.Script = output.Scripts[l.symbol.declaration().node]
		for i, check := range l.checks {
			if routine, isScripted := output.Routines[check.Test]; isScripted {
				l.Checks[i].Condition = world.Test{Routine: routine}
			}
			if routine, isScripted := output.Routines[check.Body]; isScripted {
				l.Checks[i].Actions = []world.Action{world.Run{Routine: routine}}
			}
		}
	}
}

// listBindings adds the names that scripts declare to the table, for editors.
func (c *checker) listBindings() {
	listed := map[diag.Span]*Symbol{}
	for _, symbol := range c.table {
		if symbol.typ.IsScript() {
			listed[symbol.Declared] = symbol
		}
	}
	for _, binding := range c.compiler().Bindings() {
		symbol := listed[binding.Declared]
		if symbol == nil && binding.Declared.Start < kit.Base {
			symbol = &Symbol{Name: binding.Name, Declared: binding.Declared, Uses: binding.Uses, typ: schema.Var, details: &details{node: binding.Node}}
			if binding.Sort == script.Const {
				symbol.typ = schema.Const
			}
			c.list(symbol)
		}
		if symbol != nil {
			symbol.signature = c.compiler().Signature(binding)
		}
	}
}
