// Package watch says when files have been saved, however an editor does it.
//
// Editors write in place, or write another file and rename it, or move the old
// one away first. The system's watch on a file ends when it is replaced, so
// the watches here are on folders. They make a save known at once.
//
// But the system says nothing when a link on the way to a file is pointed
// elsewhere, when a folder further up is replaced, or when another machine
// writes to a network folder. So each path is also polled, and that alone is
// enough to miss no change.
package watch

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// A save is several events, and is taken to be over after a silence.
const (
	silence     = 15 * time.Millisecond
	longSilence = 300 * time.Millisecond // while a file is missing or empty, as it is half way
)

const pollInterval = 400 * time.Millisecond

// A Watcher follows some files, which need not exist yet. It is for one
// goroutine.
type Watcher struct {
	system *fsnotify.Watcher
	poll   *time.Ticker
	files  []*file
}

type file struct {
	path   string
	places []string // where it is, and where links lead from there
	known  version  // as it was last reported
}

// New returns a watcher of no files. Call Close when it is no longer needed.
func New() (*Watcher, error) {
	system, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch for saves: %w", err)
	}
	return &Watcher{system: system, poll: time.NewTicker(pollInterval)}, nil
}

// Close ends every watch.
func (w *Watcher) Close() {
	w.poll.Stop()
	w.system.Close()
}

// Follow replaces the files that are followed, and reports whether any is new
// to it. Read a new one after this call, and no save is missed.
func (w *Watcher) Follow(paths ...string) (hasNew bool) {
	before := map[string]*file{}
	for _, f := range w.files {
		before[f.path] = f
	}
	w.files = nil
	for _, path := range slices.Compact(slices.Sorted(slices.Values(paths))) {
		f := before[path]
		if f == nil {
			f, hasNew = &file{path: path, known: versionOf(path)}, true
		}
		w.files = append(w.files, f)
	}
	w.renewWatches()
	return hasNew
}

// renewWatches watches the folders that the paths lead to now, and no others.
func (w *Watcher) renewWatches() {
	wanted := map[string]bool{}
	for _, f := range w.files {
		f.places = placesOf(f.path)
		for _, place := range f.places {
			wanted[filepath.Dir(place)] = true
		}
	}
	// A folder that cannot be watched, or is not there yet, is left to polling.
	for _, folder := range w.system.WatchList() {
		if !wanted[folder] {
			_ = w.system.Remove(folder)
		}
	}
	for folder := range wanted {
		_ = w.system.Add(folder)
	}
}

// placesOf gives each folder its real name, since a folder that is watched
// under two names reports under only one.
func placesOf(path string) []string {
	path, _ = filepath.Abs(path) // with no working folder, there is nothing to watch
	var places []string
	if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		places = append(places, filepath.Join(folder, filepath.Base(path)))
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		places = append(places, target)
	}
	return slices.Compact(places)
}

// Next waits for a save to end, and returns the paths that may have changed,
// sorted. The only error is the context's.
func (w *Watcher) Next(ctx context.Context) (changed []string, err error) {
	var over <-chan time.Time
	hasWaitedLong := false
	note := func(f *file) {
		if !slices.Contains(changed, f.path) {
			changed = append(changed, f.path)
		}
		over, hasWaitedLong = time.After(silence), false
	}
	for {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-w.system.Errors: // events were lost, and polling makes up for them
		case event := <-w.system.Events:
			for _, f := range w.files {
				if f.isTouchedBy(event) {
					note(f)
				}
			}
		case <-w.poll.C:
			for _, f := range w.files {
				if !slices.Contains(changed, f.path) && !versionOf(f.path).equals(f.known) {
					note(f)
				}
			}
		case <-over:
			if !hasWaitedLong && slices.ContainsFunc(changed, isHalfSaved) {
				over, hasWaitedLong = time.After(longSilence), true
				continue
			}
			w.accept(changed)
			slices.Sort(changed)
			return changed, nil
		}
	}
}

// accept takes the files that are about to be reported as known.
func (w *Watcher) accept(changed []string) {
	w.renewWatches() // a folder or a link may be new
	for _, f := range w.files {
		if slices.Contains(changed, f.path) {
			f.known = versionOf(f.path)
		}
	}
}

func (f *file) isTouchedBy(event fsnotify.Event) bool {
	if event.Op == fsnotify.Chmod { // which backups and indexers do all day
		return false
	}
	name := filepath.Clean(event.Name)
	return slices.ContainsFunc(f.places, func(place string) bool {
		return strings.EqualFold(place, name) || filepath.Dir(place) == name
	})
}

func isHalfSaved(path string) bool {
	info, err := os.Stat(path)
	return err != nil || info.Size() == 0
}
