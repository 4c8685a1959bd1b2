package format_test

import (
	"strings"
	"testing"
	"time"
)

// largeFiles make sources whose size is in proportion to n.
var largeFiles = map[string]func(n int) string{
	"declarations": func(n int) string { return strings.Repeat("Coin c: { value: 1 image: none }\n", n/4) },
	"tuples":       func(n int) string { return "Level l { Coin: c: [" + strings.Repeat("(a, 400, 50), ", n/2) + "] }" },
	"comments":     func(n int) string { return "Coin c: { value: " + strings.Repeat("// c\n", 2*n) + "1 }" },
	"a condition": func(n int) string {
		return "Level l { Checks: [ IF (a" + strings.Repeat(" OR a AND b", n/2) + ") {} ] }"
	},
	"deep nesting": func(n int) string {
		nest := strings.Repeat("(", 190) + "1" + strings.Repeat(")", 190) + ","
		return "Coin c: { value: [" + strings.Repeat(nest, n/200) + "] }"
	},
	"a matrix with one wide cell": func(n int) string {
		return "Maze m { map: [[" + strings.Repeat("9", n) + "]" + strings.Repeat(", [1]", n) + "] }"
	},
}

func TestTimeAndOutputAreLinear(t *testing.T) {
	fastest := func(text string) time.Duration {
		best := time.Hour
		for range 3 {
			start := time.Now()
			if formatted, ok := formatText(text); !ok || len(formatted) > 50*len(text) {
				t.Fatalf("%d bytes gave %v and %d bytes", len(text), ok, len(formatted))
			}
			best = min(best, time.Since(start))
		}
		return best
	}
	// Quadratic time would be 2,500 times as long. The slack is for a busy machine.
	for name, source := range largeFiles {
		if small, large := fastest(source(1000)), fastest(source(50_000)); large > 500*small+100*time.Millisecond {
			t.Errorf("%s: %v, and %v for 50 times as much", name, small, large)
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
