package tui

import (
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/tools/workshop"
)

const (
	rewindSpeed = 2 // ticks undone in each tick
	slowness    = 4 // ticks that each takes in slow motion
)

const whyUnrankedAtBench = "it was played in the workshop"

func (b *bench) isOnClock() bool {
	pace := b.play.attempt.run.Pace()
	return pace == game.HeldKeys || pace == game.PressedKeys
}

// hasClock is true of a game that goes by turns only while it plays itself.
func (b *bench) hasClock() bool { return b.isOnClock() || b.play.script != nil }

// isStill reports whether the author has the game stopped.
func (b *bench) isStill() bool {
	return (b.isPaused || b.isWaiting && b.controller.Presses.Len() == 0) && b.hasClock()
}

// hasPlayedOut is true a tick before the play would open a dialog.
func (b *bench) hasPlayedOut() bool {
	return b.play.attempt.isOver() && b.play.lingered >= lingerTicks-1
}

func (b *bench) isMoving() bool {
	if b.play == nil || b.messages != nil {
		return false
	}
	return b.holds.Has(controls.Undo) || !b.isStill() && !b.hasPlayedOut() && b.play.isMoving()
}

func (b *bench) tick() {
	b.ticks++
	switch {
	case b.holds.Has(controls.Undo):
		b.goBack(rewindSpeed)
		if !b.isOnClock() {
			b.holds.Reset()
		}
	case !b.isSlow || b.ticks%slowness == 0:
		b.playTick()
	}
	b.holds.Tick()
}

func (b *bench) isFlying() bool {
	return b.aids.Fly && b.play.attempt.run.Pace() == game.HeldKeys
}

func (b *bench) playTick() {
	p := b.play
	if !b.isFlying() || p.attempt.isOver() {
		wasSound := b.fault() == nil
		if p.tick(); wasSound && b.fault() != nil {
			b.showMessages()
		}
		return
	}
	var keys game.Keys
	for _, direction := range []controls.Action{controls.Left, controls.Right, controls.Jump, controls.Stop} {
		if b.holds.Has(direction) {
			keys |= direction.Turn()
		}
	}
	if b.holds.Has(controls.Fire) {
		keys |= game.Fire
	}
	p.step(game.Input{Keys: keys})
}

func (b *bench) togglePause() {
	if b.hasClock() {
		b.isPaused, b.isWaiting = !b.isStill(), false
	} else {
		b.open(b.toolsDialog())
	}
}

// stepOn plays one tick with the keys that are held, or a solution's next turn.
func (b *bench) stepOn() {
	p := b.play
	switch {
	case p.attempt.isOver():
	case b.isOnClock():
		b.isPaused = true
		b.playTick()
		b.holds.Tick()
	case p.script != nil:
		b.isPaused, p.script.thought = true, thinkingTicks
		for p.followScript(); p.isAnimating(); {
			p.animate()
		}
	}
}

func (b *bench) stepBack() {
	b.isPaused = b.isOnClock() || b.parked != nil
	b.goBack(1)
}

// goBackABit undoes a second, or a turn.
func (b *bench) goBackABit() {
	if b.isOnClock() {
		b.goBack(game.TicksPerSecond)
	} else {
		b.play.obeyAll()
		b.goBack(1)
	}
}

// goBack undoes some ticks or turns.
func (b *bench) goBack(ticks int) {
	p := b.play
	b.controller.Reset()
	b.turns.Clear()
	b.isWaiting = true
	tick := max(p.attempt.replay.Ticks()-ticks, 0)
	run, isEditable := b.editable()
	if !isEditable {
		b.replay(p.attempt.replay.Cut(tick))
		return
	}
	b.history.Rewind(run, tick, p.attempt.replay)
	p.attempt.replay = p.attempt.replay.Cut(run.Ticks())
	b.settle()
	p.view.Tick()
}

// replay is how a run that cannot be edited goes back, or meets a new game.
func (b *bench) replay(inputs *replay.Replay) {
	b.play.rewind(inputs, whyUnrankedAtBench)
	b.settle()
}

// start begins afresh in a level, or in the first if the name will not do.
func (b *bench) start(level string) {
	p, setup := b.play, game.Setup{Level: level}
	if _, err := p.Loaded.Start(setup); err != nil {
		b.notice.show(err.Error())
		setup.Level = ""
	}
	b.letGo()
	p.rewind(&replay.Replay{Setup: setup}, whyUnrankedAtBench)
	b.history, b.isWaiting = workshop.History{}, true
	b.takeOver()
}

// restart stays in the level that the author is working on.
func (b *bench) restart() {
	if run, ok := b.editable(); ok {
		b.start(run.Level())
	} else {
		b.start("")
	}
}

// A bookmark is a run that has been put aside while a solution plays.
type bookmark struct {
	attempt  *attempt
	history  workshop.History
	aids     game.Aids
	solution *replay.Replay
}

// toggleSolution plays the solver's run, or goes back from it to the author's.
func (b *bench) toggleSolution() {
	search := b.news.Search
	switch {
	case b.parked != nil:
		b.unpark()
	case search.Verdict == game.Winnable:
		own := &bookmark{b.play.attempt, b.history, b.aids, new(replay.Replay)}
		for _, input := range search.Inputs {
			own.solution.Append(input)
		}
		b.aids = game.Aids{}
		b.start("")
		b.parked, b.isPaused, b.isWaiting = own, false, false
		b.settle()
	case search.Verdict == "" && search.IsGoingOn:
		b.notice.show("The solver has not finished yet.")
	default:
		b.notice.show("There is no solution to play.")
	}
}

func (b *bench) unpark() {
	if own := b.parked; own != nil {
		b.play.attempt, b.history, b.aids, b.isWaiting = own.attempt, own.history, own.aids, true
		b.play.view = own.attempt.run.NewView(b.play.images)
		b.takeOver()
	}
}
