// Package syntax turns the text of a .tetris file into tokens, and those into a
// tree, by recursive descent over the rules in grammar.txt.
//
// The parser never gives up. Where it is plain what was meant, it reports the
// mistake and reads on as if that had been written. Otherwise it is lost: every
// rule returns at once, in silence, until a list of statements or functions
// finds a token to carry on from. So one mistake gives one message.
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
	file.Broken = p.mistakes > 0
	return file
}

type parser struct {
	file     *File
	problems *diag.List
	tokens   []Token
	next     int // the index of the first token not yet taken

	lastHeader map[int]int // the index of each section's

	depth     int
	mistakes  int
	isLost    bool
	isStopped bool // nothing more is worth saying
	quietTo   int  // the token before which a new mistake may be an echo of the last
}

func (p *parser) peek() Token { return p.tokens[p.next] }

func (p *parser) ahead(n int) Token { return p.tokens[min(p.next+n, len(p.tokens)-1)] }

func (p *parser) text(t Token) string { return p.file.Source.Slice(t.Span) }

// at reports whether the next token is of one of some kinds. A parser that is
// lost is at none.
func (p *parser) at(kinds ...Kind) bool { return !p.isLost && slices.Contains(kinds, p.peek().Kind) }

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
	p.mistakes++
	if !p.isStopped && p.next >= p.quietTo {
		p.problems.Add(d)
	}
}

// lose reports a mistake after which it is not clear how to read on.
func (p *parser) lose(d diag.Diagnostic) {
	if p.isLost {
		return
	}
	if p.peek().Kind == Stray { // the lexer has said it all
		p.mistakes++
	} else {
		p.report(d)
	}
	p.isLost = true
	p.quietTo = max(p.quietTo, p.next+1)
	isOnEarlierLine := p.peek().StartsLine && d.Span.Start < p.peek().Span.Start
	for !isOnEarlierLine && p.quietTo < len(p.tokens)-1 && !p.tokens[p.quietTo].StartsLine {
		p.quietTo++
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
	p.lose(d)
}

// unexpected is for a token that can start nothing that may come here.
func (p *parser) unexpected(what, help string) {
	p.lose(diag.Diagnostic{
		Code: code.TetrisUnexpected, Span: p.peek().Span, Message: "expected " + what + ", found " + p.describe(p.peek()), Help: help,
	})
}

func (p *parser) describe(t Token) string {
	if t.Kind == EOF {
		return "the end of the file"
	}
	return plain.Quote(p.text(t))
}

// recover skips to a token from which the caller can carry on.
func (p *parser) recover(canCarryOn func() bool) {
	if !p.isLost {
		return
	}
	p.isLost = false
	for !p.at(EOF) && !p.atLoneHeader() && !canCarryOn() {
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
	case p.isLost, p.accept(closer):
	case !p.peek().StartsLine && !p.at(EOF, RightBrace):
		p.expected(quoted(closer), help)
	default:
		p.lose(p.unclosed(opener, closer))
	}
}

func (p *parser) unclosed(opener Token, closer Kind) diag.Diagnostic {
	return diag.Diagnostic{
		Code: code.TetrisUnclosed, Span: opener.Span,
		Message: fmt.Sprintf("this %s has no %s", quoted(opener.Kind), quoted(closer)),
		Related: []diag.Label{{Span: p.last().After(), Text: "expected " + quoted(closer) + " by here"}},
	}
}

// descend is called by each rule that can contain itself, and ascend after it.
func (p *parser) descend() {
	if p.depth++; p.depth <= maxNesting || p.isStopped {
		return
	}
	p.report(diag.Diagnostic{
		Code: code.TetrisNestedTooDeep, Span: p.peek().Span,
		Message: fmt.Sprintf("this is nested more than %d deep", maxNesting),
		Help:    "move a part of it into a variable or a function",
	})
	p.isLost, p.isStopped = true, true
	for p.peek().Kind != EOF {
		p.skip()
	}
}

func (p *parser) ascend() { p.depth-- }
