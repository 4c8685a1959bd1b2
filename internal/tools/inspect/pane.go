package inspect

import (
	"slices"
	"sort"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
)

// A Pane is a stage with a cursor.
type Pane struct {
	Name      game.StageName
	Items     []game.Item
	IsMissing bool // errors kept it from being made

	Current  int  // the cursor, which stays put while nothing here is linked
	IsLinked bool // the item at the cursor has to do with the selection
	Made     int  // how many of the items there are yet; all, except in a walk
}

func newPane(stage game.Stage) *Pane {
	p := &Pane{Name: stage.Name, IsMissing: stage.Items == nil}
	if !p.IsMissing {
		p.Items = slices.Collect(stage.Items)
	}
	p.Made = len(p.Items)
	return p
}

// follow moves the cursor to the item that has most to do with a span.
func (p *Pane) follow(span diag.Span) {
	const (
		unrelated = iota
		ofIt      // the span is in the declaration that it is an instance of
		around
		inside
		usedThere
		exact
	)
	best, bestRank := p.Current, unrelated
	for i, item := range p.Items[:p.Made] {
		rank := unrelated
		switch {
		case item.Span == span && span != diag.Span{}:
			rank = exact
		case slices.ContainsFunc(item.Uses, func(use diag.Span) bool { return Holds(use, span) }):
			rank = usedThere
		case Holds(span, item.Span):
			rank = inside
		case Holds(item.Span, span):
			rank = around
		case Holds(item.Of, span):
			rank = ofIt
		}
		isCloser := rank == around && size(item.Span) <= size(p.Items[best].Span) || rank == ofIt && i == p.Current
		if rank > bestRank || rank == bestRank && isCloser {
			best, bestRank = i, rank
		}
	}
	p.Current, p.IsLinked = best, bestRank != unrelated
}

// Sibling returns the nearest item before or after the cursor that is no deeper
// in the outline, or the cursor's own if there is none.
func (p *Pane) Sibling(direction int) int {
	for i := p.Current + direction; 0 <= i && i < p.Made; i += direction {
		if p.Items[i].Depth <= p.Items[p.Current].Depth {
			return i
		}
	}
	return p.Current
}

// Holds reports whether one span lies within another. No span at all does not.
func Holds(outer, inner diag.Span) bool {
	return outer.Start <= inner.Start && inner.End <= outer.End && inner != diag.Span{} && outer.End > outer.Start
}

func size(span diag.Span) int32 { return span.End - span.Start }

// firstEndingAfter searches spans that are in order and do not overlap.
func firstEndingAfter(offset int32, count int, spanAt func(int) diag.Span) int {
	return sort.Search(count, func(i int) bool { return spanAt(i).End > offset })
}
