package solve

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// A setback is something that ends a run, or takes it out of its level. Where
// the jumps would allow more than the real game does, one is usually the reason.
type setback struct {
	origin     world.Origin
	level      int
	at         world.Box // where it was first met
	what, help string
}

// setbacks are those that an exhaustion has met.
type setbacks map[world.Origin]setback

// witness notes a real tick that began in a level.
func (all setbacks) witness(s *world.State, number int, level *world.Level) {
	note := func(origin world.Origin, at world.Box, what, help string) {
		if _, isOld := all[origin]; !isOld {
			all[origin] = setback{origin, number, at, what, help}
		}
	}
	var enemy *world.Object
	for _, event := range s.Events() {
		switch {
		case event.Kind == world.Hurt:
			enemy = event.Object
		case event.Kind == world.Died && enemy != nil:
			note(enemy.Origin, event.Box, "runs end here, killed by this enemy",
				"leave a way round the enemies, or give the player more health")
		case event.Kind == world.Arrived && event.Object != nil:
			note(event.Object.Origin, event.Object.Box, "runs that touch this door go through it",
				"leave room to jump over that door, or give it a key")
		}
	}
	for i := range level.Checks {
		if s.Status() == world.Lost && s.HasFired(number, i) && slices.ContainsFunc(liveActions(&level.Checks[i]), isLoss) {
			note(level.Checks[i].Origin, s.Body().Box, "runs that fire this check are lost", "")
		}
	}
}

func isLoss(action world.Action) bool {
	_, ok := action.(world.Lose)
	return ok
}

// nearest returns the setback that was met nearest to an object, in its level.
func (all setbacks) nearest(t thing) (setback, bool) {
	here := slices.DeleteFunc(slices.Collect(maps.Values(all)), func(s setback) bool { return s.level != t.level })
	if len(here) == 0 {
		return setback{}, false
	}
	return slices.MinFunc(here, func(a, b setback) int {
		return cmp.Or(cmp.Compare(gapBetween(a.at, t.object.Box), gapBetween(b.at, t.object.Box)), cmp.Compare(a.origin.Start, b.origin.Start))
	}), true
}
