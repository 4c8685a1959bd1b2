package parser

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/lexer"
)

// These tests are like those of recover_guess.go, for scripts.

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
	isEvery := p.is(event, lexer.Number) && isMisspelt(p.text(n), "EVERY") && !p.isType(n) // "Enemy" is near enough
	return p.isWordLike(event) && p.opensBody(event+1) && (p.isWord(n, "WHEN") || isEvery)
}

// startsEventAlone recognises "touch {" and "onTouch () {".
func (p *parser) startsEventAlone(n int) bool {
	return p.isName(n) && (p.is(n+1, lexer.LeftBrace) || p.is(n+1, lexer.LeftParen) && p.is(n+2, lexer.RightParen) && p.is(n+3, lexer.LeftBrace) ||
		p.is(n+1, lexer.Name) && p.is(n+2, lexer.LeftBrace) && !p.isOneOf(n, "REPEAT"))
}

// startsEventAsProperty recognises "onTouch: { Win () }".
func (p *parser) startsEventAsProperty(n int, typ *schema.Type) bool {
	return p.isName(n) && typ.Property(p.text(n)) == nil && p.is(n+1, lexer.Colon) && p.is(n+2, lexer.LeftBrace) &&
		(p.startsSureStatement(n+3) || p.isWord(n+3, "IF"))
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
