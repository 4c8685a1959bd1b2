package inspect

import (
	"sort"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
)

// A columnIndex finds columns without counting from the start of the line. Done for
// every token of a file that is all on one line, that would take hours.
type columnIndex struct {
	source  *diag.Source
	samples []int32 // the offset of every sampleGap-th character
}

const sampleGap = 64

func newColumnIndex(source *diag.Source) columnIndex {
	r := columnIndex{source: source, samples: []int32{0}}
	count := 0
	for offset := range source.Text {
		if count > 0 && count%sampleGap == 0 {
			r.samples = append(r.samples, int32(offset))
		}
		count++
	}
	return r
}

func (r columnIndex) charactersBefore(offset int32) int {
	sample := sort.Search(len(r.samples), func(i int) bool { return r.samples[i] > offset }) - 1
	return sample*sampleGap + utf8.RuneCountInString(r.source.Text[r.samples[sample]:offset])
}

func (r columnIndex) position(offset int32) diag.Position {
	start := r.source.Line(offset).Start
	return diag.Position{Line: r.source.Position(start).Line, Column: r.charactersBefore(offset) - r.charactersBefore(start) + 1}
}

func (r columnIndex) rangeOf(span diag.Span) diag.Range {
	start, end := r.position(span.Start), r.position(span.End)
	return diag.Range{Line: start.Line, Column: start.Column, EndLine: end.Line, EndColumn: end.Column}
}
