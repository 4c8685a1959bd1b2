package script

import (
	"fmt"
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/kit"
	"github.com/gregor-lang/gregor/parser"
)

// Before any code is written, each variable is given a slot, and each routine a
// number. From then on nothing has a name: "gems" is "the game's variable 0".
//
// A subtype's slots start with those of the subtype that it is like. So the
// base's routines find its variables in the same slots in either, and the two
// can share them. Classes with single inheritance are laid out in the same way.

// Output is the compiled scripts of a game.
type Output struct {
	Program *bytecode.Program
	// Scripts has those of the subtypes and levels that have any.
	Scripts map[*parser.Declaration]*bytecode.Script
	// Routines has the number of the routine for each check's Test and Body.
	Routines map[parser.Node]int
}

// An assembler puts routines and variables together into a program.
type assembler struct {
	*Compiler
	Output
	slots    map[*Binding]int32
	routines []*unit // by number
	order    map[*unit]int
}

func (c *Compiler) generate(costs map[*unit]cost) *Output {
	a := &assembler{Compiler: c, slots: map[*Binding]int32{}, order: map[*unit]int{}}
	a.Output = Output{Program: new(bytecode.Program), Scripts: map[*parser.Declaration]*bytecode.Script{}, Routines: map[parser.Node]int{}}
	for i, u := range c.analysed {
		a.order[u] = i
	}

	globals := slices.DeleteFunc(slices.Clone(c.bindings), func(b *Binding) bool { return b.Sort != GlobalVar })
	a.Program.Globals = a.script(globals, nil)
	qualifyHidden(globals, a.Program.Globals.Variables)
	for _, owner := range c.owners {
		if script := a.script(a.members(owner)); script.Variables != nil || script.Handlers != nil {
			a.Scripts[owner] = &script
		}
	}
	for _, u := range c.analysed {
		switch u.node.(type) {
		case *parser.Variable, *parser.Handler: // they have their numbers, if they need any
		default:
			a.routineOf(u)
		}
	}

	for _, u := range a.routines {
		g := generator{assembler: a, unit: u, locals: map[*Binding]int32{}, routine: bytecode.Routine{Name: c.nameOf(u), Cost: int(costs[u])}}
		g.run()
		a.Program.Routines = append(a.Program.Routines, g.routine)
	}
	c.texts.number("")
	a.Program.Texts = c.texts.texts
	return &a.Output
}

// routineOf returns the number of a unit's routine.
func (a *assembler) routineOf(u *unit) int {
	if _, hasNumber := a.Routines[u.node]; !hasNumber {
		a.Routines[u.node] = len(a.routines)
		a.routines = append(a.routines, u)
	}
	return a.Routines[u.node]
}

// members returns the variables and handlers of a level, or of a subtype after
// those of its bases.
func (a *assembler) members(owner *parser.Declaration) (variables []*Binding, handlers []*parser.Handler) {
	if base := a.game.Base(owner); base != nil {
		variables, handlers = a.members(base)
	}
	for _, binding := range a.scopeOf(owner).order {
		if binding.overrides != nil {
			variables[slices.Index(variables, binding.overrides)] = binding
		} else if binding.Sort != Const {
			variables = append(variables, binding)
		}
	}
	for _, member := range owner.Members {
		if handler, isHandler := member.(*parser.Handler); isHandler {
			handlers = append(handlers, handler)
		}
	}
	return variables, handlers
}

// qualifyHidden calls a variable of the kit "kit.keys" if the author has a "keys"
// too, since reports and the workshop tell variables apart by name.
func qualifyHidden(globals []*Binding, variables []bytecode.Variable) {
	for slot, b := range globals {
		if b.Declared.Start >= kit.Base && slices.ContainsFunc(globals, func(other *Binding) bool { return other != b && other.Name == b.Name }) {
			variables[slot].Name = kit.Name + "." + b.Name
		}
	}
}

// script lays out variables and handlers. A variable whose first value is not
// constant gets an Init handler, after those of the variables that it needs.
func (a *assembler) script(variables []*Binding, handlers []*parser.Handler) (script bytecode.Script) {
	var calculated []*unit
	for slot, binding := range variables {
		for b := binding; b != nil; b = b.overrides {
			a.slots[b] = int32(slot)
		}
		first := binding.unit.fact(binding.unit.node.(*parser.Variable).Value)
		script.Variables = append(script.Variables, bytecode.Variable{Name: binding.Name, Type: binding.typ, Initial: first.value})
		if !first.isConstant {
			calculated = append(calculated, binding.unit)
		}
	}
	slices.SortFunc(calculated, func(x, y *unit) int { return a.order[x] - a.order[y] })
	for _, u := range calculated {
		script.Handlers = append(script.Handlers, bytecode.Handler{Event: bytecode.Init, Routine: a.routineOf(u)})
	}
	for _, node := range handlers {
		u := a.units[node]
		handler := bytecode.Handler{Routine: a.routineOf(u)}
		handler.Event, _ = eventOf(node)
		if node.Period != nil {
			handler.Period = int32(u.fact(node.Period).value)
		}
		script.Handlers = append(script.Handlers, handler)
	}
	return script
}

// nameOf names a routine for people: "bell: ON touch".
func (c *Compiler) nameOf(u *unit) (name string) {
	switch node := u.node.(type) {
	case *parser.Variable:
		name = "Var " + node.Name.Text
	case *parser.Procedure:
		name = node.Name.Text
	case *parser.Handler:
		if event, _ := eventOf(node); event == bytecode.Every {
			name = fmt.Sprint("EVERY ", u.fact(node.Period).value)
		} else {
			name = "ON " + event.String()
		}
	case *parser.Block:
		name = fmt.Sprint("check ", u.check)
	default:
		name = fmt.Sprint("test of check ", u.check)
	}
	if u.owner != nil {
		return u.owner.Name.Text + ": " + name
	}
	return name
}
