package parser

import (
	"strings"

	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/lexer"
)

// The tests in lookahead.go recognise a construct that is written correctly.
// These recognise one even when a symbol is missing or a word is misspelt. Each
// looks at the place n tokens ahead, and takes nothing. Their names say what
// they are for:
//
//	startsX   an X seems to start here
//	resumesX  after skipping a mistake inside an X, parsing can go on here
//	endsX     the X that is being parsed has ended here, without its closer

// maxWordsInName bounds the lookahead for a name that was typed with spaces.
const maxWordsInName = 4

// isName also accepts what an author may take for one, such as "my-level".
func (p *parser) isName(n int) bool { return p.is(n, lexer.Name) || p.is(n, lexer.Bare) }

func (p *parser) isWordLike(n int) bool {
	const words = 1<<lexer.Name | 1<<lexer.Number | 1<<lexer.Bare | 1<<lexer.String
	return words>>p.peek(n).Kind&1 != 0
}

func (p *parser) isLevelProperty(n int) bool { return schema.Level.Property(p.text(n)) != nil }

// isColon also accepts the "=" of other languages.
func (p *parser) isColon(n int) bool {
	return p.is(n, lexer.Colon) || p.is(n, lexer.Operator) && p.text(n) == "="
}

func (p *parser) isComparison(n int) bool {
	return p.is(n, lexer.Operator) && strings.ContainsAny(p.text(n), "<>=≤≥≠")
}

// pastColons returns the first place from n that is not a colon.
func (p *parser) pastColons(n int) int {
	for last := n + 2; n < last && p.isColon(n); {
		n++
	}
	return n
}

// wordsOnLine counts the words in a row, on one line.
func (p *parser) wordsOnLine(n int) int {
	words := 0
	for words < maxWordsInName && p.isWordLike(n+words) && (words == 0 || !p.startsLine(n+words)) {
		words++
	}
	return words
}

func (p *parser) startsLine(n int) bool { return p.peek(n).StartsLine }

func (p *parser) opensBody(n int) bool { return p.is(p.pastColons(n), lexer.LeftBrace) }

// startsDeclaration is the strict test, for inside another declaration that
// lacks its "}". Nothing that is right can pass it there.
func (p *parser) startsDeclaration(n int) bool {
	if !p.isName(n) || !p.isWordLike(n+1) || !p.startsLine(n) && !p.isType(n) {
		return false
	}
	if p.isColon(n-1) && p.startsMap(n+1) || p.startsPastedMatrix(n) || p.startsNamedMap(n) {
		return false
	}
	if p.isInScript(n) {
		return false
	}
	if !p.isType(n) {
		return !p.startsLine(n+1) && !p.isWord(n, "IF") && !p.isWord(n, "Checks") && p.opensBody(n+2)
	}
	if p.opensBody(n+2) || p.opensBody(n+1+p.wordsOnLine(n+1)) {
		return true
	}
	// A property, if only the "{" is missing.
	first := p.pastColons(n + 2)
	mayBeProperty := p.text(n) == "weapon" && !p.is(n+2, lexer.Colon) // as it would be with its colon
	return !p.is(n-1, lexer.Colon) && p.isName(first) && p.is(first+1, lexer.Colon) && !mayBeProperty
}

// isInScript recognises words of a script that could pass for a declaration's
// type and name: "ON touch {", or "like: coin ON touch {".
func (p *parser) isInScript(n int) bool {
	opensScript := func(n int) bool {
		return p.isWordLike(n+1) && (p.isOneOf(n, "ON", "EVERY", "WHEN", "REPEAT", "FOR", "IN", "AND", "OR", "NOT") || p.isOneOf(n, foreignLoops...))
	}
	isIndented := func() bool {
		return !p.isType(n) && p.indentation(p.next+n) > 0 && p.is(n+2, lexer.LeftBrace) && (p.startsSureStatement(n+3) || p.startsCheck(n+3))
	}
	return opensScript(n) || opensScript(n+1) || p.is(n-1, lexer.Operator) && !p.startsLine(n) || isIndented()
}

// startsFileItem is true of all that can stand at the top of a file, but a declaration.
func (p *parser) startsFileItem(n int) bool {
	return p.isName(n) && p.startsLine(n) && (p.startsUse(n) || p.startsVariable(n) || p.startsProcedure(n))
}

// startsHeader is the generous test, for where a declaration is expected.
func (p *parser) startsHeader(n int) bool {
	switch {
	case !p.isName(n) || p.isWord(n, "Checks") || p.isWord(n, "IF"):
		return false
	case !p.isType(n):
		return p.opensBody(n+1) || p.isWordLike(n+1) && !p.startsLine(n+1) && p.opensBody(n+2)
	case p.is(n+1, lexer.Colon):
		return p.opensBody(n+1) || p.isWordLike(n+2) && p.opensBody(n+3)
	}
	return p.isWordLike(n+1) || p.opensBody(n+1)
}

func (p *parser) resumesFile(n int) bool {
	return p.startsHeader(n) && !p.isInScript(n) && (p.startsLine(n) || p.startsDeclaration(n)) || p.startsFileItem(n)
}

// startsMember is true of anything that a body can hold.
func (p *parser) startsMember(n int) bool {
	return p.isName(n) && (p.is(n+1, lexer.Colon) || p.is(n+1, lexer.LeftBracket))
}

func (p *parser) resumesBody(n int) bool {
	return p.startsMember(n) && !p.startsHeader(n) || p.isWord(n, schema.Map.Name) && p.startsMap(n) ||
		p.isOneOf(n, "ON", "EVERY") && p.startsHandler(n)
}

// startsMap also recognises a misspelt word, or a wrong brace, by the property after it.
func (p *parser) startsMap(n int) bool {
	next := p.pastColons(n + 1)
	if p.isWord(n, schema.Map.Name) {
		return p.is(next, lexer.LeftBrace) && !p.is(next+1, lexer.LeftParen) || p.startsMapProperty(next) || p.startsMapProperty(next+1) ||
			p.startsNamedMap(n)
	}
	return p.isName(n) && p.is(next, lexer.LeftBrace) && p.startsMapProperty(next+1) && !p.isType(n)
}

// startsNamedMap recognises "Map cave: {", written like any other declaration.
func (p *parser) startsNamedMap(n int) bool {
	return p.isWord(n, schema.Map.Name) && p.is(n+1, lexer.Name) && p.opensBody(n+2) && p.startsMapProperty(p.pastColons(n+2)+1) && !p.startsLine(n+1)
}

func (p *parser) startsMapProperty(n int) bool {
	return schema.Map.Property(p.text(n)) != nil && p.startsMember(n)
}

func (p *parser) startsProperty(n int, typ *schema.Type) bool {
	return p.isWordLike(n) && p.isColon(n+1) || typ.Property(p.text(n)) != nil
}

func (p *parser) startsCategory(n int) bool {
	if !p.isName(n) || p.isLevelProperty(n) || p.startsKnownAction(n) {
		return false
	}
	next := p.pastColons(n + 1)
	return p.isKind(n) || next > n+1 && (p.startsMember(next) || p.is(next, lexer.RightBrace) || p.wrapsGroups(next))
}

// wrapsGroups reports whether a bracket holds groups, as in "Coin: [ gem: [".
func (p *parser) wrapsGroups(n int) bool {
	return isOpener(p.peek(n).Kind) && p.isName(n+1) && p.is(n+2, lexer.Colon) && p.is(n+3, lexer.LeftBracket)
}

func (p *parser) startsGroup(n int) bool {
	words := p.wordsOnLine(n)
	if words == 0 || p.startsChecks(n) || p.startsMap(n) || p.startsScriptMember(n) && (words > 1 || p.opensBlockAhead(n)) {
		return false
	}
	next := p.pastColons(n + words)
	hasColon := next > n+words
	if words > 1 {
		return hasColon && p.is(next, lexer.LeftBracket) && !p.isKind(n) && !p.isLevelProperty(n)
	}
	switch p.peek(next).Kind {
	case lexer.LeftBracket:
		isPlace := p.isLevelProperty(n) && p.is(next+1, lexer.Number) // as in "player: [0, 50]"
		return !isPlace && !p.wrapsGroups(next)
	case lexer.LeftParen:
		return !p.isLevelProperty(n) && !p.is(next+1, lexer.Number) && !p.wrapsGroups(next)
	case lexer.LeftBrace:
		return p.is(next+1, lexer.LeftParen)
	case lexer.RightBracket:
		return hasColon && !p.isKind(n) && !p.isLevelProperty(n)
	default:
		return false
	}
}

func (p *parser) startsTuple(n int) bool {
	return p.is(n, lexer.LeftParen) && !p.is(n+1, lexer.LeftParen) && !p.is(n+1, lexer.RightBracket)
}

// startsAnyTuple is for inside a list of them, where "(" may be wrong or missing.
func (p *parser) startsAnyTuple(n int) bool {
	return p.is(n, lexer.LeftParen) || isOpener(p.peek(n).Kind) && p.startsValue(n+1) && !p.is(n+1, lexer.LeftParen) ||
		p.isWordLike(n) && p.is(n+1, lexer.Comma) && (p.isWordLike(n+2) || p.is(n+2, lexer.Colour))
}

func (p *parser) startsPair(n int) bool {
	return p.is(n, lexer.String) && p.isColon(n+1) && (p.is(n+2, lexer.Name) || p.is(n+2, lexer.Colour)) && !p.startsLine(n+2)
}

func (p *parser) startsRow(n int) bool { return isOpener(p.peek(n).Kind) || p.is(n, lexer.Number) }

func (p *parser) startsBracketedRow(n int) bool {
	return p.is(n, lexer.LeftBracket) && p.is(n+1, lexer.Number)
}

// startsMatrix tells a maze's two forms of exit apart: one ends in a word.
func (p *parser) startsMatrix(n int) bool {
	const side = len("(0,0,")
	return p.is(n, lexer.LeftBracket) && !p.isName(n+side) || isOpener(p.peek(n+1).Kind) && !p.isName(n+1+side)
}

// startsPastedMatrix recognises a matrix that was pasted from a script: "var map = [".
func (p *parser) startsPastedMatrix(n int) bool {
	return p.isWord(n, "var") && p.isName(n+1) && (p.isOperator(n+2, Assign) && isOpener(p.peek(n+3).Kind) && !p.is(n+3, lexer.LeftParen) ||
		schema.Maze.Property(p.text(n+1)) != nil && !p.startsLine(n+1))
}

func (p *parser) resumesTuples(n int) bool { return p.is(n, lexer.LeftParen) || p.startsMember(n) }

// startsChecks also recognises a misspelt or missing heading by the check after it.
func (p *parser) startsChecks(n int) bool {
	next := p.pastColons(n + 1)
	return p.isWord(n, "Checks") || p.startsCheck(n) ||
		p.isName(n) && p.is(next, lexer.LeftBracket) && p.startsCheck(next+1)
}

// startsCheck leaves "if" free to be the name of a subtype or an instance.
func (p *parser) startsCheck(n int) bool {
	if !p.isWord(n, "IF") {
		return false
	}
	next := p.peek(p.pastColons(n + 1)).Kind
	return next == lexer.LeftParen || next == lexer.Name || next == lexer.Number || next == lexer.LeftBrace
}

// startsAnyCheck is for inside a list of checks, where "IF" may be wrong or missing.
func (p *parser) startsAnyCheck(n int) bool {
	if p.isName(n) && !p.isLevelProperty(n) && !p.isKind(n) {
		return p.isWord(n, "IF") || p.is(p.pastColons(n+1), lexer.LeftParen)
	}
	next := p.pastColons(n)
	return p.is(next, lexer.LeftParen) && !p.startsCheck(next+1) && !isCloser(p.peek(next+1).Kind)
}

func (p *parser) resumesChecks(n int) bool {
	return p.startsCheck(n) || p.startsMember(n) && !p.startsAction(n)
}

// resumesCheck is true of what may follow a check's condition.
func (p *parser) resumesCheck(n int) bool {
	return p.is(n, lexer.LeftBrace) || p.startsKnownAction(n) || p.isWord(n, "IF") && p.startsLine(n) && p.isColon(n+1)
}

func (p *parser) startsAction(n int) bool {
	hasVerb := p.is(n+1, lexer.Colon) && p.is(n+2, lexer.Name) && // as "Player: Heal (1)" and "Player: Kill" have
		(p.is(n+3, lexer.LeftParen) || p.isWord(n, "Player") && !p.is(n+3, lexer.Colon))
	if !p.isName(n) || p.startsCheck(n) || p.isLevelProperty(n) && !p.startsKnownAction(n) && !hasVerb {
		return false
	}
	verb := p.pastColons(n + 1)
	return p.is(verb, lexer.LeftParen) || p.startsKnownAction(n) ||
		p.isName(verb) && !p.startsMember(verb) && (verb > n+1 || p.is(verb+1, lexer.LeftParen))
}

func (p *parser) startsKnownAction(n int) bool {
	verb := p.pastColons(n + 1)
	if p.isWord(n, "Game") && (p.isWord(verb, "Win") || p.isWord(verb, "Lose") || p.isWord(verb, "Goto")) {
		return !p.is(verb+1, lexer.Colon)
	}
	return p.isName(n) && (p.isWord(verb, "Add") || p.isWord(verb, "Remove")) &&
		(p.is(p.pastColons(verb+1), lexer.LeftParen) || p.isKind(n) && (p.isName(verb+1) || isOpener(p.peek(verb+1).Kind) && p.isName(verb+2)))
}

// isPlainItem settles the common case in a tuple before any test for mistakes.
func (p *parser) isPlainItem(parens *bracket) bool {
	next := p.peek(1).Kind
	return (p.at(lexer.Number) || p.at(lexer.Name)) && (next == lexer.Comma || next == lexer.RightParen) && parens.opened == parens.opener
}

// The tests below say that a construct has ended without its closer.

func (p *parser) endsList() bool {
	return p.isName(0) && (p.startsMember(0) || p.startsPastedMatrix(0) || p.startsScriptMember(0))
}

func (p *parser) endsMap() bool {
	startsOuter := p.startsMember(0) && (p.isKind(0) || p.isLevelProperty(0) || p.isWord(0, "Checks")) || p.startsScriptMember(0)
	return startsOuter && p.lacks(lexer.RightBrace)
}

func (p *parser) endsChecks() bool {
	return p.startsScriptMember(0) || !p.startsAnyCheck(0) && p.resumesChecks(0)
}

// valuesAhead counts the values left in a tuple, as far as any tuple goes.
func (p *parser) valuesAhead() int {
	const farthest = 16
	values := 0
	for n := 0; n < farthest && (p.startsValue(n) || p.is(n, lexer.Comma)); n++ {
		if p.startsValue(n) {
			values++
		}
	}
	return values
}

// runOn counts the tokens that follow a property's value as if they were part
// of it: "my art.png", "0,5" or "rgb(1, 2, 3)".
func (p *parser) runOn(typ *schema.Type) int {
	if isOpener(p.token.Kind) {
		return 0
	}
	inParens := false
	for n := 1; ; n++ {
		switch {
		case p.startsLine(n):
			return n - 1
		case p.is(n, lexer.LeftParen) && !inParens && p.peek(n).Span.Start == p.peek(n-1).Span.End:
			inParens = true
		case p.is(n, lexer.RightParen) && inParens:
			inParens = false
		case p.is(n, lexer.Comma) && (inParens || p.is(n+1, lexer.Number) && !p.startsLine(n+1) && !p.isColon(n+2)):
		case !p.isWordLike(n) && !p.is(n, lexer.Colour),
			p.startsProperty(n, typ), p.startsMember(n), p.startsPastedMatrix(n), p.isType(n), p.startsCheck(n), p.startsMap(n),
			p.startsScriptMember(n):
			return n - 1
		}
	}
}

func (p *parser) endsTuple(parens *tupleBracket) bool {
	items := len(parens.tuple.Items)
	if parens.opened == lexer.EOF && items > 0 && p.token.StartsLine && (items >= parens.arity || !p.is(-1, lexer.Comma)) {
		return true
	}
	startsAnother := isOpener(p.token.Kind) && items > 0 && !p.atFormula() || p.endsList() ||
		p.isName(0) && (p.is(1, lexer.LeftParen) || p.isName(1) && !p.startsLine(1)) && p.startsAction(0)
	return startsAnother && (p.token.StartsLine || p.lacks(closerOf(parens.opener)))
}
