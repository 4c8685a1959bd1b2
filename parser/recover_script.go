package parser

import (
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
)

// The words that other languages have for ours.
var (
	foreignUses       = []string{"import", "include", "require", "using"}
	foreignVariables  = []string{"let", "local", "val", "int", "bool", "float", "auto", "global", "Variable", "Constant", "Number"}
	foreignProcedures = []string{"function", "func", "fn", "def", "void", "proc", "procedure", "sub"}
	foreignLoops      = []string{"while", "until", "loop", "do", "forever", "for", "foreach"}
	foreignExits      = []string{"return", "break", "continue"}
	foreignElseIfs    = []string{"elif", "elseif", "elsif"}
	units             = []string{"tick", "ticks", "times", "frames", "second", "seconds"}
)

func (p *parser) isOneOf(n int, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return p.isWord(n, word) })
}

// isLastOnLine reports whether a new line, or the end of the file, follows the token.
func (p *parser) isLastOnLine(n int) bool { return p.startsLine(n+1) || p.is(n+1, lexer.EOF) }

func (p *parser) startsUse(n int) bool {
	if !p.isWord(n, "Use") && !p.isOneOf(n, foreignUses...) && !isMisspelt(p.text(n), "Use") {
		return false
	}
	target := p.pastColons(n + 1)
	return p.isWord(n, "Use") && p.isLastOnLine(target-1) || p.isWordLike(target) && p.isLastOnLine(target)
}

func (p *parser) startsVariable(n int) bool {
	if !p.isName(n) || !p.isWordLike(n+1) || p.startsLine(n+1) {
		return p.isOneOf(n, "Var", "Const") && p.is(n+1, lexer.Colon) && p.isName(n+2) && p.isOperator(n+3, Assign)
	}
	if p.isOneOf(n, "Var", "Const") {
		return true
	}
	return p.isOperator(n+2, Assign) && (p.isOneOf(n, foreignVariables...) || isMisspelt(p.text(n), "Var") || isMisspelt(p.text(n), "Const"))
}

func (p *parser) startsProcedure(n int) bool {
	if !p.isName(n+1) || p.startsLine(n+1) {
		return false
	}
	return p.isWord(n, "Action") || p.is(n+2, lexer.LeftParen) && (p.isOneOf(n, foreignProcedures...) || isMisspelt(p.text(n), "Action"))
}

func (p *parser) startsHandler(n int) bool {
	if p.isWord(n, "EVERY") {
		return p.startsOperand(p.pastColons(n+1)) && (!p.is(n+1, lexer.Colon) || p.opensBlockAhead(n)) || p.is(n+1, lexer.LeftBrace)
	}
	event := p.pastColons(n + 1)
	if p.isWord(n, "ON") {
		return p.isName(n+1) || p.is(n+1, lexer.LeftBrace) || p.opensBlockAhead(n)
	}
	return p.isWordLike(event) && p.opensBody(event+1) && (p.isWord(n, "WHEN") || p.is(event, lexer.Number) && isMisspelt(p.text(n), "EVERY"))
}

// startsEventAlone recognises "touch {" and "onTouch () {".
func (p *parser) startsEventAlone(n int) bool {
	return p.isName(n) && (p.is(n+1, lexer.LeftBrace) || p.is(n+1, lexer.LeftParen) && p.is(n+2, lexer.RightParen) && p.is(n+3, lexer.LeftBrace) ||
		p.is(n+1, lexer.Name) && p.is(n+2, lexer.LeftBrace) && !p.isOneOf(n, "REPEAT"))
}

// opensBlockAhead reports whether a "{" comes soon, on the same line.
func (p *parser) opensBlockAhead(n int) bool {
	const farthest = 6
	for i := n + 1; i <= n+farthest && !p.startsLine(i) && !p.is(i, lexer.LeftBracket); i++ {
		if p.is(i, lexer.LeftBrace) {
			return true
		}
	}
	return false
}

// startsScriptMember is true of a variable or a handler, but not of the same
// words as values: "image: var  colour: red".
func (p *parser) startsScriptMember(n int) bool {
	return p.isOneOf(n, "Var", "Const", "ON", "EVERY") && !p.is(n+1, lexer.Colon) && !p.startsMember(n+1) && !p.startsMap(n+1) &&
		(p.startsVariable(n) || p.startsHandler(n))
}

func (p *parser) resumesMembers(n int) bool { return p.startsMember(n) || p.startsScriptMember(n) }

func (p *parser) resumesParameters(n int) bool { return p.startsMember(n) || p.is(n, lexer.LeftBrace) }

func (p *parser) startsAssignment(n int) bool {
	return p.isName(n) && (p.isAssigning(n+1) || p.isOperator(n+1, dot) && p.isAssigning(n+3))
}

// startsSureStatement is true of what can only be a statement, or a call.
func (p *parser) startsSureStatement(n int) bool {
	return p.startsAssignment(n) || p.startsKnownAction(n) ||
		p.is(n, lexer.Name) && p.is(n+1, lexer.LeftParen) && !p.isOneOf(n, "IF", "EVERY", "AND", "OR", "NOT", "COUNT") ||
		p.isOneOf(n, "WAIT", "REPEAT", "FOR") && p.isWordLike(n+1)
}

func (p *parser) resumesStatements(n int) bool {
	return p.startsSureStatement(n) || p.startsAction(n) || p.resumesChecks(n) || p.startsScriptMember(n)
}

func (p *parser) startsForeignLoop(n int) bool {
	return p.isOneOf(n, foreignLoops...) && (!p.is(n+1, lexer.LeftParen) || p.headsBlock(n))
}

// headsBlock recognises "word (...) {", which no call can be: a call has no
// block after it.
func (p *parser) headsBlock(n int) bool {
	const farthest = 64
	if !p.isName(n) || !p.is(n+1, lexer.LeftParen) {
		return false
	}
	for i, depth := n+1, 0; i < n+farthest; i++ {
		if p.is(i, lexer.LeftParen) {
			depth++
		} else if p.is(i, lexer.RightParen) {
			depth--
		}
		if depth == 0 {
			return p.opensBody(i + 1)
		}
	}
	return false
}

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
	case p.isOneOf(0, foreignElseIfs...) && !p.atAssignment():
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
