package play

import (
	"iter"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
)

// restTicks is how long a replay rests before each turn, so that the eye
// can follow.
const restTicks = 15

// A playback hands out a replay's inputs one at a time.
type playback struct {
	next   func() (game.Input, bool)
	stop   func()
	rested int // ticks since the last turn
}

func newPlayback(r *replay.Replay) *playback {
	next, stop := iter.Pull(r.Inputs())
	return &playback{next: next, stop: stop}
}

func (p *Play) followPlayback() {
	if p.attempt.goesByTurns() && p.playback.rested < restTicks {
		p.playback.rested++
		return
	}
	input, more := p.playback.next()
	if !more {
		p.OpenDialog(p.replayEndDialog())
		return
	}
	if input.Keys != 0 {
		p.playback.rested = 0
	}
	p.Step(input)
}

func (p *Play) stopPlayback() {
	if p.playback != nil {
		p.playback.stop()
		p.playback = nil
	}
}
