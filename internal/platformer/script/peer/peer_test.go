// Package peer_test gives the script machine and starlark-go the same work. Both
// compile before the clock starts. Ours runs as a handler, inside a whole tick.
package peer_test

import (
	"testing"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/sema"
	"github.com/gregor-lang/gregor/world"
)

// Every number stays within 32 bits, above which starlark-go allocates.
func BenchmarkCountingLoop(b *testing.B) {
	compare(b, 150_000, ``, `
		REPEAT 50000 { total += 3 }`, `
def work():
    total = 0
    for _ in range(50000):
        total += 3
    return total`)
}

func BenchmarkLoopOverAVariableOfTheGame(b *testing.B) {
	compare(b, 150_000, `
		Var sum = 0`, `
		sum = 0
		REPEAT 50000 { sum += 3 }
		total = sum`, `
def work():
    total = 0
    for _ in range(50000):
        total += 3
    return total`)
}

func BenchmarkArithmeticAndChoices(b *testing.B) {
	compare(b, 26_666, ``, `
		Var i = 0
		REPEAT 20000 {
			i += 1
			IF (i % 3 == 0 AND i > 0) { total += i * 2 / i } ELSE { total += 1 }
		}`, `
def work():
    total, i = 0, 0
    for _ in range(20000):
        i += 1
        if i % 3 == 0 and i > 0:
            total += i * 2 // i
        else:
            total += 1
    return total`)
}

func BenchmarkCalls(b *testing.B) {
	compare(b, 40_000, `
		Action keep (a: Number, b: Number) { Var sum = a + b }`, `
		REPEAT 20000 { keep (total, 1)  total += 2 }`, `
def keep(a, b):
    sum = a + b

def work():
    total = 0
    for _ in range(20000):
        keep(total, 1)
        total += 2
    return total`)
}

func compare(b *testing.B, want int, actions, ours, theirs string) {
	b.Helper()
	b.Run("gregor", func(b *testing.B) {
		source := &diag.Source{Text: `Game g: { edition: 2 }  Terrain rock: {}` + actions + `
			Level l { Terrain: rock: [(floor, 0, 0, 900)]  EVERY 1 { Var total = 0 ` + ours + ` MONEY = total } }`}
		var problems diag.List
		def, _ := sema.Check(parser.Parse(source, &problems), &problems)
		if def == nil {
			b.Fatal(problems.Shown())
		}
		state := world.New(def).Start(0)
		measure(b, want, func() int {
			state.Step(world.Input{})
			return int(state.Count(world.Money))
		})
	})
	b.Run("starlark", func(b *testing.B) {
		thread := new(starlark.Thread)
		globals, err := starlark.ExecFileOptions(new(syntax.FileOptions), thread, "peer", theirs, nil)
		if err != nil {
			b.Fatal(err)
		}
		measure(b, want, func() int {
			result, err := starlark.Call(thread, globals["work"], nil, nil)
			if err != nil {
				b.Fatal(err)
			}
			total, _ := starlark.AsInt32(result) // if it is no number, it is not what is wanted
			return total
		})
	})
}

func measure(b *testing.B, want int, work func() int) {
	b.Helper()
	b.ReportAllocs()
	work() // so that the stack has grown
	for b.Loop() {
		if got := work(); got != want {
			b.Fatalf("got %d, want %d", got, want)
		}
	}
}
