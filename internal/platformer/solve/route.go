package solve

import "github.com/gregor-lang/gregor/world"

// A route says, for each station of a survey, what to make for next.
type route struct {
	*survey
	bearings []*bearing // nil for a station that leads nowhere useful
}

// A bearing is a place to get to: the next ledge, or the goal itself.
type bearing struct {
	span                // where to be
	height world.Length // when at least this high
	x      world.Length // what to steer for
	rest   world.Length // the cost from there
}

func (b *bearing) costFrom(x world.Length) world.Length { return distance(x, b.x) + b.rest }

// route works back from the stations at which a goal is in reach. Landing
// anywhere on the next ledge always costs less than the jump to it did, so a
// search that follows the costs is never led into a hollow.
func (v *survey) route(goalFrom func(*station) *bearing) *route {
	type offer struct {
		station int32
		*bearing
	}
	r := &route{v, make([]*bearing, len(v.stations))}
	var open queue[offer]
	propose := func(station int32, b *bearing) {
		open.push(offer{station, b}, int(b.costFrom(v.stations[station].x)))
	}
	for number, s := range v.stations {
		if b := goalFrom(s); b != nil {
			propose(int32(number), b)
		}
	}
	for !open.isEmpty() {
		next, _ := open.pop()
		if r.bearings[next.station] != nil {
			continue
		}
		r.bearings[next.station] = next.bearing
		onto := v.stations[next.station]
		for _, in := range onto.inbound {
			if r.bearings[in.from] == nil {
				x := in.nearest(next.x)
				b := bearing{in.span, onto.y, x, next.costFrom(x) + costOf(in.span)}
				propose(in.from, v.roundTheEnd(b, v.stations[in.from].ledge))
			}
		}
	}
	return r
}

// roundTheEnd steers for the end of a ledge if the place is underneath it.
func (v *survey) roundTheEnd(b bearing, from *ledge) *bearing {
	if from == nil || b.height >= from.y || from.nearest(b.x) != b.x {
		return &b
	}
	left, right := from.from-v.speed, from.to+v.speed
	goesLeft := b.x-left < right-b.x
	if b.from < from.from != (b.to > from.to) {
		goesLeft = b.from < from.from
	}
	end := right
	if goesLeft {
		end = left
	}
	b.x, b.rest = end, b.rest+distance(end, b.x)
	return &b
}

// What a place costs beyond its bearing.
const (
	climbingGain = hopCost / 2
	idleJumpCost = 15 * world.Unit
	astrayCost   = 1000 * world.Unit
	lostCost     = 1_000_000 * world.Unit
)

// cost estimates how far a body is from the goal. The station is the one last
// stood on, and is kept up to date.
func (r *route) cost(body world.Body, station *int32) world.Length {
	x := body.Box.X
	if body.OnFloor {
		if l, _ := r.knownLedge(x, body.Box.Y); l != nil && r.numbers[l] > 0 {
			*station = r.numbers[l]
		}
	}
	b, from := r.bearings[*station], r.stations[*station].ledge
	if b == nil {
		return lostCost
	}
	cost := b.costFrom(x)
	switch {
	case body.JumpGrace > 0:
		return cost
	case r.canReach(body, b.span, b.height) && (from == nil || b.height > from.y):
		return cost - climbingGain
	case r.canReach(body, b.span, b.height), from != nil && r.canReach(body, from.span, from.y):
		return cost + idleJumpCost
	}
	return cost + astrayCost
}

// canReach says whether a body in the air has the time, if nothing is in its way.
func (r *route) canReach(body world.Body, s span, height world.Length) bool {
	ticks := ticksAbove(body, height)
	return ticks >= 0 && s.gap(span{body.Box.X, body.Box.X}) <= r.speed*world.Length(ticks+1)
}
