package controls

import (
	"math"

	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// Holds follows keys that act for just as long as they are down, with none of a
// Controller's guesses about running and jumping. Without releases, each press
// and repeat lasts until the next repeat is due. The zero Holds has none held.
type Holds struct {
	ticksLeft map[Action]int
}

// Key takes an event from the keyboard, with what its key means.
func (h *Holds) Key(event terminal.KeyEvent, action Action, releases bool) {
	const forever = math.MaxInt
	if h.ticksLeft == nil {
		h.ticksLeft = map[Action]int{}
	}
	switch {
	case event.Motion == terminal.Release && h.ticksLeft[action] == forever:
		h.ticksLeft[action] = 1 // so that a tap between two ticks counts
	case event.Motion == terminal.Release:
		delete(h.ticksLeft, action)
	case releases:
		h.ticksLeft[action] = forever
	default:
		h.ticksLeft[action] = repeatGap
	}
}

// Has reports whether an action is held on this tick.
func (h *Holds) Has(action Action) bool { return h.ticksLeft[action] > 0 }

// Tick ends a tick.
func (h *Holds) Tick() {
	for action := range h.ticksLeft {
		h.ticksLeft[action]--
	}
}

// Reset lets go of every key.
func (h *Holds) Reset() { clear(h.ticksLeft) }
