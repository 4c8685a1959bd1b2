// Package workshop is the screen on which an author works on a game.
//
// The game's text is in a buffer, which follows the file as it is saved and which
// the editor changes. Each new text is loaded at once, and solved in the
// background. The screen shows either the editor or a play, which it can rewind,
// carry over to a new version, and mark up.
package workshop

import (
	"cmp"
	"context"
	"image"
	"sync"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/pictures"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/tools/markup"
	"github.com/gregor-lang/gregor/tui/internal/editor"
	"github.com/gregor-lang/gregor/tui/internal/play"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

// A Draft is a game that is being written.
type Draft struct {
	File     *shelf.File   // it may have errors; with no path, nothing is watched
	Level    string        // to start in
	Patience time.Duration // of the solver with each save; 0 for no limit
	Getenv   func(string) string
}

// Options say where a draft is kept, and what else can be done with it.
type Options struct {
	Edit    bool  // open in the editor
	Store   Store // nil for the draft's file
	MaxSize int   // of the text; 0 for shelf.MaxSize

	// Publish, if set, is a command. It is called on a goroutine of its own.
	Publish func(ctx context.Context, text string) (report string, err error)
	// Solver, if set, stands in for the game's own. Its result is used on another
	// goroutine, one call at a time.
	Solver func(text string) game.Solver
	// Admit, if set, may refuse to have a text loaded. It is given none at the end.
	Admit func(text string) error
	// Work, if set, is given each piece of work that is done in the background in
	// this process. It need not do one whose context has ended.
	Work func(ctx context.Context, work func())
}

// Show runs a workshop until the author quits. No run is ranked.
func Show(ctx context.Context, player session.Player, draft Draft, options Options) error {
	w, err := open(session.New(player), draft, options)
	if err != nil {
		return err
	}
	return cmp.Or(w.Loop(ctx), w.failure)
}

// Open shows a workshop over a session's screen.
func Open(s *session.Session, draft Draft, options Options) error {
	_, err := open(s, draft, options)
	return err
}

func open(s *session.Session, draft Draft, options Options) (*workshop, error) {
	w := &workshop{
		Session: s, Options: options, draft: draft, file: draft.File, store: options.Store,
		buffer:     editor.NewBuffer(draft.File.Source, cmp.Or(options.MaxSize, shelf.MaxSize)),
		background: newBackground(s.Terminal.Wake), stopWatching: func() {}, closeImages: func() {},
		isEditing: options.Edit, hasEdited: options.Edit, trail: markup.Track{}, routes: markup.Track{}, shows: shown{playtestInEditor: true},
	}
	w.saved, w.editor = draft.File.Source.Text, editor.New(s, w.buffer, draft.File.Kind)
	w.editor.Moved = w.followOrigin
	if w.store == nil {
		w.store = fileStore{draft.File.Path}
	}
	if draft.File.Path != "" {
		if _, err := w.background.watch([]string{draft.File.Path}, func() { w.readFile(false) }); err != nil {
			w.background.close()
			return nil, err
		}
	}
	w.Push(w)
	w.Terminal.UseMouse()
	if options.Edit {
		w.editor.Show(draft.Level)
	}
	w.catchUp()
	if draft.File.Path != "" {
		w.readFile(false) // it may have been saved since it was read
	}
	w.offerRecovery()
	return w, nil
}

// A workshop lies around an editor and a play. It decides which is shown, when the
// play ticks, and which keys reach it.
type workshop struct {
	*session.Session
	Options
	draft      Draft
	background *background
	failure    error // of the terminal, while it was lent to $EDITOR

	// The text.
	file   *shelf.File // as last opened
	buffer *editor.Buffer
	store  Store
	saving
	question                *session.Dialog // that must be answered, if any
	isLeaving, isPublishing bool

	// What it means.
	latest, good *version // good is the latest without errors, or nil
	loadedAt     time.Time
	trouble      error    // why the file cannot be read just now
	otherFiles   []string // that are watched
	stopWatching func()
	images       *pictures.Library
	closeImages  func()
	imageNotice  string // the last one given
	found        findings
	routes       markup.Track // of the latest search of each level, even in an earlier version
	searching    sync.Mutex
	messages     *messages // nil unless they are shown

	editor               *editor.Editor
	isEditing, hasEdited bool

	// The play, which is nil until a good version has been played.
	play         *play.Play
	played       *version
	history      history
	unplayed     *replay.Replay // all the inputs, if an edit made the run end before them
	parked       *parkedRun     // the author's own run, while the solution plays
	trail        markup.Track   // of the author's last attempt
	survivors    string         // what the last save did to the scripts' state
	isNewAttempt bool           // the next step begins another trail
	aids         game.Aids
	isPaused     bool
	isWaiting    bool // for any of the game's keys, as at the start and after a rewind
	isSlow       bool
	ticks        int

	shows    shown
	layout   layout
	switcher image.Rectangle // the words in the top row that go to the editor and back
	pointer  *image.Point
	selected game.Thing
}

// shown says which overlays are on.
type shown struct {
	game.Overlays
	ruler, names, panel        bool
	playtest, playtestInEditor bool
}

func (w *workshop) Hear(event terminal.Event) {
	switch event := event.(type) {
	case terminal.Woken:
		w.catchUp()
		w.background.deliver()
	case terminal.MouseEvent:
		w.mouse(event)
	}
}

func (w *workshop) Uncover() {}

func (w *workshop) Pause() { w.isWaiting = true }

// Close leaves any unsaved work to be recovered.
func (w *workshop) Close() {
	w.keepUnsaved()
	w.background.close()
	_ = w.admit("") // no text is never refused
	if w.play != nil {
		w.play.Close()
	}
	w.Terminal.DropMouse()
}
