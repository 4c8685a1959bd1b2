package world

import (
	"slices"
	"strconv"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
)

// This file works out what each part of a game has become after an edit.

// A trait is something by which a thing may be known again after an edit.
type trait struct {
	kind   Kind
	name   string
	box    Box
	number int
}

const unpaired = -1

// pair returns, for each old thing, the index of the new thing that it has
// become. It tries one trait after another, on what the earlier ones left.
func pair[T any](olds, news []T, traits ...func(thing *T, index int) trait) []int {
	successors, isTaken := slices.Repeat([]int{unpaired}, len(olds)), make([]bool, len(news))
	for _, traitOf := range traits {
		waiting := map[trait][]int{}
		for i := range news {
			if !isTaken[i] {
				t := traitOf(&news[i], i)
				waiting[t] = append(waiting[t], i)
			}
		}
		for i := range olds {
			if t := traitOf(&olds[i], i); successors[i] == unpaired && len(waiting[t]) > 0 {
				successors[i], waiting[t] = waiting[t][0], waiting[t][1:]
				isTaken[successors[i]] = true
			}
		}
	}
	return successors
}

// An edit pairs the parts of a game with what they have become.
type edit struct {
	old, now *World
	rooms    []roomEdit // for each old level
}

// A roomEdit gives, for each old object and check, the index of the new one.
type roomEdit struct {
	old, now        *room // now is nil if the level was deleted
	objects, checks []int
}

func newEdit(old, now *World) *edit {
	e := &edit{old, now, make([]roomEdit, len(old.rooms))}
	successors := pair(old.rooms, now.rooms,
		func(r *room, _ int) trait { return trait{name: r.Name} },
		func(_ *room, number int) trait { return trait{number: number} }, // renamed
	)
	for number, successor := range successors {
		re := &e.rooms[number]
		re.old = &old.rooms[number]
		if successor != unpaired {
			re.now = &now.rooms[successor]
			re.objects, re.checks = pairObjects(re.old, re.now), e.pairChecks(re.old, re.now)
		}
	}
	return e
}

func pairObjects(old, now *room) []int {
	// A drawn object's name changes when another is drawn before it.
	successors := pair(old.Objects, now.Objects,
		func(o *Object, _ int) trait { return trait{kind: o.Subtype.Kind, name: o.Name, box: o.Box} },
		func(o *Object, _ int) trait { return trait{kind: o.Subtype.Kind, name: o.Subtype.Name, box: o.Box} },
		func(o *Object, _ int) trait { return trait{kind: o.Subtype.Kind, name: o.Name} },
	)
	for _, spare := range pair(old.spares, now.spares, func(o *Object, _ int) trait { return trait{kind: o.Subtype.Kind, name: o.Name} }) {
		if spare != unpaired {
			spare += len(now.Objects)
		}
		successors = append(successors, spare)
	}
	return successors
}

// pairChecks knows a check by its condition, so one whose actions were edited
// stays fired, and is seen to have done what it now says.
func (e *edit) pairChecks(old, now *room) []int {
	spellAll := func(w *World, r *room) []string {
		texts := make([]string, len(r.Checks))
		for i, check := range r.Checks {
			texts[i] = string(w.spell(nil, check.Condition))
		}
		return texts
	}
	return pair(spellAll(e.old, old), spellAll(e.now, now), func(text *string, _ int) trait { return trait{name: *text} })
}

// spell appends a text that only like conditions share.
func (w *World) spell(text []byte, condition Condition) []byte {
	var parts []Condition
	switch c := condition.(type) {
	case All:
		text, parts = append(text, "all"...), c
	case Any:
		text, parts = append(text, "any"...), c
	case Compare:
		for _, number := range [...]int64{int64(c.Counter), c.Min, c.Max} {
			text = append(strconv.AppendInt(text, number, 10), ' ')
		}
	case Collected:
		text = append(text, "collected "+c.Button.Name...)
	case PickedUp:
		text = append(text, "picked up "+c.Name...)
	case Test:
		for _, in := range w.def.Program.Routines[c.Routine].Code {
			text = append(text, in.Op.String()...)
			if in.Op == bytecode.Push || in.Op == bytecode.Get { // other operands are numbered afresh by any edit
				text = strconv.AppendInt(text, int64(in.A), 10)
			}
		}
	}
	for _, part := range parts {
		text = w.spell(append(text, '('), part)
	}
	return append(text, ')')
}

// value returns what a script's value has become, if it has become anything.
func (e *edit) value(t bytecode.Type, value bytecode.Value) (successor bytecode.Value, ok bool) {
	name, def := e.old.Describe(t, value), e.now.def
	index := 0
	switch _, isSubtype := value.Subtype(); {
	case t == bytecode.Text:
		index = slices.Index(def.Program.Texts, name)
		successor = bytecode.Value(index)
	case t != bytecode.Thing && t != bytecode.Weapon || value == 0:
		successor = value
	case t == bytecode.Weapon:
		index = slices.IndexFunc(def.Weapons, func(w *Weapon) bool { return w.Name == name })
		successor = bytecode.Value(1 + index)
	case isSubtype:
		index = slices.IndexFunc(def.Subtypes, func(t *Subtype) bool { return t.Name == name })
		successor = bytecode.AllOf(index)
	default:
		r, id := e.old.objectOf(value)
		if r == nil || e.rooms[r.number].now == nil {
			return 0, false
		}
		index = e.rooms[r.number].objects[id]
		successor = e.rooms[r.number].now.thing(ObjectID(index))
	}
	if index < 0 {
		return 0, false
	}
	return successor, true
}
