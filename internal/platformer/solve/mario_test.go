package solve_test

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/importer"
	"github.com/gregor-lang/gregor/internal/platformer/solve"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

// marioLevels imports the corpus's levels of the Mario AI Framework.
func marioLevels(tb testing.TB) map[string]*world.Definition {
	tb.Helper()
	paths, _ := filepath.Glob(filepath.Join(gametest.Corpus(tb), "..", "mario", "*.txt"))
	format, err := importer.FormatFor("mario", "")
	if err != nil || len(paths) == 0 {
		tb.Fatal("no levels to import: ", err)
	}
	levels := map[string]*world.Definition{}
	for _, path := range paths {
		imported, err := format.Import(importer.Input{Path: path, Text: gametest.ReadFile(tb, path)})
		if err != nil {
			tb.Fatal(err)
		}
		levels[filepath.Base(path)] = gametest.Compile(tb, imported.Text)
	}
	return levels
}

// Two generated levels end with a gap of 16 cells or more, which is proved too wide.
func TestMarioLevelsAreWonOrProvedUnwinnable(t *testing.T) {
	var lost []string
	for name, def := range marioLevels(t) {
		switch verdict := solve.Solved(t, def, game.SolveOptions{Work: 500_000}).Verdict; {
		case verdict == game.Unwinnable && !strings.HasPrefix(name, "original"):
			lost = append(lost, name)
		case verdict != game.Winnable:
			t.Errorf("%s is %s", name, verdict)
		}
	}
	if len(lost) > 2 {
		t.Errorf("these are unwinnable: %v", lost)
	}
}

// One operation is one level. With -benchtime 100x, that is each of them once.
func BenchmarkMario(b *testing.B) {
	levels := marioLevels(b)
	names := slices.Sorted(maps.Keys(levels))
	solve.MeasureVerdicts(b, 0, func(number int) *world.Definition { return levels[names[number%len(names)]] })
}
