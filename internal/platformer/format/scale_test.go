package format_test

import (
	"runtime"
	"strings"
	"testing"
)

// largeFiles make sources whose size is in proportion to n.
var largeFiles = map[string]func(n int) string{
	"declarations": func(n int) string { return strings.Repeat("Coin c: { value: 1 image: none }\n", n/4) },
	"tuples":       func(n int) string { return "Level l { Coin: c: [" + strings.Repeat("(a, 400, 50), ", n/2) + "] }" },
	"comments":     func(n int) string { return "Coin c: { value: " + strings.Repeat("// c\n", 2*n) + "1 }" },
	"a condition": func(n int) string {
		return "Level l { Checks: [ IF (a" + strings.Repeat(" OR a AND b", n/2) + ") {} ] }"
	},
	"a sum": func(n int) string { return "Var a = 1" + strings.Repeat("+1", n) },
	"deep nesting": func(n int) string {
		nest := strings.Repeat("(", 190) + "1" + strings.Repeat(")", 190) + ","
		return "Coin c: { value: [" + strings.Repeat(nest, n/200) + "] }"
	},
	"a matrix with one wide cell": func(n int) string {
		return "Maze m { map: [[" + strings.Repeat("9", n) + "]" + strings.Repeat(", [1]", n) + "] }"
	},
}

// BenchmarkFormat shows the time.
func TestMemoryAndOutputAreLinear(t *testing.T) {
	allocated := func(text string) uint64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if formatted, ok := formatText(text); !ok || len(formatted) > 50*len(text) {
			t.Fatalf("%d bytes gave %v and %d bytes", len(text), ok, len(formatted))
		}
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	// Quadratic growth would be 400 times as much.
	for name, source := range largeFiles {
		if small, large := allocated(source(1000)), allocated(source(20_000)); large > 60*small {
			t.Errorf("%s: %d bytes, and %d for 20 times as much", name, small, large)
		}
	}
}

func BenchmarkFormat(b *testing.B) {
	for name, source := range largeFiles {
		b.Run(name, func(b *testing.B) {
			text := source(100_000)
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				formatText(text)
			}
		})
	}
}
