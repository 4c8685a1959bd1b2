// Package peer_test gives the Tetris machine and starlark-go the same work.
// Both compile before the clock starts, and both count their steps.
package peer_test

import (
	"testing"

	"go.starlark.net/starlark"
	starlarksyntax "go.starlark.net/syntax"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tetris/bytecode"
	"github.com/gregor-lang/gregor/internal/tetris/check"
	"github.com/gregor-lang/gregor/internal/tetris/syntax"
	"github.com/gregor-lang/gregor/internal/tetris/value"
	"github.com/gregor-lang/gregor/internal/tetris/vm"
)

func BenchmarkFibonacci(b *testing.B) {
	compare(b, "75025", `
{ fib
    if (n < 2) then return n end
    return ([call fib with n = n - 1]) + ([call fib with n = n - 2])
}
{ work return [call fib with n = 25] }`, `
def fib(n):
    if n < 2: return n
    return fib(n - 1) + fib(n - 2)

def work(): return fib(25)`)
}

// The total stays within 32 bits, above which starlark-go allocates.
func BenchmarkCountingLoop(b *testing.B) {
	compare(b, "1500000", `
{ work
    i = 0  total = 0
    while (i < 500000)
        total = total + 3
        i = i + 1
    end
    return total
}`, `
def work():
    i, total = 0, 0
    while i < 500000:
        total = total + 3
        i = i + 1
    return total`)
}

func compare(b *testing.B, want, ours, theirs string) {
	b.Helper()
	b.Run("gregor", func(b *testing.B) {
		var problems diag.List
		file := syntax.Parse(&diag.Source{Text: "Section1 Section2" + ours + "Section3 [play]"}, &problems)
		info := check.Check(file, &problems)
		if problems.Count(diag.Error) > 0 {
			b.Fatal(problems.Shown())
		}
		machine, work := vm.New(bytecode.Compile(file, info), nil), info.Lookup("work").Name
		if err := machine.RunSections(); err != nil {
			b.Fatal(err)
		}
		measure(b, want, func() (value.Value, error) {
			machine.Replenish(vm.MaxInstructions / vm.CreditPerTick)
			return machine.Hook(work, machine.Get(work), value.Value{})
		})
	})
	b.Run("starlark", func(b *testing.B) {
		thread := new(starlark.Thread)
		globals, err := starlark.ExecFileOptions(&starlarksyntax.FileOptions{While: true, Recursion: true}, thread, "peer", theirs, nil)
		if err != nil {
			b.Fatal(err)
		}
		measure(b, want, func() (starlark.Value, error) { return starlark.Call(thread, globals["work"], nil, nil) })
	})
}

func measure[V interface{ String() string }](b *testing.B, want string, work func() (V, error)) {
	b.Helper()
	b.ReportAllocs()
	var result V
	var err error
	for b.Loop() {
		result, err = work()
		if err != nil {
			b.Fatal(err)
		}
	}
	if result.String() != want {
		b.Fatalf("got %s, want %s", result, want)
	}
}
