package session

import (
	"time"

	"github.com/gregor-lang/gregor/internal/game"
)

// TickLength is the time from one tick to the next.
const TickLength = time.Second / game.TicksPerSecond

// maxCatchUp is the most ticks that are made up for after a stall. Any more
// are forgotten: nobody wants to come back to a game that has raced on unseen.
const maxCatchUp = 5

// A clock counts out ticks at a fixed rate, however often it is asked.
type clock struct {
	next time.Time // of the next tick; zero while stopped

	// isShared puts the ticks on one of a few beats that all of a server's sessions
	// have in common. To wake the processor costs more than a tick does.
	isShared bool
}

const sharedBeat = TickLength / 4

var firstBeat = time.Now()

// due returns how many ticks to play now. A stopped clock starts with one.
func (c *clock) due(now time.Time) int {
	if c.next.IsZero() {
		c.next = now
		if c.isShared {
			c.next = now.Add(-now.Sub(firstBeat) % sharedBeat)
		}
	}
	if now.Before(c.next) {
		return 0
	}
	ticks := now.Sub(c.next)/TickLength + 1
	c.next = c.next.Add(ticks * TickLength)
	return int(min(ticks, maxCatchUp))
}

func (c *clock) stop() { c.next = time.Time{} }
