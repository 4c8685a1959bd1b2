package lexer

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// lookAlikes are what word processors and East Asian keyboards put in the
// place of the language's symbols.
var lookAlikes = map[rune]byte{
	'：': ':', '，': ',', '、': ',', '（': '(', '）': ')', '［': '[', '］': ']', '【': '[', '】': ']',
	'｛': '{', '｝': '}', '−': '-', '–': '-',
}

// stray reads characters that start no token.
func (l *lexer) stray() Kind {
	r, size := l.peek()
	l.at += size
	if r == ';' {
		return l.semicolon()
	}
	if meant, ok := lookAlikes[r]; ok {
		return l.wrongSymbol(meant, fmt.Sprintf("`%c` (%U) only looks like `%c`", r, r, meant))
	}
	l.skipWhile(func(r rune) bool {
		return !IsSpace(r) && !isNamePart(r) && !strings.ContainsRune(`:,()[]{}#"`, r) && !l.sees("//")
	})
	found := plain.Quote(l.text[l.start:l.at])
	if !unicode.IsGraphic(r) {
		found = fmt.Sprintf("the invisible character %U", r)
	}
	l.report(diag.Diagnostic{
		Code: code.StrayCharacter, Span: l.span(),
		Message: found + " means nothing in a .gregor file",
		Help:    "remove it, or start a comment with `//`",
	})
	return Stray
}

// semicolon is a habit from other languages, or a colon typed without Shift.
func (l *lexer) semicolon() Kind {
	const message = "this language has no semicolons"
	endsStatement := l.inExpression && l.openParens == 0 && !strings.HasPrefix(strings.TrimLeftFunc(l.text[l.at:], IsSpace), "(") ||
		l.isOneOf(l.lastButOne, "Use", "WAIT")
	switch {
	case endsStatement:
	case l.last.Kind == Name && (l.last.StartsLine || l.lastButOne.Kind == LeftBrace || l.lastButOne.Kind == Name && l.lastButOne.StartsLine):
		return l.wrongSymbol(':', message)
	case !l.atLineEnd() && l.last.Kind != RightBrace:
		return l.wrongSymbol(',', message)
	}
	l.report(diag.Diagnostic{
		Code: code.WrongSymbol, Span: l.span(), Message: message,
		Help: "remove it", Fix: []diag.Edit{{Span: l.span()}},
	})
	return Stray
}

func (l *lexer) wrongSymbol(meant byte, message string) Kind {
	l.report(diag.Diagnostic{
		Code: code.WrongSymbol, Span: l.span(), Message: message,
		Help: fmt.Sprintf("write `%c`", meant),
		Fix:  []diag.Edit{{Span: l.span(), Text: string(meant)}},
	})
	if punctuation[meant] == EOF {
		return Stray
	}
	return punctuation[meant]
}

func (l *lexer) atForeignComment() bool {
	return l.sees("/*") || l.sees("-- ") || l.newLine && l.sees("/ ") && !l.expectsOperator()
}

// foreignComment reads a comment in the style of another language.
func (l *lexer) foreignComment() Kind {
	isBlock := l.sees("/*")
	l.skipWhile(func(r rune) bool { return r == rune(l.text[l.start]) })
	if isBlock {
		l.at++
	}
	marker := l.span()
	d := diag.Diagnostic{
		Code: code.ForeignComment, Span: marker,
		Message: "a comment starts with `//`, not " + plain.Quote(l.text[l.start:l.at]),
		Help:    "write `//`",
		Fix:     []diag.Edit{{Span: marker, Text: "//"}},
	}
	if !isBlock {
		l.skipLine()
		l.report(d)
		return Comment
	}
	inside, rest, closed := strings.Cut(l.text[l.at:], "*/")
	end := l.at + len(strings.TrimRight(inside, " "))
	l.at = len(l.text) - len(rest)
	if closed && l.atLineEnd() && !strings.ContainsAny(inside, "\r\n") {
		d.Fix = append(d.Fix, diag.Edit{Span: spanOf(end, l.at)})
	} else {
		d.Help, d.Fix = "start each line of it with `//`, which runs to the end of the line", nil
	}
	l.report(d)
	return Comment
}
