package world_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

func TestASaveThatChangesNothingChangesNoRun(t *testing.T) {
	forGames(t, func(t *rapid.T, def *world.Definition, inputs []world.Input) {
		worlds := [...]*world.World{world.New(def), world.New(def)}
		left, resumed := worlds[0].Start(0), worlds[0].Start(0)
		for tick, input := range inputs {
			if tick%7 == 0 && resumed.Status() == world.Playing {
				resumed = worlds[tick%2].Resume(resumed)
			}
			left.Step(input)
			resumed.Step(input)
			if got, want := snapshotOf(resumed), snapshotOf(left); !got.equal(want) {
				t.Fatalf("after tick %d:\n%v\nwant\n%v", tick+1, got, want)
			}
		}
	})
}

func TestARunGoesOnInAnyOtherGame(t *testing.T) {
	forGames(t, func(rt *rapid.T, def *world.Definition, inputs []world.Input) {
		worlds := [...]*world.World{world.New(def), world.New(generator{rt}.game(t))}
		s := worlds[0].Start(0)
		for tick, input := range inputs {
			if s.Step(input); tick%31 != 0 {
				continue
			}
			s = worlds[tick%2].Resume(s)
			for object, box := range s.Objects(s.Body().Box) {
				if object.Subtype.Kind == world.Terrain && box.Overlaps(s.Body().Box) {
					rt.Fatalf("the player is left in %s", object.Name)
				}
			}
		}
	})
}

// scenery lists all that is in sight but terrain.
func scenery(s *world.State) string {
	var things []string
	for object, box := range s.Objects(everywhere) {
		if object.Subtype.Kind != world.Terrain {
			things = append(things, fmt.Sprint(" ", object.Name, "@", box.X))
		}
	}
	slices.Sort(things)
	return summary(s) + strings.Join(things, "")
}

func TestWhatSurvivesAnEdit(t *testing.T) {
	game := twoLevels("1", `
		Coin: penny: [(one, 300, 50), (two, 1300, 50)]
		Button: lever: [(key, 400, 50)]
		Enemy: spike: [(thorn, 250, 50)]
		Door: vault: [(safe, b, none, 1350, 50)]
		Checks: [IF: (MONEY >= 1) { Platform: Add (bridge, plank, 900, 300, 100) }]`, "")
	const same = "playing 50 a 600 50 1 1 bridge@900 safe@1350 thorn@250 two@1300"
	for _, test := range []struct{ name, from, to, want string }{
		{"a comment", "Player", "// hello\nPlayer", same},
		{"a collected coin moves", "(one, 300", "(one, 800", same},
		{"a collected coin is renamed", "(one,", "(uno,", same},
		{"a new coin takes its name", "(one, 300, 50)", "(one, 800, 50), (uno, 300, 50)", "playing 50 a 600 50 1 1 bridge@900 one@800 safe@1350 thorn@250 two@1300"},
		{"a collected coin goes", "(one, 300, 50), ", "", "playing 50 a 600 50 1 0 bridge@900 safe@1350 thorn@250 two@1300"},
		{"coins are worth more", "value: 1", "value: 5", "playing 50 a 600 50 1 5 bridge@900 safe@1350 thorn@250 two@1300"},
		{"the key is another", "(key, 400, 50)", "(spare, 1000, 50)", "playing 50 a 600 50 1 1 bridge@900 spare@1000 thorn@250 two@1300"},
		{"there is more health", "health: 2", "health: 5", "playing 50 a 600 50 4 1 bridge@900 safe@1350 thorn@250 two@1300"},
		{"there is less health than was lost", "health: 2", "health: 1", same},
		{"a fired check does something else", "plank, 900", "plank, 950", "playing 50 a 600 50 1 1 bridge@950 safe@1350 thorn@250 two@1300"},
		{"a fired check asks for more", ">= 1", ">= 2", "playing 50 a 600 50 1 1 safe@1350 thorn@250 two@1300"},
		{"a new check holds", "Checks: [", "Checks: [IF: (MONEY < 9) { Enemy: Remove (thorn) },", "playing 50 a 600 50 1 1 bridge@900 safe@1350 two@1300"},
		{"terrain is put on the player", "(floor, 0, 0, 1500)", "(floor, 0, 0, 1500), (block, 550, 80, 200)", strings.Replace(same, "600 50", "600 130", 1)},
		{"the level narrows", "width: 2000", "width: 500", strings.Replace(same, "600 50", "400 50", 1)},
		{"the level is renamed", "Level a", "Level first", strings.Replace(same, " a ", " first ", 1)},
		{"the start moves", "player: (100", "player: (200", same},
	} {
		t.Run(test.name, func(t *testing.T) {
			edited := world.New(gametest.Compile(t, strings.Replace(game, test.from, test.to, 1)))
			if got := scenery(edited.Resume(play(t, game, "50 right"))); got != test.want {
				t.Errorf("got  %s\nwant %s", got, test.want)
			}
		})
	}
}

func TestWhereThePlayerResumes(t *testing.T) {
	game := twoLevels("1", "", "")
	for _, test := range []struct{ name, inputs, from, to, want string }{
		{"at a start that has moved", "9 -", "player: (100", "player: (700", "playing 9 a 700 50 2 0"},
		{"at the entrance after a loss", "999 right", "1500", "2000", "playing 157 a 100 50 2 0"},
		{"in the same level when one is put before it", "9 right", "Level a", "Level z { player: (0, 0) width: 500 height: 500 background: none } Level a", "playing 9 a 190 50 2 0"},
	} {
		edited := world.New(gametest.Compile(t, strings.Replace(game, test.from, test.to, 1)))
		if got := summary(edited.Resume(play(t, game, test.inputs))); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestAMazeGoesOnWhileItsPositionFits(t *testing.T) {
	const game = `Maze m { player: (3, 0) mummies: [(0, 1, SCORPION)] map: [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0]] exit: (0, 0, UP) next: win }`
	for _, test := range []struct{ name, from, to, want string }{
		{"a new wall", "[[0", "[[3", "{{4 0} [{1 1}]}"},
		{"a mummy that moved", "(0, 1,", "(2, 1,", "{{4 0} [{2 1}]}"},
		{"a mummy put on the player", "(0, 1,", "(4, 0,", "{{3 0} [{4 0}]}"},
		{"a board that shrank", "0, 0]", "0]", "{{3 0} [{0 1}]}"},
	} {
		edited := world.New(gametest.Compile(t, strings.ReplaceAll(game, test.from, test.to)))
		if got := fmt.Sprint(edited.Resume(play(t, game, "1 right")).Board()); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}
