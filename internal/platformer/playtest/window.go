package playtest

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
)

// A variation is a small change to a tape's keys.
type variation struct {
	from    int      // the first tick that it may affect
	dropped []int    // indexes of changes that are not made as on the tape
	pinned  []change // that are made in their place, in order
	goal    int      // the tape's tick by which its effect is known
}

func (t *tester) newFollower(tp *tape, v variation) *follower {
	const mostChanges = 24 // a follower that needs more has lost its way
	f := &follower{tester: t, tape: tp, pinned: v.pinned, goal: v.goal, inputs: append(t.inputs[:0], tp.inputs[:v.from]...)}
	if len(v.pinned) > 0 {
		f.delay = v.pinned[len(v.pinned)-1].tick - v.from
	}
	for i := tp.firstChangeFrom(v.from); i < len(tp.changes) && (len(f.changes) < mostChanges || tp.changes[i].tick <= v.goal); i++ {
		if !slices.Contains(v.dropped, i) {
			f.changes = append(f.changes, tp.changes[i])
		}
	}
	return f
}

// allows reports whether a player could get back to a tape after a variation.
func (t *tester) allows(tp *tape, v variation) bool {
	c, f := t.seek(tp, v.from), t.newFollower(tp, v)
	defer t.release(c.state)
	stiff := f.changes
	f.inFight = t.isFighting(c.state)
	isBack := f.search(c, 0, 0)
	if !isBack {
		f.steers, f.changes = true, slices.DeleteFunc(slices.Clone(stiff), func(c change) bool { return c.control == sideways })
		isBack = f.search(c, 0, 1)
	}
	for _, ticks := range rescueTimes {
		if !isBack && c.state.Abilities().AirJumps > 0 {
			f.rescueAt = v.pinned[0].tick + ticks
			isBack = f.search(c, 0, 0)
		}
	}
	if !isBack {
		f.steers, f.changes = false, stiff
		isBack = f.search(c, 1, mostDoubts)
	}
	t.inputs = f.inputs
	if isBack {
		t.release(f.arrival.state)
	}
	return isBack || f.exposed != nil && t.canDodge(f.exposed)
}

// vary returns a tape with a variation, or nil if it does not get to the end.
func (t *tester) vary(tp *tape, v variation) *tape {
	c, f := t.seek(tp, v.from), t.newFollower(tp, v)
	defer t.release(c.state)
	if !f.search(c, 0, mostDoubts) {
		return nil
	}
	inputs := f.finish()
	if inputs == nil {
		return nil
	}
	return t.rerecord(tp, inputs)
}

// goalAfter returns the tick by which a change has done its work: when the next is made.
func (tp *tape) goalAfter(i int) int {
	const longest = 300
	tick, next := tp.changes[i].tick, tp.firstChangeFrom(tp.changes[i].tick+1)
	if c := tp.changes[i]; c.control == sideways && c.value == 0 && tp.poses[tick].isSteady {
		return min(tick+10, len(tp.inputs)) // to stop is only to be somewhere safe
	}
	if next == len(tp.changes) {
		return min(tick+longest, len(tp.inputs))
	}
	return min(max(tp.changes[next].tick, tick+10), tick+longest, len(tp.inputs))
}

// shifted returns the variation that makes a change so many ticks later.
func (tp *tape) shifted(i, ticks int) variation {
	c := tp.changes[i]
	from := min(c.tick, c.tick+ticks)
	c.tick += ticks
	return variation{from, []int{i}, []change{c}, tp.goalAfter(i)}
}

// room returns how much earlier a change can be made before it meets the last of its control.
func (tp *tape) room(i int) int {
	if before := tp.neighbour(i, -1); before >= 0 {
		return tp.changes[i].tick - tp.changes[before].tick - 1
	}
	return tp.changes[i].tick
}

// slack counts, up to a limit, the ticks by which a change can be moved in the
// direction 1 or -1. A stride says how many to go on by, once so many are known.
func (t *tester) slack(tp *tape, i, direction, limit int, stride func(known int) int) int {
	if direction < 0 {
		limit = min(limit, tp.room(i))
	}
	good, bad := 0, limit+1
	for good+1 < bad {
		next := min(good+stride(good), limit)
		if bad <= limit {
			next = (good + bad) / 2
		}
		if t.allows(tp, tp.shifted(i, direction*next)) {
			good = next
		} else {
			bad = next
		}
	}
	return good
}

// finely tries each tick near the change, and strides on from there. A stride that fails is bisected.
func finely(known int) int { return 1 + known/2 }

func roughly(int) int { return 4 }

// window measures one change.
func (t *tester) window(tp *tape, i int) int {
	late := t.slack(tp, i, 1, game.WidestWindow-1, finely)
	return 1 + late + t.slack(tp, i, -1, game.WidestWindow-1-late, finely)
}

// measure returns a moment for each change of a tape that began at this tick of its run.
func (t *tester) measure(tp *tape, firstTick int) (moments []game.Moment) {
	for i, c := range tp.changes {
		window := t.window(tp, i)
		if t.hasStopped {
			break
		}
		at := t.seek(tp, c.tick)
		location, body, keys := locationOf(at.state), at.state.Body(), at.keys
		t.advance(&at, tp.inputs[c.tick])
		if c.control != sideways {
			keys = at.keys
		}
		moments = append(moments, game.Moment{Location: location, Tick: firstTick + c.tick, Window: window, Words: c.words(keys, body, at.state)})
		t.release(at.state)
	}
	return moments
}
