package lsp

import (
	"fmt"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/host/safefile"
	"github.com/gregor-lang/gregor/internal/platformer/kit"
	"github.com/gregor-lang/gregor/internal/platformer/loader"
)

// A workspace is the files as the author sees them: the editor's text for those
// that are open, and the disk's for the rest.
type workspace struct {
	client    client
	documents map[string]*document // by URI
}

// pathOf returns "" for a URI that is no file's.
func pathOf(uri string) string {
	parsed, err := url.Parse(uri)
	if err != nil || parsed.Scheme != "file" || parsed.Path == "" {
		return ""
	}
	path := parsed.Path
	if filepath.VolumeName(path[1:]) != "" { // "/c:/games"
		path = path[1:]
	}
	return filepath.Clean(filepath.FromSlash(path))
}

// uriOf keeps the editor's own spelling for a file that is open.
func (w *workspace) uriOf(path string) string {
	if d := w.documentAt(path); d != nil {
		return d.uri
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

func (w *workspace) documentAt(path string) *document {
	for _, d := range w.documents {
		if d.path == path {
			return d
		}
	}
	return nil
}

// all returns the open documents in a fixed order.
func (w *workspace) all() []*document {
	return slices.SortedFunc(maps.Values(w.documents), func(a, b *document) int { return strings.Compare(a.uri, b.uri) })
}

// readGame returns the main file of a game, or nil. Each source is named by its
// path. It calls asked, if that is given, with the path of each file that is used.
func (w *workspace) readGame(path string, asked func(string)) *diag.Source {
	folder := shelf.FolderOf(path)
	open := func(name string) (*diag.Source, error) {
		used := filepath.Join(filepath.Dir(path), filepath.FromSlash(name))
		if asked != nil {
			asked(used)
		}
		if d := w.documentAt(used); d != nil {
			return &diag.Source{Name: used, Text: d.content}, nil
		}
		return folder.Open(name)
	}
	if d := w.documentAt(path); d != nil {
		return &diag.Source{Name: path, Text: d.content, Open: open}
	}
	source, err := shelf.ReadSource(path, shelf.MaxSize)
	if err != nil {
		return nil
	}
	source.Open = open
	return source
}

// mayUseFiles saves parsing most of the games in a folder.
var mayUseFiles = regexp.MustCompile(`(?i)\buse\s+"`)

// gamesUsing returns the main files of the games that use a file, the nearest
// first. A game's files are in its folder or below, so it looks upwards.
func (w *workspace) gamesUsing(path string) []string {
	const mostFolders, mostFiles = 4, 500
	var candidates []string
	for folder, up := filepath.Dir(path), 0; up < mostFolders; folder, up = filepath.Dir(folder), up+1 {
		candidates = append(candidates, shelf.InFolder(folder)...)
	}
	candidates = candidates[:min(len(candidates), mostFiles)]
	for _, d := range w.all() {
		candidates = append(candidates, d.path)
	}

	var users []string
	seen, isUsed := map[string]bool{path: true}, map[string]bool{}
	for _, candidate := range candidates {
		if seen[candidate] || !strings.EqualFold(filepath.Ext(candidate), ".gregor") {
			continue
		}
		seen[candidate] = true
		source := w.readGame(candidate, nil)
		if source == nil || !mayUseFiles.MatchString(source.Text) {
			continue
		}
		for _, used := range loader.Uses(source) {
			isUsed[used.Name] = true
			if used.Name == path {
				users = append(users, candidate)
			}
		}
	}
	return slices.DeleteFunc(users, func(user string) bool { return isUsed[user] })
}

// kitPath returns a copy of the kit on disk, for an editor to show.
func kitPath() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("there is nowhere to put a copy of the kit: %w", err)
	}
	path := filepath.Join(cache, "gregor", "kit.gregor")
	if old, err := os.ReadFile(path); err == nil && string(old) == kit.Sampler() {
		return path, nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return "", err
	}
	return path, safefile.Write(path, []byte(kit.Sampler()))
}
