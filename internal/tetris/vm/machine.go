// Package vm runs compiled .tetris programs.
//
// All calls share one stack of values. A call's locals lie above the arguments
// that its caller pushed, and its operands above those:
//
//	... caller's operands | arguments | locals | operands
//	                                  ^ base            ^ top
//
// The machine knows nothing of the game: a built-in is a call to its [Host].
package vm

import (
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tetris/bytecode"
	"github.com/gregor-lang/gregor/internal/tetris/prelude"
	"github.com/gregor-lang/gregor/internal/tetris/value"
)

// The limits of one hook, with all that it calls.
const (
	MaxInstructions = 10_000_000
	MaxDepth        = 1000 // calls below the hook's own
	maxStack        = 1 << 19
)

// The limits of all hooks together, so that no game can keep a server busy. A
// machine starts with full credit, and earns it back as time passes.
const (
	MaxCredit     = 30 * MaxInstructions
	CreditPerTick = MaxInstructions / 10
)

// A Host carries out the built-ins.
type Host interface {
	// Builtin may call hooks in its turn. The argument is unset if none was
	// given. An error comes from [Machine.Fail] or [Machine.Hook].
	Builtin(name prelude.Name, argument value.Value) (value.Value, error)
}

// A Machine is one running copy of a program. Once its stacks have grown to
// what the program needs, it allocates nothing.
type Machine struct {
	program *bytecode.Program
	host    Host

	variables []value.Value // the engine's, by name
	setAt     []int32       // the address that last set each, or noAddress
	overrides []override

	stack  []value.Value
	top    int // while a built-in or the observer runs
	frames []frame

	// The instructions that the hook may still execute are fuel + reserve. The
	// inner loop looks only at fuel. With an observer, fuel is at most 1, so the
	// loop stops before every instruction.
	fuel, reserve int
	observer      func()

	credit int // the instructions left to all hooks, when the running one began
	work   int
}

const noAddress = -1

// A frame is a call that has not returned.
type frame struct {
	function *bytecode.Function // nil for a built-in
	calledAs prelude.Name
	base     int // of its locals
	floor    int // the top of the stack once its arguments are gone
	address  int // of its current instruction, while it is not executing
}

type override struct {
	name    prelude.Name
	value   value.Value
	address int32
}

// New returns a machine whose engine variables have their defaults.
func New(program *bytecode.Program, host Host) *Machine {
	m := &Machine{
		program: program, host: host, credit: MaxCredit,
		variables: make([]value.Value, len(program.Names)), setAt: slices.Repeat([]int32{noAddress}, len(program.Names)),
	}
	for name, entry := range prelude.All() {
		if entry.Role != prelude.State {
			m.variables[name] = name.First()
		}
	}
	return m
}

// Program returns what the machine runs.
func (m *Machine) Program() *bytecode.Program { return m.program }

// Get returns an engine variable, which may be unset.
func (m *Machine) Get(name prelude.Name) value.Value { return m.variables[name] }

// Set changes an engine variable on the engine's behalf.
func (m *Machine) Set(name prelude.Name, v value.Value) { m.variables[name] = v }

// WasSet reports whether the program has ever assigned to an engine variable.
func (m *Machine) WasSet(name prelude.Name) bool { return m.setAt[name] != noAddress }

// ApplyOverrides makes the assignments of [play with ...].
func (m *Machine) ApplyOverrides() {
	for _, o := range m.overrides {
		m.variables[o.name], m.setAt[o.name] = o.value, o.address
	}
}

// RunSections runs Section1, defines the functions of Section2, and works out
// the arguments in Section3.
func (m *Machine) RunSections() error {
	_, err := m.Hook(sections, value.Reference(value.Function, 0), value.Value{})
	return err
}

// sections is the name by which they are called, which is no variable's.
const sections prelude.Name = -1

// Hook calls a function for the engine, which found it under a name. The
// argument `accelerated` is passed if it is set. From inside a built-in, the
// call shares the limits of the hook that is running.
func (m *Machine) Hook(name prelude.Name, function, accelerated value.Value) (value.Value, error) {
	depth, top := len(m.frames), m.top
	allowed := min(MaxInstructions, m.credit)
	if depth == 0 {
		m.fuel, m.reserve = 0, allowed
	}
	result, err := m.callForEngine(name, function, accelerated)
	m.frames, m.top = m.frames[:depth], top
	if depth == 0 {
		used := allowed - m.fuel - m.reserve
		m.credit -= used
		m.work += used
	}
	return result, err
}

// Work counts the instructions of all the hooks that have returned.
func (m *Machine) Work() int { return m.work }

// Replenish adds the credit that some ticks of the game earn.
func (m *Machine) Replenish(ticks int) { m.credit = min(m.credit+ticks*CreditPerTick, MaxCredit) }

func (m *Machine) callForEngine(name prelude.Name, function, accelerated value.Value) (value.Value, error) {
	if function.Kind() != value.Function {
		if !prelude.Name(function.Int()).Takes(prelude.Accelerated) {
			accelerated = value.Value{}
		}
		return m.callBuiltin(name, function, accelerated)
	}
	callee := &m.program.Functions[function.Int()]
	if err := m.enter(callee, name, nil); err != nil {
		return value.Value{}, err
	}
	if slot, isLocal := slices.BinarySearch(callee.Locals, prelude.Accelerated); isLocal {
		m.stack[m.frames[len(m.frames)-1].base+slot] = accelerated
	}
	return m.execute()
}

// enter starts a call whose arguments are on top of the stack.
func (m *Machine) enter(callee *bytecode.Function, name prelude.Name, arguments []prelude.Name) error {
	base, floor := m.top, m.top-len(arguments)
	needed := base + len(callee.Locals) + callee.MaxStack
	if len(m.frames) > MaxDepth || needed > maxStack {
		return m.tooDeep(name)
	}
	if needed > len(m.stack) {
		m.stack = append(m.stack, make([]value.Value, needed)...)
	}
	m.top += len(callee.Locals)
	locals := m.stack[base:m.top]
	clear(locals)
	for i, argument := range arguments {
		if slot, isLocal := slices.BinarySearch(callee.Locals, argument); isLocal {
			locals[slot] = m.stack[floor+i]
		}
	}
	m.frames = append(m.frames, frame{callee, name, base, floor, callee.Entry})
	return nil
}

// callHost makes a call of anything that is not one of the program's functions,
// and replaces the arguments on the stack with the result.
func (m *Machine) callHost(site *bytecode.CallSite, callee value.Value) error {
	floor := m.top - len(site.Arguments)
	var argument value.Value
	for i, name := range site.Arguments {
		if builtin := prelude.Name(callee.Int()); callee.Kind() == value.Builtin && !builtin.Takes(name) {
			return m.badArgument(builtin, name)
		}
		argument = m.stack[floor+i]
	}
	result, err := m.callBuiltin(site.Function, callee, argument)
	m.stack[floor], m.top = result, floor+1
	return err
}

func (m *Machine) callBuiltin(name prelude.Name, callee, argument value.Value) (value.Value, error) {
	switch {
	case callee.Kind() != value.Builtin:
		return value.Value{}, m.notCallable(name, callee)
	case len(m.frames) > MaxDepth: // an alias can make built-ins call each other
		return value.Value{}, m.tooDeep(name)
	}
	m.frames = append(m.frames, frame{calledAs: name, base: m.top, floor: m.top})
	result, err := m.host.Builtin(prelude.Name(callee.Int()), argument)
	m.frames = m.frames[:len(m.frames)-1]
	return result, err
}

// Spend counts the work of a built-in as so many instructions.
func (m *Machine) Spend(instructions int) error {
	m.fuel, m.reserve = 0, m.fuel+m.reserve-instructions
	if m.reserve < 0 {
		return m.ranTooLong()
	}
	return nil
}

// refuel is called before an instruction for which there is no fuel.
func (m *Machine) refuel() error {
	switch {
	case m.reserve <= 0:
		return m.ranTooLong()
	case m.observer == nil:
		m.fuel, m.reserve = m.reserve, 0
	default:
		m.fuel, m.reserve = 1, m.reserve-1
		m.observer()
	}
	return nil
}

// lastSet returns the assignment that gave an engine variable its value.
func (m *Machine) lastSet(name prelude.Name) (span diag.Span, found bool) {
	if name == sections || !m.WasSet(name) {
		return span, false
	}
	return m.program.Spans[m.setAt[name]], true
}
