package lexer

import (
	"slices"

	"github.com/gregor-lang/gregor/diag"
)

// scanAtBase scans a file whose offsets do not start at 0, because another file
// uses it. The lexer counts from 0, so its results are moved afterwards.
func scanAtBase(source *diag.Source, report func(diag.Diagnostic)) []Token {
	move := func(span *diag.Span) {
		span.Start += source.Base
		span.End += source.Base
	}
	tokens := Scan(&diag.Source{Text: source.Text}, func(d diag.Diagnostic) {
		d.Related, d.Fix = slices.Clone(d.Related), slices.Clone(d.Fix)
		move(&d.Span)
		for i := range d.Related {
			move(&d.Related[i].Span)
		}
		for i := range d.Fix {
			move(&d.Fix[i].Span)
		}
		report(d)
	})
	for i := range tokens {
		move(&tokens[i].Span)
	}
	return tokens
}
