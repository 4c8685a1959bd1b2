package play

import (
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/pictures"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

// This file is how another screen, such as the workshop, looks at a play and
// steers it.

// NewGuest returns a play that another screen ticks and draws. No attempt of it
// is ranked, for the given reason. It has no run until Load and StartFrom.
func NewGuest(s *session.Session, whyUnranked string) *Play {
	return &Play{Session: s, neverRanked: whyUnranked}
}

// Load changes the game for the runs to come, and the images for the views.
func (p *Play) Load(file *shelf.File, loaded game.Game, images *pictures.Library) {
	unsaved := *file
	unsaved.Path = "" // or there would be a run to continue on the menu
	p.Game, p.images = Game{File: &unsaved, Loaded: loaded}, images
}

// StartFrom starts a new run, and hurries it through some inputs.
func (p *Play) StartFrom(past *replay.Replay) { p.rewind(past, "") }

// Resume hands the keyboard a run that was changed by other means than inputs,
// with the inputs that it has taken. The view is not renewed.
func (p *Play) Resume(run game.Run, inputs *replay.Replay) {
	p.stopPlayback()
	p.board.forget()
	p.attempt.run, p.attempt.replay = run, inputs
	p.isStarted, p.ticksOver, p.pendingSounds = true, 0, 0
	if puzzle := run.Extras().Puzzle; puzzle != nil {
		p.attempt.lastTurn = noTurn
		if puzzle.TurnsHere() > 0 {
			p.attempt.lastTurn = run.Ticks() - 1
		}
	}
}

// Follow plays the rest of a replay whose first inputs the run has taken.
func (p *Play) Follow(whole *replay.Replay) {
	p.stopPlayback()
	p.playback = newPlayback(whole)
	for range p.attempt.replay.Ticks() {
		p.playback.next()
	}
}

// IsFollowing reports whether a replay gives the inputs.
func (p *Play) IsFollowing() bool { return p.playback != nil }

// FollowOneTurn takes a replay's next turn at once.
func (p *Play) FollowOneTurn() {
	p.playback.rested = restTicks
	p.followPlayback()
	for p.IsAnimating() {
		p.animate()
	}
}

// RenewView makes a new view of the run.
func (p *Play) RenewView() { p.view = p.attempt.run.NewView(p.images) }

// Run returns the run being played.
func (p *Play) Run() game.Run { return p.attempt.run }

// View returns the view of the run.
func (p *Play) View() game.View { return p.view }

// Inputs returns what the run has taken so far. It grows with each step.
func (p *Play) Inputs() *replay.Replay { return p.attempt.replay }

// IsOver reports whether the run is won or lost.
func (p *Play) IsOver() bool { return p.attempt.isOver() }

// IsRanked reports whether a win would count.
func (p *Play) IsRanked() bool { return p.attempt.unranked == "" }

// HasPlayedOut is true a tick before the play would open its last dialog.
func (p *Play) HasPlayedOut() bool { return p.attempt.isOver() && p.ticksOver >= LingerTicks-1 }

// Fault returns the run-time error of an author's program, if it has had one.
func (p *Play) Fault() *game.Fault {
	if program, ok := p.program(); ok {
		return program.Fault()
	}
	return nil
}
