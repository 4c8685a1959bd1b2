package tui

import (
	"path/filepath"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/pictures"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// lingerTicks is how long a win or loss is shown before its dialog.
const lingerTicks = 36

// A play is the screen of a game being played or watched.
type play struct {
	*session
	Game
	images  *pictures.Library
	fetched chan struct{} // nil once the end of fetching has been noticed

	attempt    *attempt
	view       game.View
	script     *script // nil while the keyboard is in charge
	isStarted  bool    // the clock waits for the first key
	lingered   int
	verdict    string      // how the run compares with par and the best
	isUnkept   bool        // ticks have been played since the last save and recording
	bestBefore *game.Rank  // in an endless game, as this attempt began
	board      board       // while the run goes by turns
	unheard    game.Sounds // of a turn that is still being shown
	prompt     *prompt     // while the run goes by lines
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
	if p.restart(); p.attempt == nil { // a program can fail with one seed and not another
		s.screens = s.screens[:len(s.screens)-1]
		p.images.Close()
		return s.ending.fault
	}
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

func (p *play) key(event terminal.KeyEvent) {
	if p.awaitsLine() {
		p.typeKey(event)
		return
	}
	if p.press(event) {
		return
	}
	switch p.command(event) {
	case controls.Quit:
		p.obeyAll()
		p.pop()
	case controls.Restart:
		p.obeyAll()
		p.restartByKey()
	case controls.Pause:
		p.pause()
	case controls.SwitchStyle:
		p.controller.Key(event, controls.SwitchStyle)
		p.switchStyle()
	default:
		p.steer(event)
	}
}

func (p *play) steer(event terminal.KeyEvent) {
	action := p.mode().Meaning(p.settings.Keys.Action(event.Key))
	motion := p.turns.Hear(event, p.controller.Releases, time.Now())
	if p.attempt.goesByTurns() {
		if p.script == nil {
			p.turns.Add(action, motion)
		}
		return
	}
	p.controller.Key(event, action)
	// The Enter that chose the game may still be repeating.
	if !p.isStarted && (event.Motion == terminal.Press || event.Motion == terminal.Repeat && action != "") {
		p.isStarted = true
		p.clock.stop() // so that it starts now
	}
}

func (p *play) mode() controls.Mode { return controls.ModeOf(p.attempt.run) }

func (p *play) pause() {
	p.obeyAll()
	if p.attempt.isOver() {
		p.open(p.endDialog())
	} else {
		p.open(p.pauseDialog())
	}
}

func (p *play) isMoving() bool {
	return p.fetched != nil || p.isStarted && !p.awaitsTurn() && !p.awaitsPress() && !p.awaitsLine()
}

func (p *play) tick() {
	select {
	case <-p.fetched:
		p.fetched = nil
		if trouble := p.images.Notice(); trouble != "" && p.hall == nil { // a visitor could not mend it
			p.notice.show(trouble)
		}
	default:
	}
	switch {
	case !p.isStarted, p.awaitsLine():
	case p.isAnimating():
		p.animate()
	case p.turns.Len() > 0:
		p.obey(p.turns.Next(time.Now()))
	case p.attempt.isOver():
		p.linger()
	case p.script != nil:
		p.followScript()
	case !p.attempt.goesByTurns():
		p.step(game.Input{Keys: p.nextKeys() & p.Loaded.Keys()})
	}
	if !p.isAnimating() {
		p.sound(p.unheard)
		p.unheard = 0
		p.study()
	}
	p.noticeFault()
}

func (p *play) step(input game.Input) {
	run, wasTurn := p.attempt.run, p.attempt.goesByTurns()
	p.isUnkept = true
	if input.Keys.Has(game.New) {
		p.keepScore()
	}
	p.attempt.step(input)
	p.view.Tick()
	// A bump begins a turn. All else that can be heard is how it ends.
	p.sound(run.Sounds() & game.BumpSound)
	p.unheard |= run.Sounds() &^ game.BumpSound
	if wasTurn != p.attempt.goesByTurns() {
		p.letGo()
		if !wasTurn {
			p.turns.Enter()
		}
	}
	p.board.forget()
	if p.isEndless() && p.attempt.levelStart == run.Ticks() {
		p.keepProgress()
	}
	if p.attempt.isOver() {
		p.verdict = p.judge()
		p.keep()
	}
	p.match.step(p, input)
	p.tellVerdict()
	p.serveRequests()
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
	presentation := p.presentation(p.hints())
	presentation.Suggested = p.board.suggested
	p.view.Draw(frame, presentation)
	p.match.draw(p, frame)
	p.noteOutput()
	switch {
	case len(p.dialogs) > 0:
	case p.awaitsLine():
		p.drawPrompt(frame)
	case !p.isStarted:
		p.surface(frame).banner(2, p.invitation()...)
	case p.board.isHopeless():
		_, height := frame.Size()
		p.surface(frame).banner(height-2, p.noEscape()) // clear of any notice
	}
}

func (s *session) presentation(hints []game.Hint) game.Presentation {
	return game.Presentation{ASCII: s.ascii, Depth: s.Terminal.Abilities().Depth, Hints: hints}
}

func (p *play) uncover() {}

func (p *play) close() {
	defer p.match.close()
	p.keep()
	p.finishProgram()
	p.stopScript()
	p.images.Close()
}
