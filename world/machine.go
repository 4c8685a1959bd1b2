package world

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
)

// A machine runs bytecode. All that it knows is on one stack, where each routine
// that has been called and has not returned has a frame:
//
//	parameters, other locals | return address | operands ...
//
// The operands of a Call become the parameters of the next frame. WAIT and Call
// are statements, so at a WAIT no frame has operands, and a copy of the stack
// is all that it takes to go on later. That copy is a coroutine.
//
// Nothing here checks a type, or counts steps. The compiler has proved that the
// types are right, and that every routine ends soon.
type machine struct {
	stack []bytecode.Value
	self  ObjectID
	delay int64 // of the WAIT that suspended it
	trace func(Trace)
}

// An outcome is how a routine stopped.
type outcome uint8

const (
	returned  outcome = iota
	suspended         // at a WAIT
	ended             // by Win, Lose or Goto, which end its callers too
)

// A Trace is the machine, just before it does an instruction. Its slices are
// the machine's own, and change afterwards.
type Trace struct {
	Self             *Object // nil in a level's handler
	Routine, PC      int
	Locals, Operands []bytecode.Value
}

// Trace has a function called before each instruction of a script, or none if
// it is nil. A clone is not traced.
func (s *State) Trace(trace func(Trace)) { s.machine.trace = trace }

// execute runs a routine from its start, or from some saved frames.
func (s *State) execute(self ObjectID, routine int32, frames []bytecode.Value) outcome {
	s.machine.self = self
	s.machine.stack = append(s.machine.stack[:0], frames...)
	if len(frames) > 0 {
		return s.reenter(routine, 0)
	}
	return s.call(routine)
}

// call makes a frame around the arguments on top of the stack, and runs it.
func (s *State) call(number int32) outcome {
	m, routine := &s.machine, &s.world.def.Program.Routines[number]
	base := len(m.stack) - routine.Params
	for range len(routine.Locals) - routine.Params + 1 {
		m.stack = append(m.stack, 0)
	}
	return s.run(number, base, 0)
}

// reenter goes on with a saved frame, after first finishing the frames above it.
func (s *State) reenter(number int32, base int) outcome {
	m, routine := &s.machine, &s.world.def.Program.Routines[number]
	next := base + len(routine.Locals) + 1
	pc := int(m.stack[next-1])
	if last := routine.Code[pc-1]; last.Op == bytecode.Call {
		if result := s.reenter(last.A, next); result != returned {
			return result
		}
		m.stack = m.stack[:next]
	}
	return s.run(number, base, pc)
}

// run is the loop that fetches and does instructions. Those that touch the game
// are left to read and act.
//
//nolint:gocognit // one flat switch, which is how a machine is best read
func (s *State) run(number int32, base, pc int) outcome {
	m, routine := &s.machine, &s.world.def.Program.Routines[number]
	code, isTraced := routine.Code, m.trace != nil
	operands := base + len(routine.Locals) + 1
	stack, top := m.room(len(code)), operands-1 // no instruction pushes more than one value
	for {
		if isTraced {
			s.traceAt(number, pc, stack[:top+1], base)
		}
		in := code[pc]
		pc++
		switch in.Op {
		case bytecode.Push:
			top++
			stack[top] = bytecode.Value(in.A)
		case bytecode.LoadLocal:
			top++
			stack[top] = stack[base+int(in.A)]
		case bytecode.StoreLocal:
			stack[base+int(in.A)] = stack[top]
			top--
		case bytecode.LoadGlobal, bytecode.LoadLevel, bytecode.LoadOwn:
			top++
			stack[top] = *s.variable(in)
		case bytecode.StoreGlobal, bytecode.StoreLevel, bytecode.StoreOwn:
			*s.variable(in) = stack[top]
			top--

		case bytecode.Add: // as Apply does it; every loop has these two, and the call is dear
			top--
			stack[top] = bytecode.Clamp(int64(stack[top]) + int64(stack[top+1]))
		case bytecode.Subtract:
			top--
			stack[top] = bytecode.Clamp(int64(stack[top]) - int64(stack[top+1]))
		case bytecode.Multiply, bytecode.Divide, bytecode.Remainder,
			bytecode.Less, bytecode.LessEqual, bytecode.Greater, bytecode.GreaterEqual, bytecode.Equal, bytecode.NotEqual:
			top--
			stack[top] = in.Op.Apply(stack[top], stack[top+1])
		case bytecode.Negate:
			stack[top] = -stack[top]
		case bytecode.Not:
			stack[top] = bytecode.Bool(stack[top] == 0)

		case bytecode.Jump:
			pc = int(in.A)
		case bytecode.JumpIfFalse:
			if stack[top] == 0 {
				pc = int(in.A)
			}
			top--
		case bytecode.Call:
			stack[operands-1] = bytecode.Value(pc)
			m.stack = stack[:top+1]
			if result := s.call(in.A); result != returned {
				return result
			}
			stack, top = m.stack[:cap(m.stack)], operands-1
		case bytecode.Return:
			m.stack = stack[:top+1]
			return returned
		case bytecode.Wait:
			stack[operands-1] = bytecode.Value(pc)
			m.stack, m.delay = stack[:top], max(int64(stack[top]), 1)
			return suspended

		case bytecode.Get, bytecode.Self, bytecode.Named, bytecode.Count, bytecode.Collected, bytecode.PickedUp:
			top++
			stack[top] = s.read(in)
		case bytecode.Next, bytecode.X, bytecode.Y:
			stack[top] = s.readThing(in, stack[top])
		default:
			// A verb is a statement, so its arguments are all the operands.
			if endsHandler := s.act(in, stack[operands:top+1]); endsHandler {
				m.stack = stack[:top+1]
				return ended
			}
			top = operands - 1
		}
	}
}

// room returns the stack with space for so many more values, all within its length.
func (m *machine) room(values int) []bytecode.Value {
	m.stack = slices.Grow(m.stack, values)
	return m.stack[:cap(m.stack)]
}

func (s *State) traceAt(number int32, pc int, stack []bytecode.Value, base int) {
	end := base + len(s.world.def.Program.Routines[number].Locals)
	s.machine.trace(Trace{s.objectOrNil(s.machine.self), int(number), pc, stack[base:end], stack[end+1:]})
}

// variable returns the place that a Load or Store names.
func (s *State) variable(in bytecode.Instruction) *bytecode.Value {
	first := 0
	switch in.Op {
	case bytecode.LoadLevel, bytecode.StoreLevel:
		first = s.room.script.firstValue
	case bytecode.LoadOwn, bytecode.StoreOwn:
		first = s.room.scriptOf(s.machine.self).firstValue
	default:
	}
	return &s.values[first+int(in.A)]
}
