package check

import (
	"fmt"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tetris/prelude"
	"github.com/gregor-lang/gregor/internal/tetris/syntax"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// warn looks through a program without errors for what was probably not meant.
func (c *checker) warn() {
	syntax.Walk(c.file, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Chain:
			c.warnOfGrouping(n)
		case *syntax.Evaluation:
			c.warnOfNoEffect(n)
		}
		return true
	})
	for _, setting := range c.file.Settings {
		c.warnOfSetting(setting.Target)
	}
	for _, function := range c.file.Functions {
		c.warnOfFunction(function)
		for _, local := range c.Locals[function] {
			c.warnOfShadow(local)
		}
	}
	c.warnOfNoPieces()
}

func (c *checker) warning(d diag.Diagnostic) {
	d.Severity = diag.Warning
	c.problems.Add(d)
}

// warnOfGrouping finds where the language's published grammar disagrees with
// its compilers. That grammar ranks "and" with "*" and "or" with "+", each from
// left to right, and has no comparisons.
func (c *checker) warnOfGrouping(chain *syntax.Chain) {
	published := map[syntax.Precedence]syntax.Precedence{syntax.Conjunction: syntax.Product, syntax.Disjunction: syntax.Sum}
	rank, isLogical := published[chain.Precedence()]
	if !isLogical {
		return
	}
	for i, operand := range chain.Operands {
		inner, isChain := operand.(*syntax.Chain)
		if !isChain || inner.Precedence() < syntax.Sum {
			continue
		}
		if inner.Precedence() < rank || inner.Precedence() == rank && i > 0 {
			logical := chain.Operators[0].Kind
			c.warning(diag.Diagnostic{
				Code: code.TetrisGrouping, Span: inner.Span(),
				Message: fmt.Sprintf("`%s` is worked out before `%s` here", inner.Operators[0].Kind, logical),
				Notes:   []string{fmt.Sprintf("by the language's published grammar, `%s` would come first", logical)},
				Help:    "add parentheses, to be read in only one way", Fix: syntax.Parenthesise(inner.Span()),
			})
		}
	}
}

func (c *checker) warnOfNoEffect(statement *syntax.Evaluation) {
	hasCall := false
	syntax.Walk(statement, func(node syntax.Node) bool {
		_, isCall := node.(*syntax.Call)
		hasCall = hasCall || isCall
		return !hasCall
	})
	if hasCall {
		return
	}
	d := diag.Diagnostic{Code: code.TetrisNoEffect, Span: statement.Span(), Message: "this value is worked out and never used"}
	switch n := statement.Value.(type) {
	case *syntax.Literal:
		if !n.Value.IsNumber() { // None is the way to do nothing
			return
		}
	case *syntax.Name:
		if symbol := c.Lookup(n.Text); symbol.Function != nil || symbol.Name < prelude.Count && symbol.Name >= prelude.Print {
			d.Help = "to call it, write " + plain.Quote("[call "+n.Text+"]")
		}
	case *syntax.Chain:
		if n.Operators[0].Kind == syntax.Equal {
			d.Help = "to assign, write `=`"
		}
	}
	c.warning(d)
}

func (c *checker) warnOfSetting(name *syntax.Name) {
	symbol := c.Lookup(name.Text)
	switch {
	case symbol.Name.Is(prelude.State):
		d := diag.Diagnostic{
			Code: code.TetrisLostAssignment, Span: name.Span(),
			Message: plain.Quote(name.Text) + " is set afresh when the game starts, so this value is lost",
			Help:    "set it in `[play with ...]`",
		}
		if symbol.Name == prelude.MoveDownDuration {
			d.Help = "set `initial_move_down_duration`"
		}
		c.warning(d)
	case !symbol.IsPredeclared() && !symbol.IsUsed():
		if help := c.suggestPredeclared(name.Text); help != "" {
			c.warning(diag.Diagnostic{Code: code.TetrisUnused, Span: name.Span(), Message: "nothing reads " + plain.Quote(name.Text), Help: help})
		}
	}
}

func (c *checker) warnOfFunction(function *syntax.Function) {
	name := function.Name
	switch symbol := c.Lookup(name.Text); {
	case symbol.Function != function:
		c.warning(diag.Diagnostic{
			Code: code.TetrisRepeatedFunction, Span: name.Span(), Message: plain.Quote(name.Text) + " is defined again, so this one never runs",
			Related: []diag.Label{{Span: symbol.Function.Name.Span(), Text: "the last one wins"}},
		})
	case !symbol.IsUsed() && !symbol.Name.Is(prelude.Hook) && !symbol.Name.Is(prelude.Action):
		d := diag.Diagnostic{Code: code.TetrisUnused, Span: name.Span(), Message: "nothing calls " + plain.Quote(name.Text) + ", and it is no hook"}
		if symbol.IsPredeclared() {
			d.Help = "keys call the hooks, such as `rotate` and `move_left`, and those keep the built-ins that they began with"
		} else {
			d.Help = c.suggestPredeclared(name.Text)
		}
		c.warning(d)
	}
}

// suggestPredeclared suggests one of the engine's names, if one is near.
func (c *checker) suggestPredeclared(text string) string {
	guess := c.nearest(text, func(yield func(string) bool) {
		for _, symbol := range c.Symbols[:prelude.Count] {
			if symbol.IsPredeclared() && !symbol.isRule() && !yield(symbol.Text) {
				return
			}
		}
	})
	if guess.Word == "" {
		return ""
	}
	return "did you mean " + plain.Quote(guess.Word) + "?"
}

// warnOfShadow finds "x = x + 1" where "engine.x = x + 1" was meant.
func (c *checker) warnOfShadow(local *Local) {
	if len(local.Sets) == 0 || !local.Symbol.IsDefined() {
		return
	}
	first := local.Sets[0]
	if reads := len(local.Reads); reads > 0 && (local.isSetInLoop || local.Reads[reads-1].Start >= first.End) {
		return
	}
	text := local.Symbol.Text
	c.warning(diag.Diagnostic{
		Code: code.TetrisLostAssignment, Span: first,
		Message: "this sets a local " + plain.Quote(text) + ", which nothing reads afterwards",
		Help:    "to change the engine's variable, assign to " + plain.Quote("engine."+text),
	})
}

func (c *checker) warnOfNoPieces() {
	symbol := c.Symbols[prelude.NewPiece]
	if symbol.Function == nil || len(symbol.Reads) > 0 && symbol.Reads[0].Start < c.file.Functions[0].Span().Start {
		return
	}
	c.warning(diag.Diagnostic{
		Code: code.TetrisNoPieces, Span: symbol.Function.Name.Span(),
		Message: "this replaces the only function that deals pieces, so none will fall",
		Help:    "keep the built-in with `deal = engine.new_piece` in Section1, and `[call deal]` here",
	})
}
