package platformer

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
)

func TestAReportHasDeathsAndTheTopLevelVariables(t *testing.T) {
	loaded := load(&diag.Source{Text: `Game g: { edition: 2 }
		Player p: { dash: 300 }
		Var gems = 2  Var pace = 0.5  Var isOpen = yes  Var word = "a b"
		Terrain rock: { symbol: "#" }
		Level pit { Var own = 1  Map: { rows: ["@.....", "#....."] } }`}, new(diag.List))
	run, err := loaded.Start(game.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	for !run.Player().HasDied && run.Ticks() < 100 {
		run.Step(game.Input{Keys: game.Dash & loaded.Keys()})
	}
	data, err := json.Marshal(run.Report())
	if want := `"lives":0,"score":0,"deaths":1,"vars":{"gems":2,"isOpen":true,"pace":0.5,"word":"a b"}}`; err != nil || !strings.HasSuffix(string(data), want) {
		t.Errorf("the JSON is %s, %v", data, err)
	}
	if want := `deaths 1, score 0, gems = 2, pace = 0.5, isOpen = yes, word = "a b"`; !strings.HasSuffix(run.Report().String(), want) {
		t.Errorf("the text is %s", run.Report())
	}
}
