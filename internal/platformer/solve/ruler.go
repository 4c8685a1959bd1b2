package solve

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/world"
)

// A ruler measures by how much the player misses things in one level.
type ruler struct {
	*visit
	places map[*outing][]place
	beyond map[*feature]*visit // where a floor would lead, if it could be stood on
}

// A place is somewhere that the player gets to.
type place struct {
	patch
	leftFrom world.Length // the height of the take-off
}

// A miss is the least change that might bring something within reach.
type miss struct {
	by     world.Length
	text   string
	labels []diag.Label
	floor  *feature    // that is missed, on the way to the thing
	from   world.Point // the nearest place
}

// Only so much of a level is measured, nearest first.
const (
	mostOutings = 12
	mostFloors  = 8
	floorRadius = 1500 * world.Unit
)

func (b *blame) ruler(level int) *ruler {
	if b.rulers[level] == nil {
		b.rulers[level] = &ruler{b.sweep.visits[level], map[*outing][]place{}, map[*feature]*visit{}}
	}
	return b.rulers[level]
}

// miss reports false if the relaxed player does touch the object.
func (r *ruler) miss(object *world.Object) (miss, bool) {
	target := &r.chart.features[slices.IndexFunc(r.chart.features, func(f feature) bool { return f.Object == object })]
	if _, isTouched := r.touched[target]; isTouched {
		return miss{}, false
	}
	places := r.placesNear(target.zone)
	direct := missOfZone(places, target.zone)
	misses := r.missedFloors(places)
	for _, m := range misses[:min(len(misses), mostFloors)] {
		if _, leadsThere := r.from(m.floor).touched[target]; leadsThere && m.by < direct.by {
			return m, true
		}
	}
	if len(misses) > 0 && direct.by > floorRadius { // the first of several things in the way
		return slices.MinFunc(misses, func(a, b miss) int {
			return cmp.Compare(4*a.by+gapBetween(a.floor.zone, target.zone), 4*b.by+gapBetween(b.floor.zone, target.zone))
		}), true
	}
	if wall := r.wallBetween(direct.from, target.zone); wall != nil && len(places) > 0 {
		direct.labels = []diag.Label{{Span: diag.Span(wall.Origin), Text: "this is in the way"}}
		if box := wall.Box; box.X <= object.Box.X && object.Box.Right() <= box.Right() && box.Y <= object.Box.Y && object.Box.TouchBox().Top() < box.Top() {
			direct.text, direct.labels[0].Text = "it is buried in `"+wall.Name+"`", "it is inside this"
		}
	}
	return direct, true
}

// wallBetween returns the terrain that stops the player at a place from going
// straight on to a zone, or nil.
func (r *ruler) wallBetween(from world.Point, zone world.Box) *feature {
	step := func(at world.Length, to span) world.Length {
		return at + min(max(to.nearest(at)-at, -r.chart.speed), r.chart.speed)
	}
	x, y := step(from.X, across(zone)), step(from.Y, upright(zone))
	for _, f := range r.chart.near(nil, span{x, x}, y, y) {
		if z := f.zone; f.Subtype.Kind == world.Terrain && r.chart.presence(f) != absent && z.X < x && x < z.Right() && z.Y < y && y < z.Top() {
			return f
		}
	}
	return nil
}

func upright(box world.Box) span { return span{box.Y, box.Top()} }

func gapBetween(a, b world.Box) world.Length {
	return across(a).gap(across(b)) + upright(a).gap(upright(b))
}

func (r *ruler) placesNear(zone world.Box) (places []place) {
	gap := func(e excursion) world.Length { return e.wide.gap(across(zone)) + e.high.gap(upright(zone)) }
	nearest := slices.SortedStableFunc(slices.Values(r.outings), func(a, b excursion) int { return cmp.Compare(gap(a), gap(b)) })
	for _, e := range nearest[:min(len(nearest), mostOutings)] {
		if r.places[e.outing] == nil {
			for _, p := range r.patches(e) {
				r.places[e.outing] = append(r.places[e.outing], place{p, e.y})
			}
		}
		places = append(places, r.places[e.outing]...)
	}
	return places
}

func missOfZone(places []place, zone world.Box) miss {
	best := miss{by: lostCost * lostCost, text: "the player never gets near it"}
	for _, p := range places {
		dx, dy := p.gap(across(zone)), span{p.y, p.y}.gap(upright(zone))
		if dx+dy >= best.by {
			continue
		}
		best.from = world.Point{X: p.nearest(zone.X + zone.W/2), Y: p.y}
		side, height := "left", "below"
		if p.from > zone.X {
			side = "right"
		}
		if p.y > zone.Y {
			height = "above"
		}
		switch best.by = dx + dy; {
		case dx == 0 && p.y < zone.Y:
			best.text = fmt.Sprintf("the highest point near it is %v too low", dy)
		case dx == 0:
			best.text = fmt.Sprintf("the lowest point near it is %v too high", dy)
		case dy == 0:
			best.text = fmt.Sprintf("the nearest point is %v to the %s of it", dx, side)
		default:
			best.text = fmt.Sprintf("the nearest point is %v to the %s of it, and %v %s", dx, side, dy, height)
		}
	}
	return best
}

// missedFloors lists the floors near some places that are never stood on, the
// nearest miss first.
func (r *ruler) missedFloors(places []place) (misses []miss) {
	wide, high := nowhere, nowhere
	for _, p := range places {
		wide, high = wide.with(p.span), high.with(span{p.y, p.y})
	}
	const mostLookedAt = 2000
	near := r.chart.near(nil, wide.grown(floorRadius), high.from-floorRadius, high.to+floorRadius)
	for _, f := range near[:min(len(near), mostLookedAt)] {
		if r.chart.presence(f) == absent || r.isStoodOn(f) {
			continue
		}
		if m := r.missOfFloor(places, f); m.floor != nil {
			misses = append(misses, m)
		}
	}
	slices.SortStableFunc(misses, func(a, b miss) int { return cmp.Compare(a.by, b.by) })
	return misses
}

// isStoodOn is also true of a floor that is covered, such as the foot of a wall.
func (r *ruler) isStoodOn(f *feature) bool {
	top, middle := f.zone.Top(), f.zone.X+f.zone.W/2
	return slices.ContainsFunc(r.chart.ledges[top], func(l *ledge) bool { return r.ledges[l] && l.gap(across(f.zone)) == 0 }) ||
		slices.ContainsFunc(r.chart.near(nil, span{middle, middle}, top, top), func(wall *feature) bool {
			return r.chart.isWall(wall, top) && wall.zone.X <= f.zone.X && wall.zone.Right() >= f.zone.Right()
		})
}

func (r *ruler) missOfFloor(places []place, f *feature) miss {
	const fallsShort, isTooLow = "the longest jump to `%s` falls %v short", "the highest jump at `%s` is %v too low"
	best, how := miss{by: floorRadius}, ""
	for _, p := range places {
		// The tick that lands takes one more step.
		dx, dy := p.gap(across(f.zone))-r.chart.speed, f.zone.Top()-p.y
		switch {
		case dx <= 0 && dy <= 0 && p.y-f.zone.Top() <= world.TopFallingSpeed:
			return miss{} // no jump is lacking: it is walled in
		case dx > 0 && dy <= 0 && dx < best.by:
			best, how = miss{by: dx, floor: f, from: world.Point{X: p.nearest(f.zone.X), Y: p.y}}, fallsShort
		case dx <= 0 && dy > 0 && dy < best.by && p.leftFrom < f.zone.Top():
			best, how = miss{by: dy, floor: f}, isTooLow
		}
	}
	if how == fallsShort && r.wallBetween(best.from, world.Box{X: f.zone.X, Y: best.from.Y, W: f.zone.W}) != nil {
		return miss{} // no longer jump would help
	}
	if best.floor != nil {
		best.text = fmt.Sprintf(how, f.Name, best.by)
		best.labels = []diag.Label{{Span: diag.Span(f.Origin), Text: "the player never stands on this"}}
	}
	return best
}

func (r *ruler) from(floor *feature) *visit {
	if r.beyond[floor] == nil {
		top := takeOff{floor.zone.Top(), across(floor.zone).within(r.chart.sides), atRest, true}
		r.beyond[floor] = &visit{arrivals: []takeOff{top}}
		r.beyond[floor].explore(r.chart)
	}
	return r.beyond[floor]
}
