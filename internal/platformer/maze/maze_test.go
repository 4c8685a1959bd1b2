package maze_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gregor-lang/gregor/internal/platformer/maze"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

func TestMain(m *testing.M) { gametest.Main(m) }

func compile(tb testing.TB, text string) *world.Maze {
	tb.Helper()
	return gametest.Compile(tb, text).Levels[0].Maze
}

func outcome(m *world.Maze, turns []world.Direction) world.Status {
	board, status := m.Start(), world.Playing
	for _, turn := range turns {
		if status == world.Playing {
			status = m.Turn(&board, turn, nil)
		}
	}
	return status
}

func TestParOfTheCorpus(t *testing.T) {
	folder := filepath.Join(gametest.Corpus(t), "..", "mazes")
	for _, row := range gametest.Table(t, filepath.Join(folder, "expected.tsv")) {
		m := compile(t, gametest.ReadFile(t, filepath.Join(folder, row["file"])))
		turns := maze.Solve(m, m.Start(), maze.QuickEffort).Turns
		if fmt.Sprint(len(turns)) != row["fewest_turns"] || outcome(m, turns) != world.Won {
			t.Errorf("%s: got %v, want a win in %s", row["file"], turns, row["fewest_turns"])
		}
	}
}

// fewestTurns tries every list of turns, and remembers nothing.
func fewestTurns(m *world.Maze, board world.Board, most int) int {
	best := most + 1
	for turn := world.Stay; turn <= world.Left && most > 0; turn++ {
		next := board.Clone()
		switch m.Turn(&next, turn, nil) {
		case world.Won:
			return 1
		case world.Playing:
			best = min(best, 1+fewestTurns(m, next, most-1))
		case world.Lost:
		}
	}
	return best
}

func TestSolutionsAreShortest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(high int) int { return rapid.IntRange(0, high).Draw(t, "n") }
		m := &world.Maze{Columns: 4, Rows: 3, Player: world.Cell{Column: number(2)}, Exit: world.Cell{Column: number(3), Row: 2}, ExitSide: world.Down}
		for range m.Columns * m.Rows {
			m.Walls = append(m.Walls, world.Direction(number(4)).Wall())
		}
		for range 1 + number(1) {
			m.Mummies = append(m.Mummies, world.Mummy{Cell: world.Cell{Column: 3, Row: number(2)}, Kind: world.MummyKind(number(2))})
		}
		const most = 7
		got, want := maze.Solve(m, m.Start(), maze.QuickEffort), fewestTurns(m, m.Start(), most)
		if isLong := got.Outlook == maze.Hopeless || len(got.Turns) > most; isLong != (want > most) || !isLong && len(got.Turns) != want {
			t.Errorf("got %+v, want %d turns", got, want)
		}
	})
}

func TestAMazeTooLargeToSearchSaysSo(t *testing.T) {
	row := "[" + strings.Repeat("0, ", 64) + "],"
	m := compile(t, "Maze m { player: (0, 0) exit: (63, 63, DOWN) map: ["+strings.Repeat(row, 64)+"] }")
	if got := maze.Solve(m, m.Start(), 1000); got.Outlook != maze.TooLarge || got.Boards > 1005 {
		t.Errorf("with little effort: %+v", got)
	}
	if got := maze.Solve(m, m.Start(), maze.QuickEffort); len(got.Turns) != 127 {
		t.Errorf("with enough: %+v", got)
	}
}

func TestGeneratedMazesKeepTheirPromises(t *testing.T) {
	for _, recipe := range []maze.Recipe{
		{Columns: 3, Rows: 3, Mummies: []world.MummyKind{world.Red}},
		{Columns: 6, Rows: 6, Mummies: []world.MummyKind{world.White}, Par: 15},
		{Columns: 9, Rows: 5, Mummies: []world.MummyKind{world.White, world.Red, world.Scorpion}, Par: 20},
	} {
		sources := map[string]bool{}
		for seed := range uint64(10) {
			generated, turns, err := maze.Generate(recipe, seed)
			if err != nil {
				t.Fatal(recipe, err)
			}
			source := maze.Source(generated, "m", "win")
			sources[source] = true
			if again, _, _ := maze.Generate(recipe, seed); maze.Source(again, "m", "win") != source {
				t.Errorf("seed %d gave two mazes", seed)
			}

			m := compile(t, source)
			empty := *m
			empty.Mummies = nil
			walk := maze.Solve(&empty, empty.Start(), maze.QuickEffort).Turns
			shortest := maze.Solve(m, m.Start(), maze.QuickEffort).Turns
			if outcome(m, turns) != world.Won || !slices.Equal(turns, shortest) || len(turns) < recipe.Par || outcome(m, walk) != world.Lost ||
				m.Columns != recipe.Columns || m.Rows != recipe.Rows || len(m.Mummies) != len(recipe.Mummies) {
				t.Errorf("%+v gave par %d, and a walk of %d:\n%s", recipe, len(turns), len(walk), source)
			}
		}
		if len(sources) < 10 {
			t.Errorf("%+v gave only %d mazes", recipe, len(sources))
		}
	}
}

func TestImpossibleRecipesAreRefused(t *testing.T) {
	white := []world.MummyKind{world.White}
	for want, recipe := range map[string]maze.Recipe{
		"from 3 to 16 cells":   {Columns: 2, Rows: 6, Mummies: white},
		"from 1 to 6 mummies":  {Columns: 6, Rows: 6},
		"found no 3 by 3 maze": {Columns: 3, Rows: 3, Mummies: white, Par: 100},
	} {
		if _, _, err := maze.Generate(recipe, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v", recipe, err)
		}
	}
}

// With -benchtime 1000x, this is a thousand mazes, each played to its win.
func BenchmarkGenerate(b *testing.B) {
	var seed uint64
	var turns int
	for b.Loop() {
		seed++
		m, solution, err := maze.Generate(maze.Recipe{Columns: 6, Rows: 6, Mummies: []world.MummyKind{world.White}, Par: 15}, seed)
		if err != nil || len(solution) < 15 || outcome(m, solution) != world.Won {
			b.Fatal("seed", seed, err, solution)
		}
		turns += len(solution)
	}
	b.ReportMetric(float64(turns)/float64(seed), "turns/maze")
}
