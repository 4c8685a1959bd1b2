package workshop

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

// A version is the text as it was at one time, and what it means.
type version struct {
	file     *shelf.File
	game     game.Game // nil if there are errors
	problems *diag.List
}

// load starts the game too, since a program can fail even at that.
func load(file shelf.File, source *diag.Source) *version {
	file.Source = source
	loaded, problems := file.Load()
	if loaded != nil {
		_, err := loaded.Start(game.Setup{})
		if fault, ok := errors.AsType[*game.Fault](err); ok {
			loaded, problems = nil, fault.Problems()
		}
	}
	return &version{&file, loaded, problems}
}

func (w *workshop) admit(text string) error {
	if w.Admit == nil {
		return nil
	}
	w.trouble = w.Admit(text)
	return w.trouble
}

func (w *workshop) loadIfAdmitted(source *diag.Source) *version {
	if w.admit(source.Text) == nil {
		return load(*w.file, source)
	}
	refused := *w.file
	refused.Source = source
	return &version{&refused, nil, new(diag.List)}
}

// catchUp loads the buffer if it has changed, by whatever means.
func (w *workshop) catchUp() {
	source := w.buffer.Source()
	if w.latest != nil && w.latest.file.Source == source {
		return
	}
	before := w.good
	w.latest, w.loadedAt = w.loadIfAdmitted(source), time.Now()
	if w.latest.game != nil {
		w.good = w.latest
	}
	w.followOtherFiles()
	if w.good != before {
		if before == nil || !slices.Equal(before.game.Images(), w.good.game.Images()) {
			w.openImages()
		}
		if !w.isEditing {
			w.reload()
		}
		w.forgetFindings()
	}
	w.keepUnsavedSoon()
	w.messages = nil
	w.showFailure()
}

// showFailure opens the messages if the game cannot be played. The editor shows
// errors in its own way.
func (w *workshop) showFailure() {
	if !w.isEditing && (w.isBroken() || w.fault() != nil) {
		w.showMessages()
	}
}

func (w *workshop) isBroken() bool { return w.trouble != nil || w.latest.game == nil }

// readFile takes in the file as it is now. The files that it uses are read
// again too, but it is loaded again only if it or they have changed.
func (w *workshop) readFile(haveOthersChanged bool) {
	file, err := shelf.Open(w.file.Path)
	if err == nil && file.BuiltIn { // which has the name of a file that is gone
		_, err = shelf.ReadSource(w.file.Path, shelf.MaxSize)
	}
	hadTrouble := w.trouble != nil
	w.trouble = err
	if err != nil {
		w.showFailure()
		return
	}
	if haveOthersChanged && (file.Hash() != w.file.Hash() || w.latest.game == nil) {
		w.file = file
		w.buffer.Reread(file.Source.Open)
	}
	w.takeIn(file.Source.Text)
	w.catchUp()
	if hadTrouble {
		w.messages = nil
		w.showFailure()
	}
}

// followOtherFiles watches the images and the files that the game uses.
func (w *workshop) followOtherFiles() {
	if w.file.Path == "" {
		return
	}
	paths := w.latest.file.UsedPaths()
	if w.good != nil {
		for _, location := range w.good.game.Images() {
			if filepath.IsLocal(location) {
				paths = append(paths, filepath.Join(filepath.Dir(w.file.Path), location))
			}
		}
	}
	if slices.Equal(paths, w.otherFiles) {
		return
	}
	stop, err := w.background.watch(paths, func() {
		if w.good != nil {
			w.openImages()
		}
		w.readFile(true)
	})
	if err != nil {
		w.ShowError(err)
		return
	}
	w.stopWatching()
	w.otherFiles, w.stopWatching = paths, stop
}

// openImages reads the good version's images, and says what is wrong with them.
func (w *workshop) openImages() {
	w.closeImages()
	images := session.OpenImages(w.file, w.good.game, w.Pictures)
	w.images = images
	w.closeImages = w.background.start(func(ctx context.Context) {
		defer context.AfterFunc(ctx, images.Close)()
		images.Wait()
		w.background.post(ctx, func() {
			if notice := images.Notice(); notice != w.imageNotice && !w.IsRemote {
				w.imageNotice = notice
				w.Notify(notice)
			}
		})
	})
	if w.play != nil && w.played == w.good {
		w.play.Load(w.good.file, w.good.game, images)
		w.renewView()
	}
}
