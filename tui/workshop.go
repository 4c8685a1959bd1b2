package tui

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
	"github.com/gregor-lang/gregor/internal/tools/workshop"
)

// A Draft is a game that is being written.
type Draft struct {
	File     *shelf.File   // it has a path, and may have errors
	Level    string        // to start in
	Patience time.Duration // of the solver with each save; 0 for no limit
	Getenv   func(string) string
}

// Workshop plays a file as it is edited, until the author quits. No run is
// ranked. The error is as for [Play].
func Workshop(ctx context.Context, player Player, draft Draft) error {
	feed, err := workshop.Follow(draft.File, workshop.Options{
		Pictures: player.Pictures, Patience: draft.Patience, Notify: player.Terminal.Wake,
	})
	if err != nil {
		return err
	}
	defer feed.Close()
	b := &bench{session: newSession(player), draft: draft, feed: feed}
	b.push(b)
	b.Terminal.UseMouse()
	b.catchUp()
	return cmp.Or(b.run(ctx), b.failure)
}

// A bench is the workshop's screen. It lies around a play, and decides when that
// ticks and which keys reach it.
type bench struct {
	*session
	draft   Draft
	feed    *workshop.Feed
	failure error // of the terminal, while it was lent to an editor

	news        workshop.News // as acted on so far
	unreachable map[diag.Span]bool
	messages    *messages // nil unless they are shown
	imageNotice string    // the last one given

	play     *play // nil until there has been a save without errors
	history  workshop.History
	unplayed *replay.Replay // all the inputs, if an edit made the run end before them
	parked   *bookmark      // the author's own run, while the solution plays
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

func (b *bench) hear(event terminal.Event) {
	switch event := event.(type) {
	case terminal.Woken:
		b.catchUp()
	case terminal.MouseEvent:
		if len(b.dialogs) == 0 {
			b.mouse(event)
		}
	}
}

// catchUp acts on whatever the feed has learnt.
func (b *bench) catchUp() {
	before := b.news
	b.news = b.feed.News()
	switch {
	case b.news.Good != before.Good:
		b.reload()
	case b.news.Images != before.Images:
		b.play.images = b.news.Images
		b.renewView()
	}
	if b.news.Images != nil && b.news.Images.Notice() != b.imageNotice {
		if b.imageNotice, b.notice = b.news.Images.Notice(), (notice{}); b.imageNotice != "" {
			b.notice.show(b.imageNotice)
		}
	}

	b.unreachable = map[diag.Span]bool{}
	for _, thing := range b.news.Search.Unreachable {
		b.unreachable[thing.Span] = true
	}
	isNewSave := b.news.Latest != before.Latest || (b.news.Trouble == nil) != (before.Trouble == nil)
	switch {
	case isNewSave && (b.isBroken() || b.fault() != nil):
		b.showMessages()
	case isNewSave:
		b.messages = nil
	case b.messages != nil && !b.isBroken() && b.news.Search.IsGoingOn != before.Search.IsGoingOn:
		b.showMessages()
	}
}

func (b *bench) isBroken() bool { return b.news.Trouble != nil || b.news.Latest.Game == nil }

// fault returns the run-time error of an author's program, if it has had one.
func (b *bench) fault() *game.Fault {
	if b.play != nil {
		if program, ok := b.play.attempt.run.(game.Program); ok {
			return program.Fault()
		}
	}
	return nil
}

// reload moves the run to the newest game.
func (b *bench) reload() {
	unsaved := *b.news.Good.File
	unsaved.Path = "" // or there would be a run to continue on the menu
	if b.play == nil {
		b.play = &play{session: b.session, images: b.news.Images, Game: Game{File: &unsaved, Loaded: b.news.Good.Game}}
		b.start(b.draft.Level)
		return
	}
	b.closeDialogs() // which may list what is no longer there
	b.unpark()
	p := b.play
	p.File, p.Loaded, p.images = &unsaved, b.news.Good.Game, b.news.Images

	old, isEditable := b.editable()
	if !isEditable {
		inputs := cmp.Or(b.unplayed, p.attempt.replay)
		if b.replay(inputs); p.attempt.replay.Ticks() < inputs.Ticks() {
			b.unplayed = inputs
		}
		return
	}
	fresh, err := p.Loaded.Start(game.Setup{})
	if err != nil {
		b.warn(err)
		return
	}
	b.isWaiting = b.isWaiting || p.attempt.isOver()
	p.attempt.run = fresh
	b.alter(func(run game.Editable) { run.Adopt(old) })
	b.renewView()
}

func (b *bench) editable() (run game.Editable, ok bool) {
	if b.play != nil {
		run, ok = b.play.attempt.run.(game.Editable)
	}
	return run, ok
}

// alter changes an editable run by other means than an input.
func (b *bench) alter(change func(game.Editable)) {
	if run, ok := b.editable(); ok {
		change(run)
	}
	b.takeOver()
}

// takeOver makes the run the author's own from here, even if it was the solver's.
func (b *bench) takeOver() {
	b.parked = nil
	if run, ok := b.editable(); ok {
		run.Aid(b.aids)
		b.history.Mark(run)
	}
	b.settle()
}

// settle tells the play that its run is not where it left it.
func (b *bench) settle() {
	p := b.play
	p.stopScript()
	p.board.forget()
	p.isStarted, p.lingered, p.unheard, b.unplayed = true, 0, 0, nil
	if puzzle, ok := p.attempt.run.(game.Puzzle); ok {
		if p.attempt.lastTurn = noTurn; puzzle.TurnsHere() > 0 {
			p.attempt.lastTurn = p.attempt.run.Ticks() - 1
		}
	}
	if b.parked != nil {
		p.script = newScript(b.parked.solution)
		for range p.attempt.replay.Ticks() {
			p.script.next()
		}
	}
}

// renewView keeps the camera still, so that only the edit is seen to change.
func (b *bench) renewView() {
	earlier, wasSurveyor := b.play.view.(game.LevelView)
	b.play.view = b.play.attempt.run.NewView(b.play.images)
	if surveyor, ok := b.play.view.(game.LevelView); ok && wasSurveyor {
		surveyor.KeepCamera(earlier)
	}
}

func (b *bench) uncover() {}

func (b *bench) pause() { b.isWaiting = true }

func (b *bench) close() {
	if b.play != nil {
		b.play.close()
	}
}
