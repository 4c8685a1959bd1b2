package tui

import (
	"strings"

	"github.com/gregor-lang/gregor/internal/controls"
	"github.com/gregor-lang/gregor/internal/game"
)

// hints returns the keys for the status line, most important first.
func (p *play) hints() []game.Hint {
	sideways, down := "←→", "↓"
	if p.ascii {
		sideways, down = "<- ->", "Down"
	}
	var hints []game.Hint
	switch {
	case p.script != nil:
		return []game.Hint{{Key: "Replay"}, p.hint(controls.Pause, "pause"), p.hint(controls.Quit, "quit")}
	case p.runsUntilStopped():
		hints = append(hints, game.Hint{Key: sideways, Action: "run until " + down})
	default:
		hints = append(hints, game.Hint{Key: sideways, Action: "move"})
	}
	return append(hints,
		p.hint(controls.Jump, "jump"), p.hint(controls.Pause, "pause"), p.hint(controls.Quit, "quit"),
		game.Hint{Key: p.keyOf(controls.StepLeft) + " " + p.keyOf(controls.StepRight), Action: "step"},
		p.hint(controls.Restart, "restart"), p.hint(controls.SwitchStyle, "style"))
}

// invitation is what a game says while it waits for the first key.
func (p *play) invitation() []string {
	if p.runsUntilStopped() {
		return []string{"Press any key to start", "Left or Right runs until you press Down"}
	}
	return []string{"Press any key to start"}
}

func (s *session) runsUntilStopped() bool {
	return !s.controller.Releases && s.settings.Scheme == controls.Running
}

func (s *session) hint(action controls.Action, words string) game.Hint {
	return game.Hint{Key: s.keyOf(action), Action: words}
}

// keyOf names one key of an action.
func (s *session) keyOf(action controls.Action) string {
	if keys := s.settings.Keys.Keys(action); len(keys) > 0 {
		return keys[0].String()
	}
	return ""
}

// keysOf names every key of an action.
func (s *session) keysOf(action controls.Action) string {
	var names []string
	for _, key := range s.settings.Keys.Keys(action) {
		names = append(names, key.String())
	}
	return strings.Join(names, "  ")
}

// howToMove explains the controls on this terminal.
func (s *session) howToMove() string {
	switch {
	case s.controller.Releases:
		return "Hold a direction to run. This terminal reports when keys come up, so no scheme is needed."
	case s.settings.Scheme == controls.Careful:
		return "Tap to step, and hold to run. In the air you keep going until you land, or press Down."
	default:
		return "Tap a direction to run until Down or a turn. Or hold it, and let go to stop."
	}
}
