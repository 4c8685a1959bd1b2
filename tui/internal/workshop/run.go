package workshop

import (
	"cmp"
	"image"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/tui/internal/play"
)

// fault returns the run-time error of an author's program, if it has had one.
func (w *workshop) fault() *game.Fault {
	if w.play == nil || w.played != w.good {
		return nil
	}
	return w.play.Fault()
}

// reload moves the run to the newest game.
func (w *workshop) reload() {
	good := w.good
	w.played = good
	if w.play == nil {
		level := w.level()
		w.play = play.NewGuest(w.Session, whyUnranked)
		w.play.Load(good.file, good.game, w.images)
		w.start(level)
		return
	}
	w.unpark()
	p := w.play
	p.Load(good.file, good.game, w.images)

	old, isEditable := w.editable()
	if !isEditable {
		inputs := cmp.Or(w.unplayed, p.Inputs())
		w.replay(inputs)
		if p.Inputs().Ticks() < inputs.Ticks() {
			w.unplayed = inputs
		}
		return
	}
	fresh, err := good.game.Start(game.Setup{})
	if err != nil {
		w.ShowError(err)
		return
	}
	w.isWaiting = w.isWaiting || p.IsOver()
	p.Resume(fresh, p.Inputs())
	w.alter(func(run game.Editable) {
		run.Adopt(old)
		w.survivors = survivors(old.Readings(), run.Readings())
	})
	w.renewView()
}

func (w *workshop) editable() (run game.Editable, ok bool) {
	if w.play != nil {
		run = w.play.Run().Extras().Editable
	}
	return run, run != nil
}

// alter changes an editable run by other means than an input.
func (w *workshop) alter(change func(game.Editable)) {
	if run, ok := w.editable(); ok {
		change(run)
	}
	w.takeOver()
}

// takeOver makes the run the author's own from here, even if it was the solver's.
func (w *workshop) takeOver() {
	w.parked = nil
	if run, ok := w.editable(); ok {
		run.Aid(w.aids)
		w.history.Mark(run)
	}
	w.settle()
}

// settle tells the play that its run is not where it left it.
func (w *workshop) settle() {
	w.unplayed = nil
	w.play.Resume(w.play.Run(), w.play.Inputs())
	if w.parked != nil {
		w.play.Follow(w.parked.solution)
	}
}

// renewView keeps the camera still, so that only the edit is seen to change.
func (w *workshop) renewView() {
	earlier := w.play.View().Extras().Levels
	w.play.RenewView()
	if view := w.play.View().Extras().Levels; view != nil && earlier != nil {
		view.KeepCamera(earlier)
	}
}

// start begins afresh in a level, or in the first if the name will not do.
func (w *workshop) start(level string) {
	p, setup := w.play, game.Setup{Level: level}
	if _, err := w.good.game.Start(setup); err != nil {
		w.Notify(err.Error())
		setup.Level = ""
	}
	w.ReleaseKeys()
	p.StartFrom(&replay.Replay{Setup: setup})
	w.history, w.isWaiting, w.isNewAttempt, w.survivors = history{}, true, true, ""
	w.takeOver()
}

// restart stays in the level that the author is working on.
func (w *workshop) restart() {
	if run, ok := w.editable(); ok {
		w.start(run.Level())
	} else {
		w.start("")
	}
}

func (w *workshop) teleport(place image.Point) {
	w.move(func(run game.Editable) { run.Teleport(place) })
}

func (w *workshop) move(how func(game.Editable)) {
	w.ReleaseKeys()
	w.alter(how)
	w.renewView()
}

// level names the one that the author is working on.
func (w *workshop) level() string {
	if run, ok := w.editable(); ok && !w.isEditing {
		return run.Level()
	}
	if w.hasEdited {
		return w.editor.Level()
	}
	return w.draft.Level
}
