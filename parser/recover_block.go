package parser

import (
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/lexer"
)

// Blocks nest, so counting braces shows that one is missing or extra, but not
// which. The indentation usually does: people indent what they mean to be inside.

// openBlock is open, for a block. It passes over the ":" or "then" of other languages.
func (p *parser) openBlock(c *construct) bracket {
	p.scriptStart = p.next + 1
	if p.at(lexer.Colon) && p.is(1, lexer.LeftBrace) {
		p.dropExtra("there is no colon before the `{` of a block")
	} else if p.at(lexer.Colon) || p.isOneOf(0, "then", "do") && !p.atAssignment() {
		p.report(diag.Diagnostic{
			Code: code.ForeignStatement, Span: p.token.Span,
			Message: "a block starts with `{`, not " + p.found(),
			Help:    "put its statements between `{` and `}`",
		})
		p.skipToken()
		p.markError()
	}
	return p.open(c)
}

// indentation returns how much white space starts the line of the token at an index.
func (p *parser) indentation(index int) int {
	const farthest = 256 // keeps the time linear on one very long line
	for steps := 0; index > 0 && !p.tokens[index].StartsLine && steps < farthest; steps++ {
		index--
	}
	before := p.source.Slice(diag.Span{Start: p.source.Base, End: p.tokens[index].Span.Start})
	return len(before) - len(strings.TrimRight(before, " \t"))
}

// outdent says how much less the token n ahead is indented than the line on
// which a block opened. It is negative for a token that is indented further,
// or that does not start its line.
func (p *parser) outdent(b *bracket, n int) int {
	if !p.startsLine(n) {
		return -1
	}
	return p.indentation(b.from-1) - p.indentation(p.next+n)
}

// endsBlock reports whether a block has ended without its "}".
func (p *parser) endsBlock(b *bracket) bool {
	if b.opened == lexer.EOF && p.next > b.from && p.lacks(lexer.RightBrace) && (p.outdent(b, 0) >= 0 || !p.tokens[b.from].StartsLine) {
		return true // as in C, where one statement needs no braces
	}
	startsOuter := p.startsMember(0) && !p.startsAction(0) && !p.startsCheck(0) && !p.isOperator(2, Assign) || p.atHandler() ||
		b.construct == &innerBraces && p.atElse()
	if b.construct == &checkBraces && !p.startsLine(0) && p.startsCheck(0) && p.is(1, lexer.Colon) {
		startsOuter = true
	}
	return (startsOuter || p.outdent(b, 0) >= 0) && p.lacks(lexer.RightBrace)
}

// isOuterCloser reports whether the "}" here belongs to something around a
// block that lacks its own.
func (p *parser) isOuterCloser(b *bracket) bool {
	if !b.isBlock || !p.at(lexer.RightBrace) {
		return false
	}
	isBraceless := b.opened == lexer.EOF && !p.tokens[b.from].StartsLine
	return (p.outdent(b, 0) > 0 || isBraceless) && p.lacks(lexer.RightBrace)
}

// closesBlockEarly reports whether the "}" here, of which there is one too many,
// is followed by more of its block. The token n ahead is the next.
func (p *parser) closesBlockEarly(b *bracket, n int) bool {
	isInside := p.startsLine(n) && p.outdent(b, n) < 0 && !isCloser(p.peek(n).Kind)
	isDoubled := p.is(n, lexer.RightBrace) && p.isWord(n+1, "ELSE") && !p.startsLine(n) && p.outdent(b, 0) == 0
	return isDoubled || isInside && p.resumesStatements(n) || b.construct != &innerBraces && p.startsSureStatement(n) && !p.startsProperty(n, schema.Level) ||
		b.construct == &checkBraces && p.startsKnownAction(n)
}

// endsBody reports whether a declaration that lacks its "}" is followed by a
// variable of the file, which would otherwise pass for one of its own.
func (p *parser) endsBody() bool {
	return p.is(1, lexer.Name) && (p.atVariable() || p.atProcedure()) && p.startsLine(0) && p.indentation(p.next) == 0 && !p.startsPastedMatrix(0) && p.lacks(lexer.RightBrace)
}

// endsExpression reports whether round brackets in a script have ended without
// their ")".
func (p *parser) endsExpression(b *bracket) bool {
	startsAnother := p.at(lexer.LeftBrace) || p.at(lexer.Comma) && b.construct == &expressionParens || p.startsLine(0) || p.startsSureStatement(0) && !p.inTest && !p.is(-1, lexer.Comma) && !p.is(-1, lexer.LeftParen)
	return startsAnother && (b.opened == lexer.EOF || p.lacks(lexer.RightParen))
}
