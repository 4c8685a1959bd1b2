package game

import (
	"fmt"
	"strings"
)

// A Rank is how well a run went, in whatever its game counts.
type Rank struct {
	Count int  `json:"count"`
	Unit  Unit `json:"unit"`
}

// A Unit is the thing that a Rank counts.
type Unit string

// The units. More lines and mazes are better; of the others, fewer.
const (
	InTicks    Unit = "ticks"
	InTurns    Unit = "turns"
	InLines    Unit = "lines"
	InMazes    Unit = "mazes"
	InCommands Unit = "commands"
)

// HigherIsBetter reports whether the rank is how far a run got, and so counts
// without a win.
func (r Rank) HigherIsBetter() bool { return r.Unit == InLines || r.Unit == InMazes }

// Beats reports whether r is better than another rank of the same game.
func (r Rank) Beats(other Rank) bool {
	if r.HigherIsBetter() {
		return r.Count > other.Count
	}
	return r.Count < other.Count
}

// String returns the rank for a player to read: ticks as "1:05.20".
func (r Rank) String() string {
	if r.Unit != InTicks && r.Count == 1 {
		return "1 " + strings.TrimSuffix(string(r.Unit), "s")
	}
	if r.Unit != InTicks {
		return fmt.Sprintf("%d %s", r.Count, r.Unit)
	}
	seconds, ticks := r.Count/TicksPerSecond, r.Count%TicksPerSecond
	return fmt.Sprintf("%d:%02d.%02d", seconds/60, seconds%60, ticks*100/TicksPerSecond)
}
