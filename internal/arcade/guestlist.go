package arcade

import (
	"errors"
	"log/slog"
	"os"
	"sync"
	"time"

	"github.com/gregor-lang/gregor/internal/arcade/sshd"
	"github.com/gregor-lang/gregor/internal/game/shelf"
)

var errBanned = errors.New("this key is banned from the arcade")

// A stamp changes when its file is saved. It is zero if the file cannot be found.
type stamp struct {
	size     int64
	modified time.Time
}

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime()}
}

// A guestList is a file of authorised keys, which is read again when it changes.
// While the file is bad, the keys are those of its last good text.
type guestList struct {
	path string
	log  *slog.Logger

	mutex sync.Mutex
	stamp stamp
	keys  map[string]bool
	isNew bool // since hasChanged was last asked
}

func newGuestList(path string, log *slog.Logger) (*guestList, error) {
	g := &guestList{path: path, log: log}
	return g, g.read()
}

func (g *guestList) read() error {
	const maxSize = 16 << 20
	g.stamp = stampOf(g.path)
	source, err := shelf.ReadSource(g.path, maxSize)
	if err != nil {
		return err
	}
	keys, err := sshd.ParseAuthorizedKeys(source)
	if err == nil {
		g.keys, g.isNew = keys, true
		g.log.Info("read the authorised keys", "count", len(keys))
	}
	return err
}

func (g *guestList) refresh() {
	if stampOf(g.path) == g.stamp {
		return
	}
	if err := g.read(); err != nil {
		g.log.Error("the authorised keys stay as they were", "error", err)
	}
}

func (g *guestList) has(fingerprint string) bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.refresh()
	return g.keys[fingerprint]
}

func (g *guestList) hasChanged() bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.refresh()
	isNew := g.isNew
	g.isNew = false
	return isNew
}
