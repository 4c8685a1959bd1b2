package parser

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
)

// recoverVariable reads "let n = 1", "Var n: 1", "Var n: Number = 1" and "Var n".
func (p *parser) recoverVariable(variable *Variable) {
	word := "Var"
	if isMisspelt(p.text(0), "Const") || p.isOneOf(0, "Const", "Constant") {
		word, variable.IsConst = "Const", true
	}
	p.keyword(word, "a name is given a value with")
	if p.at(lexer.Colon) {
		p.dropExtra("there is no colon after " + plain.Quote(word))
	}
	if words := p.wordsOnLine(0); words > 1 && p.isOperator(words, Assign) {
		variable.Name = p.spacedName(words)
	} else {
		variable.Name = p.name()
	}
	d := diag.Diagnostic{Code: code.BadAssignment, Span: p.token.Span, Help: "write `=`"}
	switch {
	case p.isOperator(0, Assign):
	case p.at(lexer.Colon) && p.isName(1) && p.isOperator(2, Assign):
		d.Span = p.token.Span.To(p.peek(1).Span)
		d.Message, d.Help = "the type of "+plain.Quote(variable.Name.Text)+" is worked out from its value", "leave the type out"
		p.report(d)
		p.skipToken()
		p.skipToken()
	case p.at(lexer.Colon) || p.isOperator(0, "=="):
		if p.at(lexer.Colon) && p.isOperator(1, Assign) {
			p.advance()
		}
		d.Span = d.Span.To(p.token.Span)
		d.Message = "the value of " + plain.Quote(variable.Name.Text) + " follows `=`, not " + plain.Quote(p.source.Slice(d.Span))
		d.Fix = []diag.Edit{{Span: variable.Name.Span().After().To(d.Span), Text: " ="}}
		p.report(d)
	default:
		variable.Value = p.valueWithoutEquals(word, variable.Name)
		return
	}
	p.advance()
	variable.Value = p.expression()
}

func (p *parser) valueWithoutEquals(word string, name Name) Expression {
	if p.startsLine(0) || !p.startsOperand(0) {
		p.report(diag.Diagnostic{
			Code: code.MissingValue, Span: p.gap(),
			Message: plain.Quote(name.Text) + " has no value",
			Help:    "give it one to start with, as in " + plain.Quote(word+" "+name.Text+" = 0"),
		})
		return &Bad{extent{p.gap()}}
	}
	p.report(diag.Diagnostic{
		Code: code.BadAssignment, Span: p.gap(),
		Message: "`=` is missing after " + plain.Quote(word+" "+name.Text),
		Help:    "add `=`", Fix: sureIf(p.isLastOnLine(0) || !p.isWordLike(1), diag.Edit{Span: p.gap(), Text: " ="}),
	})
	return &Bad{extent{p.expression().Span()}}
}

// lacksParameters recognises "Action open {", where the brace begins the block
// and is no slip for "(".
func (p *parser) lacksParameters() bool {
	holdsParameter := p.startsMember(1) && !p.startsKnownAction(1)
	return p.opensBody(0) && !holdsParameter && !p.hasSpare(lexer.RightParen)
}

func (p *parser) reportMissingParameters(name Name) {
	brackets := p.gap()
	if p.at(lexer.Colon) {
		brackets = brackets.To(p.token.Span)
	}
	p.report(diag.Diagnostic{
		Code: code.MissingOpener, Span: name.Span(),
		Message: "an Action's name has round brackets after it, even with no parameters",
		Help:    "write " + plain.Quote("Action "+name.Text+" () {"), Fix: []diag.Edit{{Span: brackets, Text: " ()"}},
	})
	p.accept(lexer.Colon)
}

// recoverParameter reads "amount", "amount Number" and "Number amount".
func (p *parser) recoverParameter(parameter *Parameter) {
	parameter.Type = p.missingName()
	d := diag.Diagnostic{
		Code: code.MissingValue, Span: parameter.Name.Span(),
		Message: "the parameter " + plain.Quote(parameter.Name.Text) + " has no type",
		Notes:   []string{"the types are Number, Speed, Truth, Text and Thing"},
		Help:    "write " + plain.Quote(parameter.Name.Text+": Number"),
	}
	switch {
	case p.isName(0) && p.isOneOf(-1, "Number", "Speed", "Truth", "Text", "Thing", "int", "bool", "string"):
		d.Span = d.Span.To(p.token.Span)
		d.Message, d.Help = "a parameter's name comes before its type", "write "+plain.Quote(p.text(0)+": Number")
		p.report(d)
		parameter.Name = p.name()
	case p.token.Faulty && p.isName(1): // a semicolon, which the lexer took for a comma
		p.advance()
		parameter.Type = p.name()
	case p.isName(p.pastColons(0)):
		p.colon(parameter.Name)
		parameter.Type = p.name()
	default:
		p.report(d)
		p.accept(lexer.Colon)
	}
}

// recoverEvent reads a handler's heading when that is not plainly "ON name".
func (p *parser) recoverEvent() Name {
	d := diag.Diagnostic{
		Code: code.Unexpected, Span: p.token.Span,
		Message: "a handler starts with `ON` and an event, or with `EVERY` and a number",
		Help:    "write it like `ON touch { ... }` or `EVERY 60 { ... }`",
	}
	if p.isWord(0, "ON") && p.isName(1) && !p.is(2, lexer.LeftParen) {
		p.advance()
		return p.name() // and the block says what is wrong with its "{"
	}
	p.report(d)
	from := p.next
	p.skipTokens(func(n int) bool { return p.is(n, lexer.LeftBrace) || p.next > from && p.startsLine(n) })
	return p.missingName()
}
