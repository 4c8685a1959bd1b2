package workshop

import (
	"context"
	"path/filepath"
	"strings"
	"time"

	udiff "github.com/aymanbagabas/go-udiff"

	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// This file sees that no work is lost: not to another editor, to quitting, or to
// a crash.

// keepUnsavedEvery is the most work that a crash can lose.
const keepUnsavedEvery = 500 * time.Millisecond

// saving is what the store is known to hold.
type saving struct {
	saved   string  // the text of the draft
	unsaved string  // the text kept for recovery, if hasUnsaved
	theirs  *string // a save from elsewhere that clashes, until the author has chosen

	hasUnsaved bool
	isDue      bool // the unsaved work is about to be kept
	isHeld     bool // what the store has for recovery is not ours to replace
}

func (w *workshop) hasChanges() bool { return w.buffer.Source().Text != w.saved }

// save reports whether the buffer is now in the store.
func (w *workshop) save() bool {
	w.editor.Settle()
	if w.file.Path != "" {
		w.readFile(false) // there may be a save that the watcher has yet to see
	}
	if w.theirs != nil {
		w.askWhichToKeep()
		return false
	}
	text := w.buffer.Source().Text
	if text != w.saved || w.trouble != nil || w.file.Path == "" {
		if err := w.store.Save(text); err != nil {
			w.Notify("Not saved: " + err.Error())
			return false
		}
	}
	w.saved, w.trouble = text, nil
	w.keepUnsaved()
	w.editor.Say("Saved.")
	return true
}

func (w *workshop) keepUnsavedSoon() {
	if w.isDue || !w.hasChanges() && !w.hasUnsaved {
		return
	}
	w.isDue = true
	w.background.start(func(ctx context.Context) {
		if sleep(ctx, keepUnsavedEvery) {
			w.background.post(ctx, w.keepUnsaved)
		}
	})
}

// keepUnsaved makes the store's copy for recovery agree with the buffer.
func (w *workshop) keepUnsaved() {
	w.isDue = false
	var err error
	switch text := w.buffer.Source().Text; {
	case w.isHeld:
	case !w.hasChanges() && w.hasUnsaved:
		err = w.store.DropUnsaved()
		w.hasUnsaved = false
	case w.hasChanges() && (!w.hasUnsaved || text != w.unsaved):
		err = w.store.KeepUnsaved(text)
		w.unsaved, w.hasUnsaved = text, w.hasUnsaved || err == nil
	}
	w.ShowError(err)
}

// offerRecovery asks about the work that an earlier visit did not save.
func (w *workshop) offerRecovery() {
	text, found, err := w.store.Unsaved()
	w.ShowError(err)
	w.unsaved, w.hasUnsaved, w.isHeld = text, found, err != nil || found && text != w.saved
	if !found || text == w.saved {
		return
	}
	d := w.NewDialog("Unsaved work", widgets.Gold)
	d.Say("The last visit to " + w.file.Name + " ended with changes that were not saved.")
	w.addChoice(d, "Recover them", func() {
		if file := (fileStore{w.file.Path}); file.path != "" && file.isNewerThanUnsaved() {
			name, err := file.keepCopy("theirs", w.saved)
			if err != nil {
				w.ShowError(err)
				return
			}
			w.Notify("The file has been saved since. That version is in " + name + ".")
		}
		w.isHeld = false
		w.buffer.Replace(text)
		w.editor.Say("Recovered, and not yet saved. Undo goes back to the saved text.")
		w.edit()
	})
	w.addChoice(d, "Throw them away", func() {
		w.isHeld = false
		w.keepUnsaved()
	})
	w.question = d
	w.OpenDialog(d)
}

// addChoice adds a choice that answers the question.
func (w *workshop) addChoice(d *session.Dialog, label string, choose func()) {
	d.Add(session.Choice{Label: label, Choose: func() {
		w.question = nil
		w.CloseDialogs()
		choose()
	}})
}

// takeIn acts on the text that the file has now.
func (w *workshop) takeIn(text string) {
	switch {
	case text == w.saved || text == w.buffer.Source().Text:
		if w.theirs != nil {
			w.theirs, w.question = nil, nil
			w.CloseDialogs()
		}
	case !w.hasChanges():
		w.editor.Settle()
		w.buffer.Replace(text)
		w.closeDialogs() // which may list what is no longer there
	default:
		w.theirs = &text
		w.askWhichToKeep()
		return
	}
	w.saved = text
}

// closeDialogs closes all but a question that must be answered.
func (w *workshop) closeDialogs() {
	w.CloseDialogs()
	if w.question != nil {
		w.OpenDialog(w.question)
	}
}

// askWhichToKeep settles a clash with another editor. Whichever text is not
// chosen goes to a file of its own.
func (w *workshop) askWhichToKeep() {
	w.editor.Settle()
	mine, theirs := w.buffer.Source().Text, *w.theirs
	d := w.NewDialog("Changed elsewhere", widgets.Gold)
	d.Say(filepath.Base(w.file.Path) + " was saved by another program, and you have unsaved changes here. Neither will be lost.")
	settle := func(text string) {
		w.saved, w.theirs = theirs, nil
		w.buffer.Replace(text)
		w.keepUnsavedSoon()
	}
	keep := func(text, label, other string) func() {
		return func() {
			name, err := fileStore{w.file.Path}.keepCopy(label, other)
			if err != nil {
				w.askWhichToKeep()
				w.Notify(err.Error())
				return
			}
			settle(text)
			w.Notify("The other version is in " + name + ".")
		}
	}
	if merged, ok := merge(w.saved, mine, theirs); ok {
		w.addChoice(d, "Merge the two", func() { settle(merged) })
	}
	w.addChoice(d, "Keep mine, and put theirs in a copy", keep(mine, "theirs", theirs))
	w.addChoice(d, "Take theirs, and put mine in a copy", keep(theirs, "mine", mine))
	w.question = d
	w.closeDialogs()
}

// merge is a three-way merge by lines. It fails if both change the same one.
func merge(base, mine, theirs string) (string, bool) {
	edits, ok := udiff.Merge(udiff.Lines(base, mine), udiff.Lines(base, theirs))
	if !ok {
		return "", false
	}
	merged, err := udiff.Apply(base, edits)
	return merged, err == nil
}

// MayClose is part of [session.Guard].
func (w *workshop) MayClose() bool {
	if !w.hasChanges() || w.isLeaving {
		return true
	}
	w.editor.Settle()
	leave := func() {
		w.isLeaving = true
		w.Pop()
	}
	d := w.NewDialog("Unsaved work", widgets.Gold)
	d.Say(w.file.Name + " has changes that are not saved.")
	d.Cancel = w.closeDialogs
	w.addChoice(d, "Save and quit", func() {
		if w.save() {
			leave()
		}
	})
	w.addChoice(d, "Quit without saving", func() {
		w.buffer.Replace(w.saved)
		leave()
	})
	d.Add(session.Choice{Label: "Go back", Value: session.Fixed("Esc"), Choose: w.closeDialogs})
	w.CloseDialogs()
	w.OpenDialog(d)
	return false
}

// publish saves, and shows what the arcade makes of the game.
func (w *workshop) publish() {
	if w.isPublishing || !w.save() {
		return
	}
	w.isPublishing = true
	w.Notify("Publishing: the solver is looking at the game.")
	text := w.saved
	w.background.start(func(ctx context.Context) {
		report, err := w.Publish(ctx, text)
		w.background.post(ctx, func() {
			w.isPublishing = false
			w.Notify("")
			w.messages = &messages{Report: widgets.NewReport(strings.TrimSpace(report)), title: "Published", colour: widgets.Green, isReport: true}
			if err != nil {
				w.messages.Text, w.messages.title, w.messages.colour = strings.TrimSpace(report+"\nerror: "+err.Error()), "Not published", widgets.Red
			}
		})
	})
}
