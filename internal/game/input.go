package game

import (
	"slices"
	"strings"
)

// Pace is the way in which a run takes its input.
type Pace uint8

// The paces.
const (
	HeldKeys    Pace = iota // the keys that are down, on every tick of a clock
	PressedKeys             // the keys pressed since the last tick of a clock
	Turns                   // one key, whenever the player presses it
	Lines                   // one line of text, whenever the player enters it
)

// An Input is what the player does in one step.
type Input struct {
	Keys Keys
	Line string // at the pace of Lines only

	// Strict reads the line as the first release did: only ";" parts commands,
	// names are spelt exactly, and no line answers a question.
	Strict bool
}

// Keys is a set of a game's keys. They are actions, not keys on a keyboard.
type Keys uint32

// The keys, in the order in which a replay lists them.
const (
	Left Keys = 1 << iota
	Right
	Jump
	Fire
	Up
	Down
	Wait
	Rotate
	Drop
	Faster
	Slower
	Pause
	New
	Save
	About
	Dash
	Hold
)

var keyNames = []string{
	"left", "right", "jump", "fire", "up", "down", "wait",
	"rotate", "drop", "faster", "slower", "pause", "new", "save", "about", "dash", "hold",
}

// KeyNamed returns the key that a replay calls name, in any letter case.
func KeyNamed(name string) (key Keys, ok bool) {
	bit := slices.Index(keyNames, strings.ToLower(name))
	if bit < 0 {
		return 0, false
	}
	return 1 << bit, true
}

// Has reports whether all of the given keys are in the set.
func (k Keys) Has(keys Keys) bool { return k&keys == keys }

// Names lists the keys in the set.
func (k Keys) Names() []string {
	var names []string
	for bit, name := range keyNames {
		if k.Has(1 << bit) {
			names = append(names, name)
		}
	}
	return names
}

// String returns the set as a replay writes it: "right jump", or "-".
func (k Keys) String() string {
	if k == 0 {
		return "-"
	}
	return strings.Join(k.Names(), " ")
}
