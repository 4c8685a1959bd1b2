// Package pictures loads the images that a game names: files from the game's
// own folder, and URLs from a cache or, when asked, the network. A picture
// that cannot be had is only absent, and never stops a game.
package pictures

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strings"
	"sync"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

// Options say where pictures may come from. The zero value allows none.
type Options struct {
	Folder      string // the game's; empty if it has none, as on standard input
	CacheFolder string // for fetched pictures: see UserCacheFolder
	Fetch       bool   // whether to use the network for URLs not in the cache
}

// A Library holds the pictures of one game. It is a game.Images, and any
// number of goroutines may use it.
type Library struct {
	locations []string // each once, in the game's order

	mutex   sync.Mutex
	results map[string]result

	fetching sync.WaitGroup
	cancel   context.CancelFunc
}

// A result has neither field set while its picture is being fetched.
type result struct {
	picture image.Image
	err     error
}

var errNotFetched = errors.New("not fetched")

// Open loads the pictures that are on this machine, and starts to fetch the
// others if the options allow. Call Close when the game is over.
func Open(locations []string, options Options) *Library {
	ctx, cancel := context.WithCancel(context.Background())
	l := &Library{results: map[string]result{}, cancel: cancel}
	cache := cache{options.CacheFolder}
	wanted := make(chan string, len(locations))
	for _, location := range locations {
		if _, seen := l.results[location]; seen {
			continue
		}
		var r result
		if isURL(location) {
			r.picture = cache.load(location)
		} else {
			r.picture, r.err = loadFile(options.Folder, location)
		}
		switch {
		case r.picture != nil || r.err != nil:
		case options.Fetch:
			wanted <- location
		default:
			r.err = errNotFetched
		}
		l.locations = append(l.locations, location)
		l.results[location] = r
	}
	close(wanted)

	for range min(len(wanted), fetchesAtOnce) {
		l.fetching.Go(func() {
			for url := range wanted {
				picture, err := fetch(ctx, url, cache)
				l.store(url, result{picture, err})
			}
		})
	}
	return l
}

func (l *Library) store(location string, r result) {
	if errors.Is(r.err, context.Canceled) {
		return // the game ended first, which is no fault of the picture
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.results[location] = r
}

// Image returns a picture, or nil if it is missing, bad or not here yet.
func (l *Library) Image(location string) image.Image {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.results[location].picture
}

// Wait returns when every fetch has ended.
func (l *Library) Wait() { l.fetching.Wait() }

// Close abandons any fetches. Image and Notice still work afterwards.
func (l *Library) Close() {
	l.cancel()
	l.Wait()
}

// Notice returns one line, safe to print, about the pictures that are not
// shown and what to do about it. It is empty if all is well so far.
func (l *Library) Notice() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	var failed, parts []string
	unfetched := 0
	for _, location := range l.locations {
		if err := l.results[location].err; errors.Is(err, errNotFetched) {
			unfetched++
		} else if err != nil {
			failed = append(failed, location)
		}
	}
	if len(failed) > 0 {
		part := fmt.Sprintf("cannot show the image %s: %v", failed[0], l.results[failed[0]].err)
		if len(failed) > 1 {
			part += fmt.Sprintf(" (nor %d more)", len(failed)-1)
		}
		parts = append(parts, part)
	}
	if unfetched == 1 {
		parts = append(parts, "1 image is on the web: add --fetch-images to download it")
	} else if unfetched > 1 {
		parts = append(parts, fmt.Sprintf("%d images are on the web: add --fetch-images to download them", unfetched))
	}
	return plain.Line(strings.Join(parts, "; "))
}
