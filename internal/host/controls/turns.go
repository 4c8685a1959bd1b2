package controls

import (
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// The rhythm of a key that is held: a press, one long gap, then short ones.
const (
	longestDelay   = time.Second
	slowestRepeat  = 95 * time.Millisecond  // 11 a second, and quicker than a finger taps
	fastestRepeat  = 10 * time.Millisecond  // anything closer was sent in one piece
	longestStumble = 150 * time.Millisecond // in repeats that have begun
)

// A holding is how far a key has gone through that rhythm.
type holding uint8

const (
	pressed     holding = iota
	perhapsHeld         // a second tap and the first repeat are alike
	surelyHeld          // it is repeating
)

// A TurnQueue makes each press of a key one turn, and keeps those that come
// before the game is ready. A key that is held does not walk on, since one turn
// too many can lose a maze. Its clock is real time, as an idle maze has no ticks.
type TurnQueue struct {
	waiting []Action

	key     terminal.Key // the last one heard
	heardAt time.Time
	holding holding
	isRapid bool // it came again as quickly as a repeat

	isCarriedIn bool      // the key may have been down since before the maze
	doubtUntil  time.Time // a repeat before then shows that it was
}

// Enter marks a door from a level on a clock into a maze.
func (q *TurnQueue) Enter() {
	q.isCarriedIn = true
	if q.isRapid { // nobody taps so fast to run
		q.holding = surelyHeld
	}
}

// Clear drops the turns that are waiting.
func (q *TurnQueue) Clear() { q.waiting, q.doubtUntil = nil, time.Time{} }

// Len returns how many are waiting.
func (q *TurnQueue) Len() int { return len(q.waiting) }

// Hear takes every event, outside mazes too, and returns what the key is taken
// to have done.
func (q *TurnQueue) Hear(event terminal.KeyEvent, releases bool, now time.Time) terminal.Motion {
	if releases || event.Motion != terminal.Press {
		return event.Motion
	}
	q.holding = q.holdingAfter(event.Key, now.Sub(q.heardAt))
	q.isRapid = event.Key == q.key && now.Sub(q.heardAt) <= slowestRepeat
	q.key, q.heardAt = event.Key, now
	wasCarriedIn := q.isCarriedIn
	q.isCarriedIn = false

	switch {
	case q.holding == surelyHeld && now.Before(q.doubtUntil):
		q.Clear()
		return terminal.Repeat
	case q.holding == surelyHeld:
		return terminal.Repeat
	case q.holding == perhapsHeld && wasCarriedIn:
		q.doubtUntil = now.Add(slowestRepeat)
	default:
		q.doubtUntil = time.Time{}
	}
	return terminal.Press
}

func (q *TurnQueue) holdingAfter(key terminal.Key, gap time.Duration) holding {
	switch {
	case key != q.key || gap > longestDelay:
		return pressed
	case q.holding == surelyHeld && gap <= longestStumble:
		return surelyHeld
	case gap > slowestRepeat:
		return perhapsHeld
	case q.holding == perhapsHeld && gap >= fastestRepeat:
		return surelyHeld
	default:
		return q.holding
	}
}

// Add queues a press. Only undo repeats, and no faster than it is done.
func (q *TurnQueue) Add(action Action, motion terminal.Motion) {
	const mostWaiting = 1000 // a pasted solution fits
	rewinds := action == Undo && motion == terminal.Repeat && len(q.waiting) == 0
	if action != "" && len(q.waiting) < mostWaiting && (motion == terminal.Press || rewinds) {
		q.waiting = append(q.waiting, action)
	}
}

// Next takes the oldest action, or returns an empty one if none is ready.
func (q *TurnQueue) Next(now time.Time) Action {
	if len(q.waiting) == 0 || now.Before(q.doubtUntil) {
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
