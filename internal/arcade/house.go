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
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/safefile"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// The house is the games that the arcade offers itself: those built in, and those
// in the operator's folder.
type house struct {
	folder string // or empty
	log    *slog.Logger

	mutex     sync.Mutex
	builtIn   []*houseGame
	stamps    map[string]stamp      // of the folder's files, by path
	inFolder  map[string]*houseGame // the last good text of each of those
	isStocked bool                  // the store knows of all that
	hasFailed bool                  // to tell it, which has been logged
	files     map[lobby.VersionID]*shelf.File
}

type houseGame struct {
	file *shelf.File
	store.HouseGame
}

func newHouse(folder string, log *slog.Logger) (*house, error) {
	if folder != "" {
		if _, err := os.ReadDir(folder); err != nil {
			return nil, fmt.Errorf("cannot read the games in %s: %w", folder, safefile.Cause(err))
		}
	}
	h := &house{folder: folder, log: log, inFolder: map[string]*houseGame{}}
	for _, file := range append(shelf.BuiltIn(), shelf.Endless()) {
		loaded, _ := file.Load()
		text := textOf(file, loaded, []byte(file.Source.Text))
		h.builtIn = append(h.builtIn, &houseGame{file, store.HouseGame{Origin: lobby.BuiltIn, Text: text}})
	}
	return h, nil
}

func textOf(file *shelf.File, loaded game.Game, source []byte) store.Text {
	return store.Text{
		Name: file.Name, FileName: file.Source.Name, Language: file.Kind.Name, Hash: file.Hash(),
		Description: summarise(loaded.Description()), Source: source,
	}
}

// summarise returns the start of a description, as one line that is safe to print.
func summarise(description string) string {
	const mostLetters = 400
	paragraph, _, _ := strings.Cut(strings.TrimSpace(description), "\n\n")
	return fmt.Sprintf("%.*s", mostLetters, plain.Line(strings.Join(strings.Fields(paragraph), " ")))
}

// file returns the file of a version that the house offers now, or nil.
func (h *house) file(version lobby.VersionID) *shelf.File {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.files[version]
}

// restock reads what has changed in the folder, and reports whether anything had.
func (h *house) restock(db *store.Store) bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.folder != "" {
		h.scan()
	}
	if h.isStocked {
		return false
	}
	games := slices.Concat(h.builtIn, h.folderGames())
	rows := make([]store.HouseGame, len(games))
	for i, g := range games {
		rows[i] = g.HouseGame
	}
	versions, err := db.Stock(rows)
	if err != nil && !h.hasFailed {
		h.log.Error("the games on offer stay as they were", "error", err)
	}
	if h.hasFailed = err != nil; h.hasFailed {
		return false
	}
	h.isStocked, h.files = true, map[lobby.VersionID]*shelf.File{}
	for i, g := range games {
		h.files[versions[i].ID] = g.file
	}
	return true
}

func (h *house) scan() {
	stamps := map[string]stamp{}
	for _, path := range shelf.InFolder(h.folder) {
		if stamps[path] = stampOf(path); stamps[path] == h.stamps[path] {
			continue
		}
		g, err := readHouseGame(path)
		if err != nil {
			h.log.Warn("a game is left as it was", "path", path, "error", err)
			continue
		}
		h.log.Info("read a game", "path", path)
		h.inFolder[path], h.isStocked = g, false
	}
	h.stamps = stamps
	for path := range h.inFolder {
		if _, isThere := stamps[path]; !isThere {
			delete(h.inFolder, path)
			h.isStocked = false
		}
	}
}

func readHouseGame(path string) (*houseGame, error) {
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
	return &houseGame{file, store.HouseGame{Origin: lobby.Folder, Text: textOf(file, loaded, source)}}, nil
}

// folderGames names each game by one word, which a command can take. Of two files
// with the same name, the second keeps its extension.
func (h *house) folderGames() []*houseGame {
	var games []*houseGame
	taken := map[string]bool{}
	for _, path := range slices.Sorted(maps.Keys(h.inFolder)) {
		g := *h.inFolder[path]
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
