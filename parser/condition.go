package parser

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
)

// wholeCondition reads the "(" condition ")" of a check. It reads a condition
// and then asks whether that was one pair of parentheses, which also makes
// sense of "IF: (a) OR (b)".
func (p *parser) wholeCondition() Condition {
	errors, first := p.errors, p.next
	condition := p.condition()
	if _, enclosed := condition.(*Parenthesised); !enclosed && p.errors == errors {
		p.enclose(condition, first)
	}
	if p.at(lexer.RightParen) && p.errors == errors && p.hasWord(first, "AND") && p.hasWord(first, "OR") {
		p.report(diag.Diagnostic{
			Code: code.MissingOpener, Span: p.token.Span,
			Message: "this `)` has no `(`",
			Help:    "add `(` where its part of the condition starts, or remove it",
		})
	}
	if p.errors > errors && !p.resumesCheck(0) {
		p.skipTokens(p.resumesCheck)
	}
	return condition
}

// condition = conjunction { "OR" conjunction } .
//
// Each level of precedence is a function that calls the next tighter one.
func (p *parser) condition() Condition { return p.junction("OR", p.conjunction) }

// conjunction = test { "AND" test } .
func (p *parser) conjunction() Condition { return p.junction("AND", p.test) }

func (p *parser) junction(word string, operand func() Condition) Condition {
	operands := []Condition{operand()}
	for p.acceptJoin(word) {
		operands = append(operands, operand())
	}
	if len(operands) == 1 {
		return operands[0]
	}
	return &Junction{p.since(operands[0].Span()), word == "AND", operands}
}

var foreignJoins = map[string]string{"&&": "AND", "&": "AND", "||": "OR", "|": "OR"}

func (p *parser) acceptJoin(word string) bool {
	if p.at(lexer.Operator) && foreignJoins[p.text(0)] == word {
		p.report(diag.Diagnostic{
			Code: code.BadCondition, Span: p.token.Span,
			Message: "conditions are joined by " + plain.Quote(word) + ", not " + p.found(),
			Help:    "write " + plain.Quote(word),
			Fix:     []diag.Edit{{Span: p.peek(-1).Span.After().To(p.peek(1).Span.Before()), Text: " " + word + " "}},
		})
	} else if !p.isWord(0, word) {
		return false
	}
	p.advance()
	return true
}

// test = "(" condition ")" | name [ comparison number ] .
func (p *parser) test() Condition {
	switch {
	case p.opensCondition(0):
		return p.parenthesised()
	case p.text(0) == "!", p.isWord(0, "NOT") && p.startsTest(1) && !p.isWord(1, "AND") && !p.isWord(1, "OR"):
		return p.badCondition("a condition cannot be negated", "use the opposite comparison: `MONEY <= 3` for not `MONEY > 3`")
	case p.at(lexer.Number) && p.isComparison(1) && p.peek(2).Kind == lexer.Name:
		return p.reversedComparison()
	case !p.startsTest(0):
		return p.badCondition("expected a condition, found "+p.found(), "compare a counter, as in `MONEY > 3`, or name a button")
	}
	name := p.name()
	if !p.isComparison(0) {
		return &name
	}
	operator, ok := p.comparison(name)
	if !ok {
		return &Bad{p.since(name.Span())}
	}
	if !p.isWordLike(0) || p.isWord(0, "AND") || p.isWord(0, "OR") {
		return p.badCondition("expected a number after "+plain.Quote(p.text(-1))+", found "+p.found(),
			"compare with a number, as in "+plain.Quote(fmt.Sprint(name.Text, " ", operator, " 3")))
	}
	value := p.value()
	return &Comparison{p.since(name.Span()), name, operator, value}
}

func (p *parser) parenthesised() Condition {
	start, errors := p.token.Span, p.errors
	if !p.nest() {
		return &Bad{p.since(start)}
	}
	defer p.unnest()
	parens := p.open(&conditionParens)
	inner := p.condition()
	if p.more(&parens) && !p.resumesCheck(0) {
		if p.errors == errors {
			p.missingJoin()
		}
		p.skipQuietly(p.resumesCheck)
		inner = &Bad{p.since(inner.Span())}
	}
	// With more than one pair, there is no telling where a missing one closed.
	parens.unsure = !p.at(lexer.RightParen) && (p.depth > 1 || p.hasWord(parens.from+1, "("))
	p.close(&parens)
	return &Parenthesised{p.since(start), inner}
}

// The operators of other languages, and what each would be here.
var foreignOperators = map[string]Operator{
	"=": Equal, "===": Equal, "=<": LessOrEqual, "≤": LessOrEqual, "=>": GreaterOrEqual, "≥": GreaterOrEqual,
}

var mirrored = map[Operator]Operator{
	Less: Greater, LessOrEqual: GreaterOrEqual, Greater: Less, GreaterOrEqual: LessOrEqual, Equal: Equal,
}

// comparison = "<" | "<=" | ">" | ">=" | "==" .
func (p *parser) comparison(counter Name) (_ Operator, ok bool) {
	text := p.text(0)
	if _, valid := mirrored[Operator(text)]; valid {
		p.advance()
		return Operator(text), true
	}
	d := diag.Diagnostic{
		Code: code.BadCondition, Span: p.token.Span,
		Message: p.found() + " is not a comparison",
		Notes:   []string{"the comparisons are <, <=, >, >= and =="},
	}
	meant, ok := foreignOperators[text]
	if ok {
		d.Help = "write " + plain.Quote(string(meant))
		d.Fix = []diag.Edit{{Span: p.token.Span, Text: string(meant)}}
	} else if slices.Contains([]string{"!=", "!==", "<>", "≠"}, text) && p.peek(1).Kind == lexer.Number {
		either := fmt.Sprintf("(%[1]s < %[2]s OR %[1]s > %[2]s)", counter.Text, p.text(1))
		d.Help = "write " + plain.Quote(either)
		d.Fix = []diag.Edit{{Span: counter.Span().To(p.peek(1).Span), Text: either}}
	}
	p.report(d)
	p.advance()
	return meant, ok
}

func (p *parser) reversedComparison() Condition {
	whole := p.token.Span.To(p.peek(2).Span)
	operator, valid := mirrored[Operator(p.text(1))]
	if !valid {
		operator = Equal
	}
	turned := fmt.Sprint(p.text(2), " ", operator, " ", p.text(0))
	p.report(diag.Diagnostic{
		Code: code.BadCondition, Span: whole,
		Message: "the counter comes first in a comparison",
		Help:    "write " + plain.Quote(turned),
		Fix:     sureIf(valid && !p.isComparison(3), diag.Edit{Span: whole, Text: turned}),
	})
	for range 3 {
		p.advance()
	}
	return &Bad{extent{whole}}
}

func (p *parser) badCondition(message, help string) Condition {
	p.report(diag.Diagnostic{Code: code.BadCondition, Span: p.here(), Message: message, Help: help})
	return &Bad{extent{p.gap()}}
}

// missingJoin reports what follows a whole condition inside its parentheses.
func (p *parser) missingJoin() {
	d := diag.Diagnostic{
		Code: code.BadCondition, Span: p.token.Span,
		Message: "expected `AND`, `OR` or `)`, found " + p.found(),
		Help:    "join two conditions with `AND` or `OR`",
	}
	if p.peek(-1).Kind == lexer.Name && (p.at(lexer.Number) || p.at(lexer.Colon)) {
		d.Message = "expected a comparison after " + plain.Quote(p.text(-1)) + ", found " + p.found()
		d.Help = "write one of <, <=, >, >= and =="
	}
	p.report(d)
}

// enclose reports a check's condition that has no parentheses around it.
func (p *parser) enclose(condition Condition, first int) {
	fix := []diag.Edit{{Span: condition.Span().Before(), Text: "("}}
	var sure bool
	if p.at(lexer.RightParen) {
		sure = !p.hasWord(first, "(")
		p.tally(lexer.LeftParen, 1)
		p.advance()
	} else {
		sure = p.resumesCheck(0)
		fix = append(fix, diag.Edit{Span: p.gap(), Text: ")"})
	}
	p.report(diag.Diagnostic{
		Code: code.MissingOpener, Span: condition.Span(),
		Message: "the whole condition goes in parentheses",
		Help:    "put `(` before it and `)` after it", Fix: sureIf(sure, fix...),
	})
}

// hasWord reports whether any token from an index to here has this text.
func (p *parser) hasWord(from int, word string) bool {
	return slices.ContainsFunc(p.tokens[from:p.next], func(t lexer.Token) bool {
		return strings.EqualFold(p.source.Slice(t.Span), word)
	})
}
