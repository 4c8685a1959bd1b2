package controls

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// The rhythm of a key that is known to be held, in ticks. A keyboard's own is
// too slow to start for a falling piece.
const (
	shiftDelay = 10
	shiftGap   = 3
	fallGap    = 2
)

// maxPresses bounds how far a flood of keys can run ahead of the game.
const maxPresses = 256

// Presses follows the keys of a game at the pace of PressedKeys. Each press
// gets a tick to itself, so none is lost and their order is kept. Where the
// terminal reports no releases, its repeats are presses too. The zero Presses
// has none waiting.
type Presses struct {
	waiting []game.Keys
	held    []repeater // oldest first
}

// A repeater is a key that is down, and presses itself again.
type repeater struct {
	key     terminal.Key
	presses game.Keys
	wait    int
}

// Key takes an event from the keyboard, with the game's key that it means.
func (p *Presses) Key(event terminal.KeyEvent, key game.Keys, releases bool) {
	isThisKey := func(r repeater) bool { return r.key == event.Key }
	repeats := releases && key&(game.Left|game.Right|game.Down) != 0
	switch {
	case event.Motion == terminal.Release:
		p.held = slices.DeleteFunc(p.held, isThisKey)
	case event.Motion == terminal.Press && repeats:
		p.held = append(slices.DeleteFunc(p.held, isThisKey), repeater{event.Key, key, shiftDelay})
		p.Add(key)
	case event.Motion == terminal.Press:
		p.Add(key)
	case repeats && !slices.ContainsFunc(p.held, isThisKey): // it was held through a pause
		p.held = append(p.held, repeater{event.Key, key, 0})
	case !releases && key&(game.Left|game.Right|game.Down) != 0:
		p.Add(key)
	}
}

// Add queues one press.
func (p *Presses) Add(key game.Keys) {
	if key != 0 && len(p.waiting) < maxPresses {
		p.waiting = append(p.waiting, key)
	}
}

// Len returns how many presses are waiting.
func (p *Presses) Len() int { return len(p.waiting) }

// Next returns the keys of the next tick.
func (p *Presses) Next() (keys game.Keys) {
	var isTaken game.Keys // the later of left and right wins
	for i := range slices.Backward(p.held) {
		r := &p.held[i]
		axis, gap := game.Left|game.Right, shiftGap
		if r.presses == game.Down {
			axis, gap = game.Down, fallGap
		}
		r.wait--
		if r.wait < 0 && isTaken&axis == 0 {
			keys, r.wait = keys|r.presses, gap-1
		}
		isTaken |= axis
	}
	if len(p.waiting) > 0 {
		keys, p.waiting = p.waiting[0], p.waiting[1:]
	}
	return keys
}

// Press returns the key of the game that an action presses in a well, or none.
func (a Action) Press() game.Keys { return wellActions[a].key }

// wellActions is what the actions are in a well, where some go by other names.
var wellActions = map[Action]struct {
	key   game.Keys
	label string
}{
	Left: {game.Left, "Left"}, Right: {game.Right, "Right"},
	Jump: {game.Rotate, "Rotate"}, Stop: {game.Down, "Down"}, Main: {game.Drop, "Drop"},
	Faster: {game.Faster, "Speed up"}, Slower: {game.Slower, "Slow down"},
	Pause: {game.Pause, "Pause, or the menu"}, NewGame: {game.New, "New game"}, Dash: {game.Hold, "Hold"},
}
