package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tetris/prelude"
	"github.com/gregor-lang/gregor/internal/tetris/syntax"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// maxLocals bounds the work of a call, which counts as one instruction.
const maxLocals = 250

// A scope is a place in which names are resolved.
type scope struct {
	*checker

	function *syntax.Function // nil outside Section2
	locals   map[*Symbol]*Local
	loops    int // around the node being resolved

	setSoFar map[*Symbol]bool // nil outside Section1
}

// resolveSection1 can be exact about order, as no function exists yet.
func (c *checker) resolveSection1() {
	s := &scope{checker: c, setSoFar: map[*Symbol]bool{}}
	for _, setting := range c.file.Settings {
		syntax.Walk(setting.Value, s.resolve)
		s.setSoFar[c.Lookup(setting.Target.Text)] = true
	}
}

func (c *checker) resolveFunction(function *syntax.Function) {
	s := &scope{checker: c, function: function, locals: map[*Symbol]*Local{}}
	syntax.Walk(function.Body, func(node syntax.Node) bool {
		if assignment, ok := node.(*syntax.Assignment); ok && !assignment.Target.OfEngine {
			s.declare(c.Lookup(assignment.Target.Text))
		}
		return true
	})
	syntax.Walk(function.Body, s.resolve)

	c.Locals[function] = slices.SortedFunc(maps.Values(s.locals), func(a, b *Local) int {
		return cmp.Compare(a.Symbol.Name, b.Symbol.Name)
	})
	if len(s.locals) > maxLocals {
		c.problems.Add(diag.Diagnostic{
			Code: code.TetrisTooManyLocals, Span: function.Name.Span(),
			Message: fmt.Sprintf("this function has %d locals, and the limit is %d", len(s.locals), maxLocals),
			Help:    "split it into smaller functions",
		})
	}
}

func (s *scope) declare(symbol *Symbol) {
	if s.locals[symbol] == nil {
		s.locals[symbol] = &Local{Symbol: symbol, IsArgument: s.mayBePassed(symbol, s.function)}
	}
}

func (c *checker) resolvePlay() {
	s := &scope{checker: c}
	s.arguments(c.file.Play.Arguments)
	for _, argument := range c.file.Play.Arguments {
		symbol := c.Lookup(argument.Name.Text)
		if !symbol.IsPredeclared() && !symbol.isRule() && symbol.Function == nil && len(symbol.Sets) == 1 && !symbol.IsUsed() {
			s.unknown(argument.Name, code.TetrisUnknownName, "there is no engine variable %s for `play` to set")
		}
	}
}

// resolve is the second pass.
func (s *scope) resolve(node syntax.Node) (visitChildren bool) {
	switch n := node.(type) {
	case *syntax.Name:
		s.read(n)
	case *syntax.Assignment:
		syntax.Walk(n.Value, s.resolve)
		if local := s.locals[s.Lookup(n.Target.Text)]; !n.Target.OfEngine {
			local.Sets = append(local.Sets, n.Span())
			local.isSetInLoop = local.isSetInLoop || s.loops > 0
		}
	case *syntax.While:
		s.loops++
		syntax.Walk(n.Condition, s.resolve)
		syntax.Walk(n.Body, s.resolve)
		s.loops--
	case *syntax.Call:
		s.call(n)
	default:
		return true
	}
	return false
}

func (s *scope) read(name *syntax.Name) {
	symbol := s.Lookup(name.Text)
	if s.function != nil && !name.OfEngine && s.mayBePassed(symbol, s.function) {
		s.declare(symbol)
	}
	local := s.locals[symbol]
	isLocal := local != nil && !name.OfEngine
	if isLocal {
		local.Reads = append(local.Reads, name.Span())
	}
	switch {
	case symbol.IsDefined(): // even a local falls back on it
		symbol.Reads = append(symbol.Reads, name.Span())
		s.checkOrder(name)
	case !isLocal:
		s.unknown(name, code.TetrisUnknownName, "nothing is called %s")
	}
}

func (s *scope) call(call *syntax.Call) {
	s.arguments(call.Arguments)
	callee := s.Lookup(call.Function.Text)
	if !callee.IsDefined() {
		s.unknown(call.Function, code.TetrisUnknownFunction, "there is no function %s")
		return
	}
	s.checkOrder(call.Function)

	isReplaced := callee.Function != nil || len(callee.Sets) > 0
	if s.setSoFar != nil {
		isReplaced = s.setSoFar[callee]
	}
	if isReplaced || !callee.Name.Is(prelude.Builtin) && !callee.Name.Is(prelude.Action) {
		return
	}
	for _, argument := range call.Arguments {
		if argument.Name.Text != "" && !callee.Name.Takes(s.Lookup(argument.Name.Text).Name) {
			s.problems.Add(diag.Diagnostic{
				Code: code.TetrisBadArgument, Span: argument.Name.Span(), Help: callee.Name.Usage(),
				Message: plain.Quote(callee.Text) + " has no argument " + plain.Quote(argument.Name.Text),
			})
		}
	}
}

func (s *scope) arguments(arguments []*syntax.Argument) {
	given := map[string]diag.Span{}
	for _, argument := range arguments {
		syntax.Walk(argument.Value, s.resolve)
		name := argument.Name
		if first, isRepeated := given[name.Text]; isRepeated {
			s.problems.Add(diag.Diagnostic{
				Code: code.TetrisBadArgument, Span: name.Span(), Message: plain.Quote(name.Text) + " is given twice",
				Related: []diag.Label{{Span: first, Text: "first given here"}},
			})
			continue
		}
		given[name.Text] = name.Span()
	}
}

// checkOrder reports a name that Section1 uses before it has a value.
func (s *scope) checkOrder(name *syntax.Name) {
	symbol := s.Lookup(name.Text)
	if s.setSoFar == nil || s.setSoFar[symbol] || s.skipped[name.Text] || symbol.IsPredeclared() && !symbol.Name.Is(prelude.State) {
		return
	}
	d := diag.Diagnostic{Code: code.TetrisTooEarly, Span: name.Span(), Message: plain.Quote(name.Text) + " has no value yet"}
	switch {
	case symbol.IsPredeclared():
		d.Help = "it gets one when the game starts, so read it in a hook"
	case symbol.Function != nil:
		d.Help = "Section1 runs before the functions of Section2 exist, so do this in `pre_play`"
	default:
		d.Related = []diag.Label{{Span: symbol.Sets[0], Text: "it gets one here"}}
		d.Help = "Section1 runs first, from top to bottom"
	}
	s.problems.Add(d)
}

// checkSettings reports a literal that the game is sure to start with, and cannot.
func (c *checker) checkSettings() {
	last := map[*Symbol]syntax.Expression{}
	inSection1 := map[*Symbol]int{}
	for _, setting := range c.file.Settings {
		symbol := c.Lookup(setting.Target.Text)
		inSection1[symbol]++
		if inSection1[symbol] == len(symbol.Sets) && symbol.Name.Is(prelude.Setting) {
			last[symbol] = setting.Value
		}
	}
	if c.file.Play != nil {
		for _, argument := range c.file.Play.Arguments {
			last[c.Lookup(argument.Name.Text)] = argument.Value
		}
	}
	for _, symbol := range c.Symbols[:prelude.Count] {
		literal, isLiteral := last[symbol].(*syntax.Literal)
		if !isLiteral {
			continue
		}
		if wanted := symbol.Name.Requirement(literal.Value); wanted != "" {
			c.problems.Add(diag.Diagnostic{
				Code: code.TetrisBadSetting, Span: literal.Span(),
				Message: fmt.Sprintf("`%s` must be %s, not %s", symbol.Text, wanted, literal.Value),
			})
		}
	}
}
