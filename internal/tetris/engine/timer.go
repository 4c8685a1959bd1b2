package engine

import "github.com/gregor-lang/gregor/internal/game"

// The bounds of the time between gravity steps, in milliseconds.
const (
	shortestInterval = 1
	longestInterval  = 60 * 60 * 1000
)

// A timer counts milliseconds in ticks. Its unit divides both, so an interval
// that is no whole number of ticks still comes out right on average.
type timer struct {
	left int
}

const (
	unitsPerMillisecond = game.TicksPerSecond
	unitsPerTick        = 1000
)

func inUnits(milliseconds float64) int {
	return int(min(max(milliseconds, shortestInterval), longestInterval) * unitsPerMillisecond)
}

// start sets the timer, less how late it last went off.
func (t *timer) start(milliseconds float64, late int) { t.left = inUnits(milliseconds) - late }

// hurry makes the timer go off within a time.
func (t *timer) hurry(milliseconds float64) { t.left = min(t.left, inUnits(milliseconds)) }

// tick reports whether the time is up.
func (t *timer) tick() bool {
	t.left -= unitsPerTick
	return t.left <= 0
}

// lateness is at most a tick, as gravity never takes two steps in one.
func (t *timer) lateness() int { return min(-t.left, unitsPerTick) }
