package playtest

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/solve/reach"
	"github.com/gregor-lang/gregor/world"
)

type eventKey struct {
	kind    world.EventKind
	object  *world.Object
	routine int
}

// isMilestone reports whether an event is the player's doing, and can change how
// the run goes on: a key taken or a lever pulled, but not a coin that nothing counts.
func (t *tester) isMilestone(e *world.Event) bool {
	switch e.Kind {
	case world.Took, world.Wounded, world.Killed, world.Handled:
	default:
		return false
	}
	key := eventKey{e.Kind, e.Object, e.Routine}
	matters, isKnown := t.weights[key]
	if isKnown || e.Object == nil {
		return matters
	}
	if e.Kind != world.Handled {
		matters = t.solver.Matters(e.Object)
	} else if !reach.IsPickUp(e.Object) {
		matters = slices.ContainsFunc(reach.Handlers(e.Object.Subtype.Script), func(h bytecode.Handler) bool {
			return h.Routine == e.Routine && reach.IsByPlayer(h.Event) && t.solver.WeightOf(e.Object, h.Event) == reach.Wide
		})
	}
	t.weights[key] = matters
	return matters
}

func (t *tester) countMilestones(s *world.State) (count int) {
	events := s.Events()
	for i := range events {
		if t.isMilestone(&events[i]) {
			count++
		}
	}
	return count
}

func happened(s *world.State, kind world.EventKind) bool {
	events := s.Events()
	for i := range events {
		if events[i].Kind == kind {
			return true
		}
	}
	return false
}

// isSteady reports whether the player could stay where they are.
func isSteady(body *world.Body) bool {
	return (body.OnFloor || body.Climbing || body.Swimming && !body.Jumping) && body.DashLeft == 0
}
