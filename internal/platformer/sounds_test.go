package platformer

import (
	"slices"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
)

func startSounding(t *testing.T, text string) game.Run {
	t.Helper()
	loaded := Kind.Load(&diag.Source{Text: text}, new(diag.List))
	if loaded == nil {
		t.Fatal("it has errors")
	}
	run, err := loaded.Start(game.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestEachMechanicHasItsSound(t *testing.T) {
	for _, c := range []struct {
		under string
		keys  game.Keys
		want  game.Sounds
	}{
		{"s", 0, game.SpringSound},
		{"g", 0, game.StompSound},
		{"w", 0, game.SplashSound},
		{"F", 0, game.CheckpointSound},
		{"z", 0, game.MessageSound},
		{".", game.Dash, game.DashSound},
	} {
		run := startSounding(t, `Game g: { edition: 2 } Use kit Player p: { dash: 100 } Zone z: { symbol: "z" ON touch { Say ("hi") } }
			Level l { Map: { rows: [".@..", "....", ".`+c.under+`..", "####"] } }`)
		var heard game.Sounds
		for range 30 {
			run.Step(game.Input{Keys: c.keys})
			heard |= run.Sounds()
		}
		if heard&c.want == 0 {
			t.Errorf("over %q, %b was heard, and not %b", c.under, heard, c.want)
		}
	}
}

func TestTunesFollowTheLevelAndItsScripts(t *testing.T) {
	run := startSounding(t, `Game g: { edition: 2 music: slow } Use kit
		Tune slow: { tempo: 60 notes: ["C4"] } Tune fast: { tempo: 200 notes: ["D4"] }
		Level one { Map: { rows: ["@D", "##"] } ON start { Play (fast) Play (Coin) } }
		Level two { music: fast Map: { rows: ["@...D", "#####"] } }`)
	run.Step(game.Input{})
	tunes := run.Tunes()
	if tunes.Music.Tempo != 60 || len(tunes.Effects) != 2 || !slices.Equal(tunes.Effects[0].Voices, []string{"D4"}) || len(tunes.Effects[1].Voices) == 0 {
		t.Errorf("at the start: %+v", tunes)
	}
	for range 10 {
		run.Step(game.Input{Keys: game.Right})
	}
	if tunes := run.Tunes(); tunes.Music.Tempo != 200 || len(tunes.Effects) != 0 {
		t.Errorf("in %s: %+v", run.Level(), tunes)
	}
}
