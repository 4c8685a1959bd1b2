package vm

import (
	"github.com/gregor-lang/gregor/internal/tetris/bytecode"
	"github.com/gregor-lang/gregor/internal/tetris/prelude"
	"github.com/gregor-lang/gregor/internal/tetris/value"
)

// execute runs the newest frame until it returns. The program's own calls stay
// inside this loop, and only a built-in that calls a hook comes here again.
func (m *Machine) execute() (value.Value, error) {
	for depth := len(m.frames); ; {
		if m.fuel == 0 {
			if err := m.refuel(); err != nil {
				return value.Value{}, err
			}
		}
		instruction, isPending := m.runFast()
		if !isPending {
			continue
		}
		if instruction.Op != bytecode.Return {
			if err := m.runSlow(instruction); err != nil {
				return value.Value{}, err
			}
			continue
		}
		result, floor := m.stack[m.top-1], m.current().floor
		m.frames = m.frames[:len(m.frames)-1]
		if len(m.frames) < depth {
			return result, nil
		}
		m.stack[floor], m.top = result, floor+1
		m.current().address++
	}
}

func (m *Machine) current() *frame { return &m.frames[len(m.frames)-1] }

// runFast is the inner loop. It executes the common cases, which need no call
// and cannot fail, and so keeps its state in registers. It stops when the fuel is
// gone, or else at an instruction that it has paid for and leaves pending.
func (m *Machine) runFast() (instruction bytecode.Instruction, isPending bool) {
	f := m.current()
	code, stack, base := m.program.Code, m.stack, f.base
	address, top, fuel := f.address, m.top, m.fuel
	for fuel > 0 {
		fuel--
		instruction = code[address]
		operand, next := int(instruction.Operand), address+1
		switch instruction.Op {
		case bytecode.Constant:
			stack[top] = m.program.Constants[operand]
			top++
		case bytecode.LoadLocal:
			stack[top] = stack[base+operand]
			isPending = !stack[top].IsSet()
			if !isPending {
				top++
			}
		case bytecode.LoadEngine:
			stack[top] = m.variables[operand]
			isPending = !stack[top].IsSet()
			if !isPending {
				top++
			}
		case bytecode.StoreLocal:
			top--
			stack[base+operand] = stack[top]
		case bytecode.StoreEngine:
			top--
			m.variables[operand], m.setAt[operand] = stack[top], int32(address)
		case bytecode.Pop:
			top--
		case bytecode.Tuck:
			stack[top-2], stack[top-1], stack[top] = stack[top-1], stack[top-2], stack[top-1]
			top++
		case bytecode.Nip:
			top--
			stack[top-1] = stack[top]
		case bytecode.Add, bytecode.Subtract:
			a, b := stack[top-2], stack[top-1]
			result, fits := value.Sum(a.Int(), b.Int())
			if instruction.Op == bytecode.Subtract {
				result, fits = value.Difference(a.Int(), b.Int())
			}
			isPending = !fits || !areIntegers(a, b)
			if !isPending {
				top--
				stack[top-1] = value.OfInt(result)
			}
		case bytecode.Less, bytecode.LessOrEqual, bytecode.Greater, bytecode.GreaterOrEqual, bytecode.Equal, bytecode.NotEqual:
			a, b := stack[top-2], stack[top-1]
			isPending = !areIntegers(a, b)
			if !isPending {
				top--
				stack[top-1] = value.OfBool(value.OrderOf(a.Int(), b.Int())&orders[instruction.Op] != 0)
			}
		case bytecode.Not:
			stack[top-1] = value.OfBool(!stack[top-1].IsTrue())
		case bytecode.Jump:
			next = operand
		case bytecode.JumpIfFalse:
			top--
			if !stack[top].IsTrue() {
				next = operand
			}
		case bytecode.And, bytecode.Or:
			if stack[top-1].IsTrue() == (instruction.Op == bytecode.Or) {
				next = operand
			} else {
				top--
			}
		default:
			isPending = true
		}
		if isPending {
			break
		}
		address = next
	}
	f.address, m.top, m.fuel = address, top, fuel
	return instruction, isPending
}

func areIntegers(a, b value.Value) bool { return a.Kind() == value.Int && b.Kind() == value.Int }

// runSlow executes an instruction that runFast left.
func (m *Machine) runSlow(instruction bytecode.Instruction) (err error) {
	switch name := prelude.Name(instruction.Operand); instruction.Op {
	case bytecode.Call:
		site := &m.program.Calls[instruction.Operand]
		callee := m.variables[site.Function]
		if callee.Kind() == value.Function {
			return m.enter(&m.program.Functions[callee.Int()], site.Function, site.Arguments)
		}
		err = m.callHost(site, callee)
	case bytecode.LoadLocal:
		err = m.load(m.current().function.Locals[instruction.Operand])
	case bytecode.LoadEngine:
		err = m.load(name)
	case bytecode.Override:
		m.top--
		m.overrides = append(m.overrides, override{name, m.stack[m.top], int32(m.current().address)})
	case bytecode.Negate:
		a := m.stack[m.top-1]
		m.stack[m.top-1], err = value.Negate(a)
		if err != nil {
			return m.badOperands(err, a, a)
		}
	default:
		err = m.binary(instruction.Op)
	}
	m.current().address++
	return err
}

func (m *Machine) load(name prelude.Name) error {
	if !m.variables[name].IsSet() {
		return m.noValue(name)
	}
	m.stack[m.top] = m.variables[name]
	m.top++
	return nil
}

// orders says when each comparison of two numbers holds.
var orders = [...]value.Order{
	bytecode.Less: value.Less, bytecode.LessOrEqual: value.Less | value.Same,
	bytecode.Greater: value.Greater, bytecode.GreaterOrEqual: value.Greater | value.Same,
	bytecode.Equal: value.Same, bytecode.NotEqual: value.Less | value.Greater,
}

func (m *Machine) binary(op bytecode.Op) (err error) {
	a, b := m.stack[m.top-2], m.stack[m.top-1]
	var result value.Value
	switch op {
	case bytecode.Add:
		result, err = value.Add(a, b)
	case bytecode.Subtract:
		result, err = value.Subtract(a, b)
	case bytecode.Multiply:
		result, err = value.Multiply(a, b)
	case bytecode.Divide:
		result, err = value.Divide(a, b)
	case bytecode.Modulo:
		result, err = value.Modulo(a, b)
	case bytecode.Equal, bytecode.NotEqual:
		result = value.OfBool(value.Equal(a, b) == (op == bytecode.Equal))
	default:
		var order value.Order
		order, err = value.Compare(a, b)
		result = value.OfBool(order&orders[op] != 0)
	}
	if err != nil {
		return m.badOperands(err, a, b)
	}
	m.top--
	m.stack[m.top-1] = result
	if op == bytecode.Divide || op == bytecode.Modulo {
		return m.Spend(value.DivisionEffort(a, b))
	}
	return nil
}
