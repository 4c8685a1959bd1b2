// Package shelf finds games: in files, on standard input and built in. It is
// the one place that lists the kinds of game.
package shelf

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/examples"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/safefile"
	"github.com/gregor-lang/gregor/internal/platformer"
	"github.com/gregor-lang/gregor/internal/platformer/kit"
	"github.com/gregor-lang/gregor/internal/tetris"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/internal/wdl"
)

// kinds lists every language. The first is for files whose name does not say.
var kinds = []game.Kind{platformer.Kind, tetris.Kind, wdl.Kind}

// MaxSize is the size of the largest game file, in bytes.
const MaxSize = 16 << 20

// A File is the source of one game, which may have errors.
type File struct {
	Name    string // of the game: the file's, without folder or extension
	Path    string // empty for a built-in game and for standard input
	BuiltIn bool
	Kind    game.Kind
	Source  *diag.Source

	folder *Folder // nil if there is no Path
}

// Load checks the file. The game is nil if there are errors.
func (f *File) Load() (game.Game, *diag.List) {
	problems := new(diag.List)
	return f.Kind.Load(f.Source, problems), problems
}

// Hash identifies this version of the game and of the files that it uses,
// however their lines end.
func (f *File) Hash() string {
	texts := []string{normalised(f.Source.Text)}
	for _, used := range f.usedSources() {
		texts = append(texts, normalised(used.Text))
	}
	sum := sha256.Sum256([]byte(strings.Join(texts, "\x00"))) // a byte that no source has
	return hex.EncodeToString(sum[:8])
}

func normalised(text string) string {
	return strings.TrimSpace(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text))
}

// Kinds lists every language.
func Kinds() []game.Kind { return slices.Clone(kinds) }

// Languages lists the names that Read takes.
func Languages() []string {
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = kind.Name
	}
	return names
}

// Read reads a game in the named language from standard input.
func Read(stdin io.Reader, language string) (*File, error) {
	kind := slices.Index(Languages(), strings.ToLower(language))
	if kind < 0 {
		return nil, fmt.Errorf("there is no language %q: use %s", language, spelling.Alternatives(Languages(), "or"))
	}
	source, err := diag.Read("<stdin>", stdin, MaxSize)
	if err != nil {
		return nil, fmt.Errorf("cannot read standard input: %w", safefile.Cause(err))
	}
	return &File{Name: "stdin", Kind: kinds[kind], Source: source}, nil
}

// Open reads the file at a path or, if there is none, the built-in game of
// that name.
func Open(name string) (*File, error) {
	source, err := ReadSource(name, MaxSize)
	if err == nil {
		kind, _ := kindOf(name)
		folder := FolderOf(name)
		source.Open = folder.Open
		return &File{Name: gameName(name), Path: name, Kind: kind, Source: source, folder: folder}, nil
	}
	if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, errFolder) {
		return nil, err
	}
	if strings.EqualFold(name, kit.Name) {
		source := &diag.Source{Name: kit.Name, Text: kit.Sampler()}
		return &File{Name: kit.Name, BuiltIn: true, Kind: platformer.Kind, Source: source}, nil
	}
	var known []string
	for _, file := range append(BuiltIn(), Endless()) {
		if strings.EqualFold(name, file.Name) {
			return file, nil
		}
		known = append(known, file.Name)
	}
	return nil, fmt.Errorf("%w%s", err, suggestion(name, known))
}

var errFolder = errors.New("it is a folder, not a file")

// ReadSource reads any text file, with an error that names it.
func ReadSource(path string, limit int32) (source *diag.Source, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot read %s: %w", path, safefile.Cause(err))
		}
	}()
	file, err := OpenFile(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return diag.Read(path, file, limit)
}

// OpenFile opens anything but a folder. Its error gives the cause without the path.
func OpenFile(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, errFolder
	}
	file, err := os.Open(path)
	return file, safefile.Cause(err)
}

// suggestion says what may have been meant by a name that is no game.
func suggestion(name string, builtIn []string) string {
	if inside := InFolder(name); len(inside) > 0 {
		return fmt.Sprintf("; name a game in it, such as %s", inside[0])
	}
	beside := InFolder(filepath.Dir(name))
	guess := spelling.Among(name, slices.Concat(beside, builtIn)...).Word
	if at := slices.IndexFunc(beside, func(path string) bool { return gameName(path) == gameName(name) }); at >= 0 {
		guess = beside[at]
	}
	if guess != "" {
		return fmt.Sprintf("; did you mean %s?", guess)
	}
	return "; the built-in games are " + spelling.Alternatives(builtIn, "and")
}

// BuiltIn returns the games in the binary, in the order of a menu.
func BuiltIn() []*File {
	var files []*File
	for name, text := range examples.All() {
		kind, _ := kindOf(name)
		source := &diag.Source{Name: name, Text: text}
		files = append(files, &File{Name: gameName(name), BuiltIn: true, Kind: kind, Source: source})
	}
	return files
}

// Endless returns the built-in game that is generated as it is played.
func Endless() *File {
	source := &diag.Source{Name: "endless", Text: platformer.EndlessSource}
	return &File{Name: source.Name, BuiltIn: true, Kind: platformer.EndlessKind, Source: source}
}

// InFolder returns the paths of the games in a folder, sorted, or none if it
// cannot be read.
func InFolder(folder string) []string {
	entries, _ := os.ReadDir(folder)
	var paths []string
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		kind, known := kindOf(path)
		if !known || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && claims(kind, path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// claims reports whether a file is a game, where other things have its extension too.
func claims(kind game.Kind, path string) bool {
	if !kind.Shares(path) {
		return true
	}
	source, err := ReadSource(path, MaxSize)
	return err == nil && kind.Claims(source)
}

func kindOf(path string) (kind game.Kind, known bool) {
	for _, kind := range kinds {
		if slices.Contains(kind.Extensions, strings.ToLower(filepath.Ext(path))) {
			return kind, true
		}
	}
	return kinds[0], false
}

func gameName(path string) string {
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}
