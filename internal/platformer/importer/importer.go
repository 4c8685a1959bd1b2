// Package importer turns other tools' levels into a .gregor game on the kit.
//
// Each format has a reader (mario.go, ldtk.go, tiled.go) that draws kit parts
// on the grids of a draft. The editors name their layers and things freely, so
// a matcher (match.go) finds the part that each name stands for. Last, the
// draft is written as source (write.go), with a note of all that was left out.
package importer

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer"
	"github.com/gregor-lang/gregor/internal/platformer/format"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
)

// MaxSize is the size of the largest file that is read, in bytes.
const MaxSize = 64 << 20

// A Format is one kind of file that can be imported.
type Format struct {
	Name       string   // as given to --from
	Extensions []string // that need no --from
	read       func(*draft, Input) error
}

// Formats lists them all.
var Formats = []Format{
	{"mario", nil, readMario},
	{"ldtk", []string{".ldtk", ".ldtkl"}, readLDtk},
	{"tiled", []string{".tmx", ".tmj"}, readTiled},
}

// FormatFor returns the format of that name or, with no name, of a file's extension.
func FormatFor(name, path string) (Format, error) {
	var names []string
	for _, f := range Formats {
		hasExtension := slices.Contains(f.Extensions, strings.ToLower(filepath.Ext(path)))
		if strings.EqualFold(name, f.Name) || name == "" && hasExtension {
			return f, nil
		}
		names = append(names, f.Name)
	}
	if name == "" {
		return Format{}, fmt.Errorf("the name %s does not tell the format: add --from %s", path, spelling.Alternatives(names, "or"))
	}
	return Format{}, fmt.Errorf("there is no format %s: use %s", plain.Quote(name), spelling.Alternatives(names, "or"))
}

// An Input is a file to import.
type Input struct {
	Path, Text string

	// Overrides say which part a name in the file stands for: "Chest=prize".
	Overrides []string

	// ReadFile reads a level, tileset or template that the file refers to.
	ReadFile func(path string) (string, error)
}

// beside resolves a path that a file gives relative to itself.
func beside(file, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(file), filepath.FromSlash(path))
}

// A Result is an imported game.
type Result struct {
	Text string

	// Each of these is a list of phrases for the author.
	Matched []string // which part each name was taken for
	Added   []string // what a game needs and the file lacked
	LeftOut []string
}

// Import reads a file of this format.
func (f Format) Import(input Input) (*Result, error) {
	matcher, err := newMatcher(input.Overrides)
	if err != nil {
		return nil, err
	}
	d := &draft{matcher: matcher, title: strings.TrimSuffix(filepath.Base(input.Path), filepath.Ext(input.Path))}
	if err := f.read(d, input); err != nil {
		return nil, err
	}
	if err := matcher.checkOverridesUsed(); err != nil {
		return nil, err
	}
	result := &Result{Matched: d.matched.phrases(), Added: d.added.phrases(), LeftOut: d.leftOut.phrases()}
	result.Text, err = finish(d.write(filepath.Base(input.Path), result.LeftOut))
	return result, err
}

// finish checks and formats a game. A huge level can go past a limit of the language.
func finish(text string) (string, error) {
	source, problems := &diag.Source{Text: text}, new(diag.List)
	if platformer.Kind.Load(source, problems) != nil {
		formatted, _ := format.Source(source, problems) // it has no errors
		return formatted, nil
	}
	shown, _ := problems.Shown()
	first := slices.IndexFunc(shown, func(d diag.Diagnostic) bool { return d.Severity == diag.Error })
	return "", fmt.Errorf("the game would not pass the checker: %s", shown[first].Message)
}
