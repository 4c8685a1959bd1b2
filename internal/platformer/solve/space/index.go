package space

import (
	"cmp"
	"iter"
	"slices"
)

// An Index finds the areas that meet another. It is a bounding volume hierarchy:
// a binary tree in which each node's area holds all those below it.
type Index struct {
	bounds  Area
	entries []Entry // in a leaf
	halves  *[2]Index
}

// An Entry is an area, and the number by which its owner knows it.
type Entry struct {
	Area
	ID int
}

// NewIndex indexes some entries, and changes their order.
func NewIndex(entries []Entry) *Index {
	const leafSize = 8
	if len(entries) == 0 {
		return &Index{bounds: Area{X: Span{1, 0}}}
	}
	x := &Index{bounds: entries[0].Area}
	for _, e := range entries {
		x.bounds = x.bounds.With(e.Area)
	}
	if len(entries) <= leafSize {
		x.entries = entries
		return x
	}
	if box := x.bounds.Box(); box.W >= box.H {
		slices.SortFunc(entries, func(a, b Entry) int { return cmp.Compare(a.X.Middle(), b.X.Middle()) })
	} else {
		slices.SortFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Y.Middle(), b.Y.Middle()) })
	}
	half := len(entries) / 2
	x.halves = &[2]Index{*NewIndex(entries[:half]), *NewIndex(entries[half:])}
	return x
}

// Meeting yields the entries that meet an area.
func (x *Index) Meeting(area Area) iter.Seq[Entry] {
	return func(yield func(Entry) bool) { x.search(area, yield) }
}

func (x *Index) search(area Area, yield func(Entry) bool) bool {
	if !x.bounds.Meets(area) {
		return true
	}
	if x.halves != nil {
		return x.halves[0].search(area, yield) && x.halves[1].search(area, yield)
	}
	for _, e := range x.entries {
		if e.Meets(area) && !yield(e) {
			return false
		}
	}
	return true
}
