package tui

import (
	"fmt"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/controls"
)

func (p *play) pauseDialog() *dialog {
	d := p.newDialog("Paused", gold)
	d.cancel = p.closeDialog
	d.add(choice{label: "Resume", shortcut: controls.Pause, choose: p.closeDialog})
	p.addCommands(d)
	if p.script != nil {
		d.add(choice{label: "Play on from here", choose: p.takeOver})
		d.add(p.restartChoice(""))
	} else {
		p.addWaysBack(d, "Restart the game")
	}
	d.add(choice{label: "Help", choose: p.showHelp})
	d.add(choice{label: "Settings", choose: func() { p.open(p.settingsDialog()) }})
	d.add(p.quitChoice())
	return d
}

func (p *play) endDialog() *dialog {
	if p.isConsole() {
		return p.consoleEndDialog()
	}
	run := p.attempt.run
	var d *dialog
	if run.Status() == game.Won {
		d = p.newDialog("You won!", green)
		d.say(fmt.Sprintf("%s in %s", p.File.Name, run.Rank()), p.verdict)
		d.add(p.restartChoice("Play again"))
	} else {
		d = p.newDialog("Game over", red)
		d.say(fmt.Sprintf("You lost in %s, after %s.", run.Level(), run.Rank()), p.verdict)
		if p.attempt.canUndo() {
			d.add(choice{label: "Undo the last turn", shortcut: controls.Undo, choose: p.undoFromDialog})
		}
		p.addWaysBack(d, "Try again")
	}
	d.add(p.quitChoice())
	return d
}

func (p *play) undoFromDialog() {
	p.closeDialogs()
	p.undo()
}

// addWaysBack offers the start of the level and of the game. While those are
// the same, there is one choice with the given label.
func (p *play) addWaysBack(d *dialog, label string) {
	if p.isEndless() && !p.isConsole() {
		label = "New mazes"
	} else if p.attempt.levelStart > 0 {
		label = "Restart the game"
	}
	restart := p.restartChoice(label)
	switch {
	case p.restartsMaze():
		d.add(choice{label: "Restart this maze", shortcut: controls.Restart, choose: p.restartByKey})
		restart.shortcut = ""
	case p.attempt.levelStart > 0:
		d.add(choice{label: "Retry this level", choose: p.retryLevel})
	}
	d.add(restart)
}

func (p *play) replayEndDialog() *dialog {
	if fault := game.Finish(p.attempt.run); fault != nil {
		return p.faultDialog(fault)
	}
	d := p.newDialog("End of the replay", gold)
	d.say(fmt.Sprintf("It stops in %s, after %s.", p.attempt.run.Level(), p.attempt.run.Rank()))
	d.add(choice{label: "Play on from here", choose: p.takeOver})
	d.add(p.restartChoice(""))
	d.add(p.quitChoice())
	return d
}

func (p *play) restartChoice(label string) choice {
	if p.Watch != nil {
		label = "Watch again"
	}
	return choice{label: label, shortcut: controls.Restart, choose: p.restart}
}

func (p *play) quitChoice() choice {
	label := "Quit"
	if len(p.screens) > 1 {
		label = "Back to the menu"
	}
	return choice{label: label, shortcut: controls.Quit, choose: p.pop}
}
