package workshop

import (
	"image"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

func TestMain(m *testing.M) { gametest.Main(m) }

// startOf starts a built-in game, after an edit.
func startOf(t rapid.TB, name string, edit ...string) game.Editable {
	file, err := shelf.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	file.Source.Text = strings.NewReplacer(edit...).Replace(file.Source.Text)
	loaded, _ := file.Load()
	run, err := loaded.Start(game.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	return run.Extras().Editable
}

func TestARewindFindsEveryMomentAsItWas(t *testing.T) {
	pyramid, _ := shelf.Open("pyramid")
	loaded, _ := pyramid.Load()
	start, levels := startOf(t, "pyramid"), len(loaded.Levels())
	rapid.Check(t, func(t *rapid.T) {
		run, inputs := start.Copy(), new(replay.Replay)
		var history history
		history.Mark(run)
		moments := []string{run.Report().String()} // by tick
		alter := func() {
			history.Mark(run)
			moments[run.Ticks()] = run.Report().String()
		}
		t.Repeat(map[string]func(*rapid.T){
			"play": func(t *rapid.T) {
				input := game.Input{Keys: game.Keys(rapid.IntRange(0, 63).Draw(t, "keys"))}
				for range rapid.IntRange(1, 400).Draw(t, "ticks") {
					if run.Status() == game.Playing {
						inputs.Append(input)
						run.Step(input)
						moments = append(moments, run.Report().String())
					}
				}
			},
			"teleport": func(t *rapid.T) {
				run.GoTo(rapid.IntRange(0, levels-1).Draw(t, "level"))
				run.Teleport(image.Pt(rapid.IntRange(-5, 3000).Draw(t, "x"), rapid.IntRange(-5, 900).Draw(t, "y")))
				alter()
			},
			"aid": func(t *rapid.T) {
				run.Aid(game.Aids{NoDamage: rapid.Bool().Draw(t, "no damage"), Fly: rapid.Bool().Draw(t, "fly")})
				alter()
			},
			"rewind": func(t *rapid.T) {
				tick := max(run.Ticks()-rapid.IntRange(1, 300).Draw(t, "back"), 0)
				history.Rewind(run, tick, inputs)
				inputs, moments = inputs.Cut(tick), moments[:tick+1]
				if got := run.Report().String(); got != moments[tick] {
					t.Fatalf("got  %s\nwant %s", got, moments[tick])
				}
			},
		})
	})
}

func TestARewindPastAnEditStaysInTheEditedGame(t *testing.T) {
	old, inputs := startOf(t, "tutorial"), new(replay.Replay)
	var history history
	history.Mark(old)
	for range 50 {
		inputs.Append(game.Input{Keys: game.Right})
		old.Step(game.Input{Keys: game.Right})
	}
	run := startOf(t, "tutorial", "scout: { speed: 1 ", "scout: { speed: 2 ")
	run.Adopt(old)
	history.Mark(run)

	history.Rewind(run, 10, inputs)
	run.Step(game.Input{Keys: game.Right})
	if got, want := run.Report().String(), "tick 11 in meadow: x 220, y 50, health 3, money 0"; !strings.Contains(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}
