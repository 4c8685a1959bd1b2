package arcade

import (
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/arcade/store"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/safefile"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// The catalogue holds the games that the arcade offers itself: those built in, and those
// in the operator's folder.
type catalogue struct {
	folder string // or empty
	log    *slog.Logger

	mutex     sync.Mutex
	builtIn   []*ownGame
	stamps    map[string]stamp    // of the folder's files, by path
	inFolder  map[string]*ownGame // the last good text of each of those
	isStored  bool                // the store knows of all that
	hasFailed bool                // to tell it, which has been logged
	files     map[lobby.VersionID]*shelf.File
}

type ownGame struct {
	file *shelf.File
	store.OwnGame
}

func newCatalogue(folder string, log *slog.Logger) (*catalogue, error) {
	if folder != "" {
		if _, err := os.ReadDir(folder); err != nil {
			return nil, fmt.Errorf("cannot read the games in %s: %w", folder, safefile.Cause(err))
		}
	}
	c := &catalogue{folder: folder, log: log, inFolder: map[string]*ownGame{}}
	for _, file := range append(shelf.BuiltIn(), shelf.Endless()) {
		loaded, _ := file.Load()
		text := textOf(file, loaded.Description(), []byte(file.Source.Text))
		c.builtIn = append(c.builtIn, &ownGame{file, store.OwnGame{Origin: lobby.BuiltIn, Text: text}})
	}
	return c, nil
}

func textOf(file *shelf.File, description string, source []byte) store.Text {
	return store.Text{
		Name: file.Name, FileName: file.Source.Name, Language: file.Kind.Name, Hash: file.Hash(),
		Description: summarise(description), Source: source,
	}
}

// summarise returns the start of a description, as one line that is safe to print.
func summarise(description string) string {
	const mostLetters = 400
	paragraph, _, _ := strings.Cut(strings.TrimSpace(description), "\n\n")
	return fmt.Sprintf("%.*s", mostLetters, plain.Line(strings.Join(strings.Fields(paragraph), " ")))
}

// file returns the file of a version that the catalogue offers now, or nil.
func (c *catalogue) file(version lobby.VersionID) *shelf.File {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.files[version]
}

// refresh reads what has changed in the folder, and reports whether anything had.
func (c *catalogue) refresh(db *store.Store) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.folder != "" {
		c.scan()
	}
	if c.isStored {
		return false
	}
	games := slices.Concat(c.builtIn, c.folderGames())
	rows := make([]store.OwnGame, len(games))
	for i, g := range games {
		rows[i] = g.OwnGame
	}
	versions, err := db.Offer(rows)
	if err != nil && !c.hasFailed {
		c.log.Error("the games on offer stay as they were", "error", err)
	}
	c.hasFailed = err != nil
	if c.hasFailed {
		return false
	}
	c.isStored, c.files = true, map[lobby.VersionID]*shelf.File{}
	for i, g := range games {
		c.files[versions[i].ID] = g.file
	}
	return true
}

func (c *catalogue) scan() {
	stamps := map[string]stamp{}
	for _, path := range shelf.InFolder(c.folder) {
		stamps[path] = stampOf(path)
		if stamps[path] == c.stamps[path] {
			continue
		}
		g, err := readOwnGame(path)
		if err != nil {
			c.log.Warn("a game is left as it was", "path", path, "error", err)
			continue
		}
		c.log.Info("read a game", "path", path)
		c.inFolder[path], c.isStored = g, false
	}
	c.stamps = stamps
	for path := range c.inFolder {
		if _, isThere := stamps[path]; !isThere {
			delete(c.inFolder, path)
			c.isStored = false
		}
	}
}

func readOwnGame(path string) (*ownGame, error) {
	if stampOf(path).size > shelf.MaxSize {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", shelf.MaxSize>>20)
	}
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file, err := shelf.Named(filepath.Base(path), source)
	if err != nil {
		return nil, err
	}
	file.Path = path // so that it has the images beside it
	loaded, problems := file.Load()
	if loaded == nil {
		records := diag.Records(file.Source, problems)
		first := records[slices.IndexFunc(records, func(r diag.Record) bool { return r.Severity == diag.Error.String() })]
		return nil, fmt.Errorf("line %d: %s", first.Line, first.Message)
	}
	return &ownGame{file, store.OwnGame{Origin: lobby.Folder, Text: textOf(file, loaded.Description(), source)}}, nil
}

// folderGames names each game by one word, which a command can take. Of two files
// with the same name, the second keeps its extension.
func (c *catalogue) folderGames() []*ownGame {
	var games []*ownGame
	taken := map[string]bool{}
	for _, path := range slices.Sorted(maps.Keys(c.inFolder)) {
		g := *c.inFolder[path]
		for _, name := range []string{g.file.Name, g.FileName} {
			g.Name = strings.Join(strings.Fields(plain.Line(name)), "-")
			if folded := strings.ToLower(g.Name); !taken[folded] {
				taken[folded] = true
				games = append(games, &g)
				break
			}
		}
	}
	return games
}
