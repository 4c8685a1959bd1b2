package playtest

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/solve"
	"github.com/gregor-lang/gregor/world"
)

// A route is a winning run, with its windows.
type route struct {
	inputs     []world.Input
	moments    []game.Moment
	isMeasured bool // all of it
}

// A plan is one visit to a level, and inputs that win from its end.
type plan struct {
	tape    *tape
	rest    []world.Input
	moments []game.Moment
}

// Limits on work, in ticks played.
const (
	easeWork    = 300 // for each tick of a visit
	replanWork  = 150_000
	detoursWork = 500_000 // in all; past this, a way that is fair stands
)

// forgivingRun improves a win, one visit at a time.
func (t *tester) forgivingRun(win []world.Input) route {
	var r route
	s, held := t.start(), world.Input{}
	for rest := win; len(rest) > 0; {
		t.report("timing the keys in `%s`", s.Level().Name)
		p := plan{tape: t.record(s, held, rest)}
		p.rest = rest[len(p.tape.inputs):]
		if s.Level().Maze == nil && !t.hasStopped {
			p = t.bestPlan(p, len(r.inputs))
		}
		r.inputs, r.moments = append(r.inputs, p.tape.inputs...), append(r.moments, p.moments...)
		s, held, rest = p.tape.end, p.tape.inputs[len(p.tape.inputs)-1], p.rest
	}
	r.isMeasured = !t.hasStopped
	return r
}

// bestPlan eases a visit. While some moment stays tight, it asks the solver for
// another way: first one that keeps clear of that place, and then ones that come
// to it at another time.
func (t *tester) bestPlan(first plan, firstTick int) plan {
	best := t.eased(first, firstTick)
	for _, pause := range [...]int{0, 30, 70, 15, 50, 110} {
		tightest, ok := best.tightest()
		isHard := tightest.Difficulty() != game.Easy && tightest.Difficulty() != game.Fair
		isWorthIt := isHard && (pause == 0 || t.hasMovers()) || tightest.Difficulty() == game.Fair && pause == 0 && t.work < detoursWork
		if !ok || !isWorthIt || t.hasStopped {
			break
		}
		other, found := t.detour(best.tape, tightest.Tick-firstTick, pause)
		if !found {
			continue
		}
		other = t.eased(other, firstTick)
		if rival, isTimed := other.tightest(); !t.hasStopped && (!isTimed || rival.Window > tightest.Window) {
			best = other
		}
	}
	return best
}

func (p *plan) tightest() (game.Moment, bool) {
	return (&game.Playtest{Tightest: p.moments}).Window()
}

// eased also measures. It keeps the old tape if it cannot win from the new one's end.
func (t *tester) eased(p plan, firstTick int) plan {
	tp := t.ease(p.tape, easeWork*len(p.tape.inputs)+replanWork)
	if rest, ok := t.restFrom(tp.end, p.rest); ok {
		p.tape, p.rest = tp, rest
	}
	p.moments = t.measure(p.tape, firstTick)
	return p
}

// restFrom returns inputs that win from a state: the old ones, if they still do.
func (t *tester) restFrom(from *world.State, old []world.Input) (rest []world.Input, ok bool) {
	s := from.Clone()
	for i := 0; !t.isOver(s) && i < len(old); i++ {
		t.step(s, old[i])
		rest = old[:i+1]
	}
	if t.isWin(s) {
		return rest, true
	}
	result := t.solve(solve.Question{From: from, Work: replanWork + 100*len(old)})
	return result.Inputs, result.Verdict == game.Winnable
}

// detour asks for a win that avoids the flight at a tick of a tape or, given a
// pause, one that waits so long before it.
func (t *tester) detour(tp *tape, tick, pause int) (p plan, found bool) {
	var inputs []world.Input
	if pause > 0 {
		inputs = append(slices.Clone(tp.inputs[:tp.steadyBefore(tick-nearby)]), make([]world.Input, pause)...)
	}
	lead := t.rerecord(tp, inputs)
	if t.endsVisit(lead.end) {
		return plan{}, false
	}
	q := solve.Question{From: lead.end, Work: replanWork}
	if pause == 0 {
		level, area := lead.end.Level(), tp.flightAt(tick)
		q.Forbid = func(s *world.State) bool {
			body := s.Body()
			return s.Level() == level && !isSteady(&body) && area.Meets(world.Box{X: body.Box.X, Y: body.Box.Y})
		}
	}
	result := t.solve(q)
	if result.Verdict != game.Winnable {
		return plan{}, false
	}
	inputs = append(inputs, result.Inputs...)
	p.tape = t.rerecord(lead, inputs)
	p.rest = inputs[len(p.tape.inputs):]
	return p, true
}

// flightAt returns an area around the middle of the flight that a tick is in, or leads to.
func (tp *tape) flightAt(tick int) world.Box {
	const half = 60 * world.Unit
	first, last := tick, len(tp.inputs)
	for first < last && tp.poses[first].isSteady {
		first++
	}
	if next := tp.nextStretch[first]; next < len(tp.stretches) {
		last = tp.stretches[next].first
	}
	middle := tp.poses[min((tp.steadyBefore(first)+last)/2, len(tp.inputs))]
	return world.Box{X: middle.x - half, Y: middle.y - 3*half, W: 2 * half, H: 6 * half}
}
