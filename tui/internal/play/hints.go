package play

import (
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

// hints returns the keys for the status line, most important first.
func (p *Play) hints() []game.Hint {
	if p.AwaitsLine() {
		return p.promptHints()
	}
	pause, quit := p.hint(controls.Pause, "pause"), p.hint(controls.Quit, "quit")
	restart, style := p.hint(controls.Restart, "restart"), p.hint(controls.SwitchStyle, "style")
	sideways, up, down, arrows := "←→", "↑", "↓", "←↑↓→"
	if p.IsASCII {
		sideways, up, down, arrows = "<- ->", "Up", "Down", "Arrows"
	}
	run := game.Hint{Key: sideways, Action: "move"}
	if p.RunsUntilStopped() {
		run.Action = "run until " + down
	}
	step := game.Hint{Key: p.KeyOf(controls.StepLeft) + " " + p.KeyOf(controls.StepRight), Action: "step"}

	switch mode := p.Mode(); {
	case p.script != nil:
		return []game.Hint{{Key: "Replay"}, pause, quit}
	case mode == controls.InWell:
		return p.programHints()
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
func (p *Play) hint(action controls.Action, words string) game.Hint {
	return game.Hint{Key: session.FirstKeyName(p.Mode().Keys(p.Settings.Keys, action)), Action: words}
}

// invitation is what a game says while it waits for the first key.
func (p *Play) invitation() []string {
	lines := []string{"Press any key to start"}
	if p.Mode() == controls.Armed {
		lines = append(lines, p.hint(controls.Fire, "").Key+" fires, and Up jumps")
	}
	if p.RunsUntilStopped() && !p.isProgram() {
		lines = append(lines, "Left or Right runs until you press Down")
	}
	return lines
}
