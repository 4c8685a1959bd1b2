package workshop

import (
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
)

// A parkedRun is a run that has been put aside while a solution plays.
type parkedRun struct {
	run      game.Run
	inputs   *replay.Replay
	history  history
	aids     game.Aids
	solution *replay.Replay
}

// toggleSolution plays the solver's run, or goes back from it to the author's.
func (w *workshop) toggleSolution() {
	w.catchUp()
	search := w.found
	switch {
	case w.parked != nil && !w.isEditing:
		w.unpark()
	case search.Verdict == game.Winnable && w.leaveEditor():
		own := &parkedRun{w.play.Run(), w.play.Inputs(), w.history, w.aids, new(replay.Replay)}
		for _, input := range search.Inputs {
			own.solution.Append(input)
		}
		w.aids = game.Aids{}
		w.start("")
		w.parked, w.isPaused, w.isWaiting = own, false, false
		w.settle()
	case search.Verdict == "" && search.job != "":
		w.Notify("The solver has not finished yet.")
	default:
		w.Notify("There is no solution to play.")
	}
}

func (w *workshop) unpark() {
	if own := w.parked; own != nil {
		w.history, w.aids, w.isWaiting = own.history, own.aids, true
		w.play.Resume(own.run, own.inputs)
		w.play.RenewView()
		w.takeOver()
	}
}
