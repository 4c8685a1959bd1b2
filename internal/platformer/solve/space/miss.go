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
	From       int32        // the foothold that the flight leaves, or -1
	Short, Low world.Length // how much further it would have to go, and how much higher
}

// Size returns the whole distance by which it misses.
func (m Miss) Size() world.Length { return m.Short + m.Low }

// Misses measures what the flights from some footholds nearly get to, among all that
// a flood has not.
func (m *Map) Misses(footholds []int32, flood *Flood, meter *budget.Meter) []Miss {
	f := m.newFlyer(-1)
	f.flood, f.isStill = flood, true
	for _, foothold := range footholds {
		f.launch(foothold)
	}
	f.run(meter)
	return f.misses(flood, meter)
}

// MissesOf is Misses for a start.
func (m *Map) MissesOf(start Start, flood *Flood, meter *budget.Meter) []Miss {
	return m.flyIn(start, meter).misses(flood, meter)
}

// mostCellsBeyond bounds how far past the end of a flight things are measured.
const mostCellsBeyond = 60

// A measurer keeps the smallest miss of each spot.
type measurer struct {
	*flyer
	flood   *Flood
	misses  []Miss
	places  map[[2]int32]int
	visited []int // of each cell, the last label to have come to it, from 1
}

// misses carries each label on as if it never came down, as far as the first wall
// that is higher than its arc.
func (f *flyer) misses(flood *Flood, meter *budget.Meter) []Miss {
	m := measurer{flyer: f, flood: flood, places: map[[2]int32]int{}, visited: make([]int, len(f.cells))}
	var queue []label
	for i, first := range f.labels {
		if first.isStale || f.lastTick(&first) != math.MaxInt { // what follows a bump is a label of its own
			continue
		}
		queue, m.visited[first.cell] = append(queue[:0], first), i+1
		for next := range mostCellsBeyond {
			if next == len(queue) {
				break
			}
			queue = m.measure(queue[next], i+1, queue)
		}
		if !meter.Spend(1 + len(queue)/8 + len(f.cells[first.cell].spots)/16) {
			break
		}
	}
	return m.misses
}

// measure notes the misses in a label's cell, and appends the label as it is in the next cells.
func (m *measurer) measure(l label, number int, queue []label) []label {
	c := &m.cells[l.cell]
	for _, at := range c.spots {
		if s := m.spots[at]; !m.flood.has(s) {
			m.note(&l, s)
		}
	}
	// A cell of no width is the very edge of a floor, and no wall.
	if c.Y.From > l.y+l.arc.Peak() && c.X.From != c.X.To {
		return queue
	}
	for _, next := range c.links {
		if there := m.cells[next].X; m.visited[next] != number {
			m.visited[next] = number
			moved := l
			moved.cell, moved.distance, moved.x = next, m.distanceTo(&l, there), Span{there.Nearest(l.x.From), there.Nearest(l.x.To)}
			queue = append(queue, moved)
		}
	}
	return queue
}

func (m *measurer) note(l *label, s spot) {
	area := m.areaOf(s)
	height := area.Y.From - l.y
	miss := Miss{Piece: s.piece, Foothold: s.foothold, From: l.from, Low: max(height-l.arc.Peak(), 0)}
	miss.Short = max(m.distanceTo(l, area.X)-l.arc.Range(min(height, l.arc.Peak())), 0)
	key := [2]int32{s.piece, s.foothold}
	switch at, ok := m.places[key]; {
	case miss.Size() == 0: // something else is in the way
	case !ok:
		m.places[key], m.misses = len(m.misses), append(m.misses, miss)
	case miss.Size() < m.misses[at].Size():
		m.misses[at] = miss
	}
}
