package engine

import (
	"slices"
	"testing"
)

func TestGravityKeepsTimeBetweenTicks(t *testing.T) {
	const milliseconds, ticks = 25, 600 // a tick and a half, for ten seconds
	var gravity timer
	gravity.start(milliseconds, 0)
	steps := 0
	for range ticks {
		if gravity.tick() {
			steps++
			gravity.start(milliseconds, gravity.lateness())
		}
	}
	if steps != 400 {
		t.Errorf("there were %d steps", steps)
	}
}

func TestPointsForClears(t *testing.T) {
	var s scorer
	var got []int
	lines := 0
	for _, cleared := range []int{4, 0, 4, 0, 2, 4, 1} {
		got = append(got, s.pointsFor(0, cleared, lines))
		lines += cleared
	}
	if want := []int{800, 0, 1200, 0, 300, 2 * (800 + 50), 2 * (100 + 100)}; !slices.Equal(got, want) {
		t.Errorf("the points are %v, want %v", got, want)
	}
}
