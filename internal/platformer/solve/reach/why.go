package reach

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/solve/absint"
	"github.com/gregor-lang/gregor/internal/platformer/solve/budget"
	"github.com/gregor-lang/gregor/world"
)

// This file answers the questions of whoever explains an analysis.

// noteChange is told of each object that the current actor shows, hides or moves.
func (a *Analysis) noteChange(object *world.Object) {
	if t := object.Subtype; IsFloor(object) || t.Climb || t.Water || t.Wind != (world.Point{}) || t.Stomp || t.Damage > 0 {
		a.changers[a.actor] = true
	}
}

// Enablers lists what never gets to change the level or the player's abilities,
// if such changes would bring an object within reach. Otherwise it lists nothing.
func (a *Analysis) Enablers(level int, object *world.Object, meter *budget.Meter) (found []Thing) {
	if a.wishful == nil {
		a.wishful = a.everywhere(true, meter)
	}
	ever := a.wishful
	ever.meter = meter
	for t := range a.Actors() {
		isFar := t.Level != level && !a.setsAbility(t)
		if ever.changers[t] && !a.changers[t] && !isFar && t.Object != object && (t.Object == nil || a.WeightOf(t.Object) == Wide) {
			found = append(found, t)
		}
	}
	l, v := a.Levels[level], new(Visit)
	if len(found) == 0 {
		return nil
	}
	v.Starts = a.Visits[level].Starts
	ever.explore(l, v)
	for number, isTouched := range v.IsTouched {
		if isTouched && v.Map.Pieces[number].Object == int32(object.ID) {
			return found
		}
	}
	return nil
}

func (a *Analysis) setsAbility(t Thing) (sets bool) {
	for _, routine := range a.RoutinesOf(t) {
		a.Program.Walk(routine, func(_ absint.Place, in bytecode.Instruction) {
			sets = sets || in.Op == bytecode.Set && bytecode.Builtin(in.A) > bytecode.Lives
		})
	}
	return sets
}

// A Guard is a test in a script that always comes out the same way.
type Guard struct {
	Origin   world.Origin
	IsTrue   bool
	Readings []Reading
}

// A Reading is a variable that a test reads, and all that it can be.
type Reading struct {
	bytecode.Variable
	absint.Interval
	Slot absint.Slot
}

// GuardOf returns the first test of a thing's that is never true, or else one that always is.
func (a *Analysis) GuardOf(t Thing) (guard Guard, ok bool) {
	l := a.Levels[t.Level]
	if t.Check != nil && !a.checks[t.Check] {
		for test := range Tests(t.Check.Condition) {
			if test, isScript := test.(world.Test); isScript {
				code := a.Program.Routines[test.Routine].Code
				return Guard{Origin: t.Check.Origin, Readings: a.readings(a.handler(l, nil, test.Routine), code)}, true
			}
		}
	}
	for _, routine := range a.RoutinesOf(t) {
		h := a.handler(l, t.Object, routine)
		a.Program.Walk(routine, func(at absint.Place, _ bytecode.Instruction) {
			truth, isTest := a.scripts.Tested(h, at)
			if !isTest || truth == absint.Maybe || ok && (!guard.IsTrue || truth.Lo == 1) {
				return
			}
			code, first := a.Program.Routines[at.Routine].Code, at.PC
			for first > 0 && isOperand(code[first-1].Op) {
				first--
			}
			spans := a.Program.Routines[at.Routine].Spans
			guard, ok = Guard{world.Origin(spans[max(at.PC-1, 0)]), truth.Lo == 1, a.readings(h, code[first:at.PC])}, true
		})
	}
	return guard, ok
}

// isOperand reports whether an instruction is part of an expression, and has no jump.
func isOperand(op bytecode.Op) bool {
	switch op {
	case bytecode.Push, bytecode.LoadGlobal, bytecode.LoadLevel, bytecode.LoadOwn, bytecode.LoadLocal, bytecode.Get:
		return true
	default:
		return bytecode.Add <= op && op <= bytecode.Not || bytecode.Self <= op && op <= bytecode.PickedUp
	}
}

func (a *Analysis) readings(h absint.Handler, code []bytecode.Instruction) (found []Reading) {
	for _, in := range code {
		var r Reading
		r.Slot, r.Variable = a.Program.SlotOf(h, in)
		switch in.Op {
		case bytecode.LoadGlobal, bytecode.LoadLevel, bytecode.LoadOwn:
			r.Interval = a.store.Read(r.Slot).Clamp(absint.Any)
		case bytecode.Get:
			r.Name, r.Interval = bytecode.Builtin(in.A).String(), scriptRules{a}.Ask(h, in).Clamp(absint.Any)
		case bytecode.Count:
			r.Name, r.Interval, r.Slot.Index = "COUNT ("+a.Def.Subtypes[in.A].Name+")", scriptRules{a}.Ask(h, in), -1
		default:
			continue
		}
		if !slices.Contains(found, r) {
			found = append(found, r)
		}
	}
	return found
}

// WritersOf lists the things whose scripts assign to a variable.
func (a *Analysis) WritersOf(slot absint.Slot) (found []Thing) {
	for t := range a.Actors() {
		writes := false
		for _, routine := range a.RoutinesOf(t) {
			h := a.handler(a.Levels[t.Level], t.Object, routine)
			a.Program.Walk(routine, func(_ absint.Place, in bytecode.Instruction) {
				if in.Op == bytecode.StoreGlobal || in.Op == bytecode.StoreLevel || in.Op == bytecode.StoreOwn || in.Op == bytecode.Set {
					written, _ := a.Program.SlotOf(h, in)
					writes = writes || written == slot
				}
			})
		}
		if writes {
			found = append(found, t)
		}
	}
	return found
}

// RevealersOf lists the things that may add or show an object.
func (a *Analysis) RevealersOf(level int, object *world.Object) (found []Thing) {
	for t := range a.Actors() {
		if t.Level != level {
			continue
		}
		reveals := slices.Contains(a.ActionsOf(t), world.Action(world.Add{Object: int(object.ID)}))
		for _, routine := range a.RoutinesOf(t) {
			a.Program.Walk(routine, func(at absint.Place, in bytecode.Instruction) {
				switch in.Op {
				case bytecode.Spawn:
					reveals = reveals || a.Def.Subtypes[in.A] == object.Subtype
				case bytecode.Show, bytecode.Toggle:
					reveals = reveals || a.mayName(a.Program.Routines[at.Routine].Code[at.PC-1], t, object)
				default:
				}
			})
		}
		if reveals {
			found = append(found, t)
		}
	}
	return found
}

// mayName reports whether an instruction of some thing's may push an object.
func (a *Analysis) mayName(in bytecode.Instruction, t Thing, object *world.Object) bool {
	switch in.Op {
	case bytecode.Self:
		return t.Object == object
	case bytecode.Named:
		return a.Program.Texts[in.A] == object.Name
	case bytecode.Push:
		index, ok := bytecode.Value(in.A).Subtype()
		return ok && a.Def.Subtypes[index] == object.Subtype
	default:
		return true
	}
}
