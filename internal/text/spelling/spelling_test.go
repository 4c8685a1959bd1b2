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
		{"Level1", "level2 level1", Guess{"level1", true, true}},
		{"gobiln", "gold goblin", Guess{"goblin", true, true}},
		{"gobln", "goblin", Guess{"goblin", true, true}},
		{"ÉPÉE", "épée", Guess{"épée", true, true}},
		{"Behavoir", "speed behaviour", Guess{"behaviour", true, false}},
		{"level3", "level1 level2", Guess{"level1", false, false}},
		{"level12", "level21", Guess{"level21", true, false}},
		{"doorB", "doorA", Guess{"doorA", true, false}},
		{"gates", "gate", Guess{"gate", true, false}},
		{"dragon", "goblin slime", Guess{}},
		{"x", "y", Guess{}},
		{strings.Repeat("a", 65), strings.Repeat("a", 64), Guess{}},
	} {
		if got := Among(test.word, strings.Fields(test.candidates)...); got != test.want {
			t.Errorf("%s among %s: got %+v, want %+v", test.word, test.candidates, got, test.want)
		}
	}
}
