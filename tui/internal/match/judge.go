package match

import (
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/tui/internal/play"
)

// A judge follows a play for the referee, who ranks and broadcasts it, and keeps
// any rival in step with it. It is a [play.Match].
type judge struct {
	referee lobby.Referee
	rival   *ghost // or nil
	verdict string // the referee's latest on this attempt
	cost    costWatch
}

func (j *judge) Begin(p *play.Play) {
	j.verdict = ""
	j.referee.Begin(p.Inputs())
	if j.rival != nil {
		p.ShowError(j.rival.begin(p))
	}
	j.cost = newCostWatch(p.Session) // from here, as to catch up with a long save is no fault of the game's
}

func (j *judge) Step(p *play.Play, input game.Input) (verdict string) {
	j.referee.Step(input)
	if j.rival != nil {
		j.rival.step(p.Run())
	}
	if p.IsOver() || p.HasNewMaze() {
		j.Judge(p)
	}
	if p.IsOver() {
		return j.verdict
	}
	return ""
}

func (j *judge) Judge(p *play.Play) {
	verdict, err := j.referee.Judge(p.Run(), p.Inputs(), !p.IsRanked())
	if err != nil {
		p.ShowError(err)
		verdict = "The arcade could not keep this run."
	}
	j.verdict = verdict
}

func (j *judge) Close() {
	j.referee.Leave()
	if j.rival != nil {
		j.rival.stop()
	}
}
