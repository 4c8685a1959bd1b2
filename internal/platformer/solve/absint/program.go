package absint

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
)

// A Program is bytecode, with what its control flow alone tells.
type Program struct {
	*bytecode.Program
	shapes  []shape
	callers [][]Place // of each routine
}

// A Place is an instruction of a program.
type Place struct {
	Routine, PC int
}

// A shape says something of each instruction of a routine.
type shape struct {
	isInLoop  []bool
	hidesSelf []bool // every path through it does Hide (self), before or after
}

// NewProgram studies some bytecode, which may be nil.
func NewProgram(code *bytecode.Program) *Program {
	if code == nil {
		code = new(bytecode.Program)
	}
	p := &Program{Program: code, callers: make([][]Place, len(code.Routines))}
	hasDo := slices.ContainsFunc(code.Routines, func(r bytecode.Routine) bool {
		return slices.ContainsFunc(r.Code, func(in bytecode.Instruction) bool { return in.Op == bytecode.Do })
	})
	for number, routine := range code.Routines {
		p.shapes = append(p.shapes, shape{loops(routine.Code), hidesSelf(routine.Code, hasDo)})
		for pc, in := range routine.Code {
			if in.Op == bytecode.Call {
				p.callers[in.A] = append(p.callers[in.A], Place{number, pc})
			}
		}
	}
	return p
}

// Walk visits each instruction of a routine, and of the actions that it calls.
func (p *Program) Walk(routine int, visit func(Place, bytecode.Instruction)) {
	seen := map[int]bool{routine: true}
	for todo := []int{routine}; len(todo) > 0; todo = todo[1:] {
		for pc, in := range p.Routines[todo[0]].Code {
			visit(Place{todo[0], pc}, in)
			if in.Op == bytecode.Call && !seen[int(in.A)] {
				seen[int(in.A)], todo = true, append(todo, int(in.A))
			}
		}
	}
}

func isJump(in bytecode.Instruction) bool {
	return in.Op == bytecode.Jump || in.Op == bytecode.JumpIfFalse
}

// loops marks all that lies between a backward jump and its target.
func loops(code []bytecode.Instruction) []bool {
	isInLoop, top := make([]bool, len(code)), len(code)
	for pc, in := range slices.Backward(code) {
		if isJump(in) {
			top = min(top, int(in.A))
		}
		isInLoop[pc] = top <= pc
	}
	return isInLoop
}

// hidesSelf takes the hides out of the flow graph. An instruction that is still
// on a path from the first one to a Return can run without any of them.
func hidesSelf(code []bytecode.Instruction, callsMayEnd bool) []bool {
	next, previous := make([][]int, len(code)), make([][]int, len(code))
	var ends []int
	for pc, in := range code {
		link := func(to int) { next[pc], previous[to] = append(next[pc], to), append(previous[to], pc) }
		switch {
		case in.Op == bytecode.Hide && pc > 0 && code[pc-1].Op == bytecode.Self:
			continue
		case in.Op == bytecode.Return, in.Op == bytecode.Do, in.Op == bytecode.Call && callsMayEnd: // a Goto ends a handler
			ends = append(ends, pc)
		case isJump(in):
			link(int(in.A))
		}
		if in.Op != bytecode.Return && in.Op != bytecode.Jump {
			link(pc + 1)
		}
	}
	fromStart, toEnd, hides := flood(next, []int{0}), flood(previous, ends), make([]bool, len(code))
	for pc := range hides {
		hides[pc] = !fromStart[pc] || !toEnd[pc]
	}
	return hides
}

func flood(edges [][]int, todo []int) []bool {
	seen := make([]bool, len(edges))
	for ; len(todo) > 0; todo = todo[1:] {
		if !seen[todo[0]] {
			seen[todo[0]], todo = true, append(todo, edges[todo[0]]...)
		}
	}
	return seen
}
