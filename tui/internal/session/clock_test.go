package session

import (
	"testing"
	"time"
)

func TestTheClockCatchesUpButOnlySoFar(t *testing.T) {
	var c clock
	now := time.Now()
	for _, step := range []struct {
		after time.Duration
		want  int
	}{
		{0, 1}, {TickLength / 2, 0}, {TickLength, 1}, {3 * TickLength, 3}, {time.Hour, maxCatchUp}, {0, 0}, {TickLength, 1},
	} {
		now = now.Add(step.after)
		if got := c.due(now); got != step.want {
			t.Errorf("after %v: %d ticks, want %d", step.after, got, step.want)
		}
	}
}
