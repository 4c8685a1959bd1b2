package starter_test

import (
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/platformer"
	"github.com/gregor-lang/gregor/internal/platformer/maze"
	"github.com/gregor-lang/gregor/internal/platformer/starter"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

type options = map[string]string

func write(name string, seed uint64, given options) (string, error) {
	for _, s := range starter.All {
		if s.Name == name {
			values := options{}
			for _, option := range s.Options {
				values[option.Name] = option.Default
			}
			maps.Copy(values, given)
			return s.Write(seed, values)
		}
	}
	panic("no starter " + name)
}

// flawless writes a starter that must be formatted, described and free of warnings.
func flawless(t *testing.T, name string, seed uint64, given options) (string, game.Game) {
	t.Helper()
	text, err := write(name, seed, given)
	if err != nil {
		t.Fatal(name, seed, given, err)
	}
	source, problems := &diag.Source{Name: name, Text: text}, new(diag.List)
	loaded := platformer.Kind.Load(source, problems)
	if shown, _ := problems.Shown(); len(shown) > 0 {
		t.Fatal(gametest.Render(source, problems))
	}
	if formatted, _ := platformer.Kind.Format(source, problems); formatted != text || loaded.Description() == "" {
		t.Fatalf("not formatted, or not described:\n%s", text)
	}
	return text, loaded
}

func TestDrawnStartersAreWonInAnyColours(t *testing.T) {
	for _, name := range []string{"platformer", "shooter"} {
		texts := map[string]bool{}
		for seed := range uint64(4) {
			text, loaded := flawless(t, name, seed, nil)
			texts[text] = true
			source := &diag.Source{Text: gametest.ReadFile(t, "testdata/"+name+".replay")}
			run, _ := loaded.Start(game.Setup{})
			for input := range replay.Parse(source, loaded.Keys(), "", new(diag.List)).Inputs() {
				run.Step(input)
			}
			if run.Status() != game.Won {
				t.Errorf("%s: %s", name, run.Report())
			}
		}
		if len(texts) != 4 {
			t.Errorf("four seeds gave %d of %s", len(texts), name)
		}
	}
}

func TestMazesAreAsOrderedAndWon(t *testing.T) {
	keys := map[world.Direction]game.Keys{world.Up: game.Up, world.Right: game.Right, world.Down: game.Down, world.Left: game.Left}
	for _, test := range []struct {
		given                       options
		columns, rows, mummies, par int
	}{
		{nil, 6, 6, 1, 12},
		{options{"size": "3"}, 3, 3, 1, 6},
		{options{"size": "9X4", "mummies": "Red, scorpion", "par": "20"}, 9, 4, 2, 20},
		{options{"size": "8", "mummies": "6"}, 8, 8, 6, 16},
	} {
		for seed := range uint64(5) {
			text, loaded := flawless(t, "maze", seed, test.given)
			m := gametest.Compile(t, text).Levels[0].Maze
			turns := maze.Solve(m, m.Start(), maze.QuickEffort).Turns
			run, _ := loaded.Start(game.Setup{})
			for _, turn := range turns {
				key, isStep := keys[turn]
				if !isStep {
					key = game.Wait
				}
				run.Step(game.Input{Keys: key})
			}
			if run.Status() != game.Won || len(turns) < test.par || m.Columns != test.columns || m.Rows != test.rows || len(m.Mummies) != test.mummies {
				t.Errorf("%v gave %s in:\n%s", test.given, run.Report(), text)
			}
		}
	}
}

func TestAMazeSaysHowToGetItAgain(t *testing.T) {
	text, _ := flawless(t, "maze", 7, options{"size": "5x4", "mummies": "2"})
	said := options{}
	for _, flag := range regexp.MustCompile(`--(\w+) (\S+)`).FindAllStringSubmatch(text, -1) {
		said[flag[1]] = flag[2]
	}
	if again, _ := write("maze", 7, said); again != text || said["seed"] != "7" {
		t.Errorf("%v gave:\n%s", said, again)
	}
}

func TestWrongOptionsAreExplained(t *testing.T) {
	for want, given := range map[string]options{
		`such as 8x6, not "8 by 6"`:         {"size": "8 by 6"},
		"from 3 to 16 cells":                {"size": "-4x999999999999"},
		`white, red and scorpion, not "re"`: {"mummies": "red,re"},
		"from 1 to 6 mummies":               {"mummies": "0"},
		`small count or a list`:             {"mummies": "99999999999"},
		`above 0, or auto, not "-1"`:        {"par": "-1"},
	} {
		if _, err := write("maze", 1, given); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v", given, err)
		}
	}
}
