package search

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/solve/reach"
	"github.com/gregor-lang/gregor/world"
)

// A Setback is something that ends a run, takes it out of its level, or changes the
// level under it. Where the relaxed game allows more than the real one does, one of
// these is usually the reason.
type Setback struct {
	reach.Thing
	Kind SetbackKind
}

// A SetbackKind is what a setback does.
type SetbackKind uint8

// The kinds.
const (
	Kills    SetbackKind = iota // the thing is an object
	LeadsOut                    // a door
	Loses                       // a check
	Blocks                      // terrain that appears
	GivesWay                    // a floor that goes
)

// Setbacks holds where the player was when each was first met.
type Setbacks map[Setback]world.Box

// witness notes a real tick that began in a level. The definition is the one that
// the state plays.
func (all Setbacks) witness(s *world.State, l *reach.Level, def *world.Definition) {
	note := func(t reach.Thing, kind SetbackKind, at world.Box) {
		if _, isOld := all[Setback{t, kind}]; !isOld {
			all[Setback{t, kind}] = at
		}
	}
	var killer *reach.Thing
	for _, e := range s.Events() {
		if e.Kind == world.Died && killer != nil {
			note(*killer, Kills, e.Box)
		}
		if e.Object == nil || !l.IsSpawned(e.Object) && &def.Levels[l.Number].Objects[e.Object.ID] != e.Object {
			continue
		}
		t := reach.Thing{Level: l.Number, Object: l.Listed(e.Object)}
		switch {
		case t.Object == nil: // of another level
		case e.Kind == world.Hurt:
			killer = &t
		case e.Kind == world.Arrived:
			note(t, LeadsOut, t.Object.Box)
		case (e.Kind == world.Added || e.Kind == world.Shown) && t.Object.Subtype.Kind == world.Terrain:
			note(t, Blocks, e.Box)
		case (e.Kind == world.Removed || e.Kind == world.Concealed) && reach.IsFloor(t.Object):
			note(t, GivesWay, e.Box)
		}
	}
	for i := range l.Checks {
		t := reach.Thing{Level: l.Number, Check: &l.Checks[i]}
		if s.Status() == world.Lost && s.HasFired(l.Number, i) && slices.Contains(reach.LiveActions(t.Check), world.Action(world.Lose{})) {
			note(t, Loses, s.Body().Box)
		}
	}
}
