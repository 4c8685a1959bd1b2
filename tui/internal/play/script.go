package play

import (
	"iter"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
)

// thinkingTicks is how long a replay rests before each turn, so that the eye
// can follow.
const thinkingTicks = 15

// A script hands out a replay's inputs one at a time.
type script struct {
	next    func() (game.Input, bool)
	stop    func()
	thought int // ticks since the last turn
}

func newScript(r *replay.Replay) *script {
	next, stop := iter.Pull(r.Inputs())
	return &script{next: next, stop: stop}
}

func (p *Play) followScript() {
	if p.attempt.goesByTurns() && p.script.thought < thinkingTicks {
		p.script.thought++
		return
	}
	input, more := p.script.next()
	if !more {
		p.OpenDialog(p.replayEndDialog())
		return
	}
	if input.Keys != 0 {
		p.script.thought = 0
	}
	p.Step(input)
}

func (p *Play) stopScript() {
	if p.script != nil {
		p.script.stop()
		p.script = nil
	}
}
