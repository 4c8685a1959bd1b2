package spelling

import (
	"strings"
	"testing"
)

func TestNearest(t *testing.T) {
	for _, test := range []struct {
		word, candidates string
		want             Guess
	}{
		{"Level1", "level2 level1", Guess{Word: "level1", Alone: true, Slip: true}},
		{"gobiln", "gold goblin", Guess{Word: "goblin", Alone: true, Slip: true}},
		{"gobln", "goblin", Guess{Word: "goblin", Alone: true, Slip: true}},
		{"ÉPÉE", "épée", Guess{Word: "épée", Alone: true, Slip: true}},
		{"Behavoir", "speed behaviour", Guess{Word: "behaviour", Alone: true, Slip: false}},
		{"level3", "level1 level2", Guess{Word: "level1", Alone: false, Slip: false}},
		{"level12", "level21", Guess{Word: "level21", Alone: true, Slip: false}},
		{"doorB", "doorA", Guess{Word: "doorA", Alone: true, Slip: false}},
		{"gates", "gate", Guess{Word: "gate", Alone: true, Slip: false}},
		{"dragon", "goblin slime", Guess{}},
		{"x", "y", Guess{}},
		{strings.Repeat("a", 65), strings.Repeat("a", 64), Guess{}},
	} {
		got := Among(test.word, strings.Fields(test.candidates)...)
		got.isClose = false
		if got != test.want {
			t.Errorf("%s among %s: got %+v, want %+v", test.word, test.candidates, got, test.want)
		}
	}
}

func TestIsSure(t *testing.T) {
	for word, want := range map[string]bool{"helth": true, "heelth": true, "DASH": true, "cash": false, "wealthy": false, "xyzzy": false} {
		if got := Among(word, "health", "dash").IsSure(); got != want {
			t.Errorf("a guess at %s is sure: %v", word, got)
		}
	}
}
