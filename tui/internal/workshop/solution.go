package workshop

import (
	"fmt"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/tools/review"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// A parkedRun is a run that has been put aside while a solution plays.
type parkedRun struct {
	run      game.Run
	inputs   *replay.Replay
	history  history
	aids     game.Aids
	solution *replay.Replay
	about    string // what that shows, if it stops short of a win
}

// The keys of the playtester's overlay, and of the list of its runs.
const (
	playtestKey terminal.Key = '7'
	replaysKey  terminal.Key = '8'
)

// toggleSolution plays the solver's run, or goes back from it to the author's. The
// run starts in the level being worked on. From the first, it is the whole game's.
func (w *workshop) toggleSolution() {
	w.catchUp()
	f := &w.found
	won := f.tested()
	if f.Verdict == game.Winnable && (won == nil || f.focus != wholeGame && f.focus == f.levels[0]) {
		won = f.parts[wholeGame]
	}
	switch {
	case w.parked != nil && !w.isEditing:
		w.unpark()
	case won != nil:
		w.watch(won.level, won.Inputs, "That is the end of "+won.level)
	case f.isBusy:
		w.Notify("The solver has not finished yet.")
	default:
		w.Notify("There is no solution to play.")
	}
}

// watch puts the author's run aside, and plays some inputs from a level's start.
func (w *workshop) watch(level string, inputs []game.Input, about string) {
	if !w.leaveEditor() {
		return
	}
	w.unpark()
	own := &parkedRun{w.play.Run(), w.play.Inputs(), w.history, w.aids, new(replay.Replay), about}
	for _, input := range inputs {
		own.solution.Append(input)
	}
	w.aids = game.Aids{}
	w.start(level)
	w.parked, w.isPaused, w.isWaiting = own, false, false
	w.settle()
}

// hasShownAll reports whether a run that is being watched has stopped short of a win.
func (w *workshop) hasShownAll() bool {
	return w.parked != nil && w.play.Inputs().Ticks() >= w.parked.solution.Ticks() && !w.play.IsOver() && !w.play.IsAnimating()
}

// openReplays lists the playtester's runs.
func (w *workshop) openReplays() {
	w.catchUp()
	tested, version := w.found.tested(), w.good
	if tested == nil || !tested.isTested {
		w.Notify("There is no playtest yet: the game must be won first.")
		return
	}
	d := w.NewDialog("The playtester's runs", widgets.Gold)
	d.Cancel = w.CloseDialog
	var notes []string
	add := func(label, about string, inputs []game.Input) {
		notes = append(notes, about)
		d.Add(session.Choice{Label: widgets.Clipped(label, 40), Choose: func() {
			w.CloseDialog()
			if w.good == version {
				w.watch(tested.level, inputs, about)
			}
		}})
	}
	route := "The most forgiving way that was found"
	if tightest, ok := tested.Window(); ok {
		route = review.Moment(tightest)
	}
	add("The route", route, tested.Inputs)
	for i, trap := range tested.Traps {
		add(fmt.Sprintf("Trap %d, in %s", i+1, trap.Level), review.Trap(trap), trap.Inputs)
	}
	for _, skip := range tested.Skips {
		add("Without "+review.Skip(skip), "A win without "+review.Skip(skip), skip.Inputs)
	}
	d.Note = func() string { return notes[d.Selected()] }
	w.OpenDialog(d)
}

func (w *workshop) unpark() {
	if own := w.parked; own != nil {
		w.history, w.aids, w.isWaiting = own.history, own.aids, true
		w.play.Resume(own.run, own.inputs)
		w.play.RenewView()
		w.takeOver()
	}
}
