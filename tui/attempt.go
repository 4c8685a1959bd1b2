package tui

import (
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/replay"
)

// An attempt is a run together with the replay of it so far. Saving, retrying
// and continuing are all ways to cut that replay and play it again.
type attempt struct {
	run        game.Run
	replay     *replay.Replay
	levelStart int    // the tick on which the current level was entered
	unranked   string // why a win would not count, if it would not
}

// newAttempt starts a run and hurries it through a replay, which may be empty.
func newAttempt(loaded game.Game, past *replay.Replay) (*attempt, error) {
	run, err := loaded.Start(past.Setup)
	if err != nil {
		return nil, err
	}
	a := &attempt{run: run, replay: past.Cut(0)}
	for input := range past.Inputs() {
		a.step(input)
	}
	return a, nil
}

func (a *attempt) step(input game.Input) {
	if !a.isOver() {
		a.replay.Append(input) // first, so that a recording can repeat a crash
	}
	level := a.run.Level()
	a.run.Step(input)
	if a.run.Level() != level {
		a.levelStart = a.run.Ticks()
	}
}

func (a *attempt) isOver() bool { return a.run.Status() != game.Playing }

// toLevelStart returns the replay up to the start of the current level.
func (a *attempt) toLevelStart() *replay.Replay { return a.replay.Cut(a.levelStart) }
