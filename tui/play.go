package tui

import (
	"iter"
	"path/filepath"

	"github.com/gregor-lang/gregor/internal/canvas"
	"github.com/gregor-lang/gregor/internal/controls"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/pictures"
	"github.com/gregor-lang/gregor/internal/replay"
	"github.com/gregor-lang/gregor/internal/shelf"
	"github.com/gregor-lang/gregor/internal/terminal"
)

// lingerTicks is how long a win or loss is shown before its dialog.
const lingerTicks = 36

// A play is the screen of a game being played or watched.
type play struct {
	*session
	Game
	images  *pictures.Library
	fetched chan struct{} // nil once the end of fetching has been noticed

	attempt   *attempt
	view      game.View
	script    *script // nil while the keyboard is in charge
	isStarted bool    // the clock waits for the first key
	lingered  int
	verdict   string // how a win compares with the best
	isUnkept  bool   // ticks have been played since the last save and recording
}

// A script hands out a replay's inputs one at a time.
type script struct {
	next func() (game.Input, bool)
	stop func()
}

func newScript(r *replay.Replay) *script {
	next, stop := iter.Pull(r.Inputs())
	return &script{next, stop}
}

// startPlay shows a game: from its start, or from the end of a saved run.
func (s *session) startPlay(g Game, saved *replay.Replay) error {
	if _, err := g.Loaded.Start(g.Setup); err != nil {
		return err
	}
	p := &play{session: s, Game: g, images: openImages(g.File, g.Loaded, s.Pictures), fetched: make(chan struct{})}
	go func(fetched chan<- struct{}) {
		p.images.Wait()
		close(fetched)
	}(p.fetched)

	s.push(p)
	p.restart()
	if saved != nil {
		p.begin(saved, "it was continued from a save")
	}
	return nil
}

func openImages(file *shelf.File, loaded game.Game, options pictures.Options) *pictures.Library {
	if file.Path != "" {
		options.Folder = filepath.Dir(file.Path)
	}
	return pictures.Open(loaded.Images(), options)
}

// restart goes back to the very start, of the game or of the replay.
func (p *play) restart() {
	fresh := &replay.Replay{Game: p.File.Hash(), Setup: p.Setup}
	switch {
	case p.Watch != nil:
		p.begin(fresh, "it began as a replay")
		p.script, p.isStarted = newScript(p.Watch), true
	case p.Setup.Level != "":
		p.begin(fresh, "it began at a chosen level")
	default:
		p.begin(fresh, "")
	}
}

func (p *play) retryLevel() { p.begin(p.attempt.toLevelStart(), "a level was retried") }

// takeOver hands a replay's run to the keyboard.
func (p *play) takeOver() { p.begin(p.attempt.replay, p.attempt.unranked) }

// begin replaces the attempt with one that has come as far as a replay.
func (p *play) begin(past *replay.Replay, unranked string) {
	next, err := newAttempt(p.Loaded, past)
	if err != nil {
		p.warn(err)
		return
	}
	p.keep()
	p.stopScript()
	p.closeDialogs()
	next.unranked = unranked
	p.attempt, p.view = next, next.run.NewView(p.images)
	p.isStarted, p.lingered, p.verdict = next.isOver(), 0, ""
}

func (p *play) stopScript() {
	if p.script != nil {
		p.script.stop()
		p.script = nil
	}
}

func (p *play) key(event terminal.KeyEvent) {
	switch p.command(event) {
	case controls.Quit:
		p.pop()
	case controls.Restart:
		p.restart()
	case controls.Pause:
		p.pause()
	case controls.SwitchStyle:
		p.controller.Key(event, controls.SwitchStyle)
		p.switchStyle()
	default:
		action := p.settings.Keys.Action(event.Key)
		p.controller.Key(event, action)
		// The Enter that chose the game may still be repeating.
		if !p.isStarted && (event.Motion == terminal.Press || event.Motion == terminal.Repeat && action != "") {
			p.isStarted = true
			p.clock.stop() // so that it starts now
		}
	}
}

func (p *play) pause() {
	if p.attempt.isOver() {
		p.open(p.endDialog())
	} else {
		p.open(p.pauseDialog())
	}
}

func (p *play) isMoving() bool { return p.isStarted || p.fetched != nil }

func (p *play) tick() {
	select {
	case <-p.fetched:
		p.fetched = nil
		if trouble := p.images.Notice(); trouble != "" {
			p.notice.show(trouble)
		}
	default:
	}
	switch {
	case !p.isStarted:
	case p.attempt.isOver():
		p.linger()
	default:
		p.step()
	}
}

func (p *play) step() {
	input := game.Input{Keys: p.controller.Next(p.attempt.run) & p.Loaded.Keys()}
	if p.script != nil {
		var more bool
		if input, more = p.script.next(); !more {
			p.open(p.replayEndDialog())
			return
		}
	}
	p.isUnkept = true
	p.attempt.step(input)
	p.view.Tick()
	if p.attempt.isOver() {
		p.verdict = p.rankWin()
		p.keep()
	}
}

// linger lets the last effects play out.
func (p *play) linger() {
	p.attempt.step(game.Input{})
	p.view.Tick()
	if p.lingered++; p.lingered >= lingerTicks {
		p.open(p.endDialog())
	}
}

func (p *play) draw(frame *canvas.Canvas) {
	p.view.Draw(frame, p.presentation(p.hints()))
	if !p.isStarted && len(p.dialogs) == 0 {
		p.surface(frame).banner(2, p.invitation()...)
	}
}

func (s *session) presentation(hints []game.Hint) game.Presentation {
	return game.Presentation{ASCII: s.ascii, Depth: s.Terminal.Abilities().Depth, Hints: hints}
}

func (p *play) uncover() {}

func (p *play) close() {
	p.keep()
	p.stopScript()
	p.images.Close()
}
