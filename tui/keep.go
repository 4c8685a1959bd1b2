package tui

import "github.com/gregor-lang/gregor/internal/game"

// rankWin keeps a best time, and says how the run compares.
func (p *play) rankWin() string {
	if p.attempt.run.Status() != game.Won {
		return ""
	}
	if p.attempt.unranked != "" {
		return "Not ranked: " + p.attempt.unranked + "."
	}
	rank := p.attempt.run.Rank()
	best, err := p.Profile.KeepWin(p.File, rank)
	p.warn(err)
	switch {
	case err != nil:
		return ""
	case best == nil:
		return "Your first win. Now beat it!"
	case rank.Beats(*best):
		return "A new best! It was " + best.String() + "."
	default:
		return "Your best is " + best.String() + "."
	}
}

// keep records the attempt, and saves what is worth continuing.
func (p *play) keep() {
	if !p.isUnkept {
		return
	}
	p.isUnkept = false
	if p.Record != nil {
		p.Record(p.attempt.replay)
	}
	isOnMenu := p.File.BuiltIn || p.File.Path != ""
	if !isOnMenu || p.Watch != nil || p.Setup.Level != "" {
		return
	}
	unfinished := p.attempt.replay
	switch p.attempt.run.Status() {
	case game.Won:
		p.warn(p.Profile.KeepSave(p.File, p.Loaded, nil))
		return
	case game.Lost:
		unfinished = p.attempt.toLevelStart()
	case game.Playing:
	}
	if unfinished.Ticks() > 0 {
		p.warn(p.Profile.KeepSave(p.File, p.Loaded, unfinished))
	}
}
