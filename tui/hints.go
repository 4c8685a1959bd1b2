package tui

import (
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// hints returns the keys for the status line, most important first.
func (p *play) hints() []game.Hint {
	if p.awaitsLine() {
		return p.promptHints()
	}
	pause, quit := p.hint(controls.Pause, "pause"), p.hint(controls.Quit, "quit")
	restart, style := p.hint(controls.Restart, "restart"), p.hint(controls.SwitchStyle, "style")
	sideways, up, down, arrows := "←→", "↑", "↓", "←↑↓→"
	if p.ascii {
		sideways, up, down, arrows = "<- ->", "Up", "Down", "Arrows"
	}
	run := game.Hint{Key: sideways, Action: "move"}
	if p.runsUntilStopped() {
		run.Action = "run until " + down
	}
	step := game.Hint{Key: p.keyOf(controls.StepLeft) + " " + p.keyOf(controls.StepRight), Action: "step"}

	switch mode := p.mode(); {
	case p.script != nil:
		return []game.Hint{{Key: "Replay"}, pause, quit}
	case mode == controls.InWell:
		return p.consoleHints()
	case mode == controls.InMaze:
		return []game.Hint{
			p.hint(controls.Wait, "wait"), p.hint(controls.Undo, "undo"), p.hint(controls.Hint, "hint"), pause,
			restart, {Key: arrows, Action: "move"}, quit, style,
		}
	case mode == controls.Armed:
		return []game.Hint{p.hint(controls.Fire, "fire"), {Key: up, Action: "jump"}, run, pause, quit, step, restart, style}
	default:
		return []game.Hint{run, p.hint(controls.Jump, "jump"), pause, quit, step, restart, style}
	}
}

// hint names the first key that does something in the level being played.
func (p *play) hint(action controls.Action, words string) game.Hint {
	return game.Hint{Key: firstOf(p.mode().Keys(p.settings.Keys, action)), Action: words}
}

// invitation is what a game says while it waits for the first key.
func (p *play) invitation() []string {
	lines := []string{"Press any key to start"}
	if p.mode() == controls.Armed {
		lines = append(lines, p.hint(controls.Fire, "").Key+" fires, and Up jumps")
	}
	if p.runsUntilStopped() && !p.isConsole() {
		lines = append(lines, "Left or Right runs until you press Down")
	}
	return lines
}

func (s *session) runsUntilStopped() bool {
	return !s.controller.Releases && s.settings.Scheme == controls.Running
}

func (s *session) hint(action controls.Action, words string) game.Hint {
	return game.Hint{Key: s.keyOf(action), Action: words}
}

// keyOf names one key of an action.
func (s *session) keyOf(action controls.Action) string { return firstOf(s.settings.Keys.Keys(action)) }

func firstOf(keys []terminal.Key) string {
	if len(keys) == 0 {
		return ""
	}
	return keys[0].String()
}

// keysOf names every key of an action.
func (s *session) keysOf(mode controls.Mode, action controls.Action) string {
	var names []string
	for _, key := range mode.Keys(s.settings.Keys, action) {
		names = append(names, key.String())
	}
	return strings.Join(names, "  ")
}

func (s *session) howToPlay(mode controls.Mode) string {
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
