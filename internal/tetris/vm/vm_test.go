package vm_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tetris/bytecode"
	"github.com/gregor-lang/gregor/internal/tetris/check"
	"github.com/gregor-lang/gregor/internal/tetris/prelude"
	"github.com/gregor-lang/gregor/internal/tetris/syntax"
	"github.com/gregor-lang/gregor/internal/tetris/value"
	"github.com/gregor-lang/gregor/internal/tetris/vm"
	"github.com/gregor-lang/gregor/internal/text/code"
)

// An echo is a host whose every built-in gives back its argument.
type echo struct{ calls []prelude.Name }

func (e *echo) Builtin(name prelude.Name, argument value.Value) (value.Value, error) {
	e.calls = append(e.calls, name)
	return argument, nil
}

func start(t *testing.T, functions string) (*vm.Machine, *echo) {
	t.Helper()
	var problems diag.List
	file := syntax.Parse(&diag.Source{Text: "Section1\nn = 7\nSection2\n" + functions + "\nSection3\n[play]"}, &problems)
	info := check.Check(file, &problems)
	if problems.Count(diag.Error) > 0 {
		t.Fatal(problems.Shown())
	}
	host := new(echo)
	m := vm.New(bytecode.Compile(file, info), host)
	if err := m.RunSections(); err != nil {
		t.Fatal(err)
	}
	return m, host
}

func rotate(m *vm.Machine) (value.Value, error) {
	return m.Hook(prelude.Rotate, m.Get(prelude.Rotate), value.Value{})
}

const fibonacci = `{ fib if (n < 2) then return n end return ([call fib with n = n - 1]) + ([call fib with n = n - 2]) }`

func TestResults(t *testing.T) {
	for functions, want := range map[string]string{
		"{ rotate return [call fib with n = 10] }" + fibonacci:  "55",
		"{ rotate return [call fib] }" + fibonacci:              "13", // with the engine's n
		"{ rotate n = 1 return engine.n + n }":                  "8",
		"{ rotate i = 0 while (i < 5) i = i + 2 end return i }": "6",
		"{ rotate return 1 + ([call Print with value = 0.5]) }": "1.5",
		"{ rotate return 3 > 2 > 2 }":                           "False",
		"{ rotate engine.n = 0 }":                               "None",
	} {
		m, _ := start(t, functions)
		if got, err := rotate(m); err != nil || got.String() != want {
			t.Errorf("%s gives %v, %v", functions, got, err)
		}
	}
}

func TestLogicSkipsWhatItDoesNotNeed(t *testing.T) {
	m, host := start(t, "{ rotate return (0 and ([call _move_left])) or ([call Print with value = 1]) or ([call _move_right]) }")
	if _, err := rotate(m); err != nil || !slices.Equal(host.calls, []prelude.Name{prelude.Print}) {
		t.Errorf("it called %v, with %v", host.calls, err)
	}
}

func TestAnErrorHasItsPlaceAndLeavesNoFrame(t *testing.T) {
	for _, test := range []struct {
		functions, place string
		code             diag.Code
	}{
		{"{ rotate return 1 + n % 0 }", "n % 0", code.TetrisDivisionByZero},
		{"{ rotate return 9223372036854775807 + n }", "9223372036854775807 + n", code.TetrisOverflow},
		{"{ rotate return None * 2 }", "None * 2", code.TetrisWrongType},
		{"{ rotate [call rotate] }", "[call rotate]", code.TetrisCallsTooDeep},
	} {
		m, _ := start(t, test.functions)
		_, err := rotate(m)
		fault, ok := errors.AsType[*vm.Error](err)
		if !ok || fault.Code != test.code || m.Program().Source.Slice(fault.Span) != test.place || m.Depth() != 0 {
			t.Errorf("%s fails with %+v", test.functions, err)
		}
	}
}

func TestAnEndlessLoopIsStopped(t *testing.T) {
	m, _ := start(t, "{ rotate while (True) None end }")
	before := m.Work()
	_, err := rotate(m)
	if fault, ok := errors.AsType[*vm.Error](err); !ok || fault.Code != code.TetrisRanTooLong || m.Work()-before > vm.MaxInstructions+1 {
		t.Errorf("it ends with %v after %d instructions", err, m.Work()-before)
	}
}

func TestAnObserverSeesEveryInstructionAndEveryCall(t *testing.T) {
	m, _ := start(t, "{ rotate return [call fib with n = 4] }"+fibonacci)
	before, seen, deepest := m.Work(), 0, 0
	m.Observe(func() { seen, deepest = seen+1, max(deepest, len(m.Frames())) })
	if got, _ := rotate(m); got != value.OfInt(3) || seen != m.Work()-before || deepest != 5 {
		t.Errorf("it gives %v; %d of %d instructions were seen, at most %d calls deep", got, seen, m.Work()-before, deepest)
	}
}

func TestAHookAllocatesNothing(t *testing.T) {
	m, _ := start(t, "{ rotate return [call fib] }"+fibonacci)
	if allocations := testing.AllocsPerRun(5, func() { _, _ = rotate(m) }); allocations != 0 {
		t.Errorf("it allocates %v times", allocations)
	}
}
