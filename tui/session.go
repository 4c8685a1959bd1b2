package tui

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/profile"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// A screen fills the window. Dialogs may lie over it.
type screen interface {
	key(terminal.KeyEvent)
	// isMoving reports whether the screen wants ticks. While none are wanted
	// the loop sleeps until a key.
	isMoving() bool
	tick()
	draw(*canvas.Canvas)
	// pause is called before the process is suspended.
	pause()
	// uncover is called when the screen above has closed.
	uncover()
	// close is called once, however the screen ends.
	close()
}

// A listener is a screen that wants the mouse, or to be woken.
type listener interface {
	hear(terminal.Event)
}

// A session is one player's visit: a stack of screens, of which the last is
// shown, and a stack of dialogs over that.
type session struct {
	Player
	settings   profile.Settings
	ascii      bool // the style in use, which a flag or the locale may have chosen
	controller controls.Controller
	turns      controls.TurnQueue
	holds      controls.Holds // for rewinding and flying
	noise      noise
	hall       *hall // nil outside an arcade
	ending     ending

	screens []screen
	dialogs []*dialog
	notice  notice

	clock   clock
	rate    frameRate
	frame   *canvas.Canvas
	isStale bool // the terminal does not show the latest frame
}

func newSession(player Player) *session {
	s := &session{Player: player, frame: canvas.New(player.Terminal.Size()), isStale: true}
	var err error
	s.settings, err = s.Profile.Settings()
	s.warn(err)
	s.tuneController()
	s.ascii = player.ASCII || s.settings.ASCII || s.Terminal.Abilities().Charset != terminal.UTF8
	s.useSound(cmp.Or(player.Sound, s.settings.Sound))
	return s
}

func (s *session) run(ctx context.Context) error {
	defer s.quit()
	for len(s.screens) > 0 {
		if s.advance(time.Now()); len(s.screens) == 0 {
			break
		}
		if s.isStale && (s.rate.isDue() || !s.isMoving()) && s.Terminal.Ready() {
			s.rate.drawn(s.TicksPerFrame)
			s.draw()
			s.Terminal.Show(s.frame)
			s.isStale = false
		}
		events, err := s.Terminal.Wait(ctx, s.nextWaking())
		if err != nil {
			return err
		}
		if err := s.handle(events); err != nil {
			return err
		}
	}
	return nil
}

// advance brings whatever goes by the clock up to now.
func (s *session) advance(now time.Time) {
	if s.notice.expire(now) {
		s.isStale = true
	}
	for due := s.clock.due(now); due > 0 && s.isMoving(); due-- {
		s.top().tick()
		s.rate.tick()
		s.isStale = true
	}
	if !s.isMoving() {
		s.clock.stop()
	}
}

func (s *session) isMoving() bool {
	return len(s.screens) > 0 && len(s.dialogs) == 0 && !s.isCramped() && s.top().isMoving()
}

func (s *session) nextWaking() time.Time {
	if s.isMoving() {
		return s.clock.next
	}
	return s.notice.until
}

func (s *session) handle(events []terminal.Event) error {
	s.tuneController() // the terminal may have answered
	for _, event := range events {
		if len(s.screens) == 0 {
			break
		}
		s.isStale = true
		switch event := event.(type) {
		case terminal.KeyEvent:
			s.rate.hear(event)
			if err := s.key(event); err != nil {
				return err
			}
		case terminal.FocusLost:
			s.controller.Reset()
			s.holds.Reset()
		case terminal.Resized:
			s.resize()
		default:
			if top, ok := s.top().(listener); ok {
				top.hear(event)
			}
		}
	}
	return nil
}

func (s *session) tuneController() {
	releases := s.Terminal.ReportsReleases() && !s.settings.IgnoreReleases
	if releases != s.controller.Releases || s.settings.Scheme != s.controller.Scheme {
		s.controller = controls.Controller{Scheme: s.settings.Scheme, Releases: releases}
		s.isStale = true
	}
}

func (s *session) key(event terminal.KeyEvent) error {
	switch {
	case isPress(event, terminal.KeyCtrlC):
		s.quit()
	case isPress(event, terminal.KeyCtrlL):
		s.Terminal.Repaint()
	case isPress(event, terminal.KeyCtrlZ):
		return s.suspend()
	case s.isCramped():
		if s.command(event) == controls.Quit {
			s.quit()
		}
	case len(s.dialogs) > 0:
		s.dialogs[len(s.dialogs)-1].key(event)
	default:
		s.top().key(event)
	}
	return nil
}

func isPress(event terminal.KeyEvent, keys ...terminal.Key) bool {
	return event.Motion == terminal.Press && slices.Contains(keys, event.Key)
}

// command returns what a key is bound to, if it has just gone down.
func (s *session) command(event terminal.KeyEvent) controls.Action {
	if event.Motion != terminal.Press {
		return ""
	}
	return s.settings.Keys.Action(event.Key)
}

func (s *session) suspend() error {
	if len(s.dialogs) == 0 {
		s.top().pause()
	}
	if err := s.Terminal.Suspend(); err != nil {
		return err
	}
	s.resize()
	return nil
}

func (s *session) resize() {
	s.frame = canvas.New(s.Terminal.Size())
	if s.isCramped() {
		s.controller.Reset()
	}
}

func (s *session) draw() {
	if s.isCramped() {
		drawCramped(s.frame)
		return
	}
	s.top().draw(s.frame)
	if len(s.dialogs) > 0 {
		s.dialogs[len(s.dialogs)-1].draw(s.frame)
	}
	s.notice.draw(s.surface(s.frame))
}

func (s *session) top() screen { return s.screens[len(s.screens)-1] }

func (s *session) push(next screen) {
	s.closeDialogs()
	s.screens = append(s.screens, next)
}

// pop closes the screen that is shown. The session ends with the last.
func (s *session) pop() {
	s.closeTop()
	if len(s.screens) > 0 {
		s.top().uncover()
	}
}

func (s *session) quit() {
	for len(s.screens) > 0 {
		s.closeTop()
	}
}

func (s *session) closeTop() {
	closing := s.top()
	s.screens = s.screens[:len(s.screens)-1]
	s.closeDialogs()
	closing.close()
}

// open shows a dialog. It takes the keyboard, so no key stays held.
func (s *session) open(d *dialog) {
	s.letGo()
	s.dialogs = append(s.dialogs, d)
}

func (s *session) closeDialog() { s.dialogs = s.dialogs[:len(s.dialogs)-1] }

func (s *session) closeDialogs() {
	s.letGo()
	s.dialogs = nil
}

// letGo forgets the keys that are held and the turns that are waiting.
func (s *session) letGo() {
	s.controller.Reset()
	s.turns.Clear()
	s.holds.Reset()
}

// warn reports an error, if there is one, that is no reason to stop playing.
func (s *session) warn(err error) {
	if err == nil {
		return
	}
	s.notice.show(err.Error())
	if s.Warn != nil {
		s.Warn(err)
	}
}
