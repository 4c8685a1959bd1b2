package session

import (
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// IsPress reports whether one of the keys has just gone down.
func IsPress(event terminal.KeyEvent, keys ...terminal.Key) bool {
	return event.Motion == terminal.Press && slices.Contains(keys, event.Key)
}

// Command returns what a key is bound to, if it has just gone down.
func (s *Session) Command(event terminal.KeyEvent) controls.Action {
	if event.Motion != terminal.Press {
		return ""
	}
	return s.Settings.Keys.Action(event.Key)
}

// RunsUntilStopped reports whether a tap on a direction starts a run.
func (s *Session) RunsUntilStopped() bool {
	return !s.Controller.Releases && s.Settings.Scheme == controls.Running
}

// Hint names an action's key for the status line.
func (s *Session) Hint(action controls.Action, words string) game.Hint {
	return game.Hint{Key: s.KeyOf(action), Action: words}
}

// KeyOf names one key of an action.
func (s *Session) KeyOf(action controls.Action) string {
	return FirstKeyName(s.Settings.Keys.Keys(action))
}

// FirstKeyName names the first of some keys, if there are any.
func FirstKeyName(keys []terminal.Key) string {
	if len(keys) == 0 {
		return ""
	}
	return keys[0].String()
}

// keysOf names every key of an action.
func (s *Session) keysOf(mode controls.Mode, action controls.Action) string {
	var names []string
	for _, key := range mode.Keys(s.Settings.Keys, action) {
		names = append(names, key.String())
	}
	return strings.Join(names, "  ")
}

// HowToPlay explains the controls in a few sentences.
func (s *Session) HowToPlay(mode controls.Mode) string {
	switch mode {
	case controls.InMaze:
		return "Reach the exit. After each turn of yours the mummies step straight at you, so trap them behind walls."
	case controls.InWell:
		return "Move and turn the pieces to fill whole rows, which then go. The game is over when there is no room for the next."
	case controls.Armed:
		return s.howToMove() + " Tap to fire once, or hold to keep firing."
	default:
		return s.howToMove()
	}
}

// howToMove explains the controls on this terminal.
func (s *Session) howToMove() string {
	switch {
	case s.Controller.Releases:
		return "Hold a direction to run. This terminal reports when keys come up, so no scheme is needed."
	case s.Settings.Scheme == controls.Careful:
		return "Tap to step, and hold to run. In the air you keep going until you land, or press Down."
	default:
		return "Tap a direction to run until Down or a turn. Or hold it, and let go to stop."
	}
}
