// Package check finds what each name of a .tetris program means, and reports
// the mistakes that can be seen without running it.
//
// There are two places for a name to live. The engine has one namespace for
// variables and functions, which any function can add to with "engine.x = 1".
// A call has its locals: the names that its function assigns to bare, and the
// arguments that it was given. A bare name is the local if that has a value,
// and otherwise the engine's.
//
// Functions declare no parameters, so a function's locals depend on its
// callers. The first pass therefore gathers from the whole program what is
// assigned, and which arguments are passed to which name. The second resolves
// each name that is read. A function that is used as a value may end up under
// any name that is assigned to, so it may be given the arguments of all those.
package check

import (
	"maps"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tetris/prelude"
	"github.com/gregor-lang/gregor/internal/tetris/syntax"
)

// Check resolves the names of a tree, which may be broken, and adds what is
// wrong to problems.
func Check(file *syntax.File, problems *diag.List) *Info {
	c := &checker{
		Info: newInfo(), file: file, problems: problems,
		usedAsValue: map[*Symbol]bool{}, aliasArguments: map[*Symbol]bool{}, skipped: map[string]bool{},
	}
	errorsBefore := problems.Count(diag.Error)
	c.collect()
	c.resolveSection1()
	for _, function := range file.Functions {
		c.resolveFunction(function)
	}
	if file.Play != nil {
		c.resolvePlay()
	}
	c.checkSettings()
	c.checkRules()
	if !file.Broken && problems.Count(diag.Error) == errorsBefore {
		c.warn()
	}
	return c.Info
}

type checker struct {
	*Info
	file     *syntax.File
	problems *diag.List

	usedAsValue    map[*Symbol]bool // and so may be given another name
	aliasArguments map[*Symbol]bool // arguments passed to any name that is assigned to
	skipped        map[string]bool  // names that the parser skipped after an error
	guesses        int              // spelling suggestions made so far
}

// collect is the first pass.
func (c *checker) collect() {
	for _, name := range c.file.Skipped {
		c.skipped[name] = true
	}
	for _, setting := range c.file.Settings {
		c.set(setting.Target)
		syntax.Walk(setting.Value, c.collectFrom)
	}
	for _, function := range c.file.Functions {
		c.intern(function.Name.Text).Function = function
		syntax.Walk(function.Body, c.collectFrom)
	}
	if c.file.Play != nil {
		syntax.Walk(c.file.Play, c.collectFrom)
		for _, argument := range c.file.Play.Arguments {
			c.set(argument.Name)
		}
	}
	c.Symbols[prelude.MoveDownStep].addArgument(c.Symbols[prelude.Accelerated]) // the engine's own call
	for _, symbol := range c.Symbols {
		if len(symbol.Sets) > 0 {
			maps.Copy(c.aliasArguments, symbol.arguments)
		}
	}
}

func (c *checker) collectFrom(node syntax.Node) (visitChildren bool) {
	switch n := node.(type) {
	case *syntax.Name:
		c.usedAsValue[c.intern(n.Text)] = true
	case *syntax.Assignment:
		c.intern(n.Target.Text)
		if n.Target.OfEngine {
			c.set(n.Target)
		}
		syntax.Walk(n.Value, c.collectFrom)
	case *syntax.Argument:
		c.intern(n.Name.Text)
		syntax.Walk(n.Value, c.collectFrom)
	case *syntax.Call:
		callee := c.intern(n.Function.Text)
		callee.Calls = append(callee.Calls, n.Function.Span())
		for _, argument := range n.Arguments {
			callee.addArgument(c.intern(argument.Name.Text))
			c.collectFrom(argument)
		}
	default:
		return true
	}
	return false
}

func (c *checker) set(name *syntax.Name) {
	symbol := c.intern(name.Text)
	symbol.Sets = append(symbol.Sets, name.Span())
}

// mayBePassed reports whether any call can give a function an argument.
func (c *checker) mayBePassed(argument *Symbol, function *syntax.Function) bool {
	callee := c.Lookup(function.Name.Text)
	return callee.arguments[argument] || c.usedAsValue[callee] && c.aliasArguments[argument]
}
