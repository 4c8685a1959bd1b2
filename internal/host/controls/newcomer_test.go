package controls_test

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

var (
	handGame   = flag.String("game", "../../../examples/daybreak.gregor", "the `file` that the simulated hand plays, beside a replay that wins it")
	handLevels = flag.Int("levels", 3, "how many of its levels")
)

// allowedDeaths is the most with which a level counts as cleared.
const allowedDeaths = 2

// A course is a level of a game, and the way through it.
type course struct {
	game  game.Game
	level string
	route route
}

// coursesOf takes the way through each level from the replay that wins a game.
func coursesOf(tb testing.TB, path string) (courses []course) {
	tb.Helper()
	file, err := shelf.Open(path)
	source, replayErr := shelf.ReadSource(strings.TrimSuffix(path, ".gregor")+".replay", replay.MaxSize)
	if err := cmp.Or(err, replayErr); err != nil {
		tb.Fatal(err)
	}
	loaded, problems := file.Load()
	win := replay.Parse(source, loaded.Keys(), file.Hash(), problems)
	run, err := loaded.Start(game.Setup{})
	if win == nil || err != nil {
		tb.Fatal(err, gametest.Render(source, problems))
	}
	for input := range win.Inputs() {
		if len(courses) == 0 || courses[len(courses)-1].level != run.Level() {
			courses = append(courses, course{game: loaded, level: run.Level()})
		}
		r := &courses[len(courses)-1].route
		step := routeStep{place: run.Extras().Editable.Place()}
		if len(r.steps) > 0 {
			step.keysHeld = r.steps[len(r.steps)-1].keysHeld
		}
		if run.Sounds()&game.KeySound != 0 {
			step.keysHeld++
		}
		r.add(step)
		run.Step(input)
	}
	return courses
}

// A tally counts the attempts at some courses.
type tally struct{ attempts, cleared, flawless, deaths, ticks int }

// attempt gives each seed another of the usual keyboards.
func (t *tally) attempt(tb testing.TB, c course, scheme controls.Scheme, seed int) {
	tb.Helper()
	delays := []time.Duration{250, 400, 500, 660}
	k := keyboard{delay: delays[seed%len(delays)] * time.Millisecond, rate: 30, lag: sightLag * tickLength, releases: scheme == ""}
	h := hand{player: startPlayer(tb, k, scheme, c.game, c.level), random: rand.New(rand.NewPCG(uint64(seed), 1)), route: c.route}
	t.attempts++
	if h.play(allowedDeaths) {
		t.cleared++
		t.ticks += len(h.played)
		if h.deaths == 0 {
			t.flawless++
		}
	} else if testing.Verbose() {
		tb.Log(k.delay, "at", h.run.Place(), "after", h.deaths, "deaths, short of", c.route.steps[min(h.furthest+30, len(c.route.steps)-1)])
	}
	t.deaths += h.deaths
}

// BenchmarkNewcomer reports how often a simulated hand clears a game's first levels.
func BenchmarkNewcomer(b *testing.B) {
	courses := coursesOf(b, *handGame)
	for _, c := range courses[:min(len(courses), *handLevels)] {
		for _, scheme := range append([]controls.Scheme{""}, schemes...) {
			b.Run(c.level+"/"+cmp.Or(string(scheme), "releases"), func(b *testing.B) {
				var t tally
				for b.Loop() {
					t.attempt(b, c, scheme, t.attempts)
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(float64(100*t.cleared)/float64(t.attempts), "%cleared")
				b.ReportMetric(float64(100*t.flawless)/float64(t.attempts), "%first-life")
				b.ReportMetric(float64(t.deaths)/float64(t.attempts), "deaths")
				b.ReportMetric(float64(t.ticks)/float64(max(t.cleared, 1))/game.TicksPerSecond, "s")
			})
		}
	}
}

// The benchmark has the figures. This keeps it working.
func TestANewcomerGetsThroughTheFirstLevel(t *testing.T) {
	var tried tally
	first := coursesOf(t, "../../../examples/lighthouse.gregor")[0]
	for seed := range 2 {
		tried.attempt(t, first, controls.Hold, seed)
	}
	if tried.flawless != tried.attempts {
		t.Errorf("%+v", tried)
	}
}
