package format

import (
	"strings"
	"unicode"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/lexer"
)

// A token is the lexer's, and what lies around it.
type token struct {
	lexer.Token
	afterBlankLine bool
	greedy         bool // a URL or path, which would swallow a symbol that touched it
}

// scan returns the tokens of a source, less its colons and commas. Many of
// those are optional, so the formatter writes its own.
func scan(source *diag.Source) []token {
	all := lexer.Scan(source, func(diag.Diagnostic) {}) // the parser found no mistakes
	kept := make([]token, 0, len(all))
	var previous lexer.Token
	var afterBlankLine bool
	for _, t := range all {
		afterBlankLine = afterBlankLine || t.StartsLine && hasBlankLine(source.Text[previous.Span.End:t.Span.Start])
		switch {
		case t.Kind == lexer.Colon || t.Kind == lexer.Comma:
		case t.Kind == lexer.Comment && !t.StartsLine:
			kept = append(kept, token{Token: t}) // it joins the code before any blank line
		default:
			greedy := t.Kind == lexer.Bare && (previous.Kind == lexer.Colon || strings.Contains(source.Slice(t.Span), "://"))
			kept = append(kept, token{t, afterBlankLine, greedy})
			afterBlankLine = false
		}
		previous = t
	}
	return kept
}

func hasBlankLine(space string) bool {
	return strings.Count(space, "\n")+strings.Count(space, "\r")-strings.Count(space, "\r\n") > 1
}

// token copies the next token, after its comments. If it is one of these words
// of the language, it is given that word's letter case.
func (f *formatter) token(words ...string) {
	f.comments()
	text := f.source.Slice(f.tokens[0].Span)
	for _, word := range words {
		if schema.SameWord(text, word) {
			text = word
		}
	}
	f.write(text)
	f.advance()
}

// verbatim copies all the tokens of a span as they are. The parser takes a
// phrase such as "light blue" for one value, which the checker will refuse.
func (f *formatter) verbatim(span diag.Span) {
	f.comments()
	f.write(f.source.Slice(span))
	isPhrase := f.tokens[0].Span != span
	for f.tokens[0].Span.Start < span.End {
		f.advance()
	}
	if isPhrase { // keep whatever ended it
		if strings.HasPrefix(strings.TrimLeftFunc(f.source.Text[span.End:], unicode.IsSpace), ",") {
			f.comma()
		}
		f.mustBreak()
	}
}

func (f *formatter) advance() {
	f.last, f.tokens = f.tokens[0], f.tokens[1:]
	if f.endsInComma() {
		f.text(",") // the lexer takes one comma off the end of a path
	}
}

func (f *formatter) endsInComma() bool {
	return f.last.Kind == lexer.Bare && strings.HasSuffix(f.source.Slice(f.last.Span), ",")
}

func (f *formatter) write(text string) {
	if f.last.greedy {
		f.space(1)
	}
	f.text(text)
}

func (f *formatter) colon() { f.write(":") }

func (f *formatter) comma() {
	if !f.endsInComma() {
		f.text(",")
	}
}

// then puts a space before the next part of a line. If a comment ends the line
// there, that part is indented on the next, unless it is a bracket, which
// belongs above its closer.
func (f *formatter) then() {
	depth := f.depth
	if !isOpener(f.nextKind()) {
		f.depth++
	}
	f.comments()
	f.depth = depth
	f.space(1)
}

// nextKind returns the kind of the next token that is no comment.
func (f *formatter) nextKind() lexer.Kind {
	next := 0
	for f.tokens[next].Kind == lexer.Comment {
		next++
	}
	return f.tokens[next].Kind
}

// comments writes the comments that come next. One that follows code stays
// on that code's line, and any other on a line of its own.
func (f *formatter) comments() {
	for first := true; f.tokens[0].Kind == lexer.Comment; first = false {
		next := f.tokens[0]
		text := strings.TrimRightFunc(f.source.Slice(next.Span), unicode.IsSpace)
		if next.afterBlankLine && (!first || !isOpener(f.last.Kind)) {
			f.blankLine()
		}
		f.comment(text, next.StartsLine)
		f.tokens = f.tokens[1:]
		if after := f.tokens[0]; after.afterBlankLine && !isCloser(after.Kind) {
			f.blankLine()
		}
	}
}

// keepBlankLines puts one blank line here if the author had any. Those next
// to a comment are kept with it.
func (f *formatter) keepBlankLines() {
	if f.tokens[0].afterBlankLine {
		f.blankLine()
	}
}

func isOpener(kind lexer.Kind) bool {
	return kind == lexer.LeftParen || kind == lexer.LeftBracket || kind == lexer.LeftBrace
}

func isCloser(kind lexer.Kind) bool {
	return kind == lexer.RightParen || kind == lexer.RightBracket || kind == lexer.RightBrace
}
