// Package workshop is the screen on which an author works on a game. It plays
// each save as it is made and has it solved, keeps the run's past, and marks up
// the picture.
package workshop

import (
	"cmp"
	"context"
	"image"
	"time"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/tui/internal/play"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

// A Draft is a game that is being written.
type Draft struct {
	File     *shelf.File   // it has a path, and may have errors
	Level    string        // to start in
	Patience time.Duration // of the solver with each save; 0 for no limit
	Getenv   func(string) string
}

// Show plays a file as it is edited, until the author quits. No run is
// ranked.
func Show(ctx context.Context, player session.Player, draft Draft) error {
	feed, err := Follow(draft.File, Options{
		Pictures: player.Pictures, Patience: draft.Patience, Notify: player.Terminal.Wake,
	})
	if err != nil {
		return err
	}
	defer feed.Close()
	w := &workshop{Session: session.New(player), draft: draft, feed: feed}
	w.Push(w)
	w.Terminal.UseMouse()
	w.catchUp()
	return cmp.Or(w.Loop(ctx), w.failure)
}

// A workshop is the workshop's screen. It lies around a play, and decides when that
// ticks and which keys reach it.
type workshop struct {
	*session.Session
	draft   Draft
	feed    *Feed
	failure error // of the terminal, while it was lent to an editor

	news        News // as acted on so far
	unreachable map[diag.Span]bool
	messages    *messages // nil unless they are shown
	imageNotice string    // the last one given

	play     *play.Play // nil until there has been a save without errors
	history  History
	unplayed *replay.Replay // all the inputs, if an edit made the run end before them
	parked   *parkedRun     // the author's own run, while the solution plays
	aids     game.Aids

	isPaused  bool
	isWaiting bool // for any of the game's keys, as at the start and after a rewind
	isSlow    bool
	ticks     int

	shows    shown
	layout   layout
	pointer  *image.Point
	selected game.Thing
}

// shown says which overlays are on.
type shown struct {
	game.Overlays
	ruler, names, panel bool
}

func (w *workshop) Hear(event terminal.Event) {
	switch event := event.(type) {
	case terminal.Woken:
		w.catchUp()
	case terminal.MouseEvent:
		if !w.HasDialog() {
			w.mouse(event)
		}
	}
}

// catchUp acts on whatever the feed has learnt.
func (w *workshop) catchUp() {
	before := w.news
	w.news = w.feed.News()
	switch {
	case w.news.Good != before.Good:
		w.reload()
	case w.news.Images != before.Images:
		w.play.Load(w.news.Good.File, w.news.Good.Game, w.news.Images)
		w.renewView()
	}
	if w.news.Images != nil && w.news.Images.Notice() != w.imageNotice {
		w.imageNotice = w.news.Images.Notice()
		w.Notify(w.imageNotice)
	}

	w.unreachable = map[diag.Span]bool{}
	for _, thing := range w.news.Search.Unreachable {
		w.unreachable[thing.Span] = true
	}
	isNewSave := w.news.Latest != before.Latest || (w.news.Trouble == nil) != (before.Trouble == nil)
	switch {
	case isNewSave && (w.isBroken() || w.fault() != nil):
		w.showMessages()
	case isNewSave:
		w.messages = nil
	case w.messages != nil && !w.isBroken() && w.news.Search.IsGoingOn != before.Search.IsGoingOn:
		w.showMessages()
	}
}

func (w *workshop) isBroken() bool { return w.news.Trouble != nil || w.news.Latest.Game == nil }

// fault returns the run-time error of an author's program, if it has had one.
func (w *workshop) fault() *game.Fault {
	if w.play == nil {
		return nil
	}
	return w.play.Fault()
}

// reload moves the run to the newest game.
func (w *workshop) reload() {
	good := w.news.Good
	if w.play == nil {
		w.play = play.NewGuest(w.Session, whyUnranked)
		w.play.Load(good.File, good.Game, w.news.Images)
		w.start(w.draft.Level)
		return
	}
	w.CloseDialogs() // which may list what is no longer there
	w.unpark()
	p := w.play
	p.Load(good.File, good.Game, w.news.Images)

	old, isEditable := w.editable()
	if !isEditable {
		inputs := cmp.Or(w.unplayed, p.Inputs())
		w.replay(inputs)
		if p.Inputs().Ticks() < inputs.Ticks() {
			w.unplayed = inputs
		}
		return
	}
	fresh, err := good.Game.Start(game.Setup{})
	if err != nil {
		w.ShowError(err)
		return
	}
	w.isWaiting = w.isWaiting || p.IsOver()
	p.Resume(fresh, p.Inputs())
	w.alter(func(run game.Editable) { run.Adopt(old) })
	w.renewView()
}

func (w *workshop) editable() (run game.Editable, ok bool) {
	if w.play != nil {
		run, ok = w.play.Run().(game.Editable)
	}
	return run, ok
}

// alter changes an editable run by other means than an input.
func (w *workshop) alter(change func(game.Editable)) {
	if run, ok := w.editable(); ok {
		change(run)
	}
	w.takeOver()
}

// takeOver makes the run the author's own from here, even if it was the solver's.
func (w *workshop) takeOver() {
	w.parked = nil
	if run, ok := w.editable(); ok {
		run.Aid(w.aids)
		w.history.Mark(run)
	}
	w.settle()
}

// settle tells the play that its run is not where it left it.
func (w *workshop) settle() {
	w.unplayed = nil
	w.play.Resume(w.play.Run(), w.play.Inputs())
	if w.parked != nil {
		w.play.Follow(w.parked.solution)
	}
}

// renewView keeps the camera still, so that only the edit is seen to change.
func (w *workshop) renewView() {
	earlier, hadCamera := w.play.View().(game.LevelView)
	w.play.RenewView()
	if view, ok := w.play.View().(game.LevelView); ok && hadCamera {
		view.KeepCamera(earlier)
	}
}

func (w *workshop) Uncover() {}

func (w *workshop) Pause() { w.isWaiting = true }

func (w *workshop) Close() {
	if w.play != nil {
		w.play.Close()
	}
}
