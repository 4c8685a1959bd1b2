package solve

import (
	"maps"
	"slices"
	"sort"

	"github.com/gregor-lang/gregor/world"
)

// A chart is the graph of a level's ledges, for one arrangement of its terrain
// and platforms. It is drawn only as far as it is asked for.
type chart struct {
	*site
	floors map[int]presence // of the mutable ones
	ledges map[world.Length][]*ledge
}

// A ledge is all that can be walked from one place.
type ledge struct {
	y world.Length
	span
	*outing // nil until it is first needed
}

// An outing is a flight whose landings are known by their ledges.
type outing struct {
	*flight
	hops []hop
}

// A hop is the part of a ledge on which a flight can land.
type hop struct {
	span
	onto *ledge
}

// chart returns the site's chart for an arrangement.
func (s *site) chart(presenceOf func(id int) presence) *chart {
	floors := make(map[int]presence, len(s.mutable))
	for _, id := range s.mutable {
		floors[id] = presenceOf(id)
	}
	for _, c := range s.charts {
		if maps.Equal(c.floors, floors) {
			return c
		}
	}
	const mostKept = 4
	c := &chart{s, floors, map[world.Length][]*ledge{}}
	s.charts = append(s.charts[max(len(s.charts)+1-mostKept, 0):], c)
	return c
}

func (c *chart) presence(f *feature) presence {
	switch {
	case f.role != floor:
		return absent
	case f.isMutable:
		return c.floors[f.id]
	}
	return certain
}

// isWall reports whether a feature surely stops a sideways move at a height.
func (c *chart) isWall(f *feature, y world.Length) bool {
	return f.Subtype.Kind == world.Terrain && f.zone.Y < y && y < f.zone.Top() && c.presence(f) == certain
}

// betweenWalls cuts a sideways move, from one span to a wider one, short.
func (c *chart) betweenWalls(near []*feature, y world.Length, from, to span) span {
	for _, f := range near {
		if !c.isWall(f, y) {
			continue
		}
		if f.zone.X >= from.to {
			to.to = min(to.to, f.zone.X)
		} else if f.zone.Right() <= from.from {
			to.from = max(to.from, f.zone.Right())
		}
	}
	return to.within(c.sides)
}

// knownLedge returns the ledge at a place if it has been found, and else where
// it belongs in its list.
func (c *chart) knownLedge(x, y world.Length) (*ledge, int) {
	list := c.ledges[y]
	at := sort.Search(len(list), func(i int) bool { return list[i].to >= x })
	if at < len(list) && list[at].from <= x {
		return list[at], at
	}
	return nil, at
}

// ledgeAt returns the ledge of a place where the player can stand.
func (c *chart) ledgeAt(x, y world.Length) *ledge {
	l, at := c.knownLedge(x, y)
	if l != nil {
		return l
	}
	l = &ledge{y: y, span: span{c.walk(x, y, -1), c.walk(x, y, 1)}}
	c.ledges[y] = slices.Insert(c.ledges[y], at, l)
	return l
}

// walk returns how far the floor goes on, to the left (-1) or the right (1).
func (c *chart) walk(x, y, way world.Length) world.Length {
	for c.speed > 0 {
		here := span{x, x}
		reach := here
		for _, f := range c.near(nil, here, y, y) {
			if c.presence(f) != absent && f.zone.Top() == y {
				reach = reach.with(across(f.zone))
			}
		}
		reach = c.betweenWalls(c.near(nil, reach, y, y), y, here, reach)
		next := reach.to
		if way < 0 {
			next = reach.from
		}
		if next == x {
			break
		}
		x = next
	}
	return x
}

// leave returns where the player can go from a ledge without standing again.
func (c *chart) leave(l *ledge) *outing {
	if l.outing == nil {
		l.outing = c.outingFrom(l.takeOff())
	}
	return l.outing
}

func (l *ledge) takeOff() takeOff {
	return takeOff{l.y, l.span, only(motion{grace: world.JumpGraceTicks}), false}
}

// outingFrom uses an earlier flight if it met nothing that has changed since.
func (c *chart) outingFrom(start takeOff) *outing {
	f := c.flights[start]
	if f == nil || !f.holdsIn(c) {
		f = c.fly(start.patches(), start.isArrival, nil)
		c.flights[start] = f
	}
	return c.outingOf(f)
}

func (c *chart) outingOf(f *flight) *outing {
	o := &outing{flight: f}
	for _, landing := range f.landings {
		for rest := landing.span; !rest.isEmpty(); {
			l := c.ledgeAt(rest.from, landing.y)
			o.hops = append(o.hops, hop{rest.within(l.span), l})
			rest.from = l.to + 1
		}
	}
	return o
}
