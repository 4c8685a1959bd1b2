package parser

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/lexer"
)

// maxDepth bounds the nesting of values, blocks and expressions, and with it the stack
// of every function that walks a tree.
const maxDepth = 200

// resetRecovery forgets what was known of the last item at the top of the file.
func (p *parser) resetRecovery() {
	p.balance, p.abandoned, p.declaring = balance{from: p.next}, false, Name{}
	if p.startsLine(0) {
		p.scriptStart = 0
	}
}

// skipToken is advance, for a token that has no place in the tree.
func (p *parser) skipToken() diag.Span { return p.move(Skip) }

// putBack undoes the last advance.
func (p *parser) putBack() {
	p.next--
	p.token = p.tokens[p.next]
	p.tracer.step(PutBack, nil)
}

// report records an error at the current token, unless it follows from an earlier one.
func (p *parser) report(d diag.Diagnostic) {
	if !p.isFollowOn() {
		p.emit(d)
	}
	p.markError()
}

// add records an error about text that has been parsed already.
func (p *parser) add(d diag.Diagnostic) {
	if !p.abandoned {
		p.emit(d)
	}
	p.errors++
}

func (p *parser) emit(d diag.Diagnostic) {
	p.tracer.step(Report, &d)
	p.problems.Add(d)
}

func (p *parser) isFollowOn() bool { return p.next == p.lastError || p.token.Faulty || p.abandoned }

func (p *parser) markError() {
	p.lastError = p.next
	p.errors++
}

// reportFault passes on a mistake that the lexer found, unless it is only the
// punctuation of a sentence that was meant as a comment.
func (p *parser) reportFault(d diag.Diagnostic) {
	for len(p.prose) > 0 && p.prose[0].End <= d.Span.Start {
		p.prose = p.prose[1:]
	}
	if len(p.prose) == 0 || d.Span.Start < p.prose[0].Start {
		p.problems.Add(d)
	}
}

// hasFault reports whether the lexer reported anything from a start to here.
func (p *parser) hasFault(start diag.Span) bool {
	if !p.hasFaults {
		return false
	}
	for i := p.next - 1; i >= 0 && p.tokens[i].Span.Start >= start.Start; i-- {
		if p.tokens[i].Faulty {
			return true
		}
	}
	return false
}

// found names the current token for a message.
func (p *parser) found() string {
	if p.at(lexer.EOF) {
		return "the end of the file"
	}
	return plain.Quote(p.text(0))
}

// here is the place to point at for something that should have come next.
func (p *parser) here() diag.Span {
	if p.at(lexer.EOF) || p.token.StartsLine {
		return p.gap()
	}
	return p.token.Span
}

func sureIf(sure bool, fix ...diag.Edit) []diag.Edit {
	if !sure {
		return nil
	}
	return fix
}

func isMisspelt(text, word string) bool { return spelling.Among(text, word).Word != "" }

func isSurely(text, word string) bool { return spelling.Among(text, word).IsSure() }

// colon takes the colon that must follow a name.
func (p *parser) colon(after Name) {
	if !p.optionalColon() {
		p.report(diag.Diagnostic{
			Code: code.MissingColon, Span: after.Span().After(),
			Message: "a colon is missing after " + plain.Quote(after.Text),
			Help:    "write " + plain.Quote(after.Text+":"),
			Fix:     []diag.Edit{{Span: after.Span().After(), Text: p.colonText(after.Span())}},
		})
	}
}

// colonText is a colon to put after a span, with a space if none is there.
func (p *parser) colonText(after diag.Span) string {
	if after.End == p.token.Span.Start {
		return ": "
	}
	return ":"
}

func (p *parser) optionalColon() bool {
	if !p.isColon(0) {
		return false
	}
	if !p.at(lexer.Colon) {
		p.report(diag.Diagnostic{
			Code: code.MissingColon, Span: p.token.Span,
			Message: "a name is followed by a colon, not `=`",
			Help:    "write " + plain.Quote(p.text(-1)+":"),
			Fix:     []diag.Edit{{Span: p.withSpaceBefore(p.token.Span), Text: ":"}},
		})
	}
	p.advance()
	for p.at(lexer.Colon) {
		p.dropExtra("")
	}
	return true
}

// withSpaceBefore widens a span over the spaces between it and the last token.
func (p *parser) withSpaceBefore(span diag.Span) diag.Span {
	if strings.Trim(p.source.Slice(diag.Span{Start: p.gap().Start, End: span.Start}), " ") == "" {
		return p.gap().To(span)
	}
	return span
}

// commaBefore takes the comma after an item of a list. One is needed only if
// another item follows.
func (p *parser) commaBefore(startsItem func(n int) bool) {
	if !p.accept(lexer.Comma) && startsItem(0) && !p.endsList() && !p.startsDeclaration(0) {
		p.report(diag.Diagnostic{
			Code: code.MissingComma, Span: p.gap(),
			Message: "a comma is missing between two items of this list",
			Help:    "add `,`", Fix: []diag.Edit{{Span: p.gap(), Text: ","}},
		})
	}
}

// dropExtra reports a symbol that should not be there, and any repeats of it.
func (p *parser) dropExtra(message string) {
	kind, span := p.token.Kind, p.token.Span
	isFollowOn := p.isFollowOn()
	for first := true; p.at(kind) && (first || p.isAlsoExtra(kind)); first = false {
		p.tally(kind, -1)
		span = span.To(p.skipToken())
	}
	if message == "" {
		message = fmt.Sprintf("there is an extra `%s` here", kind)
	}
	if !isFollowOn {
		p.add(diag.Diagnostic{
			Code: code.ExtraSymbol, Span: span, Message: message,
			Help: "remove it", Fix: []diag.Edit{{Span: span}},
		})
	}
	p.markError()
}

func (p *parser) isAlsoExtra(kind lexer.Kind) bool {
	return p.gap().Start == p.token.Span.Start && !isOpener(kind) && (!isCloser(kind) || p.hasSpare(kind))
}

// expected reports a token that starts nothing, and moves on to one that does.
func (p *parser) expected(what string, resumes func(n int) bool) {
	kind := p.token.Kind
	if kind == lexer.Comma || kind == lexer.Colon && resumes(1) || isOpener(kind) && p.lacks(closerOf(kind)) && resumes(1) {
		p.dropExtra("")
		return
	}
	p.skip("expected "+what+", found "+p.found(), resumes)
}

// followsMistake reports whether the token is only what is left of a line of
// script that has gone wrong already.
func (p *parser) followsMistake() bool {
	const farthest = 64
	for n := 0; n > -farthest && p.next+n > 0 && !p.startsLine(n) && p.next+n >= p.scriptStart && p.scriptStart > 0; n-- {
		if p.peek(n).Faulty || p.peek(n-1).Faulty || p.next+n-1 == p.lastError || p.next+n == p.lastError {
			return true
		}
	}
	return false
}

// skip reports the current token and passes over it and what follows.
func (p *parser) skip(message string, resumes func(n int) bool) {
	if !p.followsMistake() {
		p.report(diag.Diagnostic{Code: code.Unexpected, Span: p.token.Span, Message: message})
	}
	from := p.next
	p.skipQuietly(func(n int) bool { return p.next > from && resumes(n) })
}

// skipQuietly passes over tokens, and whole pairs of brackets, up to the closer
// of the construct that they are in.
func (p *parser) skipQuietly(resumes func(n int) bool) {
	depth := 0
	p.skipTokens(func(n int) bool {
		kind := p.token.Kind
		switch {
		case depth == 0 && (isCloser(kind) || resumes(n)):
			return true
		case isOpener(kind) && p.lacks(closerOf(kind)):
			p.tally(kind, -1)
		case isOpener(kind):
			depth++
		case isCloser(kind):
			depth--
		}
		return false
	})
}

// skipTokens passes over tokens, but never into the next declaration.
func (p *parser) skipTokens(resumes func(n int) bool) {
	start := p.token.Span
	for !p.at(lexer.EOF) && !p.startsDeclaration(0) && !resumes(0) {
		p.skipToken()
	}
	if skipped := p.since(start).span; skipped.End > skipped.Start {
		p.tree.Skipped = append(p.tree.Skipped, skipped)
	}
	p.markError()
}

// nest goes one level deeper. Past the limit, it gives up on the declaration.
func (p *parser) nest() bool {
	if p.depth < maxDepth {
		p.depth++
		return true
	}
	p.lastError = -1 // whatever came before, this must be said
	p.report(diag.Diagnostic{
		Code: code.NestedTooDeep, Span: p.token.Span,
		Message: fmt.Sprintf("brackets are nested more than %d deep, which is the limit", maxDepth),
	})
	p.abandoned = true
	p.skipTokens(func(int) bool { return false })
	return false
}

func (p *parser) unnest() { p.depth-- }

// spacedName takes several words as one name, as in "Level level 2".
func (p *parser) spacedName(words int) Name {
	start := p.token.Span
	for range words {
		p.advance()
	}
	return p.joinedName(p.since(start).span)
}

func (p *parser) joinedName(span diag.Span) Name {
	words := strings.Fields(p.source.Slice(span))
	joined, sure := p.spellingOf(words)
	p.add(diag.Diagnostic{
		Code: code.SpaceInName, Span: span,
		Message: "a name cannot have a space in it",
		Help:    "write " + plain.Quote(joined),
		Fix:     sureIf(sure, diag.Edit{Span: span, Text: joined}),
	})
	return Name{extent{span}, joined}
}

// spellingOf joins words as the rest of the file does, if it does: "big slime"
// may be "bigSlime" elsewhere.
func (p *parser) spellingOf(words []string) (joined string, sure bool) {
	key := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	if p.spellings == nil {
		p.spellings = map[string]string{}
		for _, token := range slices.Backward(p.tokens) {
			if token.Kind == lexer.Name {
				p.spellings[key(p.source.Slice(token.Span))] = p.source.Slice(token.Span)
			}
		}
	}
	if known, ok := p.spellings[key(strings.Join(words, ""))]; ok {
		return known, true
	}
	for i, word := range words {
		if i > 0 && lexer.IsName(word) {
			joined += "_"
		}
		joined += word
	}
	return joined, lexer.IsName(joined)
}
