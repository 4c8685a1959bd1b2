package playtest

import (
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// This file makes one tape more forgiving, by local search: it tries a small
// variation, and keeps it if the narrowest window near it is no narrower.

// comfortable is the width past which a window is not worth widening.
const comfortable = 20

// ease returns the most forgiving tape that it can make of one, within some work.
func (t *tester) ease(tp *tape, work int) *tape {
	until := t.work + work
	goesOn := func() bool { return t.work < until && !t.hasStopped }
	tp = t.pressEachJump(t.cutLoops(tp))
	for i := 0; i < len(tp.changes) && goesOn(); i++ {
		tp = t.smooth(tp, i)
	}
	for before := -1; len(tp.changes) != before && goesOn(); {
		before = len(tp.changes)
		for i := 0; i < len(tp.changes) && goesOn(); {
			if simpler := t.simplify(tp, i); simpler != nil {
				tp = simpler
			} else {
				i++
			}
		}
	}
	for i := 0; i < len(tp.changes) && goesOn(); i++ {
		var width int
		tp, width = t.centre(tp, i)
		if width < comfortable && i < len(tp.changes) {
			tp = t.widen(tp, i)
		}
	}
	return t.pressEachJump(tp)
}

// narrowest returns the least window, up to comfortable, of the changes between two
// ticks. It gives up as soon as that is under a floor.
func (t *tester) narrowest(tp *tape, from, to, floor int) int {
	least := comfortable
	for i := tp.firstChangeFrom(from); i < len(tp.changes) && tp.changes[i].tick <= to && least >= floor; i++ {
		late := t.slack(tp, i, 1, least-1, roughly)
		least = 1 + late + t.slack(tp, i, -1, least-1-late, roughly)
	}
	return least
}

// nearby is how many ticks before and after a variation its effect is looked for.
const nearby = 50

// simplify tries to do without a change, and returns nil if it cannot.
func (t *tester) simplify(tp *tape, i int) *tape {
	c := tp.changes[i]
	v := variation{from: c.tick, dropped: []int{i}, goal: len(tp.inputs)}
	before := tp.held
	if c.tick > 0 {
		before = tp.inputs[c.tick-1]
	}
	if next := tp.neighbour(i, 1); next >= 0 {
		v.goal = tp.goalAfter(next)
		if tp.changes[next].value == c.control.valueIn(before) {
			v.dropped = append(v.dropped, next)
		}
	}
	// To leave a key down is no simpler, unless it was up only for a moment.
	if c.value == 0 && c.control != sideways && (len(v.dropped) == 1 || c.control == jump || tp.changes[v.dropped[1]].tick > c.tick+comfortable) {
		return nil
	}
	simpler := t.vary(tp, v)
	if simpler == nil || len(simpler.changes) >= len(tp.changes) || simpler.takeOffs() > tp.takeOffs() {
		return nil
	}
	from, to := c.tick-nearby, min(v.goal, c.tick+3*nearby)+nearby
	after := t.narrowest(simpler, from, to, 0)
	if after < comfortable && t.narrowest(tp, from, to, after+1) > after {
		return nil
	}
	return simpler
}

// takeOffs counts jumps and bounces. A follower can add one, by holding jump for longer.
func (tp *tape) takeOffs() (count int) {
	for tick := range tp.inputs {
		if tp.poses[tick].vy <= 0 && tp.poses[tick+1].vy > 0 {
			count++
		}
	}
	return count
}

// centre moves a change away from the ends of its window, and returns how wide that is, at least.
func (t *tester) centre(tp *tape, i int) (centred *tape, width int) {
	const margin = comfortable/2 + 2
	late := t.slack(tp, i, 1, margin, roughly)
	early := t.slack(tp, i, -1, 2*margin-late, roughly)
	if early < margin && late == margin {
		late = t.slack(tp, i, 1, 2*margin-early, roughly)
	}
	width = 1 + early + late
	wanted := min(margin, (width-1)/2)
	shift := max(wanted-early, 0) - max(wanted-late, 0)
	if early == tp.changes[i].tick && shift > 0 {
		return tp, width // it could have been held before the level began
	}
	for ; shift != 0; shift /= 2 {
		if moved := t.vary(tp, tp.shifted(i, shift)); moved != nil && len(moved.changes) <= len(tp.changes) && moved.takeOffs() <= tp.takeOffs() {
			return moved, width
		}
	}
	return tp, width
}

// widen tries to give a narrow change more room, by changing what leads up to it.
func (t *tester) widen(tp *tape, i int) *tape {
	tick := tp.changes[i].tick
	from, to := tp.steadyBefore(tick-1)-nearby, tick+nearby
	best, widest := tp, t.narrowest(tp, from, to, 0)
	for _, v := range t.remedies(tp, i) {
		if widest == comfortable || t.hasStopped {
			break
		}
		other := t.vary(tp, v)
		if other == nil {
			continue
		}
		delay := max(len(other.inputs)-len(tp.inputs), 0)
		if len(v.pinned) > 1 {
			delay = max(delay, v.pinned[1].tick-v.pinned[0].tick)
		}
		if width := t.narrowest(other, from, to+delay, widest+1); width > widest {
			best, widest = other, width
		}
	}
	return best
}

// remedies lists what a player might try for a change that is hard to time: to
// make an earlier one at another time, to use an air jump or a dash, or to wait.
func (t *tester) remedies(tp *tape, i int) (list []variation) {
	tick := tp.changes[i].tick
	for j := i - 1; j >= max(i-3, 0) && tp.changes[j].tick > tick-2*nearby; j-- {
		for _, shift := range [...]int{4, -4, 10, -10} {
			if -shift <= tp.room(j) {
				list = append(list, tp.shifted(j, shift))
			}
		}
	}

	c := t.seek(tp, tick)
	can := c.state.Abilities()
	t.release(c.state)
	apex := tick + 1
	for apex < len(tp.inputs) && tp.poses[apex].vy > 0 {
		apex++
	}
	for extra, isPossible := range [...]bool{jump: can.AirJumps > 0, dash: can.Dash > 0} {
		if isPossible && apex < len(tp.inputs) && !tp.poses[apex].isSteady {
			press := []change{{apex, control(extra), 0}, {apex + 4, control(extra), 1}, {apex + 4 + comfortable, control(extra), 0}}
			list = append(list, tp.inserted(press))
		}
	}

	stop := tp.steadyBefore(tick - 5)
	if heading := sideways.valueIn(tp.inputs[stop]); heading != 0 && tp.poses[stop].isSteady && t.hasMovers() {
		for _, ticks := range [...]int{20, 45, 80, 130} {
			list = append(list, tp.inserted([]change{{stop, sideways, 0}, {stop + ticks, sideways, heading}}))
		}
	}
	return list
}

// inserted returns the variation that adds some changes of one control. The tape's own
// changes of it that only let go of the key are dropped, if they come meanwhile.
func (tp *tape) inserted(changes []change) variation {
	first, last := changes[0], changes[len(changes)-1]
	v := variation{from: first.tick, pinned: changes, goal: min(first.tick+nearby, len(tp.inputs))}
	for i := tp.firstChangeFrom(first.tick); i < len(tp.changes) && tp.changes[i].tick <= last.tick; i++ {
		if c := tp.changes[i]; c.control == first.control && c.value == 0 && c.control != sideways {
			v.dropped = append(v.dropped, i)
		}
	}
	return v
}

// hasMovers reports whether anything in the game can be other than it was a moment ago.
func (t *tester) hasMovers() bool {
	return t.def.Program != nil || slices.ContainsFunc(t.def.Subtypes, func(s *world.Subtype) bool {
		return s.Path != nil || s.Kind == world.Enemy && (s.Behaviour != world.Still || s.Weapon != nil)
	})
}
