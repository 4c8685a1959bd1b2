package parser

import (
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
)

// recoverStatement parses the statement that the text looks most like, when none
// starts there exactly. If it looks like none, it is skipped and the result is nil.
func (p *parser) recoverStatement() Statement {
	switch {
	case p.startsVariable(0):
		return p.variable()
	case p.hasEqualsForColon():
		return p.action()
	case p.isName(0) && (p.is(1, lexer.Operator) && !p.isOperator(1, Minus) || p.is(1, lexer.Colon) && p.isOperator(2, Assign)):
		return p.recoverAssignment()
	case p.isWordLike(1) && p.opensBody(2) && isMisspelt(p.text(0), "REPEAT"):
		p.misspeltKeyword("REPEAT")
		return p.repeat()
	case p.is(1, lexer.Number) && isMisspelt(p.text(0), "WAIT"):
		p.misspeltKeyword("WAIT")
		return p.wait()
	case p.skipForeignStatement():
		return nil
	case p.headsBlock(0):
		return p.choice()
	case p.lacksKind():
		action := &Action{Kind: p.missingName(), Verb: p.name()}
		action.Arguments = p.tuple(arityOf(action))
		action.extent = p.since(action.Verb.Span())
		return action
	case p.isVerb(0) && !isOpener(p.peek(1).Kind) && !p.isColon(1) && (p.isLastOnLine(0) || p.isOneOf(0, "Win", "Lose")) && !p.hasSpare(lexer.RightParen):
		return p.verbAlone()
	case p.startsAction(0) && (p.isColon(1) || p.isKind(0) || p.startsKnownAction(0)):
		return p.action()
	case p.at(lexer.Name) && (isOpener(p.peek(1).Kind) && !p.is(1, lexer.LeftBrace) || p.isVerb(0) || p.isWordLike(1) && p.hasSpare(lexer.RightParen)):
		return p.invocation()
	}
	from := p.next
	if p.isWordLike(0) && p.peek(1).Faulty && !p.startsLine(1) {
		p.markError() // the lexer has said what is wrong here
	}
	p.expected("a statement, such as `gems += 1` or `Hide (self)`", func(n int) bool { return p.next > from && p.resumesStatements(n) })
	return nil
}

// hasEqualsForColon recognises "Enemy = Remove (guard)" and "Game = Win".
func (p *parser) hasEqualsForColon() bool {
	return p.isOperator(1, Assign) && p.startsKnownAction(0) && (p.is(3, lexer.LeftParen) || p.text(0) == "Game")
}

// lacksKind recognises "Add (...)" without the "Coin:" before it, unless the
// file has an Action of that name.
func (p *parser) lacksKind() bool {
	text := p.text(0)
	return (text == "Add" || text == "Remove") && p.is(1, lexer.LeftParen) && !p.declaresAction(text)
}

// verbAlone reads a verb that has no brackets and no values.
func (p *parser) verbAlone() Statement {
	takesNothing := p.isOneOf(0, "Win", "Lose")
	verb := p.name()
	d := diag.Diagnostic{
		Code: code.MissingOpener, Span: verb.Span(),
		Message: plain.Quote(verb.Text) + " needs round brackets after it",
		Help:    "put its values in them, as in `Hide (self)`",
	}
	if takesNothing {
		d.Help, d.Fix = "write "+plain.Quote(verb.Text+" ()"), []diag.Edit{{Span: p.gap(), Text: " ()"}}
	}
	p.add(d)
	return &Invocation{extent: verb.extent, Name: verb, Broken: true}
}

// isVerb recognises the verbs that people write without their brackets.
func (p *parser) isVerb(n int) bool {
	return p.isOneOf(n, "Win", "Lose", "Say", "Show", "Hide", "Toggle", "Play", "Hurt", "Launch", "Move", "Spawn", "Goto")
}

func (p *parser) misspeltKeyword(word string) {
	if !p.isWord(0, word) {
		p.report(diag.Diagnostic{
			Code: code.Unexpected, Span: p.token.Span,
			Message: "there is no statement " + p.found(),
			Help:    "write " + plain.Quote(word), Fix: sureIf(isSurely(p.text(0), word), diag.Edit{Span: p.token.Span, Text: word}),
		})
	}
}

// skipForeignStatement reports and skips a statement that this language does
// not have, or not here. It returns false if there is none.
func (p *parser) skipForeignStatement() bool {
	d := diag.Diagnostic{Code: code.ForeignStatement, Span: p.token.Span}
	switch {
	case p.isOneOf(0, "for", "foreach") && p.startsForeignLoop(0):
		d.Message = "a `FOR` loop names an object and its subtype"
		d.Help = "write `FOR t IN coin { ... }`, or count with `REPEAT 10 { ... }`"
	case p.startsForeignLoop(0):
		d.Message = "there is no " + p.found() + " loop, since every script must end"
		d.Help = "count with `REPEAT 10 { ... }`, or test again on each tick with `EVERY 1 { IF (...) { ... } }`"
	case p.isOneOf(0, foreignExits...):
		d.Message = "there is no " + p.found() + ": statements run to the end of their block"
		d.Help = "put those that should not always run inside `IF (...) { ... }`"
	case p.isOneOf(0, "switch", "match") && p.opensBlockAhead(0):
		d.Message = "there is no " + p.found() + " statement"
		d.Help = "write `IF (...) { ... } ELSE IF (...) { ... }`"
	case p.at(lexer.Bare) && (strings.HasPrefix(p.text(0), "++") || strings.HasPrefix(p.text(0), "--")):
		d.Code, d.Message = code.BadAssignment, "a variable is changed with `=`, `+=` or `-=`, not "+plain.Quote(p.text(0)[:2])
		d.Help = "write " + plain.Quote(p.text(0)[2:]+" "+p.text(0)[:1]+"= 1")
	case p.isWord(0, "ELSE"):
		d.Code, d.Message = code.Misplaced, "this `ELSE` has no `IF` before it"
		d.Help = "put it straight after the `}` of an `IF`"
	case p.startsHandler(0):
		d.Code, d.Message = code.Misplaced, "a handler cannot be inside another block"
		d.Help = "move it out, to stand beside the properties"
	case p.startsProcedure(0):
		d.Code, d.Message = code.Misplaced, "an Action is declared at the top of the file, not inside a block"
		d.Help = "move it out of the braces"
	case p.at(lexer.Bare) && p.is(1, lexer.LeftParen) && !p.headsBlock(0):
		d.Message = "there is no action " + p.found()
		d.Help = "the thing goes in the brackets, as in `Hide (gate)`"
	default:
		return false
	}
	p.skipStatement(d)
	return true
}

// skipStatement reports a mistake, and passes over the rest of its line and any
// block that opens there. What the lexer found in that line is part of it.
func (p *parser) skipStatement(d diag.Diagnostic) {
	p.report(d)
	from, start := p.next, p.token.Span
	isPast := func(n int) bool { return p.next > from && (p.startsLine(n) || p.is(n-1, lexer.RightBrace)) }
	p.skipToken()
	p.skipQuietly(func(n int) bool { return isPast(n) && !p.is(n, lexer.LeftBrace) })
	p.prose = append(p.prose, p.since(start).span)
	if p.startsLine(0) {
		p.lastError = -1 // a mistake on the next line is one of its own
	}
}

// recoverAssignment reads "n == 1", "n := 1", "n *= 2" and "n++".
func (p *parser) recoverAssignment() Statement {
	if p.at(lexer.Bare) && p.isAssigning(1) {
		return p.assignment() // the checker says what is wrong with the name
	}
	assignment := &Assignment{Target: p.nameOrField(), Operator: Assign}
	target, start := p.source.Slice(assignment.Target.Span()), p.token.Span
	if p.at(lexer.Colon) {
		p.advance()
	}
	written := p.source.Slice(start.To(p.token.Span))
	d := diag.Diagnostic{
		Code: code.BadAssignment, Span: start.To(p.token.Span),
		Message: "a variable is changed with `=`, `+=` or `-=`, not " + plain.Quote(written),
	}
	switch written {
	case "==", ":=":
		d.Help, d.Fix = "write `=`", []diag.Edit{{Span: d.Span, Text: "="}}
	case "++", "--":
		meant := " " + written[:1] + "= 1"
		d.Help, d.Fix = "write "+plain.Quote(target+meant), []diag.Edit{{Span: d.Span, Text: meant}}
	case "*=", "/=", "%=":
		d.Help = "write " + plain.Quote(target+" = "+target+" "+written[:1]+" ...")
	}
	p.report(d)
	if !p.at(lexer.Operator) { // a field that stands alone
		return nil
	}
	p.advance()
	if written != "++" && written != "--" {
		p.expression()
	}
	assignment.Value = &Bad{p.since(start)}
	assignment.extent = p.since(assignment.Target.Span())
	return assignment
}

// count reads the expression after WAIT, REPEAT or EVERY. It passes over a
// colon before it and a unit after it.
func (p *parser) count() Expression {
	if p.at(lexer.Colon) {
		p.dropExtra("there is no colon after " + plain.Quote(p.text(-1)))
	}
	count := p.expression()
	if p.isOneOf(0, units...) && !p.startsLine(0) && !p.atAssignment() && !p.atInvocation() {
		p.report(diag.Diagnostic{
			Code: code.Unexpected, Span: p.token.Span,
			Message: "the number stands alone, without " + p.found(),
			Notes:   []string{"time is counted in ticks, of which a second has 60"},
			Help:    "remove the word",
		})
		p.skipToken()
		return &Bad{extent{count.Span()}}
	}
	return count
}

// recoverElse reads the "elif" of other languages. Without one, it returns nil.
func (p *parser) recoverElse() Statement {
	switch {
	case p.isOneOf(0, foreignElseIfs...) && !p.atAssignment(), p.isWord(0, "ELSE") && p.headsBlock(0):
		p.report(diag.Diagnostic{
			Code: code.ForeignStatement, Span: p.token.Span,
			Message: "another test starts with `ELSE IF`, not " + p.found(),
			Help:    "write `ELSE IF`", Fix: []diag.Edit{{Span: p.token.Span, Text: "ELSE IF"}},
		})
		return p.furtherChoice()
	case p.is(1, lexer.LeftBrace) && isMisspelt(p.text(0), "ELSE"):
		p.misspeltKeyword("ELSE")
		p.advance()
		return p.block(&innerBraces)
	}
	return nil
}

// commaAfterArgument takes the comma after an argument. One is needed only if
// another argument follows.
func (p *parser) commaAfterArgument(parens *bracket) {
	if !p.accept(lexer.Comma) && p.startsOperand(0) && !p.endsExpression(parens) {
		p.report(diag.Diagnostic{
			Code: code.MissingComma, Span: p.gap(),
			Message: "a comma or an operator is missing before " + p.found(),
			Help:    "put `,` between the values, and text in double quotes",
			Fix:     sureIf(p.is(1, lexer.Comma) || p.is(1, lexer.RightParen), diag.Edit{Span: p.gap(), Text: ","}),
		})
		p.skipQuietly(func(int) bool { return p.endsExpression(parens) })
	}
}

// verb takes the verb of a classic action. If it is missing, the checker says so.
func (p *parser) verb() Name {
	if !p.isName(0) {
		return p.missingName()
	}
	verb := p.name()
	if p.at(lexer.Colon) {
		p.dropExtra("there is no colon after " + plain.Quote(verb.Text))
	}
	return verb
}

// startsLooseArguments recognises a classic action's tuple whose "(" is wrong or
// missing.
func (p *parser) startsLooseArguments() bool {
	return isOpener(p.token.Kind) || p.isWordLike(0) && !p.token.StartsLine && !p.startsAction(0) && !p.resumesStatements(0)
}
