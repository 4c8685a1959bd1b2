package world

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
)

// resumeGlobals keeps the top-level variables, and the abilities that scripts
// have changed.
func (e *edit) resumeGlobals(s, old *State) {
	before, after := e.old.def.Program, e.now.def.Program
	if before == nil || after == nil {
		return
	}
	e.resumeVariables(s, old, scriptSlots{Script: &after.Globals}, scriptSlots{Script: &before.Globals})
	for ability := bytecode.PlayerSpeed; ability <= bytecode.PlayerWeapon; ability++ {
		value, ok := old.builtin(ability), true
		if value == e.old.initial.builtin(ability) || ability == bytecode.PlayerHop && old.abilities.Hop == e.old.initial.abilities.Hop {
			continue
		}
		if ability == bytecode.PlayerWeapon {
			value, ok = e.value(bytecode.Weapon, value)
		}
		if ok {
			s.setBuiltin(ability, value)
		}
	}
}

// resumeVariables keeps those whose name, type and first value are as they were.
func (e *edit) resumeVariables(s, old *State, now, then scriptSlots) {
	for i, variable := range now.Variables {
		j := slices.IndexFunc(then.Variables, func(v bytecode.Variable) bool { return v.Name == variable.Name && v.Type == variable.Type })
		if j < 0 {
			continue
		}
		initial, _ := e.value(variable.Type, then.Variables[j].Initial)
		if value, ok := e.value(variable.Type, old.values[then.firstValue+j]); ok && initial == variable.Initial {
			s.values[now.firstValue+i] = value
		}
	}
}

// canResumeThreads reports whether each waiting handler of a level can go on in
// the new code. If one cannot, the level's scripts all start again: a gate
// whose closing was lost would otherwise stay open for ever.
func (e *edit) canResumeThreads(old *State, re *roomEdit) bool {
	return !slices.ContainsFunc(old.here().threads, func(t thread) bool {
		if t.self != noObject && re.objects[t.self] == unpaired {
			return false // it goes with its object
		}
		_, ok := e.call(t.call, re)
		return !ok
	})
}

// call returns what a call has become, if its code has kept its shape.
func (e *edit) call(old call, re *roomEdit) (successor call, ok bool) {
	if old.handler < 0 {
		check := re.checks[^old.handler]
		if check == unpaired {
			return call{}, false
		}
		for _, action := range re.now.Checks[check].Actions {
			if run, isRun := action.(Run); isRun && e.sameShape(old.routine, int32(run.Routine)) {
				return call{noObject, ^int32(check), int32(run.Routine)}, true
			}
		}
		return call{}, false
	}

	self := noObject
	if old.self != noObject {
		self = ObjectID(re.objects[old.self])
	}
	isLike := func(a, b bytecode.Handler) bool { return a.Event == b.Event }
	olds, news := re.old.scriptOf(old.self).Handlers, re.now.scriptOf(self).Handlers
	earlier := 0 // handlers for the same event
	for _, h := range olds[:old.handler] {
		if isLike(h, olds[old.handler]) {
			earlier++
		}
	}
	for i, h := range news {
		if !isLike(h, olds[old.handler]) {
			continue
		}
		if earlier == 0 {
			return call{self, int32(i), int32(h.Routine)}, e.sameShape(old.routine, int32(h.Routine))
		}
		earlier--
	}
	return call{}, false
}

// sameShape reports whether two routines differ at most in their operands, as
// they do when the author has only changed a number or a name.
func (e *edit) sameShape(old, now int32) bool {
	a, b := &e.old.def.Program.Routines[old], &e.now.def.Program.Routines[now]
	return slices.EqualFunc(a.Locals, b.Locals, func(x, y bytecode.Variable) bool { return x.Type == y.Type }) &&
		slices.EqualFunc(a.Code, b.Code, func(x, y bytecode.Instruction) bool {
			return x.Op == y.Op && (x.Op != bytecode.Call || e.sameShape(x.A, y.A))
		})
}

// resumeScripts keeps what scripts have done in a level, and what they wait to do.
func (e *edit) resumeScripts(s, old *State, re *roomEdit) {
	if e.now.def.Program == nil {
		return
	}
	e.resumeVariables(s, old, s.room.script, old.room.script)
	isOld := make([]bool, len(s.room.members))
	for oldID, successor := range re.objects {
		was, id := ObjectID(oldID), ObjectID(successor)
		if successor == unpaired {
			continue
		}
		isOld[id] = old.exists(was) && (old.object(was).Subtype.Script != nil || s.object(id).Subtype.Script == nil)
		e.resumeVariables(s, old, s.room.scriptOf(id), old.room.scriptOf(was))
		if s.exists(id) && old.exists(was) && s.object(id).Subtype.Hidden == old.object(was).Subtype.Hidden {
			s.destroy(id)
			s.setThere(id, old.isThere(was))
			if !old.isThere(was) {
				s.flags.set(s.room.firstHiddenFlag + int(id))
			}
		}
	}
	e.resumeThreads(s, old, re)
	for id := range ObjectID(len(isOld)) {
		if !isOld[id] && s.exists(id) {
			s.startLater(id)
		}
	}
	if old.room.Script == nil {
		s.startLater(noObject)
	}
}

func (e *edit) resumeThreads(s, old *State, re *roomEdit) {
	level := old.here()
	frames := slices.Clone(level.frames)
	for _, t := range level.threads {
		stack := frames[:t.size]
		frames = frames[t.size:]
		if t.self != noObject && re.objects[t.self] == unpaired {
			continue
		}
		routines := e.old.def.Program.Routines
		for f := range framesOf(routines, t.routine, stack) {
			for i, local := range routines[f.routine].Locals {
				f.locals[i], _ = e.value(local.Type, f.locals[i])
			}
		}
		successor, _ := e.call(t.call, re)
		s.suspend(successor, stack, t.due-level.time)
	}
}
