package sema_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

func drawn(more string, rows ...string) string {
	return declarations + `Terrain ice: { colour: white image: none } Level l { background: none ` + more + ` Map: {
		legend: [("#", rock), ("█", rock), ("~", ice), ("=", plank), ("o", gem), ("!", lever), ("g", goblin), ("D", gate, win, win)]
		rows: ["` + strings.Join(rows, `", "`) + `"] } }`
}

func TestAMapIsLoweredToWhatCouldBeListed(t *testing.T) {
	for _, test := range []struct {
		name, more string
		rows       []string
		want       string // the start, the size, and each object with the text that drew it
	}{
		{
			"each kind has its place in a cell", "", []string{"o ==", "@!gD.", "##~~█"},
			"{0 100} 500×300 gem1{35 235 30 30}o plank1{200 275 200 25}== lever1{125 125 50 50}! goblin1{200 100 110 100}g " +
				"gate1{300 100 110 170}D rock1{0 0 200 100}## ice1{200 0 200 100}~~ rock2{400 0 100 100}█",
		},
		{"two characters for one subtype merge", "", []string{"@", "#█#"}, "{0 100} 300×200 rock1{0 0 300 100}#█#"},
		{"a row's end does not merge with the next", "", []string{"@#", "..#"}, "{0 100} 300×200 rock1{100 100 100 100}# rock2{200 0 100 100}#"},
		{"a no-break space is empty", "", []string{"\u00a0@"}, "{100 0} 200×100"},
		{"the side shifts a door", "", []string{"@D"}, "{0 0} 200×170 gate1{90 0 110 170}D"},
		{"unless the level is wider", "width: 900", []string{"@D"}, "{0 0} 900×170 gate1{100 0 110 170}D"},
		{"terrain shifts an enemy", "", []string{"@g#"}, "{0 0} 300×100 goblin1{90 0 110 100}g rock1{200 0 100 100}#"},
		{"a platform does not", "", []string{"@g="}, "{0 0} 300×100 goblin1{100 0 110 100}g plank1{200 75 100 25}="},
		{"terrain a row up shifts only a door", "", []string{"..#.#", "@D.g."},
			"{0 0} 500×200 rock1{200 100 100 100}# rock2{400 100 100 100}# gate1{90 0 110 170}D goblin1{300 0 110 100}g"},
		{"listed terrain shifts too", "Terrain: ice: [(wall, 204, 60, 100)]", []string{"@g."},
			"{0 0} 304×110 wall{204 60 100 50}(wall, 204, 60, 100) goblin1{94 0 110 100}g"},
	} {
		text := drawn(test.more, test.rows...)
		level := gametest.Compile(t, text).Levels[0]
		got := fmt.Sprint(level.Start, " ", level.Width, "×", level.Height)
		for _, o := range level.Objects {
			got += fmt.Sprint(" ", o.Name, o.Box, text[o.Origin.Start:o.Origin.End])
		}
		expect(t, test.name, got, test.want)
	}
}

func TestLimitsOfMapsAndMazes(t *testing.T) {
	row := "[" + strings.Repeat("0,", 65) + "]"
	for want, text := range map[string]string{
		"a million cells each way": drawn("", "@"+strings.Repeat(".", 1_000_000)),
		"a million objects":        drawn("", "@"+strings.Repeat("o", 600_000), strings.Repeat("o", 600_000)),
		"the limit of 64 by 64":    "Maze m { player: (0, 0) exit: (0, 0, UP) map: [" + row + "] }",
	} {
		_, problems := gametest.Check(&diag.Source{Text: text})
		if shown, _ := problems.Shown(); len(shown) != 1 || !strings.Contains(shown[0].Message, want) {
			t.Errorf("want %q, got %v", want, shown)
		}
	}
}
