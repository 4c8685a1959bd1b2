package scene

import (
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// How many ticks a nudge shows for.
const (
	bumpTicks   = 8
	bounceTicks = 16
)

// A nudge is a block that has just been bumped from below, or a spring that has
// just thrown the player.
type nudge struct {
	object *world.Object
	isBump bool
	since  int
}

type nudges []nudge

func (n *nudges) start(event world.Event, now int) {
	// A whole ceiling does not give way.
	isBlock := event.Object != nil && event.Object.Subtype.Script != nil
	if event.Kind == world.Bounced || isBlock {
		*n = append(*n, nudge{event.Object, event.Kind == world.Bumped, now})
	}
}

func (n *nudges) expire(now int) {
	*n = slices.DeleteFunc(*n, func(old nudge) bool { return now-old.since >= pick(old.isBump, bumpTicks, bounceTicks) })
}

func (n nudges) apply(s *visible) {
	for _, nudge := range n {
		switch {
		case nudge.object != s.object:
		case nudge.isBump:
			s.isBumped = true
		default:
			s.isActive, s.since = true, nudge.since
		}
	}
}
