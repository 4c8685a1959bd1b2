package world_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

func TestMain(m *testing.M) {
	world.BusyGame = func(t *testing.T) *world.Definition {
		t.Helper()
		return gametest.Compile(t, gametest.ReadFile(t, "testdata/busy.gregor"))
	}
	gametest.Main(m)
}

// play runs a game's source through a replay's.
func play(t *testing.T, text, inputs string) *world.State {
	t.Helper()
	state := world.New(gametest.Compile(t, text)).Start(0)
	recorded := replay.Parse(&diag.Source{Text: inputs}, ^game.Keys(0), "", new(diag.List))
	if recorded == nil {
		t.Fatalf("bad replay %q", inputs)
	}
	for input := range recorded.Inputs() {
		keys := input.Keys
		state.Step(world.Input{
			Left: keys.Has(game.Left), Right: keys.Has(game.Right), Jump: keys.Has(game.Jump), Fire: keys.Has(game.Fire),
			Up: keys.Has(game.Up), Down: keys.Has(game.Down), Wait: keys.Has(game.Wait), Dash: keys.Has(game.Dash),
		})
	}
	return state
}

func playFiles(t *testing.T, stem string) *world.State {
	t.Helper()
	return play(t, gametest.ReadFile(t, stem+".gregor"), gametest.ReadFile(t, stem+".replay"))
}

func summary(s *world.State) string {
	return fmt.Sprint(s.Status(), " ", s.Ticks(), " ", s.Level().Name, " ", s.Body().Box.X, " ", s.Body().Box.Y, " ",
		s.Count(world.Health), " ", s.Count(world.Money))
}

// The last column of expected.tsv says whether the original engine agrees.
func TestCases(t *testing.T) {
	for _, row := range gametest.Table(t, "testdata/cases/expected.tsv") {
		t.Run(row["case"], func(t *testing.T) {
			want := strings.Join([]string{row["status"], row["tick"], row["level"], row["x"], row["y"], row["health"], row["money"]}, " ")
			if got := summary(playFiles(t, "testdata/cases/"+row["case"])); got != want {
				t.Errorf("ended as %q, want %q", got, want)
			}
		})
	}
}

func TestCorpusReplaysWin(t *testing.T) {
	corpus := gametest.Corpus(t)
	for _, row := range gametest.Table(t, filepath.Join(corpus, "expected.tsv")) {
		if row["check"] != "ok" {
			continue
		}
		state := playFiles(t, filepath.Join(corpus, strings.TrimSuffix(row["file"], ".gregor")))
		if state.Status() != world.Won || fmt.Sprint(state.Ticks()) != row["replay_wins_at_tick"] {
			t.Errorf("%s ended as %q, want a win at tick %s", row["file"], summary(state), row["replay_wins_at_tick"])
		}
	}
}
