package lobby

import (
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/tui/internal/play"
)

// A match is what an arcade adds to a play: a referee, who ranks and broadcasts
// it, and perhaps a ghost to race. It is a [play.Match].
type match struct {
	referee lobby.Referee
	ghost   *ghost // or nil
	verdict string // the referee's latest on this attempt
}

func (m *match) Begin(p *play.Play) {
	m.verdict = ""
	m.referee.Begin(p.Inputs())
	if m.ghost != nil {
		p.ShowError(m.ghost.begin(p))
	}
}

func (m *match) Step(p *play.Play, input game.Input) (verdict string) {
	m.referee.Step(input)
	if m.ghost != nil {
		m.ghost.step(p.Run())
	}
	if p.IsOver() || p.HasNewMaze() {
		m.Judge(p)
	}
	if p.IsOver() {
		return m.verdict
	}
	return ""
}

func (m *match) Judge(p *play.Play) {
	verdict, err := m.referee.Judge(p.Run(), p.Inputs(), !p.IsRanked())
	if err != nil {
		p.ShowError(err)
		verdict = "The arcade could not keep this run."
	}
	m.verdict = verdict
}

func (m *match) Draw(p *play.Play, frame *canvas.Canvas) {
	if m.ghost != nil {
		p.Surface(frame).Tag(m.ghost.caption())
	}
}

func (m *match) Close() {
	m.referee.Leave()
	if m.ghost != nil {
		m.ghost.stop()
	}
}
