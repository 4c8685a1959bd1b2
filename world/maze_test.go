package world_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

func TestCorpusMazesAreWonAtTheListedTurn(t *testing.T) {
	folder := filepath.Join(gametest.Corpus(t), "..", "mazes")
	for _, row := range gametest.Table(t, filepath.Join(folder, "expected.tsv")) {
		state := playFiles(t, filepath.Join(folder, strings.TrimSuffix(row["file"], ".gregor")))
		if turns, _ := state.Turns(); state.Status() != world.Won || fmt.Sprint(turns) != row["fewest_turns"] {
			t.Errorf("%s is %s at turn %d, want a win at %s", row["file"], state.Status(), turns, row["fewest_turns"])
		}
	}
}

func TestTheRulesOfATurn(t *testing.T) {
	const open = "[[0,0,0,0,0], [0,0,0,0,0], [0,0,0,0,0], [0,0,0,0,0]]"
	for _, test := range []struct{ name, mummies, walls, inputs, want string }{
		{"a tick with no key is no turn", "(4, 3)", open, "3 -\n1 jump", "playing 0 {{0 0} [{4 3}]}"},
		{"a white mummy goes across first", "(4, 3)", open, "1 wait", "playing 1 {{0 0} [{2 3}]}"},
		{"a red one down or up", "(4, 3, RED)", open, "1 wait", "playing 1 {{0 0} [{4 1}]}"},
		{"a scorpion takes one step", "(4, 3, SCORPION)", open, "1 wait", "playing 1 {{0 0} [{3 3}]}"},
		{"a bump spends the turn", "(4, 3)", open, "1 left", "playing 1 {{0 0} [{2 3}]}"},
		{"up beats down, and down beats right", "", open, "1 down right\n1 up down\n1 right wait", "playing 3 {{1 0} []}"},
		{"a neighbour's wall blocks", "", "[[0, 4]]", "1 right", "playing 1 {{0 0} []}"},
		{"a blocked mummy tries the other way", "(2, 1)", "[[0,0,0], [0,2,0]]", "1 wait", "playing 1 {{0 0} [{1 0}]}"},
		{"but never goes round", "(2, 0)", "[[0,2,0], [0,0,0]]", "9 wait", "playing 9 {{0 0} [{2 0}]}"},
		{"mummies share a cell", "(4, 0), (3, 0, SCORPION)", open, "1 wait", "playing 1 {{0 0} [{2 0} {2 0}]}"},
		{"a first step catches", "(1, 0)", open, "1 wait", "lost 1 {{0 0} [{0 0}]}"},
		{"so does walking into one", "(1, 0)", open, "1 right", "lost 1 {{1 0} [{1 0}]}"},
		{"the exit is open whatever its code", "(1, 0)", "[[15, 0]]", "1 up\n5 wait", "won 1 {{0 0} [{1 0}]}"},
		{"leaving comes before the mummies", "(1, 0)", open, "1 up", "won 1 {{0 0} [{1 0}]}"},
	} {
		s := play(t, "Maze m { player: (0, 0) exit: (0, 0, UP) mummies: ["+test.mummies+"] map: "+test.walls+" }", test.inputs)
		turns, _ := s.Turns()
		if got := fmt.Sprint(s.Status(), " ", turns, " ", s.Board()); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

const crossover = "Player p: { speed: 1 health: 3 lives: 2 }" + subtypes + `
	Level a { player: (100, 50) width: 2000 height: 900 background: none
		Terrain: rock: [(floor, 0, 0, 2000)] Coin: penny: [(c, 200, 50)] Enemy: spike: [(s, 200, 50)]
		Door: gate: [(in, first, none, 400, 50), (out, win, win, 1500, 50)] }
	Maze first { player: (0, 0) mummies: [(3, 0)] map: [[0, 0, 0, 0]] exit: (0, 0, LEFT) next: second }
	Maze second { player: (0, 0) map: [[0], [0]] exit: (0, 1, DOWN) next: (a, out) }`

func TestMazesKeepMoneyHealthAndLives(t *testing.T) {
	const in = "26 right\n"
	for inputs, want := range map[string]string{
		in:                     "first {{0 0} [{3 0}]} x 0 health 2 money 1 lives 2",
		in + "1 left\n2 down":  "a {{0 1} []} x 1500 health 2 money 1 lives 2",
		in + "2 wait":          "first {{0 0} [{3 0}]} x 0 health 3 money 1 lives 1",
		in + "2 wait\n1 left":  "second {{0 0} []} x 0 health 3 money 1 lives 1",
		in + "4 wait\n1 right": "first {{0 0} [{0 0}]} x 0 health 3 money 1 lives 0",
	} {
		s := play(t, crossover, inputs)
		got := fmt.Sprint(s.Level().Name, " ", s.Board(), " x ", s.Body().Box.X,
			" health ", s.Count(world.Health), " money ", s.Count(world.Money), " lives ", s.Count(world.Lives))
		if got != want {
			t.Errorf("after %q: got %s, want %s", inputs, got, want)
		}
	}
}

func TestACopyOfAMazeGoesItsOwnWay(t *testing.T) {
	source := play(t, crossover, "26 right")
	source.Clone().Step(world.Input{Wait: true})
	if got := fmt.Sprint(source.Board()); got != "{{0 0} [{3 0}]}" {
		t.Errorf("the source moved to %s", got)
	}
}
