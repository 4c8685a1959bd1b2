package world

import (
	"cmp"
	"slices"
)

// An index finds the objects in an area without looking at all of them. It is
// a binary tree of boxes, each of which bounds everything below it, so a
// search skips every branch whose box it does not meet.
type index struct {
	bounds  Box
	entries []entry   // in a leaf
	halves  *[2]index // in a branch
}

// An entry repeats what the rules ask of an object most often.
type entry struct {
	box  Box
	id   objectID
	kind Kind
}

const leafSize = 8

func newIndex(objects []Object, include func(objectID) bool) index {
	var entries []entry
	for id := range objectID(len(objects)) {
		if include(id) {
			entries = append(entries, entry{objects[id].Box, id, objects[id].Subtype.Kind})
		}
	}
	return buildIndex(entries)
}

func buildIndex(entries []entry) index {
	if len(entries) == 0 {
		return index{}
	}
	bounds := entries[0].box
	for _, e := range entries {
		bounds = bounds.union(e.box)
	}
	if len(entries) <= leafSize {
		return index{bounds: bounds, entries: entries}
	}
	n := split(entries)
	return index{bounds: bounds, halves: &[2]index{buildIndex(entries[:n]), buildIndex(entries[n:])}}
}

// split cuts the entries' corners in two across their longer extent, moves
// those on one side to the front, and returns how many they are.
func split(entries []entry) int {
	extent := Box{X: entries[0].box.X, Y: entries[0].box.Y}
	for _, e := range entries {
		extent = extent.union(Box{X: e.box.X, Y: e.box.Y})
	}
	if extent.W == 0 && extent.H == 0 {
		return len(entries) / 2
	}
	n := 0
	for i, e := range entries {
		inFront := e.box.Y <= extent.Y+extent.H/2
		if extent.W >= extent.H {
			inFront = e.box.X <= extent.X+extent.W/2
		}
		if inFront {
			entries[n], entries[i] = e, entries[n]
			n++
		}
	}
	return n
}

// search visits the entries that meet an area until visit returns false, and
// reports whether it got to the end.
func (x *index) search(area Box, visit func(entry) bool) bool {
	if !x.bounds.Meets(area) {
		return true
	}
	if x.halves != nil {
		return x.halves[0].search(area, visit) && x.halves[1].search(area, visit)
	}
	for _, e := range x.entries {
		if e.box.Meets(area) && !visit(e) {
			return false
		}
	}
	return true
}

func (x *index) meetsAny(area Box) bool {
	return !x.search(area, func(entry) bool { return false })
}

// A neighbourhood remembers the result of a search of a somewhat larger area
// than was asked for. Things move little in a tick, so most ticks search
// nothing, and cost the same in a level of any size.
type neighbourhood struct {
	room    *room
	area    Box
	entries []entry
}

const neighbourhoodMargin = 200 * Unit

// around returns the objects that meet an area and some that do not, whether
// or not they are there, in the order of the level's Objects. The next call
// may overwrite the result.
func (n *neighbourhood) around(r *room, area Box) []entry {
	if n.room != r || !n.area.contains(area) {
		n.refill(r, area.grown(neighbourhoodMargin))
	}
	return n.entries
}

func (n *neighbourhood) refill(r *room, area Box) {
	n.room, n.area, n.entries = r, area, n.entries[:0]
	r.index.search(area, func(e entry) bool {
		n.entries = append(n.entries, e)
		return true
	})
	slices.SortFunc(n.entries, func(a, b entry) int { return cmp.Compare(a.id, b.id) })
}
