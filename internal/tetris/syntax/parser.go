// Package syntax turns the text of a .tetris file into tokens, and those into a
// tree, by recursive descent over the rules in grammar.txt.
//
// The parser recovers from errors in two ways. Where it is plain what was meant,
// it reports the error and reads on as if that had been written. Otherwise it
// enters panic mode: every rule returns at once and reports nothing, until a
// list of statements or functions skips to a token that can start one. So one
// mistake gives one message.
package syntax

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// maxNesting bounds the depth of the tree, and so of all recursion over it.
const maxNesting = 200

// Parse returns the tree of a source, and adds its mistakes to problems.
func Parse(source *diag.Source, problems *diag.List) *File {
	file := &File{extent: extent{diag.Span{End: int32(len(source.Text))}}, Source: source}
	p := parser{file: file, problems: problems}
	p.tokens = slices.DeleteFunc(Scan(source, p.report), func(t Token) bool {
		if t.Kind == Comment {
			file.Comments = append(file.Comments, t.Span)
		}
		return t.Kind == Comment
	})
	p.program()
	file.Broken = p.errorCount > 0
	return file
}

type parser struct {
	file     *File
	problems *diag.List
	tokens   []Token
	next     int // the index of the first token not yet taken

	lastHeader map[int]int // for each section, the index of the last token that is its header

	depth       int
	errorCount  int
	isPanicking bool
	isAborted   bool // a limit was passed, and the rest is skipped
	silentUntil int  // errors before this token are follow-on errors, and are not shown
}

func (p *parser) peek() Token { return p.tokens[p.next] }

func (p *parser) ahead(n int) Token { return p.tokens[min(p.next+n, len(p.tokens)-1)] }

func (p *parser) text(t Token) string { return p.file.Source.Slice(t.Span) }

// at reports whether the next token is of one of some kinds. In panic mode
// it is always false, which makes every rule return.
func (p *parser) at(kinds ...Kind) bool {
	return !p.isPanicking && slices.Contains(kinds, p.peek().Kind)
}

func (p *parser) take() Token {
	token := p.peek()
	p.next = min(p.next+1, len(p.tokens)-1)
	return token
}

func (p *parser) accept(kind Kind) bool {
	found := p.at(kind)
	if found {
		p.take()
	}
	return found
}

func (p *parser) expect(kind Kind, help string) {
	if !p.accept(kind) {
		p.expected(quoted(kind), help)
	}
}

// last returns the span of the token just taken.
func (p *parser) last() diag.Span { return p.tokens[max(p.next-1, 0)].Span }

// since returns the extent from a token to the last one taken.
func (p *parser) since(first Token) extent {
	return extent{diag.Span{Start: first.Span.Start, End: max(first.Span.Start, p.last().End)}}
}

func (p *parser) report(d diag.Diagnostic) {
	p.errorCount++
	if !p.isAborted && p.next >= p.silentUntil {
		p.problems.Add(d)
	}
}

// fail reports an error and enters panic mode. Further errors on the same line
// are most likely caused by this one, so they are silenced.
func (p *parser) fail(d diag.Diagnostic) {
	if p.isPanicking {
		return
	}
	if p.peek().Kind == Stray { // the lexer has reported it
		p.errorCount++
	} else {
		p.report(d)
	}
	p.isPanicking = true
	p.silentUntil = max(p.silentUntil, p.next+1)
	isOnEarlierLine := p.peek().StartsLine && d.Span.Start < p.peek().Span.Start
	for !isOnEarlierLine && p.silentUntil < len(p.tokens)-1 && !p.tokens[p.silentUntil].StartsLine {
		p.silentUntil++
	}
}

// expected points at the token that is wrong or, if that is on a later line, at
// the place where something is missing.
func (p *parser) expected(what, help string) {
	found := p.peek()
	d := diag.Diagnostic{Code: code.TetrisUnexpected, Span: found.Span, Message: "expected " + what + ", found " + p.describe(found), Help: help}
	if found.StartsLine && p.next > 0 || found.Kind == EOF {
		d.Span = p.last().After()
	}
	p.fail(d)
}

// unexpected is for a token that can start nothing that may come here.
func (p *parser) unexpected(what, help string) {
	p.fail(diag.Diagnostic{
		Code: code.TetrisUnexpected, Span: p.peek().Span, Message: "expected " + what + ", found " + p.describe(p.peek()), Help: help,
	})
}

func (p *parser) describe(t Token) string {
	if t.Kind == EOF {
		return "the end of the file"
	}
	return plain.Quote(p.text(t))
}

// synchronize ends panic mode, by skipping to a token where parsing can resume.
func (p *parser) synchronize(isSyncPoint func() bool) {
	if !p.isPanicking {
		return
	}
	p.isPanicking = false
	for !p.at(EOF) && !p.atLoneHeader() && !isSyncPoint() {
		p.skip()
	}
}

func (p *parser) skip() {
	if token := p.take(); token.Kind == Identifier {
		p.file.Skipped = append(p.file.Skipped, strings.TrimPrefix(p.text(token), enginePrefix))
	}
}

// close takes the token that ends what another began.
func (p *parser) close(opener Token, closer Kind, help string) {
	switch {
	case p.isPanicking, p.accept(closer):
	case !p.peek().StartsLine && !p.at(EOF, RightBrace):
		p.expected(quoted(closer), help)
	default:
		p.fail(p.unclosed(opener, closer))
	}
}

func (p *parser) unclosed(opener Token, closer Kind) diag.Diagnostic {
	return diag.Diagnostic{
		Code: code.TetrisUnclosed, Span: opener.Span,
		Message: fmt.Sprintf("this %s has no %s", quoted(opener.Kind), quoted(closer)),
		Related: []diag.Label{{Span: p.last().After(), Text: "expected " + quoted(closer) + " by here"}},
	}
}

// enterNested is called by each rule that can contain itself, and leaveNested after it.
func (p *parser) enterNested() {
	p.depth++
	if p.depth <= maxNesting || p.isAborted {
		return
	}
	p.report(diag.Diagnostic{
		Code: code.TetrisNestedTooDeep, Span: p.peek().Span,
		Message: fmt.Sprintf("this is nested more than %d deep", maxNesting),
		Help:    "move a part of it into a variable or a function",
	})
	p.isPanicking, p.isAborted = true, true
	for p.peek().Kind != EOF {
		p.skip()
	}
}

func (p *parser) leaveNested() { p.depth-- }
