package search

import (
	"github.com/gregor-lang/gregor/internal/platformer/solve/budget"
	"github.com/gregor-lang/gregor/internal/platformer/solve/reach"
	"github.com/gregor-lang/gregor/internal/platformer/solve/space"
	"github.com/gregor-lang/gregor/world"
)

// A Ruler estimates how far the states of one level are from leaving it towards a
// goal. It takes the level to stay as it was when the ruler was made.
type Ruler struct {
	route *route
	meter *budget.Meter
	found []int32
}

// NewRuler returns a ruler for a state's level, or nil if there is no way on from
// there, even with luck.
func (g *Game) NewRuler(s *world.State, goal reach.Goal, meter *budget.Meter) *Ruler {
	l, exits, isOnward := g.LevelOf(s), g.ExitsToGoal(goal), map[int32]bool{}
	for _, way := range g.Ways() {
		if way.Level == l.Number && way.Object != nil && (goal.IsMetBy(way.Exit) || exits[way.Exit.Level] < exits[l.Number]) {
			isOnward[int32(way.Object.ID)] = true
		}
	}
	for outlook := reach.Careful; outlook <= reach.Hopeful && l.Maze == nil; outlook++ {
		m := g.Guide(s, outlook, false, meter)
		if m == nil {
			break
		}
		v := newSurvey(m, s, meter)
		if ends := v.endsAt(func(p *space.Piece) bool { return isOnward[p.Object] }); len(ends) > 0 {
			delete(ends, -1)
			return &Ruler{route: v.newRoute(ends, nil, meter), meter: meter}
		}
	}
	return nil
}

// Distance returns the length of the way, with each hard jump counted as a stretch
// of running. It reports false if it knows of none.
func (r *Ruler) Distance(s *world.State) (distance world.Length, ok bool) {
	body, distance := s.Body(), lost
	if body.OnFloor || body.Climbing || body.Swimming {
		r.found = r.route.AppendFootholdsAt(r.found[:0], world.Point{X: body.Box.X, Y: body.Box.Y})
		for _, foothold := range r.found {
			_, cost := r.route.best(foothold, body.Box.X, body.Box.Y)
			distance = min(distance, cost)
		}
	}
	if distance < lost {
		return distance, true
	}
	flight := r.route.Enter(reach.StartOf(s), r.meter)
	for _, m := range r.route.movesOf(flight, -1, nil) {
		distance = min(distance, m.costFrom(body.Box.X, body.Box.Y))
	}
	for _, touch := range flight.Touches {
		if r.isEnd(touch.Target) {
			distance = min(distance, touch.X.Gap(space.At(body.Box.X)))
		}
	}
	return distance, distance < lost
}

func (r *Ruler) isEnd(piece int32) bool {
	for _, ends := range r.route.ends {
		for _, m := range ends {
			if m.Target == piece {
				return true
			}
		}
	}
	return false
}
