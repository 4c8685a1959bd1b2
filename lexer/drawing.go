package lexer

import (
	"strings"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// A map is drawn in just the characters that mean something else outside quotes.
// Left without them, "####" must not be taken for a comment, and mended as one.

// atBareCharacter knows the symbol in "(#, rock)". A letter there is a name.
func (l *lexer) atBareCharacter() bool {
	r, size := l.peek()
	return !isNamePart(r) && !isQuote(r) && strings.HasPrefix(l.text[l.at+size:], ",")
}

func (l *lexer) bareCharacter() Kind {
	_, size := l.peek()
	l.at += size
	l.report(diag.Diagnostic{
		Code: code.StrayCharacter, Span: l.span(),
		Message: "a legend's character goes in double quotes",
		Help:    "write " + plain.Quote(`"`+l.text[l.start:l.at]+`"`),
		Fix:     l.inQuotes(l.span(), ""),
	})
	return String
}

// bareRowAt returns the row that starts at a place, if it ends as a row would.
func (l *lexer) bareRowAt(at int) (row diag.Span, ok bool) {
	rest := strings.TrimLeftFunc(l.text[at:], func(r rune) bool {
		return !IsSpace(r) && !isQuote(r) && (r >= utf8.RuneSelf || punctuation[r] == EOF)
	})
	row, rest = spanOf(at, len(l.text)-len(rest)), strings.TrimLeft(rest, " \t")
	endsRow := rest == "" || strings.ContainsRune(",]\r\n", rune(rest[0])) || strings.HasPrefix(rest, "//")
	return row, row.End > row.Start && endsRow && !strings.HasPrefix(l.text[at:], "//")
}

// bareRow reads a row that has no quotes. The first of several speaks for them all.
func (l *lexer) bareRow(row diag.Span) Kind {
	l.at, l.faulty = int(row.End), true
	if row.Start < l.bareRowsEnd {
		return String
	}
	d := diag.Diagnostic{
		Code: code.StrayCharacter, Span: row,
		Message: "each row goes in double quotes",
		Help:    "write " + plain.Quote(`"`+l.text[l.start:l.at]+`",`),
	}
	for ok := true; ok; {
		rest, hasComma := strings.CutPrefix(l.text[row.End:], ",")
		if rest = strings.TrimLeftFunc(rest, IsSpace); hasComma || strings.HasPrefix(rest, "]") {
			d.Fix = append(d.Fix, l.inQuotes(row, "")...)
		} else {
			d.Fix = append(d.Fix, l.inQuotes(row, ",")...)
		}
		l.bareRowsEnd = row.End
		row, ok = l.bareRowAt(len(l.text) - len(rest))
	}
	l.report(d)
	return String
}

func (l *lexer) inQuotes(span diag.Span, after string) []diag.Edit {
	return []diag.Edit{{Span: span, Text: `"` + l.text[span.Start:span.End] + `"` + after}}
}
