package playtest_test

import (
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/examples"
	"github.com/gregor-lang/gregor/internal/game"
)

// BenchmarkBuiltIn is a whole playtest of each built-in .gregor game, from its source.
func BenchmarkBuiltIn(b *testing.B) {
	for name, text := range examples.All() {
		stem, isGregor := strings.CutSuffix(name, ".gregor")
		if !isGregor {
			continue
		}
		b.Run(stem, func(b *testing.B) {
			var found game.Playtest
			for b.Loop() {
				found = playtest(b, text, game.PlaytestOptions{})
			}
			tightest, _ := found.Window()
			b.ReportMetric(float64(tightest.Window), "window")
		})
	}
}
