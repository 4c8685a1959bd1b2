package playtest_test

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/examples"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

func load(tb testing.TB, text string) game.Game {
	tb.Helper()
	source, problems := &diag.Source{Name: "test.gregor", Text: text}, new(diag.List)
	loaded := platformer.Kind.Load(source, problems)
	if loaded == nil {
		tb.Fatal(gametest.Render(source, problems))
	}
	return loaded
}

func playtest(tb testing.TB, text string, options game.PlaytestOptions) game.Playtest {
	tb.Helper()
	found, err := load(tb, text).Solver().Playtest(tb.Context(), options)
	if err != nil || found.Verdict != game.Winnable {
		tb.Fatalf("%v, %v\n%s", found.Verdict, err, text)
	}
	return found
}

func play(t *testing.T, text string, inputs []game.Input) game.Run {
	t.Helper()
	run, _ := load(t, text).Start(game.Setup{})
	for _, input := range inputs {
		run.Step(input)
	}
	return run
}

// drawn returns an edition-2 game on the kit, with a level for each map.
func drawn(declarations string, levels ...string) string {
	text := "Game g: { edition: 2 }\nUse kit\n" + declarations + "\n"
	for i, rows := range levels {
		text += fmt.Sprintf("Level l%d { Map: { rows: [\n\"%s\"] } }\n", i+1, strings.Join(strings.Fields(rows), "\",\n\""))
	}
	return text
}

func testdata(t *testing.T, name string) string {
	t.Helper()
	return gametest.ReadFile(t, "testdata/"+name+".gregor")
}

func TestWindows(t *testing.T) {
	for _, test := range []struct {
		name, text   string
		fewest, most int
		words        string
	}{
		{"an easy gap", testdata(t, "gap200"), 46, 46, "the jump to the right"},
		{"the widest gap", testdata(t, "gap640"), 1, 1, "the jump to the right"},
		{"nothing to time", drawn("", "@..D ####"), 0, 0, ""},
		{"a wide gap, with a long way round", drawn("", "....====....... .H............. .H@...........D ######......###"), 20, 119, ""},
		{"a wide gap, with an air jump to help", drawn("Player p: { airJumps: 1 }", "@..........D ####......##"), 12, 119, ""},
	} {
		found := playtest(t, test.text, game.PlaytestOptions{OnlyRoute: true})
		tightest, _ := found.Window()
		if tightest.Window < test.fewest || tightest.Window > test.most || test.words != "" && tightest.Words != test.words {
			t.Errorf("%s: %+v, want %d to %d ticks for %q", test.name, tightest, test.fewest, test.most, test.words)
		}
		if status := play(t, test.text, found.Inputs).Status(); status != game.Won {
			t.Errorf("%s: the run ends %s", test.name, status)
		}
	}
}

func TestTrapsAreOneForEachCause(t *testing.T) {
	for _, test := range []struct {
		name, text string
		want       []string // the ends of their messages
	}{
		{"none", drawn("", "@.o..o.D ###..###"), nil},
		{"a pit", testdata(t, "softlock-pit"), []string{"come down on the terrain `rock9`"}},
		{"a pit with spikes", drawn("", "@....D ##..## ##..## ##..## ##^.## ######"), nil},
		{"two pits on one floor", drawn("", "@......D ##.##.## ##.##.## ##.##.## ##.##.## ########"), []string{"`ground13`", "`ground13`"}},
		{"a respawn over nothing", testdata(t, "respawn-void"), []string{"certain death once the button `l` is taken"}},
		{"a key spent on the wrong lock", drawn("", "####### .K@k.KD #######"), []string{"set off the terrain `lock1`"}},
		{"a checkpoint past the point of no return", drawn("", "k.@....## ####...## ####...## ####...## ####^F.KD #########"), []string{"the checkpoint `flag1` is reached"}},
		{"a door that leaves the key behind", drawn("", "k.@.D #####", "#### @.KD ####"), []string{"gone through the door `goal1`"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			found := playtest(t, test.text, game.PlaytestOptions{})
			var messages []string
			for _, trap := range found.Traps {
				messages = append(messages, trap.Diagnostic.Message)
				if run := play(t, test.text, trap.Inputs); run.Status() != game.Playing || run.Level() != trap.Level {
					t.Errorf("the replay ends %v", run.Report())
				}
			}
			if !slices.EqualFunc(messages, test.want, strings.HasSuffix) || !found.TrapsRuledOut {
				t.Errorf("found %q, want %q; left open: %q", messages, test.want, found.LeftOpen)
			}
		})
	}
}

func TestSkipsAndNeeds(t *testing.T) {
	text := drawn("", "*...... @.k...D #######", "####### @.*...D #######")
	found := playtest(t, text, game.PlaytestOptions{Needs: []string{"feather", "key1"}})
	var skips []string
	for _, skip := range found.Skips {
		skips = append(skips, fmt.Sprint(skip.Kind, " ", skip.Name, " in ", skip.Level, " ", skip.IsNeeded))
		if status := play(t, text, skip.Inputs).Status(); status != game.Won {
			t.Errorf("the run without %s ends %s", skip.Name, status)
		}
	}
	if want := []string{"button key1 in l1 true", "button feather1 in l1 false"}; !slices.Equal(skips, want) {
		t.Errorf("skips are %q, want %q", skips, want)
	}
	if _, err := load(t, text).Solver().Playtest(t.Context(), game.PlaytestOptions{Needs: []string{"fether"}}); err == nil || !strings.Contains(err.Error(), "`feather`?") {
		t.Errorf("a misspelt need gave %v", err)
	}
}

func TestOneCoreFindsWhatTwoDo(t *testing.T) {
	text := testdata(t, "softlock-pit")
	one := playtest(t, text, game.PlaytestOptions{SolveOptions: game.SolveOptions{OneCore: true}})
	if two := playtest(t, text, game.PlaytestOptions{}); !reflect.DeepEqual(one, two) {
		t.Errorf("one core finds %+v, and two %+v", one, two)
	}
}

func TestAPlaytestThatIsStoppedProvesNothing(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	options := game.PlaytestOptions{SolveOptions: game.SolveOptions{OneCore: true, Progress: func(words string) {
		if strings.HasPrefix(words, "timing") {
			stop()
		}
	}}}
	text := testdata(t, "gap200")
	found, _ := load(t, text).Solver().Playtest(ctx, options)
	if found.TrapsRuledOut || len(found.LeftOpen) < 2 || play(t, text, found.Inputs).Status() != game.Won {
		t.Errorf("found %+v", found)
	}
}

func TestTheFlagshipIsForgiving(t *testing.T) {
	t.Parallel()
	found := playtest(t, maps.Collect(examples.All())["daybreak.gregor"], game.PlaytestOptions{})
	if tightest, _ := found.Window(); tightest.Window < 8 || len(found.Traps) > 0 {
		t.Errorf("its tightest moment is %+v, and it has %d traps", tightest, len(found.Traps))
	}
}
