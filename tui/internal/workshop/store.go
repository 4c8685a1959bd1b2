package workshop

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/safefile"
)

// A Store keeps a draft, and apart from it any work that has not been saved. Its
// methods are called on the session's goroutine.
type Store interface {
	Save(text string) error
	// Unsaved returns what an earlier visit left, by a crash or a dropped link.
	Unsaved() (text string, found bool, err error)
	KeepUnsaved(text string) error
	DropUnsaved() error
}

// A fileStore keeps a draft in its file, and unsaved work in a hidden one beside it.
type fileStore struct {
	path string
}

const unsavedHeader = "gregor unsaved work, version 1\n"

// Save keeps the file's byte-order mark, owner and permissions.
func (f fileStore) Save(text string) error {
	old, err := shelf.ReadSource(f.path, shelf.MaxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return safefile.Create(f.path, []byte(text))
	} else if err != nil {
		return err
	}
	return safefile.Rewrite(f.path, old.Text, text)
}

func (f fileStore) unsavedPath() string {
	return filepath.Join(filepath.Dir(f.path), "."+filepath.Base(f.path)+".unsaved")
}

func (f fileStore) Unsaved() (text string, found bool, err error) {
	source, err := shelf.ReadSource(f.unsavedPath(), shelf.MaxSize+int32(len(unsavedHeader)))
	if errors.Is(err, fs.ErrNotExist) {
		return "", false, nil
	} else if err != nil {
		return "", false, err
	}
	text, found = strings.CutPrefix(source.Text, unsavedHeader)
	if !found {
		return "", false, fmt.Errorf("%s is damaged or from a newer gregor, so it is neither used nor changed", f.unsavedPath())
	}
	return text, true, nil
}

func (f fileStore) KeepUnsaved(text string) error {
	return safefile.Write(f.unsavedPath(), []byte(unsavedHeader+text))
}

func (f fileStore) DropUnsaved() error {
	if err := os.Remove(f.unsavedPath()); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// keepCopy writes a text to a new file beside the draft, such as cave.mine.gregor.
func (f fileStore) keepCopy(label, text string) (name string, err error) {
	extension := filepath.Ext(f.path)
	for n := 1; ; n++ {
		suffix := label
		if n > 1 {
			suffix += strconv.Itoa(n)
		}
		path := strings.TrimSuffix(f.path, extension) + "." + suffix + extension
		if err := safefile.Create(path, []byte(text)); !errors.Is(err, fs.ErrExist) {
			return filepath.Base(path), err
		}
	}
}

// isNewerThanUnsaved reports whether the file has changes that the unsaved work lacks.
func (f fileStore) isNewerThanUnsaved() bool {
	file, fileErr := os.Stat(f.path)
	unsaved, unsavedErr := os.Stat(f.unsavedPath())
	return fileErr == nil && unsavedErr == nil && file.ModTime().After(unsaved.ModTime())
}
