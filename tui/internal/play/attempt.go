package play

import (
	"cmp"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
)

// An attempt is a run together with the replay of it so far. Saving, retrying,
// undoing and continuing are all ways to cut that replay and play it again.
type attempt struct {
	run        game.Run
	replay     *replay.Replay
	levelStart int    // the tick on which the current level was entered
	lastTurn   int    // the tick before the level's latest turn, or noTurn
	unranked   string // why a win would not count, if it would not
}

const noTurn = -1

// newAttempt starts a run and hurries it through a replay, which may be empty.
func newAttempt(loaded game.Game, past *replay.Replay, yield func() error) (*attempt, error) {
	run, err := loaded.Start(past.Setup)
	if err != nil {
		return nil, err
	}
	a := &attempt{run: run, replay: past.Cut(0), lastTurn: noTurn}
	for input := range past.Inputs() {
		if err := yield(); err != nil {
			return nil, err
		}
		a.step(input)
	}
	return a, nil
}

func (a *attempt) step(input game.Input) {
	if !a.isOver() {
		a.replay.Append(input) // first, so that a recording can repeat a crash
	}
	if a.goesByTurns() && input.Keys != 0 && !a.isOver() {
		a.lastTurn = a.run.Ticks()
	}
	level := a.run.Level()
	a.run.Step(input)
	if story := a.story(); story != nil && story.HasUndone() {
		a.unrank("a command was undone")
	}
	if a.run.Level() != level {
		a.levelStart, a.lastTurn = a.run.Ticks(), noTurn
	}
}

func (a *attempt) isOver() bool { return a.run.Status() != game.Playing }

func (a *attempt) goesByTurns() bool { return a.run.Pace() == game.Turns }

func (a *attempt) canUndo() bool { return a.lastTurn != noTurn && a.run.Status() != game.Won }

// unrank keeps the first reason that it is given.
func (a *attempt) unrank(reason string) { a.unranked = cmp.Or(a.unranked, reason) }

// toLevelStart returns the replay up to the start of the current level.
func (a *attempt) toLevelStart() *replay.Replay { return a.replay.Cut(a.levelStart) }
