package inspect

import (
	"sort"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
)

// A ruler finds columns without counting from the start of the line. Done for
// every token of a file that is all on one line, that would take hours.
type ruler struct {
	source  *diag.Source
	notches []int32 // the offset of every notchGap-th character
}

const notchGap = 64

func newRuler(source *diag.Source) ruler {
	r := ruler{source: source, notches: []int32{0}}
	count := 0
	for offset := range source.Text {
		if count > 0 && count%notchGap == 0 {
			r.notches = append(r.notches, int32(offset))
		}
		count++
	}
	return r
}

func (r ruler) charactersBefore(offset int32) int {
	notch := sort.Search(len(r.notches), func(i int) bool { return r.notches[i] > offset }) - 1
	return notch*notchGap + utf8.RuneCountInString(r.source.Text[r.notches[notch]:offset])
}

func (r ruler) position(offset int32) diag.Position {
	start := r.source.Line(offset).Start
	return diag.Position{Line: r.source.Position(start).Line, Column: r.charactersBefore(offset) - r.charactersBefore(start) + 1}
}

func (r ruler) rangeOf(span diag.Span) diag.Range {
	start, end := r.position(span.Start), r.position(span.End)
	return diag.Range{Line: start.Line, Column: start.Column, EndLine: end.Line, EndColumn: end.Column}
}
