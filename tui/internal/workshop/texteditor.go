package workshop

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"github.com/gregor-lang/gregor/diag"
)

// A textEditor is a command that opens a file at a place.
type textEditor struct {
	*exec.Cmd
	HasWindow bool // of its own, so that it does not need the terminal
}

// textEditorAt returns the editor that the environment names. No shell is involved.
func textEditorAt(getenv func(string) string, path string, at diag.Position) (textEditor, error) {
	words, err := shellquote.Split(cmp.Or(getenv("VISUAL"), getenv("EDITOR")))
	if err != nil {
		return textEditor{}, fmt.Errorf("cannot read $VISUAL or $EDITOR: %w", err)
	}
	if len(words) == 0 {
		return textEditor{}, errors.New("there is no editor to open: set $EDITOR, such as to nano")
	}
	path, err = filepath.Abs(path) // so that it cannot look like an option
	if err != nil {
		return textEditor{}, err
	}

	withPlace := fmt.Sprintf("%s:%d:%d", path, at.Line, at.Column)
	arguments, hasWindow := []string{fmt.Sprint("+", at.Line), path}, false
	switch strings.TrimSuffix(filepath.Base(words[0]), filepath.Ext(words[0])) {
	case "code", "code-insiders", "codium", "cursor":
		arguments, hasWindow = []string{"--goto", withPlace}, true
	case "subl", "zed":
		arguments, hasWindow = []string{withPlace}, true
	case "gvim", "mvim", "gedit":
		hasWindow = true
	case "notepad":
		arguments, hasWindow = []string{path}, true
	case "hx", "helix":
		arguments = []string{withPlace}
	}
	return textEditor{exec.Command(words[0], append(words[1:], arguments...)...), hasWindow}, nil
}

// Launch starts an editor that has a window, and does not wait for it.
func (e textEditor) Launch() error {
	if err := e.Start(); err != nil {
		return err
	}
	go e.Wait() //nolint:errcheck // by then it is the author's business
	return nil
}

// placeToEdit is the first message if those matter now, or else the selection,
// or else the level.
func (w *workshop) placeToEdit() (*diag.Source, int32) {
	if source, problems := w.problems(); w.messages != nil || w.isBroken() || w.fault() != nil {
		shown, _ := problems.Shown()
		if len(shown) > 0 {
			worst := slices.MinFunc(shown, func(one, other diag.Diagnostic) int { return cmp.Compare(one.Severity, other.Severity) })
			return problems.SourceOf(worst.Span, source), worst.Span.Start
		}
	}
	if w.isEditing || w.good == nil {
		return w.latest.file.Source, w.editor.Offset()
	}
	w.Draw(w.Frame) // since the layout may be of an earlier save
	span := w.layout.level.Level
	if thing, ok := w.selection(); ok {
		span = thing.Span
	}
	return w.sourceOf(span), span.Start
}

func (w *workshop) openEditor() {
	w.catchUp()
	if w.hasChanges() && !w.save() { // or the other editor would not see them
		return
	}
	source, offset := w.placeToEdit()
	path, at := w.file.Path, diag.Position{Line: 1, Column: 1}
	if source.Base == 0 {
		at = source.Position(offset)
	} else if slices.Contains(w.otherFiles, source.Name) { // and not the kit
		path, at = source.Name, source.Position(offset)
	}
	editor, err := textEditorAt(w.draft.Getenv, path, at)
	if err != nil {
		w.Notify(err.Error())
		return
	}
	w.ReleaseKeys()
	w.isWaiting = true
	if editor.HasWindow {
		err = editor.Launch()
	} else {
		err, w.failure = w.Terminal.Lend(editor.Cmd)
	}
	if w.failure != nil {
		w.Quit()
	}
	w.Resize()
	if err != nil {
		w.Notify(fmt.Sprintf("The editor %s failed: %v", editor.Args[0], err))
	}
}
