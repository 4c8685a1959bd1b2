package workshop

import (
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/tools/markup"
)

const (
	rewindSpeed = 2 // ticks undone in each tick
	slowness    = 4 // ticks that each takes in slow motion
)

const whyUnranked = "it was played in the workshop"

func (w *workshop) isOnClock() bool {
	pace := w.play.Run().Pace()
	return pace == game.HeldKeys || pace == game.PressedKeys
}

// hasClock is true of a game that goes by turns only while it plays itself.
func (w *workshop) hasClock() bool { return w.isOnClock() || w.play.IsFollowing() }

// isStill reports whether the author has the game stopped.
func (w *workshop) isStill() bool {
	return (w.isPaused || w.isWaiting && w.Controller.Presses.Len() == 0) && w.hasClock()
}

func (w *workshop) IsMoving() bool {
	if w.play == nil || w.isEditing || w.messages != nil {
		return false
	}
	return w.Holds.Has(controls.Undo) || !w.isStill() && !w.hasShownAll() && !w.play.HasPlayedOut() && w.play.IsMoving()
}

func (w *workshop) Tick() {
	w.ticks++
	switch {
	case w.Holds.Has(controls.Undo):
		w.goBack(rewindSpeed)
		if !w.isOnClock() {
			w.Holds.Reset()
		}
	case !w.isSlow || w.ticks%slowness == 0:
		w.playTick()
	}
	w.Holds.Tick()
}

func (w *workshop) isFlying() bool {
	return w.aids.Fly && w.play.Run().Pace() == game.HeldKeys
}

func (w *workshop) playTick() {
	p := w.play
	defer w.extendTrail()
	if !w.isFlying() || p.IsOver() {
		wasSound := w.fault() == nil
		p.Tick()
		if wasSound && w.fault() != nil {
			w.showMessages()
		}
		return
	}
	var keys game.Keys
	for _, direction := range []controls.Action{controls.Left, controls.Right, controls.Jump, controls.Stop} {
		if w.Holds.Has(direction) {
			keys |= direction.Turn()
		}
	}
	if w.Holds.Has(controls.Fire) {
		keys |= game.Fire
	}
	p.Step(game.Input{Keys: keys})
}

func (w *workshop) togglePause() {
	if w.hasClock() {
		w.isPaused, w.isWaiting = !w.isStill(), false
	} else {
		w.OpenDialog(w.toolsDialog())
	}
}

// stepOn plays one tick with the keys that are held, or a solution's next turn.
func (w *workshop) stepOn() {
	p := w.play
	switch {
	case p.IsOver() || w.hasShownAll():
	case w.isOnClock():
		w.isPaused = true
		w.playTick()
		w.Holds.Tick()
	case p.IsFollowing():
		w.isPaused = true
		p.FollowOneTurn()
	}
}

func (w *workshop) stepBack() {
	w.isPaused = w.isOnClock() || w.parked != nil
	w.goBack(1)
}

// goBackABit undoes a second, or a turn.
func (w *workshop) goBackABit() {
	if w.isOnClock() {
		w.goBack(game.TicksPerSecond)
	} else {
		w.play.TakeWaitingKeys()
		w.goBack(1)
	}
}

// goBack undoes some ticks or turns.
func (w *workshop) goBack(ticks int) {
	p := w.play
	w.Controller.Reset()
	w.Turns.Clear()
	w.isWaiting = true
	tick := max(p.Inputs().Ticks()-ticks, 0)
	run, isEditable := w.editable()
	if !isEditable {
		w.replay(p.Inputs().Cut(tick))
		return
	}
	w.history.Rewind(run, tick, p.Inputs())
	p.Resume(run, p.Inputs().Cut(run.Ticks()))
	w.settle()
	p.View().Tick()
}

// replay is how a run that cannot be edited goes back, or meets a new game.
func (w *workshop) replay(inputs *replay.Replay) {
	w.play.StartFrom(inputs)
	w.settle()
}

// extendTrail follows each tick of the author's own play.
func (w *workshop) extendTrail() {
	run, ok := w.editable()
	if !ok || w.parked != nil || run.Ticks() == 0 {
		return
	}
	if w.isNewAttempt {
		w.trail, w.isNewAttempt = markup.Track{}, false
	}
	w.trail.Add(run)
}
