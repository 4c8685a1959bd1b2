package arcade

import (
	"fmt"
	"maps"
	"slices"
	"sync"
	"weak"

	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// A gameCache holds each loaded game for as long as someone has it open. So a
// hundred players share one copy, and a thousand unplayed games cost nothing.
type gameCache struct {
	mutex sync.Mutex
	open  map[lobby.VersionID]weak.Pointer[lobby.Cabinet]
}

func (c *gameCache) find(version lobby.VersionID) *lobby.Cabinet {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.open[version].Value()
}

func (c *gameCache) share(cabinet *lobby.Cabinet) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.open == nil {
		c.open = map[lobby.VersionID]weak.Pointer[lobby.Cabinet]{}
	}
	maps.DeleteFunc(c.open, func(_ lobby.VersionID, p weak.Pointer[lobby.Cabinet]) bool { return p.Value() == nil })
	c.open[cabinet.ID] = weak.Make(cabinet)
}

// cabinet loads a version in this process, so its trial must come first.
func (a *Arcade) cabinet(version lobby.VersionID) (*lobby.Cabinet, error) {
	if cabinet := a.cache.find(version); cabinet != nil {
		return cabinet, nil
	}
	file, err := a.fileOf(version)
	if err != nil {
		return nil, err
	}
	loaded, _ := file.Load()
	if loaded == nil {
		return nil, fmt.Errorf("%s was written for another gregor, and this one finds errors in it", file.Name)
	}
	cabinet := &lobby.Cabinet{ID: version, File: file, Loaded: loaded}
	// An endless game may work ahead on the one seed that it was last asked for.
	if !loaded.IsEndless() {
		a.cache.share(cabinet)
	}
	return cabinet, nil
}

// fileOf gives a published game no path. That is what keeps it from the server's files.
func (a *Arcade) fileOf(version lobby.VersionID) (*shelf.File, error) {
	if file := a.catalogue.file(version); file != nil {
		return file, nil
	}
	fileName, source, err := a.store.Source(version)
	if err != nil {
		return nil, err
	}
	return shelf.Named(fileName, source)
}

// numbered finds an earlier or later version of the same game.
func (a *Arcade) numbered(listing lobby.Listing, number int) (lobby.VersionID, error) {
	versions, err := a.store.Versions(listing.ID)
	if err != nil {
		return 0, err
	}
	at := slices.IndexFunc(versions, func(v lobby.Version) bool { return v.Number == number })
	made := 0
	if len(versions) > 0 {
		made = versions[len(versions)-1].Number
	}
	switch {
	case at >= 0:
		return versions[at].ID, nil
	case 0 < number && number < made:
		return 0, fmt.Errorf("version %d of %s is no longer kept: it had no scores, and its author needed the room", number, listing.Name)
	}
	return 0, fmt.Errorf("%s has no version %d: it has had %s", listing.Name, number, plain.Count(made, "version"))
}
