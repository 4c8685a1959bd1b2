package vm

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tetris/bytecode"
	"github.com/gregor-lang/gregor/internal/tetris/prelude"
	"github.com/gregor-lang/gregor/internal/tetris/value"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// An Error is why a program could not go on. Its notes are the calls that led
// there, innermost first.
type Error struct {
	diag.Diagnostic
}

func (e *Error) Error() string { return e.Message }

// Fail returns an error at the instruction that is running.
func (m *Machine) Fail(d diag.Diagnostic) error {
	d.Span = m.currentSpan()
	return m.withBacktrace(d)
}

// Require returns an engine variable, or an error at the assignment that gave
// it a value which the engine cannot use.
func (m *Machine) Require(name prelude.Name) (value.Value, error) {
	v := m.variables[name]
	wanted := name.Requirement(v)
	if wanted == "" {
		return v, nil
	}
	span, _ := m.lastSet(name)
	return v, &Error{diag.Diagnostic{
		Code: code.TetrisBadSetting, Span: span,
		Message: fmt.Sprintf("%s must be %s, not %s", m.quote(name), wanted, m.program.Show(v)),
	}}
}

// currentSpan returns the innermost instruction. If only built-ins are running, it
// returns the assignment that gave one of them the name it was called by.
func (m *Machine) currentSpan() diag.Span {
	for _, f := range slices.Backward(m.frames) {
		if f.function != nil {
			return m.program.Spans[f.address]
		}
	}
	for _, f := range slices.Backward(m.frames) {
		if span, found := m.lastSet(f.calledAs); found {
			return span
		}
	}
	return m.program.Spans[m.program.Functions[0].End-1] // [play]
}

// withBacktrace adds the calls to a diagnostic. Of a long list it keeps the two ends.
func (m *Machine) withBacktrace(d diag.Diagnostic) error {
	const keptAtEachEnd = 4
	var calls []string
	for i := len(m.frames) - 1; i >= 0 && m.frames[i].calledAs != sections; {
		call, times := m.describeCall(i), 0
		for ; i >= 0 && m.describeCall(i) == call; i-- {
			times++
		}
		if times > 1 {
			call += fmt.Sprintf(" (%d times)", times)
		}
		calls = append(calls, call)
	}
	if leftOut := len(calls) - 2*keptAtEachEnd; leftOut > 1 {
		calls = slices.Replace(calls, keptAtEachEnd, keptAtEachEnd+leftOut, fmt.Sprintf("... %d more calls ...", leftOut))
	}
	d.Notes = append(d.Notes, calls...)
	return &Error{d}
}

func (m *Machine) describeCall(i int) string {
	text := "in " + plain.Quote(m.nameOf(m.frames[i]))
	if i == 0 || m.frames[i-1].function == nil {
		return text + ", called by the engine"
	}
	source := m.program.Source
	line := source.Line(m.program.Spans[m.frames[i-1].address].Start)
	return fmt.Sprintf("%s, called from line %d", text, source.Position(line.Start).Line)
}

func (m *Machine) quote(name prelude.Name) string { return plain.Quote(m.program.Names[name]) }

func (m *Machine) badOperands(err error, a, b value.Value) error {
	switch {
	case errors.Is(err, value.ErrDivisionByZero):
		return m.Fail(diag.Diagnostic{Code: code.TetrisDivisionByZero, Message: "division by zero"})
	case errors.Is(err, value.ErrOverflow):
		return m.Fail(diag.Diagnostic{
			Code: code.TetrisOverflow, Message: "integer overflow: " + err.Error(),
			Help: "a float goes much further: multiply by `1.0` first",
		})
	}
	if a.IsNumber() {
		a = b
	}
	d := diag.Diagnostic{Code: code.TetrisWrongType, Message: "this needs numbers, and is given " + plain.Quote(m.program.Show(a))}
	switch a.Kind() {
	case value.None:
		d.Help = "a function that ends without `return` gives None"
	case value.Object:
		d.Help = "to use that name for a number, give it one in Section1"
	default:
		d.Help = "to use a function's result, write `([call name])`"
	}
	return m.Fail(d)
}

func (m *Machine) noValue(name prelude.Name) error {
	d := diag.Diagnostic{Code: code.TetrisNoValue, Message: m.quote(name) + " has no value yet", Help: "give it one in Section1"}
	if name.Is(prelude.State) {
		d.Code, d.Help = code.TetrisTooEarly, "it gets one when the game starts, which is after `pre_play`"
	} else if m.program.Code[m.current().address].Op == bytecode.LoadLocal {
		d.Help = "this call was given no such argument, and has not assigned to it"
	}
	return m.Fail(d)
}

func (m *Machine) notCallable(name prelude.Name, callee value.Value) error {
	if !callee.IsSet() {
		return m.noValue(name)
	}
	d := diag.Diagnostic{
		Code: code.TetrisWrongType, Span: m.currentSpan(),
		Message: fmt.Sprintf("%s is %s, so it cannot be called", m.quote(name), callee.Kind()),
	}
	if span, found := m.lastSet(name); found && (len(m.frames) == 0 || m.current().function == nil) {
		d.Span, d.Help = span, "the engine calls that name, so choose another for a variable"
	} else if found {
		d.Related = []diag.Label{{Span: span, Text: "it was set here"}}
	}
	return m.withBacktrace(d)
}

func (m *Machine) badArgument(builtin, argument prelude.Name) error {
	return m.Fail(diag.Diagnostic{
		Code: code.TetrisBadArgument, Message: m.quote(builtin) + " has no argument " + m.quote(argument), Help: builtin.Usage(),
	})
}

func (m *Machine) tooDeep(name prelude.Name) error {
	d := diag.Diagnostic{
		Code: code.TetrisCallsTooDeep, Message: fmt.Sprintf("calls are nested more than %d deep", MaxDepth),
		Help: "a function that calls itself needs a case in which it does not",
	}
	if len(m.frames) <= MaxDepth {
		d.Message = fmt.Sprintf("the calls that have not returned hold more than %d values", maxStack)
	}
	if name != sections && name.Is(prelude.Action) {
		d.Help = fmt.Sprintf("to reach the built-in, keep it in Section1 with `old = engine.%s`, and `[call old]`", m.program.Names[name])
	}
	return m.Fail(d)
}

// ranTooLong points at the loops that are running, since the instruction on
// which the fuel ran out is a matter of chance.
func (m *Machine) ranTooLong() error {
	d := diag.Diagnostic{
		Code: code.TetrisRanTooLong, Span: m.currentSpan(),
		Message: fmt.Sprintf("still running after the limit of %d million instructions", MaxInstructions/1_000_000),
	}
	if loops := m.runningLoops(); len(loops) > 0 {
		d.Span, d.Help = loops[0], "make sure that the loop's condition becomes false"
		for _, outer := range loops[1:] {
			d.Related = append(d.Related, diag.Label{Span: outer, Text: "inside this loop"})
		}
	}
	if m.credit < MaxInstructions {
		d.Message = fmt.Sprintf("hooks have kept on running more than %d instructions a tick", CreditPerTick)
		d.Help = "do this less often, or keep its result in a variable"
	}
	return m.withBacktrace(d)
}

// runningLoops finds the innermost few by their jumps back.
func (m *Machine) runningLoops() (loops []diag.Span) {
	const most = 3
	searched := map[*bytecode.Function]bool{}
	for _, f := range slices.Backward(m.frames) {
		if f.function == nil || searched[f.function] {
			continue
		}
		searched[f.function] = true
		for address := f.address; address < f.function.End && len(loops) < most; address++ {
			if jump := m.program.Code[address]; jump.Op == bytecode.Jump && int(jump.Operand) <= f.address {
				loops = append(loops, m.program.Spans[address])
			}
		}
	}
	return loops
}
