package play

import (
	"fmt"

	"github.com/gregor-lang/gregor/internal/game"
)

// judge says how a run that has ended compares with par and with the best.
func (p *Play) judge() string {
	switch {
	case p.isEndless():
		return p.rankProgress()
	case p.attempt.run.Status() == game.Won:
		return compareWithPar(p.attempt.run) + p.rankWin()
	default:
		return ""
	}
}

// compareWithPar returns a line, or nothing for a run that has no par.
func compareWithPar(run game.Run) string {
	puzzle := run.Extras().Puzzle
	if puzzle == nil {
		return ""
	}
	turns, par := puzzle.Par()
	if par == 0 {
		return ""
	}
	line := fmt.Sprintf("Par is %d: a perfect escape!\n", par)
	if turns > par {
		line = fmt.Sprintf("Par is %d, so you were %d over.\n", par, turns-par)
	}
	if run.Rank().Unit != game.InTurns {
		line = fmt.Sprintf("Mazes took %s.\n", game.Rank{Count: turns, Unit: game.InTurns}) + line
	}
	return line
}

// rankWin keeps a best time, and says how the run compares.
func (p *Play) rankWin() string {
	if p.attempt.unranked != "" {
		return p.whyUnranked()
	}
	rank := p.attempt.run.Rank()
	best, err := p.Profile.KeepWin(p.File, rank)
	p.ShowError(err)
	switch {
	case err != nil:
		return ""
	case best == nil && rank.Unit == game.InTurns: // par may leave nothing to beat
		return "Your first win."
	case best == nil:
		return "Your first win. Now beat it!"
	case rank.Beats(*best):
		return "A new best! It was " + best.String() + "."
	default:
		return "Your best is " + best.String() + "."
	}
}

func (p *Play) whyUnranked() string { return "Not ranked: " + p.attempt.unranked + "." }

// keep records the attempt, and saves what is worth continuing.
func (p *Play) keep() {
	if !p.isUnkept {
		return
	}
	p.isUnkept = false
	p.keepScore()
	if p.Record != nil {
		p.Record(p.attempt.replay)
	}
	isOnMenu := p.File.BuiltIn || p.File.Path != "" || p.match != nil
	if !isOnMenu || p.IsRace || p.Watch != nil || p.Setup != (game.Setup{}) {
		return
	}
	unfinished := p.attempt.replay
	switch p.attempt.run.Status() {
	case game.Won:
		p.ShowError(p.Profile.KeepSave(p.File, p.Loaded, nil))
		return
	case game.Lost:
		if p.isProgram() { // it has no level to go back to
			p.ShowError(p.Profile.KeepSave(p.File, p.Loaded, nil))
		}
		unfinished = p.attempt.toLevelStart()
	case game.Playing:
	}
	if unfinished.Ticks() > 0 {
		p.ShowError(p.Profile.KeepSave(p.File, p.Loaded, unfinished))
	}
}
