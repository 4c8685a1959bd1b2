package solve

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/testkit/randomgame"
	"github.com/gregor-lang/gregor/world"
)

// baselineStates is where breadth-first search is stopped, won or not.
const baselineStates = 2_000_000

func BenchmarkCorpus(b *testing.B) {
	games := corpus(b)
	for _, name := range slices.Sorted(maps.Keys(games)) {
		b.Run(name+"/solve", func(b *testing.B) { benchmarkWin(b, games[name]) })
		b.Run(name+"/breadth-first", func(b *testing.B) {
			for b.Loop() {
				states, _ := breadthFirst(games[name], baselineStates, func(s *world.State) bool { return s.Status() != world.Won })
				b.ReportMetric(float64(states), "states")
			}
		})
	}
}

func benchmarkWin(b *testing.B, def *world.Definition) {
	b.Helper()
	b.ReportAllocs()
	for b.Loop() {
		result := solved(b, def, game.SolveOptions{})
		if result.Verdict != game.Winnable {
			b.Fatal(result.Verdict, result.Remark)
		}
		b.ReportMetric(float64(result.Work), "steps")
	}
}

func BenchmarkLength(b *testing.B) {
	for _, length := range []int{1, 10, 100} {
		b.Run(fmt.Sprint("x", length), func(b *testing.B) { benchmarkWin(b, gametest.Compile(b, course(b, 1, length))) })
	}
}

// With -benchtime 1000x, this is a thousand different levels.
func BenchmarkCourses(b *testing.B) {
	var seed, wins uint64
	var worst time.Duration
	for b.Loop() {
		b.StopTimer()
		seed++
		def := gametest.Compile(b, course(b, seed, 1))
		b.StartTimer()
		began := time.Now()
		if solved(b, def, game.SolveOptions{}).Verdict == game.Winnable {
			wins++
		}
		worst = max(worst, time.Since(began))
	}
	b.ReportMetric(float64(wins), "wins")
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

// BenchmarkMemory searches until the memory is used up. Run it alone.
func BenchmarkMemory(b *testing.B) {
	def := compileFile(b, "testdata/many-states.gregor")
	for b.Loop() {
		b.ReportMetric(float64(solved(b, def, game.SolveOptions{}).Work), "steps")
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	b.ReportMetric(float64(stats.Sys)/(1<<20), "peak-MiB")
}

// benchmarkVerdicts solves game after game, each for so long or for as long as it
// takes, and reports the share of each verdict.
func benchmarkVerdicts(b *testing.B, patience time.Duration, next func(number int) *world.Definition) {
	b.Helper()
	counts, games := map[game.Verdict]float64{}, 0
	var worst time.Duration
	for ; b.Loop(); games++ {
		b.StopTimer()
		def := next(games)
		ctx, cancel := context.WithTimeout(b.Context(), cmp.Or(patience, time.Hour))
		b.StartTimer()
		began := time.Now()
		counts[Game(ctx, def, world.New(def), game.SolveOptions{}).Verdict]++
		worst = max(worst, time.Since(began))
		cancel()
	}
	for _, verdict := range []game.Verdict{game.Winnable, game.Unwinnable, game.Unknown} {
		b.ReportMetric(100*counts[verdict]/float64(games), "%"+string(verdict))
	}
	b.ReportMetric(worst.Seconds()*1000, "worst-ms")
}

// One operation is one random game, which is given a second.
func BenchmarkRandomGames(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(mixes)) {
		b.Run(name, func(b *testing.B) {
			benchmarkVerdicts(b, time.Second, func(seed int) *world.Definition {
				return gametest.Compile(b, randomgame.Write(uint64(seed), mixes[name]))
			})
		})
	}
}
