package lexer

import (
	"strings"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// Beginners often leave the quotes off the rows of a map and the characters of
// its legend. Outside quotes, #### looks like another language's comment. This
// file recognises such text, so that the message asks for the quotes.

// atUnquotedCharacter recognises the # in (#, rock) and in "symbol: #". A letter
// there is a name.
func (l *lexer) atUnquotedCharacter() bool {
	r, size := l.peek()
	if isNamePart(r) || isQuote(r) {
		return false
	}
	rest := l.text[l.at+size:]
	if l.last.Kind == LeftParen {
		return strings.HasPrefix(rest, ",")
	}
	return !l.newLine && l.followsProperty("symbol") && (endsBare(rest) || rest[0] == ',')
}

func (l *lexer) unquotedCharacter() Kind {
	_, size := l.peek()
	l.at += size
	l.report(diag.Diagnostic{
		Code: code.StrayCharacter, Span: l.span(),
		Message: "a character of a map goes in double quotes",
		Help:    "write " + plain.Quote(`"`+l.text[l.start:l.at]+`"`),
		Fix:     l.inQuotes(l.span(), ""),
	})
	return String
}

func (l *lexer) atUnquotedRow() bool {
	if l.sees(`"`) || l.last.Kind == String && !l.newLine {
		return false
	}
	_, ok := l.unquotedRowAt(l.at)
	return ok
}

// unquotedRowAt returns the run of characters that starts at an offset. It is a
// row if a comma, a "]" or the end of the line follows it.
func (l *lexer) unquotedRowAt(at int) (row diag.Span, ok bool) {
	rest := strings.TrimLeftFunc(l.text[at:], func(r rune) bool {
		return !IsSpace(r) && !isQuote(r) && (r >= utf8.RuneSelf || punctuation[r] == EOF)
	})
	row, rest = spanOf(at, len(l.text)-len(rest)), strings.TrimLeft(rest, " \t")
	endsRow := rest == "" || strings.ContainsRune(",]\r\n", rune(rest[0])) || strings.HasPrefix(rest, "//")
	return row, row.End > row.Start && endsRow && !strings.HasPrefix(l.text[at:], "//")
}

// unquotedRow reads a row that has no quotes. Several in a row are one mistake:
// the first is reported, with a fix that quotes them all.
func (l *lexer) unquotedRow() Kind {
	row, _ := l.unquotedRowAt(l.at)
	l.at, l.faulty = int(row.End), true
	if row.Start < l.unquotedRowsEnd {
		return String
	}
	d := diag.Diagnostic{
		Code: code.StrayCharacter, Span: row,
		Message: "each row goes in double quotes",
		Help:    "write " + plain.Quote(`"`+l.text[l.start:l.at]+`",`),
	}
	for ok := true; ok; {
		rest, hasComma := strings.CutPrefix(l.text[row.End:], ",")
		rest = strings.TrimLeftFunc(rest, IsSpace)
		if hasComma || strings.HasPrefix(rest, "]") {
			d.Fix = append(d.Fix, l.inQuotes(row, "")...)
		} else {
			d.Fix = append(d.Fix, l.inQuotes(row, ",")...)
		}
		l.unquotedRowsEnd = row.End
		row, ok = l.unquotedRowAt(len(l.text) - len(rest))
	}
	l.report(d)
	return String
}

func (l *lexer) inQuotes(span diag.Span, after string) []diag.Edit {
	return []diag.Edit{{Span: span, Text: `"` + l.text[span.Start:span.End] + `"` + after}}
}
