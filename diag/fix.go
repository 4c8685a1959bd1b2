package diag

import (
	"cmp"
	"slices"
	"strings"
)

// Apply returns text with fixes made, and how many. A fix is made whole or not
// at all. One that meets an earlier fix is left out, since it was worked out
// for text that has changed: check the result again to get it afresh.
func Apply(text string, fixes [][]Edit) (fixed string, applied int) {
	claimed := make([]bool, len(text)+1)
	isClaimed := func(e Edit) bool { return slices.Contains(claimed[e.Span.Start:e.Span.End+1], true) }

	var edits []Edit
	for _, fix := range fixes {
		if slices.ContainsFunc(fix, isClaimed) {
			continue
		}
		for _, edit := range fix {
			for offset := edit.Span.Start; offset <= edit.Span.End; offset++ {
				claimed[offset] = true
			}
		}
		edits = append(edits, fix...)
		applied++
	}
	return edited(&Source{Text: text}, Span{0, int32(len(text))}, edits), applied
}

// edited returns a piece of text with edits made. They lie inside the piece
// and do not overlap.
func edited(source *Source, piece Span, edits []Edit) string {
	var result strings.Builder
	done := piece.Start
	for _, edit := range inSourceOrder(edits) {
		result.WriteString(source.Slice(Span{done, edit.Span.Start}))
		result.WriteString(edit.Text)
		done = edit.Span.End
	}
	result.WriteString(source.Slice(Span{done, piece.End}))
	return result.String()
}

func inSourceOrder(edits []Edit) []Edit {
	return slices.SortedStableFunc(slices.Values(edits), func(a, b Edit) int {
		return cmp.Or(cmp.Compare(a.Span.Start, b.Span.Start), cmp.Compare(a.Span.End, b.Span.End))
	})
}
