package arcade

import (
	"errors"
	"fmt"
	"image"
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
	"github.com/gregor-lang/gregor/internal/platformer/daily"
	"github.com/gregor-lang/gregor/internal/platformer/pack"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// The catalogue holds the games that the arcade offers itself: those built in, and those
// in the operator's folder.
type catalogue struct {
	folder string // or empty
	log    *slog.Logger

	mutex     sync.Mutex
	builtIn   []*ownGame
	daily     []*ownGame                  // one, once it has been made
	stamps    map[string]map[string]stamp // for each of the folder's files: of it, and of those that it uses
	inFolder  map[string]*ownGame         // the last good text of each of those
	isStored  bool                        // the store knows of all that
	hasFailed bool                        // to tell it, which has been logged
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
// A long one ends with a sentence, if any does early enough.
func summarise(description string) string {
	const mostLetters = 400
	paragraph, _, _ := strings.Cut(strings.TrimSpace(description), "\n\n")
	whole := plain.Line(strings.Join(strings.Fields(paragraph), " "))
	start := fmt.Sprintf("%.*s", mostLetters, whole)
	if end := max(strings.LastIndex(start, ". "), strings.LastIndex(start, "! "), strings.LastIndex(start, "? ")); start != whole && end > 0 {
		return start[:end+1]
	}
	return start
}

// file returns the file of a version that the catalogue offers now, or nil.
func (c *catalogue) file(version lobby.VersionID) *shelf.File {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.files[version]
}

// setDaily replaces the daily level, from the next refresh on.
func (c *catalogue) setDaily(source []byte) error {
	g, err := loadOwnGame(daily.FileName, source, lobby.BuiltIn)
	if err != nil {
		return err
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.daily, c.isStored = []*ownGame{g}, false
	return nil
}

// dailyOf returns the version of the daily level that is on offer, if it is of a date.
func (c *catalogue) dailyOf(date string) (lobby.VersionID, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for version, file := range c.files {
		if len(c.daily) > 0 && file == c.daily[0].file && strings.Contains(c.daily[0].Description, date) {
			return version, true
		}
	}
	return 0, false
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
	games := slices.Concat(c.builtIn[:1], c.daily, c.builtIn[1:], c.folderGames())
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
	stamps := map[string]map[string]stamp{}
	for _, path := range shelf.InFolder(c.folder) {
		stamps[path] = c.stamps[path]
		if stamps[path] != nil && areCurrent(stamps[path]) {
			continue
		}
		stamps[path] = map[string]stamp{path: stampOf(path)}
		g, parts, err := readOwnGame(path)
		maps.Copy(stamps[path], parts)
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

func areCurrent(stamps map[string]stamp) bool {
	for path, before := range stamps {
		if stampOf(path) != before {
			return false
		}
	}
	return true
}

// readOwnGame packs a game that uses other files, since a version must stand alone.
// It returns the stamps of those files, even with an error.
func readOwnGame(path string) (g *ownGame, parts map[string]stamp, err error) {
	file, err := shelf.Open(path)
	if err != nil {
		return nil, parts, err
	}
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, parts, err
	}
	parts = map[string]stamp{}
	for _, used := range file.UsedPaths() {
		parts[used] = stampOf(used)
	}
	if len(parts) > 0 {
		if loaded, problems := file.Load(); loaded == nil {
			return nil, parts, firstError(file, problems)
		}
		source = []byte(pack.Source(file.Source, func(string) image.Image { return nil }))
	}
	g, err = loadOwnGame(filepath.Base(path), source, lobby.Folder)
	if err != nil {
		return nil, parts, err
	}
	g.file.Path = path // so that it has the images beside it
	return g, parts, nil
}

func loadOwnGame(fileName string, source []byte, origin lobby.Origin) (*ownGame, error) {
	file, err := shelf.Named(fileName, source)
	if err != nil {
		return nil, err
	}
	loaded, problems := file.Load()
	if loaded == nil {
		return nil, firstError(file, problems)
	}
	return &ownGame{file: file, OwnGame: store.OwnGame{Origin: origin, Text: textOf(file, loaded.Description(), source)}}, nil
}

func firstError(file *shelf.File, problems *diag.List) error {
	for _, r := range diag.Records(file.Source, problems) {
		if r.Severity == diag.Error.String() {
			return fmt.Errorf("%s:%d: %s", filepath.Base(r.File), r.Line, r.Message)
		}
	}
	return errors.New("it has errors")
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
