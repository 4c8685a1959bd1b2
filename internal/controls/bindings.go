package controls

import (
	"fmt"
	"maps"
	"slices"

	"github.com/gregor-lang/gregor/internal/terminal"
)

// An Action is something that a key can be bound to.
type Action string

// The actions, spelt as in the settings file.
const (
	Left        Action = "left"
	Right       Action = "right"
	Jump        Action = "jump"
	Stop        Action = "stop"
	StepLeft    Action = "step-left"
	StepRight   Action = "step-right"
	Pause       Action = "pause"
	Restart     Action = "restart"
	SwitchStyle Action = "style"
	Quit        Action = "quit"
)

// A binding is an action's keys before the player changes any.
type binding struct {
	action Action
	label  string
	fixed  terminal.Key // works whatever the player binds; 0 if there is none
	usual  []terminal.Key
}

var defaults = []binding{
	{Left, "Run left", terminal.KeyLeft, []terminal.Key{'a'}},
	{Right, "Run right", terminal.KeyRight, []terminal.Key{'d'}},
	{Jump, "Jump", terminal.KeyUp, []terminal.Key{terminal.KeySpace, 'w'}},
	{Stop, "Stop", terminal.KeyDown, []terminal.Key{'s'}},
	{StepLeft, "Step left", 0, []terminal.Key{','}},
	{StepRight, "Step right", 0, []terminal.Key{'.'}},
	{Pause, "Pause", terminal.KeyEscape, []terminal.Key{'p'}},
	{Restart, "Restart", 0, []terminal.Key{'r'}},
	{SwitchStyle, "Blocks or ASCII", 0, []terminal.Key{'v'}},
	{Quit, "Quit", terminal.KeyCtrlC, []terminal.Key{'q'}},
}

// Actions lists every action, in the order of a help page.
func Actions() []Action {
	actions := make([]Action, len(defaults))
	for i, b := range defaults {
		actions[i] = b.action
	}
	return actions
}

func (a Action) binding() binding {
	if at := slices.IndexFunc(defaults, func(b binding) bool { return b.action == a }); at >= 0 {
		return defaults[at]
	}
	return binding{}
}

// Label returns the action's name for a player to read.
func (a Action) Label() string { return a.binding().label }

// Bindings holds the keys of each action that the player has changed.
// With none, every action has its usual keys.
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
	return action.binding().usual
}

// Action returns what a key does, which is empty if it does nothing.
func (b Bindings) Action(key terminal.Key) Action {
	for _, d := range defaults {
		if key == d.fixed || slices.Contains(b.chosen(d.action), key) {
			return d.action
		}
	}
	return ""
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
