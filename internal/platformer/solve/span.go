package solve

import (
	"slices"
	"sort"

	"github.com/gregor-lang/gregor/world"
)

// A span is every x from one to another, both included.
type span struct {
	from, to world.Length
}

var nowhere = span{1, 0}

func across(box world.Box) span { return span{box.X, box.Right()} }

func (s span) isEmpty() bool { return s.from > s.to }

func (s span) within(o span) span { return span{max(s.from, o.from), min(s.to, o.to)} }

func (s span) grown(by world.Length) span { return span{s.from - by, s.to + by} }

// inside leaves out the two ends, for where contact is not enough.
func (s span) inside() span { return s.grown(-1) }

// with returns the smallest span that holds both.
func (s span) with(o span) span {
	if s.isEmpty() {
		return o
	}
	return span{min(s.from, o.from), max(s.to, o.to)}
}

func (s span) nearest(x world.Length) world.Length { return min(max(x, s.from), s.to) }

// gap returns the distance to another span, or 0 if they meet.
func (s span) gap(o span) world.Length { return max(o.from-s.to, s.from-o.to, 0) }

func distance(a, b world.Length) world.Length { return max(a-b, b-a) }

// A spanSet is spans in order, with space between each and the next.
type spanSet []span

// meeting returns the bounds of the set's spans that meet a span.
func (set spanSet) meeting(s span) (first, end int) {
	first = sort.Search(len(set), func(i int) bool { return set[i].to >= s.from })
	for end = first; end < len(set) && set[end].from <= s.to; {
		end++
	}
	return first, end
}

func (set *spanSet) add(s span) {
	first, end := set.meeting(s.grown(1))
	if first < end {
		s = s.with((*set)[first]).with((*set)[end-1])
	}
	*set = slices.Replace(*set, first, end, s)
}

func (set *spanSet) remove(s span) {
	first, end := set.meeting(s)
	if first == end || s.isEmpty() {
		return
	}
	ends := [...]span{{(*set)[first].from, s.from - 1}, {s.to + 1, (*set)[end-1].to}}
	*set = slices.Replace(*set, first, end, slices.DeleteFunc(ends[:], span.isEmpty)...)
}

// eachWithin visits the parts of a span that are in the set.
func (set spanSet) eachWithin(s span, visit func(span)) {
	first, end := set.meeting(s)
	for _, part := range set[first:end] {
		if part = part.within(s); !part.isEmpty() {
			visit(part)
		}
	}
}

// eachOutside visits the parts of a span that are not.
func (set spanSet) eachOutside(s span, visit func(span)) {
	first, end := set.meeting(s)
	for _, part := range set[first:end] {
		if s.from < part.from {
			visit(span{s.from, part.from - 1})
		}
		s.from = part.to + 1
	}
	if !s.isEmpty() {
		visit(s)
	}
}
