package solve

import "github.com/gregor-lang/gregor/world"

// A survey is the ledges that one real state leads to, nearest first.
type survey struct {
	*chart
	stations []*station // the first is the state itself, and has no ledge
	numbers  map[*ledge]int32
}

// A station is a ledge of a survey.
type station struct {
	*ledge
	*outing
	x, cost  world.Length // where it is first come to, and after how far
	inbound  []inbound
	isOneWay bool // there is no way back from it
}

type inbound struct {
	span
	from int32
}

// Costs are distances, with a hop counted as a stretch of running.
const (
	hopCost      = 200 * world.Unit
	narrowLand   = 40 * world.Unit // a landing that the player's stride may miss
	narrowedCost = 1500 * world.Unit
)

func costOf(landing span) world.Length {
	if landing.to-landing.from < narrowLand {
		return narrowedCost
	}
	return hopCost
}

func (p *puzzle) survey(s *world.State) *survey {
	level, body := p.numbers[s.Level()], s.Body()
	c := p.site(level).chart(func(id int) presence {
		if s.Has(level, id) {
			return certain
		}
		return absent
	})
	here := patch{layer{body.Box.Y, motionOf(body)}, span{body.Box.X, body.Box.X}}
	v := &survey{chart: c, numbers: map[*ledge]int32{}}

	var open queue[*station]
	open.push(&station{outing: c.outingOf(c.fly([]patch{here}, false, nil)), x: body.Box.X}, 0)
	for !open.isEmpty() && p.meter.allows(0) {
		next, _ := open.pop()
		if _, isOld := v.numbers[next.ledge]; isOld {
			continue
		}
		v.numbers[next.ledge] = int32(len(v.stations))
		v.stations = append(v.stations, next)
		if next.ledge != nil {
			next.outing = c.leave(next.ledge)
		}
		for _, h := range next.hops {
			if _, isOld := v.numbers[h.onto]; !isOld {
				x := h.nearest(next.x)
				cost := next.cost + distance(x, next.x) + costOf(h.span) + distance(h.onto.y, next.height(body))
				open.push(&station{ledge: h.onto, x: x, cost: cost}, int(cost))
			}
		}
	}
	v.link()
	return v
}

func (s *station) height(start world.Body) world.Length {
	if s.ledge == nil {
		return start.Box.Y
	}
	return s.y
}

// link notes the hops to each station, and those that lead back to the nearest.
func (v *survey) link() {
	for from, s := range v.stations {
		s.isOneWay = from > 1
		for _, h := range s.hops {
			if to, ok := v.numbers[h.onto]; ok && int(to) != from {
				v.stations[to].inbound = append(v.stations[to].inbound, inbound{h.span, int32(from)})
			}
		}
	}
	for back := v.stations[min(1, len(v.stations)):min(2, len(v.stations)):min(2, len(v.stations))]; len(back) > 0; back = back[1:] {
		for _, in := range back[0].inbound {
			if s := v.stations[in.from]; s.isOneWay {
				s.isOneWay, back = false, append(back, s)
			}
		}
	}
}
