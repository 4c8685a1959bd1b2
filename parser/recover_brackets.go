package parser

import (
	"fmt"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
)

// Every bracketed rule of the grammar is parsed in the same way:
//
//	b := p.open(&construct)
//	for p.more(&b) { ...one item... }
//	p.close(&b)
//
// These three repair a bracket that is missing, extra or of the wrong shape.

// A construct is a bracketed rule.
type construct struct {
	what    string // for messages
	opener  lexer.Kind
	insert  string // the text of a missing opener
	isBlock bool
	// startsItem reports whether the token n ahead plainly starts an item.
	startsItem func(p *parser, n int) bool
}

var (
	bodyBraces       = construct{"the body", lexer.LeftBrace, " {", false, (*parser).resumesBody}
	mapBraces        = construct{"the map", lexer.LeftBrace, " {", false, (*parser).startsMapProperty}
	tuplesBrackets   = construct{"the list", lexer.LeftBracket, " [", false, (*parser).startsTuple}
	checksBrackets   = construct{"the list of checks", lexer.LeftBracket, " [", false, (*parser).startsAnyCheck}
	headlessChecks   = construct{"the list of checks", lexer.LeftBracket, "Checks: [ ", false, (*parser).startsAnyCheck}
	tupleParens      = construct{"the tuple", lexer.LeftParen, "(", false, never}
	matrixBrackets   = construct{"the matrix", lexer.LeftBracket, " [", false, (*parser).startsBracketedRow}
	rowBrackets      = construct{"the row", lexer.LeftBracket, "[", false, never}
	listBrackets     = construct{"the list", lexer.LeftBracket, " [", false, never}
	checkBraces      = construct{"the list of actions", lexer.LeftBrace, " {", true, never}
	outerBraces      = construct{"the block", lexer.LeftBrace, " {", true, never} // of a handler or an Action
	innerBraces      = construct{"the block", lexer.LeftBrace, " {", true, never} // of a statement
	expressionParens = construct{"the expression", lexer.LeftParen, "(", false, never}
	parameterParens  = construct{"the list of parameters", lexer.LeftParen, " (", false, never}
	argumentParens   = construct{"the list of values", lexer.LeftParen, "(", false, never}
)

func never(*parser, int) bool { return false }

// hasEnded reports whether the token plainly starts something after a construct,
// whose closer is therefore missing.
func (p *parser) hasEnded(b *bracket) bool {
	switch b.construct {
	case &bodyBraces:
		return p.endsBody()
	case &mapBraces:
		return p.endsMap()
	case &tuplesBrackets, &matrixBrackets, &listBrackets:
		return p.endsList()
	case &checksBrackets, &headlessChecks:
		return p.endsChecks()
	case &checkBraces, &outerBraces, &innerBraces:
		return p.endsBlock(b)
	case &expressionParens, &parameterParens, &argumentParens:
		return p.endsExpression(b)
	}
	return false // a tuple depends on its count of items: see moreItems
}

// A bracket is a construct that is being parsed.
type bracket struct {
	*construct
	opened lexer.Kind // what it really began with; EOF for no bracket at all
	span   diag.Span  // of that, or where it belongs
	from   int        // the index of its first token
	quiet  bool       // an error here would follow from an earlier one
	unsure bool       // a missing bracket might belong elsewhere
}

// open begins a construct. If the opener is not right, close reports that, so
// that one fix can mend both ends.
func (p *parser) open(c *construct) bracket {
	if isCloser(p.token.Kind) && p.is(1, c.opener) && p.hasSpare(p.token.Kind) {
		p.dropExtra("")
	}
	b := bracket{construct: c, opened: p.token.Kind, span: p.token.Span, from: p.next}
	if p.accept(c.opener) {
		isTooMany := p.is(1, c.opener) == (c == &matrixBrackets) // whose first row opens here too
		mayGroup := c == &expressionParens || c == &argumentParens && !p.is(1, lexer.RightParen) && !p.is(2, lexer.RightParen)
		if p.at(c.opener) && !mayGroup && isTooMany && p.isExtraOpener() {
			p.dropExtra("")
		}
		return b
	}
	b.quiet = p.isFollowOn()
	b.unsure = c.isBlock && p.is(1, c.opener) // it may only be late
	p.markError()
	p.tally(c.opener, 1)
	isReversed := c.isBlock && p.at(lexer.RightBrace) && !p.startsLine(0) && p.hasSpare(lexer.RightBrace)
	if isOpener(b.opened) && !c.startsItem(p, 0) || isReversed {
		p.tally(b.opened, -1)
		p.advance()
		return b
	}
	b.opened, b.span = lexer.EOF, p.token.Span.Before()
	if c.insert[0] == ' ' {
		b.span = p.gap()
	}
	return b
}

// more reports whether another item may follow. It drops extra closers.
func (p *parser) more(b *bracket) bool {
	if p.at(lexer.LeftParen) && b.construct == &tuplesBrackets { // most of a large file
		return true
	}
	for isCloser(p.token.Kind) {
		if !p.isExtraCloser(b) {
			return false
		}
		p.dropExtra("")
	}
	return !p.at(lexer.EOF) && !p.startsDeclaration(0) && !p.hasEnded(b)
}

// isExtraOpener reports whether no closer, of any shape, is left for the token.
func (p *parser) isExtraOpener() bool {
	return p.lacks(closerOf(p.token.Kind)) &&
		!p.hasSpare(lexer.RightParen) && !p.hasSpare(lexer.RightBracket) && !p.hasSpare(lexer.RightBrace)
}

func (p *parser) isExtraCloser(b *bracket) bool {
	if p.at(closerOf(b.opener)) {
		next := 1
		if p.peek(next).Kind == lexer.Comma {
			next++
		}
		isEarly := b.startsItem(p, next) || b.isBlock && p.closesBlockEarly(b, next)
		return isEarly && p.hasSpare(p.token.Kind)
	}
	return p.hasSpare(p.token.Kind) && !p.closes(b)
}

// closes reports whether the token, of whatever shape, was meant to close b.
func (p *parser) closes(b *bracket) bool {
	closer := closerOf(b.opener)
	return p.at(closer) || isCloser(p.token.Kind) && p.hasSpare(p.token.Kind) && p.lacks(closer)
}

// close ends a construct.
func (p *parser) close(b *bracket) {
	closer := closerOf(b.opener)
	isOuter := p.isOuterCloser(b)
	if b.opened == b.opener && !isOuter && p.accept(closer) {
		return
	}
	var fix []diag.Edit
	var d diag.Diagnostic
	switch {
	case !isOuter && p.accept(closer):
	case !isOuter && p.closes(b):
		d = p.wrongCloser(b)
		fix = append(fix, diag.Edit{Span: p.token.Span, Text: closer.String()})
		p.tally(p.token.Kind, -1)
		p.tally(closer, 1)
		p.advance()
	default:
		d = p.missingCloser(b)
		fix = append(fix, p.closerInsertion(b))
		p.tally(closer, 1)
	}
	if b.opened == b.opener {
		d.Fix = sureIf(!b.unsure, fix...)
		p.report(d)
	} else if !b.quiet {
		d = p.badOpener(b, fix)
		d.Fix = sureIf(!b.unsure || !b.isBlock, d.Fix...)
		p.add(d)
	}
}

// describe names a construct for a message.
func (p *parser) describe(b *bracket) string {
	if b.construct == &bodyBraces && p.declaring.Text != "" {
		return "the body of " + plain.Quote(p.declaring.Text)
	}
	if b.construct == &expressionParens && p.inTest {
		return "the condition"
	}
	return b.what
}

func (p *parser) wrongCloser(b *bracket) diag.Diagnostic {
	closer := closerOf(b.opener)
	return diag.Diagnostic{
		Code: code.WrongBracket, Span: p.token.Span,
		Message: fmt.Sprintf("%s ends with `%s`, not `%s`", p.describe(b), closer, p.token.Kind),
		Related: []diag.Label{{Span: b.span, Text: "opened here"}},
		Help:    fmt.Sprintf("write `%s`", closer),
	}
}

func (p *parser) missingCloser(b *bracket) diag.Diagnostic {
	closer := closerOf(b.opener)
	return diag.Diagnostic{
		Code: code.MissingCloser, Span: p.gap(),
		Message: fmt.Sprintf("%s is missing its closing `%s`", p.describe(b), closer),
		Label:   fmt.Sprintf("expected `%s` before %s", closer, p.found()),
		Related: []diag.Label{{Span: b.span, Text: "opened here"}},
		Help:    fmt.Sprintf("add `%s`", closer),
	}
}

// badOpener reports a missing or wrong opener, given the fix for the closer.
func (p *parser) badOpener(b *bracket, closerFix []diag.Edit) diag.Diagnostic {
	opener, closer := b.opener, closerOf(b.opener)
	d := diag.Diagnostic{
		Code: code.MissingOpener, Span: b.span,
		Message: fmt.Sprintf("%s is missing its opening `%s`", p.describe(b), opener),
		Help:    fmt.Sprintf("add `%s`", opener),
		Fix:     append([]diag.Edit{{Span: b.span, Text: b.insert}}, closerFix...),
	}
	switch {
	case b.opened != lexer.EOF:
		d.Code, d.Fix[0].Text = code.WrongBracket, opener.String()
		d.Message = fmt.Sprintf("%s starts with `%s`, not `%s`", p.describe(b), opener, b.opened)
		d.Help = fmt.Sprintf("write it between `%s` and `%s`", opener, closer)
	case b.construct == &headlessChecks:
		d.Message, d.Help = "a check goes in the level's list of checks", "put `Checks: [` before it and `]` after it"
	case closerFix != nil:
		d.Message = fmt.Sprintf("%s goes between `%s` and `%s`", p.describe(b), opener, closer)
		d.Help = fmt.Sprintf("add `%s` and `%s`", opener, closer)
	}
	return d
}

// closerInsertion adds a closer, on a line of its own if its items have theirs.
func (p *parser) closerInsertion(b *bracket) diag.Edit {
	closer := closerOf(b.opener).String()
	isSpread := p.source.Line(b.span.Start) != p.source.Line(p.gap().Start)
	switch {
	case b.opener != lexer.LeftParen && b.construct != &rowBrackets && isSpread && (p.token.StartsLine || p.at(lexer.EOF)):
		lineEnd := p.source.Line(p.gap().Start).After() // past any comment
		return diag.Edit{Span: lineEnd, Text: p.source.NewLineLike(b.span.Start) + closer}
	case b.opener == lexer.LeftBrace, p.peek(-1).Kind == lexer.Bare:
		closer = " " + closer
	}
	return diag.Edit{Span: p.gap(), Text: closer}
}

func isOpener(kind lexer.Kind) bool {
	return kind == lexer.LeftParen || kind == lexer.LeftBracket || kind == lexer.LeftBrace
}

func isCloser(kind lexer.Kind) bool { return isOpener(kind - 1) }

func closerOf(opener lexer.Kind) lexer.Kind { return opener + 1 }
