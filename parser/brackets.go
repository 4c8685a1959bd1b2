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
	what   string // for messages
	opener lexer.Kind
	insert string // the text of a missing opener
	// startsItem reports whether the token n ahead plainly starts an item.
	startsItem func(p *parser, n int) bool
}

var (
	bodyBraces      = construct{"the body", lexer.LeftBrace, " {", (*parser).resumesBody}
	mapBraces       = construct{"the map", lexer.LeftBrace, " {", (*parser).startsMapProperty}
	tuplesBrackets  = construct{"the list", lexer.LeftBracket, " [", (*parser).startsTuple}
	checksBrackets  = construct{"the list of checks", lexer.LeftBracket, " [", (*parser).startsAnyCheck}
	headlessChecks  = construct{"the list of checks", lexer.LeftBracket, "Checks: [ ", (*parser).startsAnyCheck}
	checkBraces     = construct{"the list of actions", lexer.LeftBrace, " {", (*parser).startsKnownAction}
	conditionParens = construct{"the condition", lexer.LeftParen, "(", never}
	tupleParens     = construct{"the tuple", lexer.LeftParen, "(", never}
	matrixBrackets  = construct{"the matrix", lexer.LeftBracket, " [", (*parser).startsBracketedRow}
	rowBrackets     = construct{"the row", lexer.LeftBracket, "[", never}
	listBrackets    = construct{"the list", lexer.LeftBracket, " [", never}
)

func never(*parser, int) bool { return false }

// A bracket is a construct that is being parsed.
type bracket struct {
	*construct
	opened lexer.Kind // what it really began with; EOF for no bracket at all
	span   diag.Span  // of that, or where it belongs
	from   int        // the index of its first token
	quiet  bool       // an error here would be an echo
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
		if p.at(c.opener) && c != &conditionParens && isTooMany && p.isExtraOpener() {
			p.dropExtra("")
		}
		return b
	}
	b.quiet = p.isEcho()
	b.unsure = c == &checkBraces && p.is(1, c.opener) // it may only be late
	p.markError()
	p.tally(c.opener, 1)
	if isOpener(b.opened) && !c.startsItem(p, 0) {
		p.tally(b.opened, -1)
		p.advance()
	} else if b.opened, b.span = lexer.EOF, p.token.Span.Before(); c.insert[0] == ' ' {
		b.span = p.gap()
	}
	return b
}

// more reports whether another item may follow. It drops extra closers.
func (p *parser) more(b *bracket) bool {
	p.onLook.call()
	for isCloser(p.token.Kind) {
		if !p.isExtraCloser(b) {
			return false
		}
		p.dropExtra("")
	}
	return !p.at(lexer.EOF) && !p.startsDeclaration(0)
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
		return b.startsItem(p, next) && p.hasSpare(p.token.Kind) // it comes too early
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
	if b.opened == b.opener && p.accept(closer) {
		return
	}
	var fix []diag.Edit
	var d diag.Diagnostic
	switch {
	case p.accept(closer):
	case p.closes(b):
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
		d.Fix = sureIf(!b.unsure || b.construct != &checkBraces, d.Fix...)
		p.add(d)
	}
}

// describe names a construct for a message.
func (p *parser) describe(b *bracket) string {
	if b.construct == &bodyBraces && p.declaring.Text != "" {
		return "the body of " + plain.Quote(p.declaring.Text)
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
