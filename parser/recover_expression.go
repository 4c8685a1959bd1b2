package parser

import (
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
)

// foreignOperators are those of other languages, and what each would be here.
var foreignOperators = map[string]Operator{
	"&&": And, "&": And, "||": Or, "|": Or,
	"=": Equal, "===": Equal, "!==": NotEqual, "<>": NotEqual, "≠": NotEqual, "/=": NotEqual, "=!": NotEqual,
	"=<": LessOrEqual, "≤": LessOrEqual, "=>": GreaterOrEqual, "≥": GreaterOrEqual,
}

// foreignOperator returns the operator that the token was meant to be, or "".
// Any other run of comparison signs is parsed as "==", so as to carry on.
func (p *parser) foreignOperator() Operator {
	text := p.text(0)
	switch {
	case !p.at(lexer.Operator) || text == "!":
		return ""
	case foreignOperators[text] != "":
		return foreignOperators[text]
	case strings.ContainsAny(text, "+-*/%."):
		return ""
	}
	return Equal
}

// takeOperator takes the token that stands for an operator, and reports it if
// it is written in another way.
func (p *parser) takeOperator(meant Operator) Name {
	if p.at(lexer.Name) || p.isOperator(0, meant) {
		return p.name()
	}
	d := diag.Diagnostic{
		Code: code.BadCondition, Span: p.token.Span,
		Message: p.found() + " is not a comparison",
		Notes:   []string{"the comparisons are <, <=, >, >=, == and !="},
	}
	switch {
	case meant == And || meant == Or:
		d.Message, d.Notes = "conditions are joined by "+plain.Quote(string(meant))+", not "+p.found(), nil
		d.Help, d.Fix = "write "+plain.Quote(string(meant)), []diag.Edit{{Span: p.token.Span, Text: p.spaced(string(meant))}}
	case foreignOperators[p.text(0)] != "":
		// "a = b = 1" may be meant to set both.
		isSure := !p.isOperator(0, Assign) || p.inTest
		d.Help, d.Fix = "write "+plain.Quote(string(meant)), sureIf(isSure, diag.Edit{Span: p.token.Span, Text: string(meant)})
	}
	p.report(d)
	return p.name()
}

// spaced returns a word to put in the place of the token, with a space on any
// side where the token touches its neighbour.
func (p *parser) spaced(word string) string {
	if p.gap().Start == p.token.Span.Start && !p.is(-1, lexer.LeftParen) {
		word = " " + word
	}
	if p.peek(1).Span.Start == p.token.Span.End {
		word += " "
	}
	return word
}

// lacksOperand reports whether the name here starts whatever follows the
// expression, so that the operand is missing.
func (p *parser) lacksOperand() bool {
	switch {
	case p.is(1, lexer.Colon):
		return p.startsLine(0) || p.startsKnownAction(0)
	case p.isWord(0, "AND") || p.isWord(0, "OR"):
		return p.is(-1, lexer.Operator) && p.is(1, lexer.Name) && p.isComparison(2) && p.inTest
	case !p.startsLine(0) || p.isOneOf(1, "AND", "OR"):
		return false
	}
	return p.isAssigning(1) && !p.inTest || p.atVariable() || p.atProcedure() || p.atHandler() || p.startsDeclaration(0) ||
		p.isWord(0, "IF") && p.is(1, lexer.LeftParen) || p.isWord(0, "WAIT") && p.is(1, lexer.Number)
}

// startsMisshapenCall recognises "COUNT [coin]".
func (p *parser) startsMisshapenCall() bool {
	return isOpener(p.peek(1).Kind) && p.isWord(0, "COUNT") && p.isName(2) && (p.is(3, lexer.RightParen) || p.is(3, lexer.RightBracket))
}

// recoverOperand reads what stands in the place of an operand, if anything does.
func (p *parser) recoverOperand() Expression {
	d := diag.Diagnostic{Code: code.BadExpression, Span: p.here()}
	switch {
	case p.isOperator(0, "!"):
		return p.foreignNot()
	case p.inTest && (p.at(lexer.LeftBracket) || p.at(lexer.LeftBrace) && p.hasSpare(lexer.RightParen)):
		return p.bracketed()
	case p.at(lexer.Bare) || p.at(lexer.Colour) || p.at(lexer.LeftBracket) && !p.startsLine(0):
		return p.wrongOperand()
	case p.inTest && p.isComparison(-1):
		d.Message = "expected a number after " + plain.Quote(p.text(-1)) + ", found " + p.found()
		d.Help = "compare with a number, as in " + plain.Quote("MONEY "+p.text(-1)+" 3")
	case p.inTest && !p.isArithmetic(-1):
		d.Message = "expected a condition, found " + p.found()
		d.Help = "compare a counter, as in `MONEY > 3`, or name a button"
	case p.isOperator(0, Plus) && p.isOperator(-1, Assign):
		d.Message, d.Help = "a value does not start with `+`", "to add to a variable, write `+=`"
	default:
		d.Message = "expected a value after " + plain.Quote(p.text(-1)) + ", found " + p.found()
	}
	if p.inTest {
		d.Code = code.BadCondition
	}
	p.report(d)
	return &Bad{extent{p.gap()}}
}

// wrongOperand passes over a value that only a property can have.
func (p *parser) wrongOperand() Expression {
	d := diag.Diagnostic{
		Code: code.BadExpression, Span: p.token.Span,
		Message: p.found() + " is neither a number nor a name",
		Notes:   []string{"a value is a number, `yes` or `no`, text in double quotes, or a name"},
	}
	switch number := strings.ReplaceAll(strings.TrimPrefix(p.text(0), "+"), "_", ""); {
	case p.at(lexer.LeftBracket):
		d.Message = "a script has no lists"
	case p.at(lexer.Colour):
		d.Message = "a script has no colours"
	case p.isOneOf(-1, "WAIT", "EVERY") && strings.HasSuffix(number, "s"):
		d.Help = "write the number of ticks alone; a second has 60"
	case strings.Trim(number, "0123456789") == "":
		d.Help, d.Fix = "write "+plain.Quote(number), []diag.Edit{{Span: d.Span, Text: number}}
	case strings.TrimRight(number, "0123456789") == ".":
		d.Help, d.Fix = "write "+plain.Quote("0"+number), []diag.Edit{{Span: d.Span, Text: "0" + number}}
	}
	p.report(d)
	return &Bad{extent{p.value().Span()}}
}

// foreignNot reads "!open". In C it would bind tighter than a comparison.
func (p *parser) foreignNot() Expression {
	isSure := p.is(1, lexer.LeftParen) || !p.isComparison(2)
	p.report(diag.Diagnostic{
		Code: code.BadCondition, Span: p.token.Span,
		Message: "a condition is negated by `NOT`, not `!`",
		Help:    "write `NOT`", Fix: sureIf(isSure, diag.Edit{Span: p.token.Span, Text: p.spaced("NOT")}),
	})
	return p.prefixed(Not, negation)
}

// recoverInBrackets deals with whatever stands between an expression and its ")".
func (p *parser) recoverInBrackets(parens *bracket, inner Expression, errors int) Expression {
	if p.more(parens) && !p.resumesCheck(0) {
		if p.errors == errors {
			p.missingOperator()
		}
		p.skipQuietly(func(n int) bool { return p.resumesCheck(n) || p.endsExpression(parens) })
		inner = &Bad{p.since(inner.Span())}
	}
	// With more than one pair, or with arithmetic, there is no telling where a missing one closed.
	parens.unsure = !p.at(lexer.RightParen) && (!p.inTest || parens.from != p.testStart || p.hasWord(parens.from+1, "("))
	return inner
}

// missingOperator reports what follows a whole expression inside its brackets.
func (p *parser) missingOperator() {
	d := diag.Diagnostic{
		Code: code.BadCondition, Span: p.token.Span,
		Message: "expected `AND`, `OR` or `)`, found " + p.found(),
		Help:    "join two conditions with `AND` or `OR`",
	}
	switch {
	case !p.inTest:
		d.Code, d.Message, d.Help = code.BadExpression, "expected an operator or `)`, found "+p.found(), ""
	case p.isWord(0, "is"):
		d.Message, d.Help = "`is` is not a comparison", "write `==`"
	case p.is(-1, lexer.Name) && (p.at(lexer.Number) || p.at(lexer.Colon)):
		d.Message = "expected a comparison after " + plain.Quote(p.text(-1)) + ", found " + p.found()
		d.Help = "write one of <, <=, >, >=, == and !="
	}
	p.report(d)
}

// beginTest notes that a test starts, and returns the count of errors so far.
func (p *parser) beginTest() (errors int) {
	p.inTest, p.testStart = true, p.next
	return p.errors
}

// endTest reports a test whose brackets are not one pair around the whole.
func (p *parser) endTest(errors int, test Expression) {
	p.inTest = false
	if _, isBracketed := test.(*Bracketed); !isBracketed && p.errors == errors {
		p.missingTestBrackets(test)
	}
	if p.at(lexer.RightParen) && p.errors == errors && p.hasWord(p.testStart, "AND") && p.hasWord(p.testStart, "OR") {
		p.report(diag.Diagnostic{
			Code: code.MissingOpener, Span: p.token.Span,
			Message: "this `)` has no `(`",
			Help:    "add `(` where its part of the condition starts, or remove it",
		})
	}
	if p.errors > errors && !p.resumesCheck(0) && !p.startsSureStatement(0) {
		p.skipTokens(func(n int) bool {
			return p.resumesCheck(n) || p.startsLine(n) && p.startsSureStatement(n) || p.is(n, lexer.RightBrace)
		})
	}
}

func (p *parser) missingTestBrackets(test Expression) {
	fix := []diag.Edit{{Span: test.Span().Before(), Text: "("}}
	var sure bool
	if p.at(lexer.RightParen) {
		sure = !p.hasWord(p.testStart, "(")
		p.tally(lexer.LeftParen, 1)
		p.advance()
	} else {
		sure = p.resumesCheck(0)
		fix = append(fix, diag.Edit{Span: p.gap(), Text: ")"})
	}
	p.report(diag.Diagnostic{
		Code: code.MissingOpener, Span: test.Span(),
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

func (p *parser) unclosedHole(start int32) {
	p.add(diag.Diagnostic{
		Code: code.BadTemplate, Span: diag.Span{Start: start, End: start + 1},
		Message: "this `{` in the text is never closed",
		Help:    "end the expression with `}`, or write `{{` for a brace itself",
	})
}

func (p *parser) badHole(span diag.Span) Expression {
	p.add(diag.Diagnostic{
		Code: code.BadTemplate, Span: span,
		Message: plain.Quote(p.source.Slice(span)) + " does not hold one whole expression",
		Help:    "put a value in the braces, as in `{MONEY}`, or write `{{` and `}}` for braces themselves",
	})
	return &Bad{extent{span}}
}
