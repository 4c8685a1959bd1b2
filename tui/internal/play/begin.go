package play

import (
	"cmp"

	"github.com/gregor-lang/gregor/internal/game/replay"
)

// restart goes back to the very start, of the game or of the replay.
func (p *Play) restart() {
	fresh := &replay.Replay{Game: p.File.Hash(), Setup: p.Setup}
	switch {
	case p.Watch != nil:
		p.begin(fresh, "it began as a replay")
		p.playback, p.isStarted = newPlayback(p.Watch), true
	case p.Setup.Level != "":
		p.begin(fresh, "it began at a chosen level")
	case p.Setup.Seed != 0:
		p.begin(fresh, "its seed was chosen")
	case p.isEndless():
		p.beginEndless(fresh)
	default:
		p.begin(fresh, "")
	}
}

// restartsMaze reports whether the restart key goes back only to the start of
// a maze. It is pressed often there, and must not cost the mazes before.
func (p *Play) restartsMaze() bool {
	return p.playback == nil && p.attempt.goesByTurns() && (p.attempt.levelStart > 0 || p.isEndless())
}

func (p *Play) restartByKey() {
	switch {
	case !p.restartsMaze():
		p.restart()
	case p.attempt.lastTurn == noTurn: // nothing to take back, so the rank stands
		p.CloseDialogs()
	default:
		p.begin(p.attempt.toLevelStart(), "a maze was restarted")
	}
}

func (p *Play) retryLevel() { p.begin(p.attempt.toLevelStart(), "a level was retried") }

// takeOver hands a replay's run to the keyboard.
func (p *Play) takeOver() { p.begin(p.attempt.replay, p.attempt.unranked) }

// begin keeps the attempt, and starts one that has come as far as a replay.
func (p *Play) begin(past *replay.Replay, unranked string) {
	p.keep()
	p.CloseDialogs()
	p.rewind(past, unranked)
}

// rewind replaces the attempt. No view or speaker follows the new one until it
// has caught up.
func (p *Play) rewind(past *replay.Replay, unranked string) {
	next, err := newAttempt(p.Loaded, past, p.Yield)
	if err != nil {
		p.ending.fault = err
		p.Notify(err.Error())
		return
	}
	p.stopPlayback()
	next.unranked = cmp.Or(p.neverRanked, unranked)
	p.attempt, p.view = next, next.run.NewView(p.images)
	p.isStarted, p.ticksOver, p.verdict, p.pendingSounds = next.isOver() || next.goesByTurns(), 0, "", 0
	if next.story() != nil {
		p.isStarted, p.prompt = true, cmp.Or(p.prompt, newPrompt())
	}
	p.board.forget()
	if p.match != nil {
		p.match.Begin(p)
	}
}
