package space

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/solve/budget"
	"github.com/gregor-lang/gregor/world"
)

// A Passing says that a flight must touch an object's sensors.
type Passing struct {
	Object int32
	Slack  world.Length // how far above or below them the body may be when that tick ends
}

// LeaveBy returns what is left of a foothold's flight once it has touched something.
func (m *Map) LeaveBy(foothold int32, p Passing, meter *budget.Meter) *Flight {
	return m.flyFrom(foothold, meter).rest(p, meter)
}

// EnterBy is LeaveBy for a start.
func (m *Map) EnterBy(start Start, p Passing, meter *budget.Meter) *Flight {
	return m.flyIn(start, meter).rest(p, meter)
}

// rest starts again from each label, as it is on passing through a sensor.
func (f *flyer) rest(p Passing, meter *budget.Meter) *Flight {
	labels := slices.Clone(f.labels)
	f = f.newFlyer(-1)
	for _, l := range labels {
		for _, number := range f.cells[l.cell].spots {
			s := f.spots[number]
			if l.isStale || s.foothold >= 0 || f.Pieces[s.piece].Object != p.Object {
				continue
			}
			area, passed := f.areaOf(s), l
			// Each part is entered by itself, since the far ones take longer to get to.
			const parts = 8
			width := area.X.To - area.X.From
			for part := range world.Length(parts) {
				passed.x = Span{area.X.From + width*part/parts, area.X.From + width*(part+1)/parts}
				passed.distance = f.distanceTo(&l, passed.x)
				f.pass(passed, area.Y.Grown(p.Slack), f.lastTick(&l), 1)
			}
		}
	}
	f.run(meter)
	return f.result()
}
