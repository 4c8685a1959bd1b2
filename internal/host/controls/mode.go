package controls

import (
	"cmp"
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

	// Any of these may be added to Unarmed or Armed. With InWell, the key to dash holds a piece.
	WithDash
	WithHop
	WithClimbing // or swimming, using and dropping
	EarnedWeapon // which must not take Space away from jumping

	// AnyGame is for a menu, where every action is just itself.
	AnyGame = Unarmed | Armed | InMaze | InWell | WithDash | WithHop | WithClimbing | EarnedWeapon
)

// ModeOf returns the mode that a run is in now.
func ModeOf(run game.Run) Mode {
	if run.Pace() == game.Turns {
		return InMaze
	}
	if run.Pace() == game.PressedKeys {
		return InWell
	}
	player, mode := run.Player(), Unarmed
	if player.IsArmed {
		mode = Armed
	}
	if player.CanDash {
		mode |= WithDash
	}
	if player.CanHop {
		mode |= WithHop
	}
	if player.UsesUpAndDown {
		mode |= WithClimbing
	}
	if player.HasEarnedWeapon {
		mode |= EarnedWeapon
	}
	return mode
}

// MainFires reports whether Space fires, which leaves jumping to Up. That will
// not do where Up also climbs.
func (m Mode) MainFires() bool { return m.Has(Armed) && !m.Has(WithClimbing|EarnedWeapon) }

// Has reports whether a game's mode includes another.
func (m Mode) Has(part Mode) bool { return m != AnyGame && m&part != 0 }

// Meaning returns what an action's keys do, which is empty for nothing.
func (m Mode) Meaning(action Action) Action {
	switch {
	case action.binding().modes&m == 0:
		return ""
	case action != Main || m == AnyGame || m.Has(InWell):
		return action
	case m.MainFires():
		return Fire
	case m == InMaze:
		return Wait
	case m.Has(WithClimbing):
		return Main // which only jumps, where Jump climbs too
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

// The labels of the actions that do different things in different modes.
var (
	mazeLabels     = map[Action]string{Jump: "Up", Stop: "Down", Hint: "Hint"}
	levelLabels    = map[Action]string{Jump: "Jump", Stop: "Stop", Hop: "Short hop", Dash: "Dash"}
	climbingLabels = map[Action]string{Main: "Jump", Jump: "Climb, use or jump", Stop: "Stop, or climb down", Hop: "Short hop", Dash: "Dash"}
)

// Label returns an action's name, without what it does in other modes.
func (m Mode) Label(action Action) string {
	var label string
	switch {
	case m == AnyGame:
	case m.Has(InWell):
		label = wellActions[action].label
	case m == InMaze:
		label = mazeLabels[action]
	case m.Has(WithClimbing):
		label = climbingLabels[action]
	default:
		label = levelLabels[action]
	}
	return cmp.Or(label, action.Label())
}
