package play

import (
	"cmp"
	"fmt"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

func (p *Play) pauseDialog() *session.Dialog {
	d := p.NewDialog("Paused", widgets.Gold)
	d.Cancel = p.CloseDialog
	d.Add(session.Choice{Label: "Resume", Shortcut: controls.Pause, Choose: p.CloseDialog})
	p.AddCommands(d)
	if p.playback != nil {
		d.Add(session.Choice{Label: "Play on from here", Choose: p.takeOver})
		d.Add(p.restartChoice(""))
	} else {
		p.addWaysBack(d, "Restart the game")
	}
	d.Add(session.Choice{Label: "Help", Choose: p.showHelp})
	d.Add(session.Choice{Label: "Settings", Choose: func() { p.OpenDialog(p.SettingsDialog()) }})
	d.Add(p.quitChoice())
	return d
}

func (p *Play) endDialog() *session.Dialog {
	if p.isProgram() {
		return p.programEndDialog()
	}
	run := p.attempt.run
	var d *session.Dialog
	if run.Status() == game.Won {
		d = p.NewDialog("You won!", widgets.Green)
		d.Say(p.winningWords()...)
		d.Add(p.restartChoice("Play again"))
	} else {
		d = p.NewDialog("Game over", widgets.Red)
		d.Say(fmt.Sprintf("You lost in %s, after %s.", run.Level(), run.Rank()), p.verdict)
		if p.attempt.canUndo() {
			d.Add(session.Choice{Label: "Undo the last turn", Shortcut: controls.Undo, Choose: p.undoFromDialog})
		}
		p.addWaysBack(d, "Try again")
	}
	d.Add(p.quitChoice())
	return d
}

func (p *Play) undoFromDialog() {
	p.CloseDialogs()
	p.undo()
}

// addWaysBack offers the start of the level and of the game. While those are
// the same, there is one choice with the given label.
func (p *Play) addWaysBack(d *session.Dialog, label string) {
	if p.isEndless() && !p.isProgram() {
		label = "New mazes"
	} else if p.attempt.levelStart > 0 {
		label = "Restart the game"
	}
	restart := p.restartChoice(label)
	switch {
	case p.restartsMaze():
		d.Add(session.Choice{Label: "Restart this maze", Shortcut: controls.Restart, Choose: p.restartByKey})
		restart.Shortcut = ""
	case p.attempt.levelStart > 0:
		d.Add(session.Choice{Label: "Retry this level", Choose: p.retryLevel})
	}
	d.Add(restart)
}

func (p *Play) replayEndDialog() *session.Dialog {
	if fault := game.Finish(p.attempt.run); fault != nil {
		return p.faultDialog(fault)
	}
	d := p.NewDialog("End of the replay", widgets.Gold)
	d.Say(fmt.Sprintf("It stops in %s, after %s.", p.attempt.run.Level(), p.attempt.run.Rank()))
	d.Add(session.Choice{Label: "Play on from here", Choose: p.takeOver})
	d.Add(p.restartChoice(""))
	d.Add(p.quitChoice())
	return d
}

func (p *Play) restartChoice(label string) session.Choice {
	if p.Watch != nil {
		label = "Watch again"
	}
	return session.Choice{Label: label, Shortcut: controls.Restart, Choose: p.restart}
}

func (p *Play) quitChoice() session.Choice {
	label := "Quit"
	if p.CanGoBack() {
		label = "Back to the menu"
	}
	return session.Choice{Label: label, Shortcut: controls.Quit, Choose: p.Pop}
}

// winningWords begins with the author's ending, unless that is so long that it
// might push the result out of a small window.
func (p *Play) winningWords() []string {
	const shortEnding = 200 // columns
	run, summary := p.attempt.run, p.Loaded.Summary()
	result := fmt.Sprintf("%s in %s", cmp.Or(summary.Title, p.File.Name), run.Rank())
	if deaths := run.Player().Deaths; deaths > 0 {
		result += ", with " + plain.Count(deaths, "death")
	}
	if uniseg.StringWidth(summary.Ending) > shortEnding {
		return []string{result, p.verdict, "", summary.Ending}
	}
	return []string{summary.Ending, "", result, p.verdict}
}
