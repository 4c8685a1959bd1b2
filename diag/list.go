package diag

import (
	"cmp"
	"slices"
)

// MaxShown is how many diagnostics a List returns. It only counts the rest.
const MaxShown = 100

// A List gathers the diagnostics of one source, in any order. However many it
// is given, it keeps only those that it may show. The zero List is empty.
type List struct {
	earliest [2][]Diagnostic // by severity, each in source order
	counts   [2]int
	fixes    [][]Edit
	included []*Source
}

// Add records a diagnostic.
func (l *List) Add(d Diagnostic) {
	l.counts[d.Severity]++
	if d.Fix != nil && l.isInMainFile(d.Fix) {
		l.fixes = append(l.fixes, d.Fix)
	}
	kept := l.earliest[d.Severity]
	at := len(kept)
	for at > 0 && kept[at-1].Span.Start > d.Span.Start {
		at--
	}
	if at < MaxShown {
		l.earliest[d.Severity] = slices.Insert(kept[:min(len(kept), MaxShown-1)], at, d)
	}
}

// Count returns how many diagnostics of a severity were added.
func (l *List) Count(severity Severity) int { return l.counts[severity] }

// Shown returns at most MaxShown diagnostics, in source order, and how many
// are left out. Warnings never take the place of errors.
func (l *List) Shown() (shown []Diagnostic, leftOut int) {
	shown = slices.Concat(l.earliest[Error], l.earliest[Warning])
	shown = shown[:min(len(shown), MaxShown)]
	slices.SortStableFunc(shown, func(a, b Diagnostic) int {
		return cmp.Compare(a.Span.Start, b.Span.Start)
	})
	return shown, l.counts[Error] + l.counts[Warning] - len(shown)
}

// Fixes returns every sure fix to the main file, shown or not.
func (l *List) Fixes() [][]Edit { return l.fixes }
