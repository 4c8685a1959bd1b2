package controls

import (
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// The rhythm of a key that is held: a press, one long gap, then short ones.
const (
	longestDelay  = time.Second
	slowestRepeat = 95 * time.Millisecond  // 11 a second, and quicker than a finger taps
	fastestRepeat = 10 * time.Millisecond  // anything closer was sent in one piece
	longestLapse  = 150 * time.Millisecond // in repeats that have begun
)

// A phase is how far a key has gone through that rhythm.
type phase uint8

const (
	pressed     phase = iota
	perhapsHeld       // a second tap and the first repeat are alike
	surelyHeld        // it is repeating
)

// A TurnQueue makes each press of a key one turn, and keeps those that come
// before the game is ready. A key that is held does not walk on, since one turn
// too many can lose a maze. Its clock is real time, as an idle maze has no ticks.
type TurnQueue struct {
	waiting []Action

	key     terminal.Key // the last one heard
	heardAt time.Time
	phase   phase
	isRapid bool // it came again as quickly as a repeat

	isFromLevel    bool      // the key may have been down since before the maze
	undecidedUntil time.Time // a repeat before then shows that it was
}

// Enter marks a door from a level on a clock into a maze.
func (q *TurnQueue) Enter() {
	q.isFromLevel = true
	if q.isRapid { // nobody taps so fast to run
		q.phase = surelyHeld
	}
}

// Clear drops the turns that are waiting.
func (q *TurnQueue) Clear() { q.waiting, q.undecidedUntil = nil, time.Time{} }

// Len returns how many are waiting.
func (q *TurnQueue) Len() int { return len(q.waiting) }

// Hear takes every event, outside mazes too, and returns what the key is taken
// to have done.
func (q *TurnQueue) Hear(event terminal.KeyEvent, releases bool, now time.Time) terminal.Motion {
	if releases || event.Motion != terminal.Press {
		return event.Motion
	}
	q.phase = q.phaseAfter(event.Key, now.Sub(q.heardAt))
	q.isRapid = event.Key == q.key && now.Sub(q.heardAt) <= slowestRepeat
	q.key, q.heardAt = event.Key, now
	wasFromLevel := q.isFromLevel
	q.isFromLevel = false

	switch {
	case q.phase == surelyHeld && now.Before(q.undecidedUntil):
		q.Clear()
		return terminal.Repeat
	case q.phase == surelyHeld:
		return terminal.Repeat
	case q.phase == perhapsHeld && wasFromLevel:
		q.undecidedUntil = now.Add(slowestRepeat)
	default:
		q.undecidedUntil = time.Time{}
	}
	return terminal.Press
}

func (q *TurnQueue) phaseAfter(key terminal.Key, gap time.Duration) phase {
	switch {
	case key != q.key || gap > longestDelay:
		return pressed
	case q.phase == surelyHeld && gap <= longestLapse:
		return surelyHeld
	case gap > slowestRepeat:
		return perhapsHeld
	case q.phase == perhapsHeld && gap >= fastestRepeat:
		return surelyHeld
	default:
		return q.phase
	}
}

// Add queues a press. Only undo repeats, and no faster than it is done.
func (q *TurnQueue) Add(action Action, motion terminal.Motion) {
	const maxWaiting = 1000 // a whole solution typed ahead fits
	rewinds := action == Undo && motion == terminal.Repeat && len(q.waiting) == 0
	if action != "" && len(q.waiting) < maxWaiting && (motion == terminal.Press || rewinds) {
		q.waiting = append(q.waiting, action)
	}
}

// Next takes the oldest action, or returns an empty one if none is ready.
func (q *TurnQueue) Next(now time.Time) Action {
	if len(q.waiting) == 0 || now.Before(q.undecidedUntil) {
		return ""
	}
	action := q.waiting[0]
	q.waiting = q.waiting[1:]
	return action
}

// Turn returns the turn that an action takes in a maze, or no key.
func (a Action) Turn() game.Keys {
	switch a {
	case Jump:
		return game.Up
	case Stop:
		return game.Down
	case Wait:
		return game.Wait
	default:
		return a.direction()
	}
}
