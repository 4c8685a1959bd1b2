package workshop

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/pictures"
	"github.com/gregor-lang/gregor/internal/host/watch"
)

// A Save is the file as it was at one time.
type Save struct {
	File     *shelf.File
	Game     game.Game // nil if there are errors
	Problems *diag.List
}

// News is all that a Feed knows. What it points to never changes.
type News struct {
	Latest, Good *Save             // Good is nil until there has been one without errors
	Images       *pictures.Library // of Good
	Search       Search            // of Good
	LoadedAt     time.Time
	Trouble      error // why saves cannot be read or seen just now
}

// Options say how a Feed goes about its work.
type Options struct {
	Pictures pictures.Options // the folder is filled in
	Patience time.Duration    // of each search; 0 for no limit
	Notify   func()           // is called on any goroutine when there is news
}

// A Feed loads a file whenever it or one of its images is saved. That, and the
// search that follows, is done on goroutines of its own.
type Feed struct {
	Options
	first   *shelf.File
	watcher *watch.Watcher

	stop, stopSearch context.CancelFunc
	searching        sync.Mutex // one search at a time, as each may take much memory
	working          sync.WaitGroup

	mutex    sync.Mutex
	news     News
	panicked string
}

// Follow starts a feed of a file that has a path. Its first news is there at once.
func Follow(file *shelf.File, options Options) (*Feed, error) {
	watcher, err := watch.New()
	if err != nil {
		return nil, err
	}
	watcher.Follow(file.Path)
	ctx, stop := context.WithCancel(context.Background())
	f := &Feed{Options: options, first: file, watcher: watcher, stop: stop, stopSearch: func() {}}
	f.Pictures.Folder = filepath.Dir(file.Path)
	f.news.Latest = &Save{File: file, Problems: new(diag.List)}
	f.load(ctx, nil, nil)
	f.work(func() {
		for {
			changed, err := watcher.Next(ctx)
			if ctx.Err() != nil {
				return
			}
			f.load(ctx, changed, err)
		}
	})
	return f, nil
}

// News returns the latest. It passes on a panic of the feed's goroutines, so
// that the caller's can restore the terminal.
func (f *Feed) News() News {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.panicked != "" {
		panic(f.panicked)
	}
	return f.news
}

// Close returns when all the feed's work has stopped.
func (f *Feed) Close() {
	f.stop()
	f.working.Wait()
	f.watcher.Close()
}

func (f *Feed) work(job func()) {
	f.working.Go(func() {
		defer func() {
			if cause := recover(); cause != nil {
				f.publish(func(*News) { f.panicked = fmt.Sprintf("%v\n\n%s", cause, debug.Stack()) })
			}
		}()
		job()
	})
}

func (f *Feed) publish(change func(*News)) {
	f.mutex.Lock()
	change(&f.news)
	f.mutex.Unlock()
	f.Notify()
}

// load does no more again than has changed: a new image starts no search.
func (f *Feed) load(ctx context.Context, changed []string, trouble error) {
	before := f.News()
	latest, good, images := before.Latest, before.Good, before.Images
	source, err := shelf.ReadSource(f.first.Path, shelf.MaxSize)
	if err != nil {
		trouble = err
	} else if good == nil || source.Text != latest.File.Source.Text {
		latest = f.compile(source, good)
	}
	if latest.Game != nil {
		good = latest
	}
	if good != nil {
		isRepainted := slices.ContainsFunc(changed, func(path string) bool { return path != f.first.Path })
		if images == nil || isRepainted || !slices.Equal(good.Game.Images(), before.Good.Game.Images()) {
			images = f.openImages(ctx, good.Game.Images())
		}
	}

	isNew := good != before.Good
	if isNew {
		f.stopSearch()
	}
	f.publish(func(news *News) {
		news.Latest, news.Good, news.Images, news.Trouble, news.LoadedAt = latest, good, images, trouble, time.Now()
		if isNew {
			news.Search = Search{}
		}
	})
	if isNew {
		f.startSearch(ctx, good)
	}
}

// compile starts the game too, since a program can fail even at that.
func (f *Feed) compile(source *diag.Source, good *Save) *Save {
	if good != nil && source.Text == good.File.Source.Text {
		return good // a mistake was taken back
	}
	file := *f.first
	file.Source = source
	loaded, problems := file.Load()
	if loaded != nil {
		_, err := loaded.Start(game.Setup{})
		if fault, ok := errors.AsType[*game.Fault](err); ok {
			loaded, problems = nil, fault.Problems()
		}
	}
	return &Save{&file, loaded, problems}
}

func (f *Feed) openImages(ctx context.Context, locations []string) *pictures.Library {
	paths := []string{f.first.Path}
	for _, location := range locations {
		if filepath.IsLocal(location) {
			paths = append(paths, filepath.Join(f.Pictures.Folder, location))
		}
	}
	f.watcher.Follow(paths...)
	images := pictures.Open(locations, f.Pictures)
	f.work(func() {
		defer context.AfterFunc(ctx, images.Close)()
		images.Wait()
		f.Notify()
	})
	return images
}
