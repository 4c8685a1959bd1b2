package controls

import "github.com/gregor-lang/gregor/internal/host/terminal"

// The auto-repeat of keyboards, in ticks.
const (
	repeatGap    = 7  // outlasts 11 repeats a second, and is under 120 ms
	shortestWait = 9  // before the first repeat
	assumedWait  = 40 // until it has been learnt: X11's 660 ms, the longest default
	longestWait  = 66
	jitter       = 3 // how late an event may be
)

// autoRepeat learns a keyboard's timing from the rhythm of a held key: a press,
// one long gap, and then short ones.
type autoRepeat struct {
	timing timing
	last   stroke // its key is the only one that can be repeating

	longGap   int // before the latest short ones; 0 if there was none
	shortGaps int // how many since
}

// timing is in ticks. Its zero value is for a keyboard that has not repeated yet.
type timing struct {
	delay    int // from a press to the first repeat
	interval int // between repeats
}

// A stroke is a press or a repeat.
type stroke struct {
	key    terminal.Key
	action Action
	tick   int
	gap    int // since the same key's last stroke; 0 if another key came between
	// isRepeat is false of the first repeat, which passes for a second tap.
	isRepeat bool
}

func (r *autoRepeat) hear(key terminal.Key, action Action, tick int) stroke {
	now := stroke{key: key, action: action, tick: tick}
	if key == r.last.key {
		now.gap = tick - r.last.tick
		now.isRepeat = now.gap <= repeatGap
	}
	r.last = now
	if !now.isRepeat {
		r.longGap, r.shortGaps = now.gap, 0
		return now
	}
	r.shortGaps++
	if r.shortGaps == 1 {
		r.timing.interval = 0
	}
	r.timing.interval = max(r.timing.interval, now.gap, 1)
	// A finger can manage one short gap, but not two.
	if r.shortGaps == 2 && shortestWait <= r.longGap && r.longGap <= longestWait {
		r.timing.delay = r.longGap
	}
	return now
}

// silenceAfter returns for how many ticks a key that is still down may send nothing.
func (r autoRepeat) silenceAfter(s stroke) int {
	switch {
	case s.isRepeat:
		return min(r.timing.interval+jitter, repeatGap)
	case r.timing.delay == 0:
		return assumedWait + jitter
	default:
		return r.timing.delay + jitter
	}
}

// mayBeFirstRepeat reports whether a stroke came just when one was due.
func (r autoRepeat) mayBeFirstRepeat(s stroke) bool {
	return r.timing.delay > 0 && s.gap >= r.timing.delay-1 && s.gap <= r.timing.delay+1
}
