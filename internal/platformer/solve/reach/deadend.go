package reach

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/solve/budget"
	"github.com/gregor-lang/gregor/internal/platformer/solve/space"
	"github.com/gregor-lang/gregor/world"
)

// mostDeadEndTrials bounds the work on a game that is paved with coins.
const mostDeadEndTrials = 500

// WithoutDeadEnds returns an analysis in which something counts as touched, or a
// level as entered, only if the game can still be won from there. That rules out no
// winning run, and it catches a key at the bottom of a pit.
func (a *Analysis) WithoutDeadEnds(meter *budget.Meter) *Analysis {
	a.meter, a.stopsAtAll = meter, false
	a.run()
	deadEnds, trials := map[Thing]*world.Check{}, 0
	for known := -1; a.Wins && known < len(deadEnds) && meter.Err() == nil; {
		known = len(deadEnds)
		for level, v := range a.Visits {
			if v == nil || v.Map == nil {
				continue
			}
			if check := a.losingCheck(level, nil); check != nil && a.Levels[level].Level != a.start.Level() {
				deadEnds[Thing{Level: level}] = check
			}
			for _, object := range a.Levels[level].All {
				if !a.mayBeDeadEnd(level, object) || trials == mostDeadEndTrials {
					continue
				}
				trials++
				if check := a.losingCheck(level, object); check != nil || !a.winsAfter(level, object) {
					deadEnds[Thing{Level: level, Object: object}] = check
				}
			}
		}
		if known < len(deadEnds) {
			a = a.newAnalysis(a.start, a.Goal, meter)
			a.DeadEnds = deadEnds
			a.begin()
			a.run()
		}
	}
	return a
}

func (a *Analysis) isDeadEnd(t Thing) bool {
	if len(a.DeadEnds) == 0 {
		return false
	}
	_, is := a.DeadEnds[t]
	return is
}

func (a *Analysis) mayBeDeadEnd(level int, object *world.Object) bool {
	// In edition 2 a run may go into a dead end and die there, for what a death does not undo.
	if a.Def.Edition != world.Classic && (a.Sets(bytecode.Lives) || a.IsScripted() && (a.Reads(bytecode.Lives) || a.Reads(bytecode.Deaths))) {
		return false
	}
	isSwitch := object.Subtype.Kind == world.Zone && a.WeightOf(object) == Wide && !object.Subtype.Checkpoint && object.Subtype.Damage == 0
	return a.Is(level, object, Touched) && !a.Levels[level].IsSpawned(object) && (isSwitch || IsPickUp(object) && a.Matters(object))
}

// losingCheck returns a check that surely loses the game as soon as the player has
// picked up a button or, if that is nil, is in its level at all. It may return nil.
func (a *Analysis) losingCheck(level int, button *world.Object) *world.Check {
	l := a.Levels[level]
	if button != nil && button.Subtype.Kind != world.Button || slices.ContainsFunc(a.Ways(), func(w Way) bool {
		return w.Level == level && w.Check == nil && a.RoutinesOf(w.Thing) != nil // a handler may get the player out first
	}) {
		return nil
	}
	for i := range l.Checks {
		check := &l.Checks[i]
		actions := LiveActions(check)
		if !a.checks[check] || len(actions) == 0 {
			continue
		}
		switch actions[len(actions)-1].(type) {
		case world.Lose:
			if a.mustHold(level, check.Condition, button) {
				return check
			}
		case world.Goto, world.Run:
			return nil
		}
	}
	return nil
}

// mustHold reports whether a condition is true in every state in which a button has
// been picked up, or in every state at all if that is nil.
func (a *Analysis) mustHold(level int, condition world.Condition, button *world.Object) bool {
	mustHold := func(c world.Condition) bool { return a.mustHold(level, c, button) }
	switch c := condition.(type) {
	case world.All:
		return !slices.ContainsFunc(c, func(c world.Condition) bool { return !mustHold(c) })
	case world.Any:
		return slices.ContainsFunc(c, mustHold)
	case world.Compare:
		values := a.Range(level, c.Counter)
		return c.Min <= values.Lo && values.Hi <= c.Max
	case world.Collected:
		return button != nil && button.Subtype == c.Button
	case world.PickedUp:
		return button != nil && button.Name == c.Name
	}
	return false
}

// winsAfter plays on, with every fact known, from where an object is touched.
func (a *Analysis) winsAfter(level int, object *world.Object) bool {
	after := *a
	after.Visits, after.Wins, after.stopsAtWin = make([]*Visit, len(a.Visits)), false, true
	after.scripts = a.scripts.With(scriptRules{&after})
	first, v := a.Visits[level], after.enter(level)
	v.reset(first.Map)

	passing := space.Passing{Object: int32(object.ID)}
	if a.Def.Edition != world.Classic || object.Subtype.Kind == world.Zone { // it is touched all along a move
		passing.Slack = a.limitsEver().stride
	}
	touches := func(flight *space.Flight) bool {
		return slices.ContainsFunc(flight.Touches, func(c space.Contact) bool { return first.Map.Pieces[c.Target].Object == passing.Object })
	}
	for i, flight := range first.entries {
		if touches(flight) {
			v.Add(first.Map.EnterBy(first.Starts[i], passing, a.meter))
		}
	}
	for _, foothold := range first.Reached {
		if touches(first.Map.Leave(foothold, a.meter)) {
			v.Add(first.Map.LeaveBy(foothold, passing, a.meter))
		}
	}
	// A classic death takes the player back to an entrance, with what they have picked up.
	if a.Def.Edition == world.Classic && a.effects[level].mayDie && a.hasSpareLife() {
		for _, start := range first.Starts {
			after.arrive(level, start)
		}
	}
	after.run()
	return after.Wins || v.Map != first.Map
}
