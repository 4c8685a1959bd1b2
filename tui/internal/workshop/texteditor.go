package workshop

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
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
