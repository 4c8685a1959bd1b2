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

// WithoutDeadEnds returns an analysis in which something counts as touched only if
// the game can still be won from there. That rules out no winning run, and it
// catches a key at the bottom of a pit.
func (a *Analysis) WithoutDeadEnds(meter *budget.Meter) *Analysis {
	a.meter = meter
	deadEnds, trials := map[*world.Object]bool{}, 0
	for known := -1; a.Wins && known < len(deadEnds) && a.meter.Err() == nil; {
		known = len(deadEnds)
		for level, v := range a.Visits {
			if v == nil || v.Map == nil {
				continue
			}
			for _, object := range a.Levels[level].All {
				if !a.mayBeDeadEnd(level, object) || trials == mostDeadEndTrials {
					continue
				}
				trials++
				if !a.winsAfter(level, object) {
					deadEnds[object] = true
				}
			}
		}
		if known < len(deadEnds) {
			a = a.newAnalysis(a.start, a.Goal, a.meter)
			a.DeadEnds = deadEnds
			a.begin()
			a.run()
		}
	}
	return a
}

func (a *Analysis) mayBeDeadEnd(level int, object *world.Object) bool {
	// In edition 2 a run may go into a dead end and die there, for what a death does not undo.
	if a.Def.Edition != world.Classic && (a.Sets(bytecode.Lives) || a.Reads(bytecode.Lives) || a.Reads(bytecode.Deaths)) {
		return false
	}
	isSwitch := object.Subtype.Kind == world.Zone && a.WeightOf(object) == Wide && !object.Subtype.Checkpoint
	return a.Is(level, object, Touched) && !a.Levels[level].IsSpawned(object) && (isSwitch || IsPickUp(object) && a.Matters(object))
}

// winsAfter plays on, with every fact known, from where an object is touched.
func (a *Analysis) winsAfter(level int, object *world.Object) bool {
	after := *a
	after.Visits, after.Wins, after.stopsAtWin = make([]*Visit, len(a.Visits)), false, true
	after.scripts = a.scripts.With(scriptRules{&after})
	first, v := a.Visits[level], after.enter(level)
	v.reset(first.Map)

	// The flight that touches it goes on. If it has fallen that far, it goes on falling.
	goOn := func(flight *space.Flight, takeOff world.Length) {
		at := slices.IndexFunc(flight.Touches, func(c space.Contact) bool { return first.Map.Pieces[c.Target].Object == int32(object.ID) })
		if at < 0 {
			return
		}
		lateDrop := world.JumpGraceTicks * world.JumpGraceTicks * first.Map.Gravity
		area := first.Map.Pieces[flight.Touches[at].Target].Area
		if area.Y.To+lateDrop < takeOff && object.Shape == nil && !a.isMoving(a.Levels[level], object) && first.Map.IsFixed {
			after.arriveWithin(v, area)
		} else {
			v.add(flight)
		}
	}
	for _, flight := range first.entries {
		goOn(flight, -space.Far)
	}
	for _, number := range first.Reached {
		foothold, takeOff := &first.Map.Footholds[number], -space.Far
		if foothold.Piece.IsFirm {
			takeOff = foothold.Y.From
		}
		goOn(first.Map.Leave(number, a.meter), takeOff)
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

// arriveWithin starts a fall from anywhere in an area.
func (a *Analysis) arriveWithin(v *Visit, area space.Area) {
	for _, start := range v.Map.StartsWithin(area) {
		v.addStart(start)
	}
}
