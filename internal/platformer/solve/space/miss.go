package space

import (
	"math"

	"github.com/gregor-lang/gregor/internal/platformer/solve/budget"
	"github.com/gregor-lang/gregor/world"
)

// A Miss is by how much a flight fails to get to a foothold or a sensor.
type Miss struct {
	Piece      int32
	Foothold   int32        // or -1, for a sensor
	Short, Low world.Length // how much further it would have to go, and how much higher
}

// Misses measures what a foothold's flight nearly gets to. It may list some
// things that the flight does get to, in another way.
func (m *Map) Misses(foothold int32, meter *budget.Meter) []Miss {
	return m.flyFrom(foothold, meter).misses(meter)
}

// MissesOf is Misses for a start.
func (m *Map) MissesOf(start Start, meter *budget.Meter) []Miss {
	return m.flyIn(start, meter).misses(meter)
}

// mostCellsBeyond bounds how far past the end of a flight things are measured.
const mostCellsBeyond = 24

// misses carries each label on as if it never came down, as far as the first
// wall that is higher than its arc.
func (f *flyer) misses(meter *budget.Meter) (misses []Miss) {
	places := map[[2]int32]int{}
	note := func(l *label, s spot) {
		area := f.areaOf(s)
		height := area.Y.From - l.y
		miss := Miss{Piece: s.piece, Foothold: s.foothold, Low: max(height-l.arc.Peak(), 0)}
		miss.Short = max(f.distanceTo(l, area.X)-l.arc.Range(min(height, l.arc.Peak())), 0)
		key := [2]int32{s.piece, s.foothold}
		switch at, ok := places[key]; {
		case miss.Size() == 0:
		case !ok:
			places[key], misses = len(misses), append(misses, miss)
		case miss.Size() < misses[at].Size():
			misses[at] = miss
		}
	}
	for _, first := range f.labels {
		if first.isStale || f.lastTick(&first) != math.MaxInt { // what follows a bump is a label of its own
			continue
		}
		seen := map[int32]bool{first.cell: true}
		for queue := []label{first}; len(queue) > 0 && len(seen) < mostCellsBeyond; queue = queue[1:] {
			l, c := queue[0], &f.cells[queue[0].cell]
			if !meter.Spend(1 + len(c.spots)/4) {
				return misses
			}
			for _, number := range c.spots {
				note(&l, f.spots[number])
			}
			for _, next := range c.links {
				there := f.cells[next].X
				// A cell of no width is the very edge of a floor, and no wall.
				if !seen[next] && (c.Y.From <= l.y+l.arc.Peak() || c.X.From == c.X.To) {
					seen[next] = true
					moved := l
					moved.cell, moved.distance, moved.x = next, f.distanceTo(&l, there), Span{there.Nearest(l.x.From), there.Nearest(l.x.To)}
					queue = append(queue, moved)
				}
			}
		}
	}
	return misses
}

// Size returns the whole distance by which it misses.
func (m Miss) Size() world.Length { return m.Short + m.Low }
