package controls

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// A Mode is the sort of level being played, which decides what keys mean.
type Mode uint8

// The modes.
const (
	Unarmed Mode = 1 << iota
	Armed
	InMaze
	InWell // of Tetris

	// AnyGame is for a menu, where every action is just itself.
	AnyGame = Unarmed | Armed | InMaze | InWell
)

// ModeOf returns the mode that a run is in now.
func ModeOf(run game.Run) Mode {
	if run.Pace() == game.Turns {
		return InMaze
	}
	if run.Pace() == game.PressedKeys {
		return InWell
	}
	if run.Player().IsArmed {
		return Armed
	}
	return Unarmed
}

// Meaning returns what an action's keys do, which is empty for nothing.
func (m Mode) Meaning(action Action) Action {
	switch {
	case action.binding().modes&m == 0:
		return ""
	case action != Main || m == AnyGame || m == InWell:
		return action
	case m == Armed:
		return Fire
	case m == InMaze:
		return Wait
	default:
		return Jump
	}
}

// Actions lists what can be done, in the order of a help page.
func (m Mode) Actions() []Action {
	return slices.DeleteFunc(Actions(), func(action Action) bool { return m.Meaning(action) != action })
}

// Keys returns all the keys that mean an action.
func (m Mode) Keys(bindings Bindings, action Action) []terminal.Key {
	var keys []terminal.Key
	for _, bound := range Actions() {
		if m.Meaning(bound) == action {
			keys = append(keys, bindings.Keys(bound)...)
		}
	}
	return keys
}

// Label returns an action's name, without what it does in other modes.
func (m Mode) Label(action Action) string {
	switch {
	case m == InWell && action.Press() != 0:
		return wellActions[action].label
	case m == AnyGame || action != Jump && action != Stop:
		return action.Label()
	case m == InMaze:
		return map[Action]string{Jump: "Up", Stop: "Down"}[action]
	default:
		return map[Action]string{Jump: "Jump", Stop: "Stop"}[action]
	}
}
