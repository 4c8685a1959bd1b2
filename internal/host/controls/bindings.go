package controls

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// Bindings holds the keys of each action that the player has changed.
// Every other action has those of its usual keys that are left.
type Bindings map[Action][]terminal.Key

// Keys returns all the keys of an action, with any fixed one last.
func (b Bindings) Keys(action Action) []terminal.Key {
	keys := slices.Clone(b.chosen(action))
	if fixed := action.binding().fixed; fixed != 0 {
		keys = append(keys, fixed)
	}
	return keys
}

func (b Bindings) chosen(action Action) []terminal.Key {
	if keys, changed := b[action]; changed {
		return keys
	}
	return slices.DeleteFunc(slices.Clone(action.binding().usual), b.takes)
}

func (b Bindings) takes(key terminal.Key) bool {
	for _, keys := range b {
		if slices.Contains(keys, key) {
			return true
		}
	}
	return false
}

// Action returns what a key is bound to, which is empty if it is free.
func (b Bindings) Action(key terminal.Key) Action {
	for _, d := range defaults {
		if key == d.fixed || slices.Contains(b.chosen(d.action), key) {
			return d.action
		}
	}
	return ""
}

// steeringKeys are the usual keys that matter for where they are, not for their letter.
const steeringKeys = "wasdxc"

// ActionOf is Action for a keyboard of any layout. The usual keys that steer go
// by their place. So does a key whose own letter is left without a meaning, such
// as the French A, which is where Q is. A key that the player chose goes by its name.
func (b Bindings) ActionOf(event terminal.KeyEvent) Action {
	byName := b.Action(event.Key)
	if event.Place == 0 || b.takes(event.Key) || b.takes(event.Place) {
		return byName
	}
	if byName == "" || strings.ContainsRune(steeringKeys, rune(event.Key)) || strings.ContainsRune(steeringKeys, rune(event.Place)) {
		return b.Action(event.Place)
	}
	return byName
}

// GoesByPlace reports whether one of Keys is to be named by where it is.
func (b Bindings) GoesByPlace(key terminal.Key) bool {
	return !b.takes(key) && strings.ContainsRune(steeringKeys+"q", rune(key))
}

// With returns the bindings in which a key is the one chosen for an action.
// If that takes another action's last key, the two swap.
func (b Bindings) With(action Action, key terminal.Key) (Bindings, error) {
	if isReserved(key) {
		return nil, fmt.Errorf("%s cannot be given another meaning", key)
	}
	changed := Bindings{}
	maps.Copy(changed, b)
	if other := b.Action(key); other != "" && other != action {
		left := slices.DeleteFunc(slices.Clone(b.chosen(other)), func(k terminal.Key) bool { return k == key })
		if len(left) == 0 {
			left = b.chosen(action)
		}
		changed[other] = left
	}
	changed[action] = []terminal.Key{key}
	return changed, nil
}

// Validate reports what is wrong with bindings that someone typed into a file.
func (b Bindings) Validate() error {
	for _, action := range slices.Sorted(maps.Keys(b)) {
		if action.Label() == "" {
			return fmt.Errorf("no action is called %q", action)
		}
	}
	for _, action := range Actions() {
		for _, key := range b.chosen(action) {
			if isReserved(key) {
				return fmt.Errorf("%s cannot be given another meaning", key)
			}
			if first := b.Action(key); first != action {
				return fmt.Errorf("%s is the key of both %q and %q", key, first, action)
			}
		}
	}
	return nil
}

// isReserved reports whether a key has a meaning that must always work.
func isReserved(key terminal.Key) bool {
	switch key {
	case terminal.KeyOther, terminal.KeyCtrlL, terminal.KeyCtrlZ, terminal.KeyEnter:
		return true
	default:
		return slices.ContainsFunc(defaults, func(b binding) bool { return b.fixed == key })
	}
}
