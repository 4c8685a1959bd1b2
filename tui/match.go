package tui

import (
	"strings"

	"github.com/gregor-lang/gregor/internal/arcade/lobby"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// A match is what an arcade adds to a play: a referee, who ranks and broadcasts
// it, and perhaps a ghost to race. A play with no match has a nil one.
type match struct {
	referee lobby.Referee
	ghost   *ghost // or nil
	verdict string // the referee's latest on this attempt
}

// begin follows each replacement of the attempt.
func (m *match) begin(p *play) {
	if m == nil {
		return
	}
	m.verdict = ""
	m.referee.Begin(p.attempt.replay)
	if m.ghost != nil {
		p.warn(m.ghost.begin(p))
	}
}

// step follows each input, and the play's own verdict if it was the last.
func (m *match) step(p *play, input game.Input) {
	if m == nil {
		return
	}
	m.referee.Step(input)
	if m.ghost != nil {
		m.ghost.step(p.attempt)
	}
	if p.attempt.isOver() || p.isEndless() && p.attempt.levelStart == p.attempt.run.Ticks() {
		m.judge(p)
	}
	if p.attempt.isOver() {
		p.verdict = strings.TrimSpace(p.verdict + "\n" + m.verdict)
	}
}

func (m *match) judge(p *play) {
	verdict, err := m.referee.Judge(p.attempt.run, p.attempt.replay, p.attempt.unranked != "")
	if p.warn(err); err != nil {
		verdict = "The arcade could not keep this run."
	}
	m.verdict = verdict
}

func (m *match) draw(p *play, frame *canvas.Canvas) {
	if m != nil && m.ghost != nil {
		p.surface(frame).tag(m.ghost.caption())
	}
}

func (m *match) close() {
	if m == nil {
		return
	}
	m.referee.Leave()
	if m.ghost != nil {
		m.ghost.stop()
	}
}

// tag shows a few words in the top left corner.
func (s surface) tag(text string) {
	s.frame.Print(0, 0, " "+text+" ", canvas.Style{Fg: gold, Bg: night})
}
