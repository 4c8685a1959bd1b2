package parser

import "github.com/gregor-lang/gregor/lexer"

// Expressions are parsed by precedence climbing. In place of one rule for each
// level of precedence, there is one loop, and a table of how tightly each
// operator binds. The loop reads an operand, and then takes operators for as
// long as they bind at least as tightly as it was asked for. The right operand
// of each may hold only operators that bind tighter still.
//
// In "1 + 2 * 3 - 4", the right operand of "+" is read at the level of "*". It
// takes "2 * 3" and stops at "-". The outer loop then makes "1 + (2 * 3)" the
// left operand of that "-", and so operators of one level group to the left.

// A precedence says how tightly an operator binds: the higher, the tighter.
type precedence uint8

const (
	noOperator precedence = iota
	disjunction
	conjunction
	negation
	comparison
	sum
	product
	sign
)

func precedenceOf(operator Operator) precedence {
	switch operator {
	case Or:
		return disjunction
	case And:
		return conjunction
	case Less, LessOrEqual, Greater, GreaterOrEqual, Equal, NotEqual:
		return comparison
	case Plus, Minus:
		return sum
	case Times, Divide, Remainder:
		return product
	default:
		return noOperator
	}
}

// test = "(" expression ")" .
//
// It reads any expression, and then asks whether that was one pair of brackets.
// So "IF (a) OR (b)" gets one message, and a fix.
func (p *parser) test() Expression {
	defer p.enter("test").leave()
	start := p.beginTest()
	test := p.expression()
	p.endTest(start, test)
	return test
}

func (p *parser) expression() Expression { return p.climb(disjunction) }

// expression = unary { operator unary } .
//
// It stops before any operator that is looser than the given precedence.
func (p *parser) climb(loosest precedence) Expression {
	defer p.enter("expression").leave()
	left := p.unary()
	for {
		operator := p.operator()
		if precedenceOf(operator) < loosest {
			return left
		}
		written := p.takeOperator(operator)
		right := p.climb(precedenceOf(operator) + 1)
		left = &Binary{p.since(left.Span()), left, operator, written, right}
	}
}

// operator = "OR" | "AND" | "<" | "<=" | ">" | ">=" | "==" | "!=" | "+" | "-" | "*" | "/" | "%" .
//
// It only looks, and returns "" if the token is no such operator.
func (p *parser) operator() Operator {
	switch written := Operator(p.text(0)); {
	case p.at(lexer.Operator) && precedenceOf(written) != noOperator:
		return written
	case p.atJoin(Or):
		return Or
	case p.atJoin(And):
		return And
	}
	return p.foreignOperator()
}

// unary = "NOT" expression | "-" unary | operand .
//
// What follows NOT stops before AND and OR: "NOT a < b" is "NOT (a < b)".
func (p *parser) unary() Expression {
	defer p.enter("unary").leave()
	switch {
	case p.atNot():
		return p.prefixed(Not, negation)
	case p.isOperator(0, Minus):
		return p.prefixed(Minus, sign)
	}
	return p.operand()
}

func (p *parser) prefixed(operator Operator, binding precedence) Expression {
	start := p.advance()
	if !p.nest() {
		return &Bad{p.since(start)}
	}
	defer p.unnest()
	operand := p.climb(binding)
	return &Unary{p.since(start), operator, operand}
}

// operand = number | string | name | field | invocation | "(" expression ")" .
func (p *parser) operand() Expression {
	defer p.enter("operand").leave()
	switch {
	case p.at(lexer.Number):
		return p.literal()
	case p.at(lexer.String):
		return p.template()
	case p.at(lexer.LeftParen):
		return p.bracketed()
	case !p.at(lexer.Name) || p.lacksOperand():
		return p.recoverOperand()
	case p.is(1, lexer.LeftParen) || p.startsMisshapenCall():
		return p.invocation()
	}
	return p.nameOrField()
}

func (p *parser) nameOrField() Expression {
	if p.isOperator(1, dot) {
		return p.field()
	}
	return p.names.put(p.name())
}

// field = name "." name .
func (p *parser) field() *Field {
	defer p.enter("field").leave()
	field := &Field{Owner: p.name()}
	p.advance()
	field.Name = p.name() // the lexer makes a dot an operator only before a name
	field.extent = p.since(field.Owner.Span())
	return field
}

func (p *parser) bracketed() Expression {
	start := p.token.Span
	if !p.nest() {
		return &Bad{p.since(start)}
	}
	defer p.unnest()
	errors := p.errors
	parens := p.open(&expressionParens)
	inner := p.expression()
	if !p.at(lexer.RightParen) {
		inner = p.recoverInBrackets(&parens, inner, errors)
	}
	p.close(&parens)
	return &Bracketed{p.since(start), inner}
}
