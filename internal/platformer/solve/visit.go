package solve

import "github.com/gregor-lang/gregor/world"

// A visit is everywhere that the player can get to in one level, from some
// places of arrival.
type visit struct {
	chart    *chart // nil in a maze
	arrivals []takeOff

	outings []excursion
	begun   map[takeOff]bool
	ledges  map[*ledge]bool
	touched map[*feature]motionSet
}

// An excursion is an outing and where it began.
type excursion struct {
	takeOff
	*outing
}

// arrive reports whether arriving at a place, in some ways, is new.
func (v *visit) arrive(s *site, at world.Point, motions motionSet) bool {
	x := s.sides.nearest(at.X)
	for i, old := range v.arrivals {
		if old.from == x && old.y == at.Y {
			v.arrivals[i].motions = old.motions.with(motions)
			return v.arrivals[i] != old
		}
	}
	v.arrivals = append(v.arrivals, takeOff{at.Y, span{x, x}, motions, true})
	return true
}

// explore takes up where it left off, unless the chart is another.
func (v *visit) explore(c *chart) {
	if v.chart != c {
		*v = visit{c, v.arrivals, nil, map[takeOff]bool{}, map[*ledge]bool{}, map[*feature]motionSet{}}
	}
	for _, arrival := range v.arrivals {
		if !v.begun[arrival] {
			v.begun[arrival] = true
			v.follow(excursion{arrival, c.outingFrom(arrival)})
		}
	}
}

// follow goes on from an outing to every ledge that it leads to.
func (v *visit) follow(first excursion) {
	next := len(v.outings)
	for v.outings = append(v.outings, first); next < len(v.outings) && v.chart.meter.allows(0); next++ {
		o := v.outings[next]
		for _, t := range o.touches {
			v.touched[t.feature] = v.touched[t.feature].with(t.motions)
		}
		for _, h := range o.hops {
			if !v.ledges[h.onto] {
				v.ledges[h.onto] = true
				v.outings = append(v.outings, excursion{h.onto.takeOff(), v.chart.leave(h.onto)})
			}
		}
	}
}

// patches flies an excursion again, to see every place that it passes.
func (v *visit) patches(e excursion) (all []patch) {
	v.chart.fly(e.patches(), e.isArrival, func(p patch) { all = append(all, p) })
	return all
}
