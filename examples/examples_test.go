package examples_test

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/platformer/maze"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

func TestEveryGameIsBuiltInCleanAndWon(t *testing.T) {
	paths, _ := filepath.Glob("*.gregor")
	programs, _ := filepath.Glob("*.tetris")
	adventures, _ := filepath.Glob("*.wdl")
	paths = slices.Concat(paths, programs, adventures)
	if len(shelf.BuiltIn()) != len(paths) {
		t.Errorf("%d games are built in, of %v", len(shelf.BuiltIn()), paths)
	}
	for _, file := range shelf.BuiltIn() {
		t.Run(file.Name, func(t *testing.T) {
			loaded, problems := file.Load()
			if shown, _ := problems.Shown(); len(shown) > 0 {
				t.Fatal(gametest.Render(file.Source, problems))
			}
			if loaded.Description() == "" {
				t.Error("no description")
			}
			others, _ := filepath.Glob(file.Name + "-*.replay")
			for _, path := range append(others, file.Name+".replay") {
				wins(t, file, loaded, path)
			}
		})
	}
}

func wins(t *testing.T, file *shelf.File, loaded game.Game, path string) game.Run {
	t.Helper()
	source, problems := &diag.Source{Name: path, Text: gametest.ReadFile(t, path)}, new(diag.List)
	recorded := replay.Parse(source, loaded.Keys(), file.Hash(), problems)
	if recorded == nil {
		t.Fatal(gametest.Render(source, problems))
	}
	run, err := loaded.Start(recorded.Setup)
	if err != nil {
		t.Fatal(err)
	}
	for input := range recorded.Inputs() {
		run.Step(input)
	}
	if loaded.IsEndless() {
		if fault := game.Finish(run); fault != nil || run.Status() != game.Lost || run.Rank().Count < 5 {
			t.Errorf("%s: %s, %v", path, run.Report(), fault)
		}
	} else if run.Status() != game.Won {
		t.Errorf("%s: %s", path, run.Report())
	}
	return run
}

func TestTheQuarryUsesEveryFeatureOfPlatformLevels(t *testing.T) {
	text, classicKinds := gametest.ReadFile(t, "quarry.gregor"), schema.Kinds[:schema.Zone.Kind]
	words := []string{"STILL", "FOLLOW", "HEALTH", "MONEY", " AND ", " OR ", " < ", " <= ", " > ", " >= ", " == "}
	for _, typ := range append([]*schema.Type{schema.Player, schema.Level, schema.Sprite}, classicKinds...) {
		words = append(words, "\n"+typ.Name+" ")
		for _, property := range typ.Properties {
			if property.Required {
				words = append(words, " "+property.Name+": ")
			}
		}
	}
	for _, kind := range classicKinds {
		words = append(words, kind.Name+":\n", kind.Name+": Add", kind.Name+": Remove")
	}
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("%q is not used", word)
		}
	}
	if levels := gametest.Compile(t, text).Levels; len(levels) != 3 {
		t.Errorf("%d levels", len(levels))
	}
}

func TestTheTombRisesInPar(t *testing.T) {
	var pars []int
	for i, level := range gametest.Compile(t, gametest.ReadFile(t, "tomb.gregor")).Levels {
		m := level.Maze
		pars = append(pars, len(maze.Solve(m, m.Start(), maze.QuickEffort).Turns))
		if isSmall := m.Columns == 6 && m.Rows == 6 && len(m.Mummies) == 1; isSmall != (i < 6) {
			t.Errorf("%s is %d by %d, with %d mummies", level.Name, m.Columns, m.Rows, len(m.Mummies))
		}
	}
	if len(pars) != 8 || pars[0] == 0 || !slices.IsSorted(pars) {
		t.Errorf("the pars are %v", pars)
	}
}

func TestEveryStarOfDaybreakCanBeFound(t *testing.T) {
	file, err := shelf.Open("daybreak")
	if err != nil {
		t.Fatal(err)
	}
	loaded, _ := file.Load()
	report, _ := json.Marshal(wins(t, file, loaded, "daybreak-stars.replay").Report())
	if !strings.Contains(string(report), `"stars":8`) {
		t.Errorf("the run ends as %s", report)
	}
}
