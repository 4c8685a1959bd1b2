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

// A keyFile is a file of authorised keys, which is read again when it changes.
// While the file is bad, the keys are those of its last good text.
type keyFile struct {
	path string
	log  *slog.Logger

	mutex sync.Mutex
	stamp stamp
	keys  map[string]sshd.KeyOptions
	isNew bool // since hasChanged was last asked
}

func newKeyFile(path string, log *slog.Logger) (*keyFile, error) {
	k := &keyFile{path: path, log: log}
	return k, k.read()
}

func (k *keyFile) read() error {
	const maxSize = 16 << 20
	k.stamp = stampOf(k.path)
	source, err := shelf.ReadSource(k.path, maxSize)
	if err != nil {
		return err
	}
	keys, err := sshd.ParseAuthorizedKeys(source)
	if err == nil {
		k.keys, k.isNew = keys, true
		k.log.Info("read the authorised keys", "count", len(keys))
	}
	return err
}

func (k *keyFile) refresh() {
	if stampOf(k.path) == k.stamp {
		return
	}
	if err := k.read(); err != nil {
		k.log.Error("the authorised keys stay as they were", "error", err)
	}
}

func (k *keyFile) lookUp(fingerprint string) (sshd.KeyOptions, bool) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.refresh()
	options, isKnown := k.keys[fingerprint]
	return options, isKnown
}

func (k *keyFile) hasChanged() bool {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.refresh()
	isNew := k.isNew
	k.isNew = false
	return isNew
}
