// Package watch says when files have been saved, however an editor does it.
//
// Editors write in place, or write another file and rename it, or move the old
// one away first. A watch on a file ends when it is replaced, so the watches
// here are on folders.
package watch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"
)

// A save is several events, and is taken to be over after a silence.
const (
	silence     = 15 * time.Millisecond
	longSilence = 300 * time.Millisecond // while a file is missing or empty, as it is half way
)

// A Watcher follows some files, which need not exist yet. It is for one
// goroutine.
type Watcher struct {
	system *fsnotify.Watcher
	paths  []string
	places map[string][]string // for each path: where it is, and where links lead from there
}

// New returns a watcher of no files. Call Close when it is no longer needed.
func New() (*Watcher, error) {
	system, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch for saves: %w", err)
	}
	return &Watcher{system: system}, nil
}

// Close ends every watch.
func (w *Watcher) Close() { w.system.Close() }

// Follow replaces the files that are followed. Read them after calling it, and
// no save is missed.
func (w *Watcher) Follow(paths ...string) error {
	w.paths, w.places = paths, map[string][]string{}
	var failure error
	for _, path := range paths {
		for _, place := range placesOf(path) {
			if err := w.watchAbove(place); err != nil {
				failure = fmt.Errorf("cannot watch %s for saves: %w", path, err)
			}
			w.places[path] = append(w.places[path], place)
		}
	}
	return failure
}

// placesOf gives each folder its real name, since a folder that is watched
// under two names reports under only one.
func placesOf(path string) []string {
	place, _ := filepath.Abs(path) // with no working folder, watching "" will fail
	place = inRealFolder(place)
	if target, err := filepath.EvalSymlinks(place); err == nil && target != place {
		return []string{place, target}
	}
	return []string{place}
}

func inRealFolder(place string) string {
	folder := filepath.Dir(place)
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		folder = resolved
	} else if folder != filepath.Dir(folder) {
		folder = inRealFolder(folder)
	}
	return filepath.Join(folder, filepath.Base(place))
}

// watchAbove watches the nearest folder around a place that exists.
func (w *Watcher) watchAbove(place string) error {
	folder := filepath.Dir(place)
	err := w.system.Add(folder)
	if (errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)) && folder != place {
		return w.watchAbove(folder)
	}
	return err
}

// Next waits for a save to end, and returns the paths that may have changed.
// The error is the context's, or that of a watch that had to be renewed.
func (w *Watcher) Next(ctx context.Context) (changed []string, err error) {
	var over <-chan time.Time
	for isPatient := true; ; {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-w.system.Errors: //nolint:errcheck // whichever it is, events were lost
			changed, over = slices.Clone(w.paths), time.After(silence)
		case event := <-w.system.Events:
			if touched := w.touchedBy(event); len(touched) > 0 {
				changed, over, isPatient = append(changed, touched...), time.After(silence), true
				slices.Sort(changed)
				changed = slices.Compact(changed)
			}
		case <-over:
			err := w.Follow(w.paths...) // a folder or a link may be new
			if !isPatient || !slices.ContainsFunc(changed, isHalfSaved) {
				return changed, err
			}
			over, isPatient = time.After(longSilence), false
		}
	}
}

// touchedBy returns the paths that an event is about, or about a folder of.
func (w *Watcher) touchedBy(event fsnotify.Event) []string {
	if event.Op == fsnotify.Chmod { // which backups and indexers do all day
		return nil
	}
	name := filepath.Clean(event.Name)
	isTouched := func(place string) bool {
		return strings.EqualFold(place, name) || strings.HasPrefix(place, name+string(filepath.Separator))
	}
	var touched []string
	for _, path := range w.paths {
		if slices.ContainsFunc(w.places[path], isTouched) {
			touched = append(touched, path)
		}
	}
	return touched
}

func isHalfSaved(path string) bool {
	info, err := os.Stat(path)
	return err != nil || info.Size() == 0
}
