package lexer

import (
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
)

// misquoted reads text whose quotes are of the wrong sort, or are not closed.
func (l *lexer) misquoted() Kind {
	opener, size := l.peek()
	l.at += size
	opening := l.span()
	isCloser := isDoubleQuote
	if isSingleQuote(opener) {
		isCloser = isSingleQuote
	}
	if !l.skipTo(isCloser) {
		return l.unclosedString(opening)
	}
	closer, size := l.peek()
	l.at += size

	style := "curly quotes"
	if closer == '\'' || closer == '`' {
		style = "single quotes"
	}
	l.report(diag.Diagnostic{
		Code: code.WrongQuotes, Span: l.span(),
		Message: "text goes in straight double quotes, not " + style,
		Help:    "write `\"` at each end",
		Fix:     []diag.Edit{{Span: opening, Text: `"`}, {Span: spanOf(l.at-size, l.at), Text: `"`}},
	})
	return String
}

// skipTo moves to a character on this line, or stays and reports false.
func (l *lexer) skipTo(wanted func(rune) bool) bool {
	from := l.at
	l.skipWhile(func(r rune) bool { return r != '\n' && r != '\r' && !wanted(r) })
	if r, _ := l.peek(); !wanted(r) {
		l.at = from
		return false
	}
	return true
}

// unclosedString ends a string where a word would end, so that it does not
// swallow the brackets after it.
func (l *lexer) unclosedString(opening diag.Span) Kind {
	l.skipWhile(func(r rune) bool { return !IsSpace(r) && !strings.ContainsRune(",)]}", r) })
	d := diag.Diagnostic{
		Code: code.UnclosedString, Span: l.span(),
		Message: "this quote is never closed",
		Help:    "end the text with `\"`, on the same line",
	}
	if l.span() == opening {
		d.Help = "remove it, or close it on the same line"
		l.report(d)
		return Stray
	}
	if l.atLineEnd() {
		d.Fix = []diag.Edit{{Span: opening, Text: `"`}, {Span: l.span().After(), Text: `"`}}
	}
	l.report(d)
	return String
}

// atLineEnd reports whether only spaces are left on the line.
func (l *lexer) atLineEnd() bool {
	rest := strings.TrimLeft(l.text[l.at:], " \t")
	return rest == "" || rest[0] == '\n' || rest[0] == '\r'
}
