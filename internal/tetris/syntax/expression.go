package syntax

import (
	"math"
	"strconv"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tetris/value"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

const enginePrefix = "engine."

// RulesPrefix begins the names of the optional rules. It is a part of those
// names, so that none can clash with a program's own.
const RulesPrefix = "rules."

func (p *parser) atExpression() bool {
	return p.at(Identifier, Number, TrueWord, FalseWord, NoneWord, Plus, Minus, LeftParen, LeftBracket, NegWord, NotWord)
}

// expression = call | disjunction
func (p *parser) expression() Expression {
	p.enterNested()
	defer p.leaveNested()
	return p.chain(Disjunction)
}

// chain is five rules in one, which differ only in their operators:
//
//	disjunction = conjunction {"or" conjunction}
//	...
//	product     = factor {("*" | "/" | "%") factor}
func (p *parser) chain(precedence Precedence) Expression {
	if precedence > Product {
		return p.factor()
	}
	first := p.peek()
	operand := p.chain(precedence + 1)
	if !p.atOperator(precedence) {
		return operand
	}
	chain := &Chain{Operands: []Expression{operand}}
	for p.atOperator(precedence) {
		chain.Operators = append(chain.Operators, p.take())
		chain.Operands = append(chain.Operands, p.chain(precedence+1))
	}
	for _, operand := range chain.Operands {
		if call, isCall := operand.(*Call); isCall {
			p.needsParentheses(call.span, "a call beside an operator")
		}
	}
	chain.extent = p.since(first)
	return chain
}

func (p *parser) atOperator(precedence Precedence) bool {
	return !p.isPanicking && p.peek().Kind.Precedence() == precedence
}

// factor = variable | literal | "(" ["neg" | "not"] expression ")"
//
// It takes a call too, which chain reports if it turns out to be an operand.
func (p *parser) factor() Expression {
	first := p.peek()
	switch {
	case p.atLoneHeader(), p.atAssignment() && first.StartsLine:
		p.expected("a value", "")
	case p.at(Identifier):
		return p.variable()
	case p.at(Number), p.at(Plus, Minus) && p.ahead(1).Kind == Number:
		return p.number()
	case p.accept(TrueWord), p.accept(FalseWord):
		return &Literal{p.since(first), value.OfBool(first.Kind == TrueWord)}
	case p.accept(NoneWord):
		return &Literal{p.since(first), value.OfNone()}
	case p.at(LeftParen):
		return p.parenthesised()
	case p.at(LeftBracket):
		return p.call()
	case p.at(NegWord, NotWord):
		unary := &Unary{Operator: p.take(), Operand: p.expression()}
		unary.extent = p.since(first)
		p.bareUnary(unary)
		return unary
	case p.at(Minus):
		p.expected("a value", "only a number can have a sign: write `(neg x)`")
	case p.at(Assign):
		p.expected("a value", "write it out in full, as in `x = x + 1`")
	default:
		p.expected("a value", "")
	}
	return &Bad{extent{p.last().After()}}
}

func (p *parser) number() Expression {
	first, sign := p.peek(), ""
	if !p.at(Number) {
		sign = p.text(p.take())
	}
	text := sign + p.text(p.take())
	if strings.Contains(text, ".") {
		f, _ := strconv.ParseFloat(text, 64) // one too large is inf
		return &Literal{p.since(first), value.OfFloat(f)}
	}
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		p.report(diag.Diagnostic{
			Code: code.TetrisBadNumber, Span: p.since(first).span, Message: "this integer does not fit in 64 bits",
			Help: "the largest is " + strconv.FormatInt(math.MaxInt64, 10) + "; with `.0` after it, it is a float",
		})
		return &Bad{p.since(first)}
	}
	return &Literal{p.since(first), value.OfInt(n)}
}

func (p *parser) parenthesised() Expression {
	opener := p.take()
	operator := p.peek()
	isUnary := p.accept(NegWord) || p.accept(NotWord)
	inner := p.expression()
	p.close(opener, RightParen, "")
	if isUnary {
		return &Unary{p.since(opener), operator, inner}
	}
	return &Group{p.since(opener), inner}
}

// bareUnary reports "not x". In "not a and b" it is unsure how far it reaches.
func (p *parser) bareUnary(unary *Unary) {
	what := quoted(unary.Operator.Kind) + " with its operand"
	if _, isChain := unary.Operand.(*Chain); !isChain {
		p.needsParentheses(unary.span, what)
	} else if !p.isPanicking {
		p.report(diag.Diagnostic{
			Code: code.TetrisNeedsParentheses, Span: unary.Operator.Span, Message: what + " needs parentheses",
			Help: "write `(" + unary.Operator.Kind.String() + " x)`, which applies to all that is inside",
		})
	}
}

func (p *parser) needsParentheses(span diag.Span, what string) {
	if !p.isPanicking {
		p.report(diag.Diagnostic{
			Code: code.TetrisNeedsParentheses, Span: span, Message: what + " needs parentheses",
			Help: "add them", Fix: Parenthesise(span),
		})
	}
}

// Parenthesise returns the edits that put a span in parentheses.
func Parenthesise(span diag.Span) []diag.Edit {
	return []diag.Edit{{Span: span.Before(), Text: "("}, {Span: span.After(), Text: ")"}}
}

// call = "[" "call" name [arguments] "]"
func (p *parser) call() *Call {
	opener := p.take()
	p.expect(CallWord, "a call is written `[call name]`")
	function := p.plainName("the name of a function")
	arguments := p.arguments(opener)
	return &Call{p.since(opener), function, arguments}
}

// arguments = "with" name "=" expression {name "=" expression}
//
// It reads them if there are any, and then the bracket that closes the opener.
func (p *parser) arguments(opener Token) (arguments []*Argument) {
	const help = "arguments have names, as in `[call Print with value = 1]`"
	for more := p.accept(WithWord); more; more = p.atAssignment() {
		first := p.peek()
		name := p.plainName("the name of an argument")
		p.expect(Assign, help)
		result := p.expression()
		arguments = append(arguments, &Argument{p.since(first), name, result})
	}
	p.close(opener, RightBracket, help)
	return arguments
}

// variable = name | "engine." word
func (p *parser) variable() *Name {
	token := p.take()
	owner, member, isDotted := strings.Cut(p.text(token), ".")
	if !isDotted {
		return &Name{extent{token.Span}, owner, false}
	}
	if owner+"." == RulesPrefix {
		return &Name{extent{token.Span}, RulesPrefix + member, true}
	}
	if owner+"." != enginePrefix {
		p.report(diag.Diagnostic{
			Code: code.TetrisBadName, Span: token.Span, Message: "only `engine` or `rules` can come before a dot",
			Help: "write " + plain.Quote(enginePrefix+member),
		})
	}
	return &Name{extent{token.Span}, member, true}
}

func (p *parser) plainName(what string) *Name {
	if !p.at(Identifier) {
		p.expected(what, keywordHelp(p.peek()))
		return &Name{extent: extent{p.last().After()}}
	}
	isPrefixed := strings.HasPrefix(p.text(p.peek()), enginePrefix)
	name := p.variable()
	if isPrefixed {
		p.report(diag.Diagnostic{
			Code: code.TetrisBadName, Span: name.span, Message: what + " is written without `engine.`",
			Help: "write " + plain.Quote(name.Text), Fix: replace(name.span, name.Text),
		})
	}
	return name
}
