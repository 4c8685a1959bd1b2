package vm

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/tetris/bytecode"
	"github.com/gregor-lang/gregor/internal/tetris/value"
)

// Observe has a function called before each instruction, or none if it is nil.
// The function may look at the machine, and may block to hold it still.
//
// A machine without an observer pays nothing for this: its inner loop must count
// instructions anyway, and with one it is simply allowed one at a time.
func (m *Machine) Observe(observer func()) {
	m.observer = observer
	m.fuel, m.reserve = 0, m.fuel+m.reserve
}

// Halt is for the observer. It makes the hook that is running fail as if it
// had run too long, after at most one more instruction.
func (m *Machine) Halt() { m.reserve = 0 }

// A Frame is a copy of a call that has not returned.
type Frame struct {
	Name     string
	Function *bytecode.Function // nil for a built-in, which has only a name
	Address  int                // of the next instruction, or of the call that it waits for
	Locals   []value.Value      // as Function.Locals names them; some may be unset
	Stack    []value.Value      // its operands, with the top last
}

// Address returns that of the instruction which is about to be observed.
func (m *Machine) Address() int { return m.current().address }

// Depth counts the calls that have not returned.
func (m *Machine) Depth() int { return len(m.frames) }

// Operands returns the innermost call's part of the stack itself, with the top last.
func (m *Machine) Operands() []value.Value {
	f := m.current()
	return m.stack[f.base+len(f.function.Locals) : m.top]
}

// Frames returns the calls that have not returned, outermost first.
func (m *Machine) Frames() []Frame {
	frames := make([]Frame, len(m.frames))
	top := m.top
	for i, f := range slices.Backward(m.frames) {
		frames[i] = Frame{Name: m.nameOf(f), Function: f.function, Address: f.address}
		if f.function != nil {
			operands := f.base + len(f.function.Locals)
			frames[i].Locals, frames[i].Stack = slices.Clone(m.stack[f.base:operands]), slices.Clone(m.stack[operands:top])
		}
		top = f.floor
	}
	return frames
}

func (m *Machine) nameOf(f frame) string {
	if f.function != nil {
		return f.function.Name
	}
	return m.program.Names[f.calledAs]
}
