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
	return s.Settings.Keys.ActionOf(event)
}

// ControlChanges counts the times that the keys' names or meanings may have changed.
func (s *Session) ControlChanges() int { return s.controlChanges }

func (s *Session) noteLayout(event terminal.KeyEvent) {
	if event.Place != 0 && event.Motion == terminal.Press {
		s.controlChanges++
	}
}

// Hint names an action's key for the status line.
func (s *Session) Hint(action controls.Action, words string) game.Hint {
	return game.Hint{Key: s.KeyOf(action), Action: words, IsVital: action == controls.Quit}
}

// KeyOf names one key of an action.
func (s *Session) KeyOf(action controls.Action) string {
	if keys := s.Settings.Keys.Keys(action); len(keys) > 0 {
		return keys[0].String()
	}
	return ""
}

// KeyNames names every key that means an action in play, on the player's layout.
func (s *Session) KeyNames(mode controls.Mode, action controls.Action) (names []string) {
	for _, key := range mode.Keys(s.Settings.Keys, action) {
		if s.Settings.Keys.GoesByPlace(key) {
			key = s.Terminal.KeyAt(key)
		}
		names = append(names, key.String())
	}
	return names
}

func (s *Session) keysOf(mode controls.Mode, action controls.Action) string {
	return strings.Join(s.KeyNames(mode, action), "  ")
}

// HowToPlay explains the controls in a few sentences.
func (s *Session) HowToPlay(mode controls.Mode) string {
	switch {
	case mode.Has(controls.InMaze):
		return "Reach the exit. After each turn of yours the mummies step straight at you, so trap them behind walls."
	case mode.Has(controls.InWell):
		return "Move and turn the pieces to fill whole rows, which then go. The game is over when there is no room for the next."
	}
	text := s.howToMove()
	if mode.Has(controls.Armed) {
		text += " Tap to fire once, or hold to keep firing."
	}
	if mode.Has(controls.WithHop) && s.Controller.Releases {
		text += " Hold jump to go higher."
	}
	if mode.Has(controls.WithClimbing) {
		text += " Down and jump drops through a ledge."
	}
	if !s.Settings.IgnoreMouse {
		text += " Mouse: left runs, right jumps."
	}
	return text
}

// howToMove explains the controls on this terminal.
func (s *Session) howToMove() string {
	switch {
	case s.Controller.Releases:
		return "Hold a direction to run. This terminal reports when keys come up, so no scheme is needed."
	case s.Settings.Scheme == controls.Careful:
		return "Tap to step, and hold to run. In the air you keep going until you land, or press Down."
	case s.Settings.Scheme == controls.Running:
		return "Tap a direction to run until Down or a turn. Or hold it, and let go to stop."
	default:
		return "Hold a direction to run, and press it again after a jump. Down or the other way stops at once."
	}
}
