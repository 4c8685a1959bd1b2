package solve

import (
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

const drawnCast = `Player hero: { speed: 1  health: 1 }
Terrain rock: { colour: none  image: none }
Enemy spike: { behaviour: STILL  speed: 0  colour: none  image: none }
Coin gem: { value: 1  image: none }
Door arch: { key: none  image: none }
Level one { background: none  Map: {
legend: [("#", rock), ("x", spike), ("o", gem), ("A", arch, win, win), ("N", arch, two, none)]
`

func TestTheCauseIsShownWhereItLies(t *testing.T) {
	for _, c := range []struct{ name, rows, rest, message, label, at string }{
		{"a walled-in door", ".....#### .....#A.# @....#### #########", "", "is out of reach", "in the way", "####"},
		{"a low roof", "############ @..........A ####...#####", "", "the longest jump to `rock3` falls 130 short", "never stands", "#####"},
		{"a floor just behind a wall", "..#... ..#... ..#... ..#... ..#..A @.#### ###...", "", "the highest jump at `rock1` is 300 too low", "never stands", "#"},
		{"cells for units", "@..... ######", "Door: arch: [(out, win, win, 5, 1)]", "it is buried in `rock1`", "inside", "######"},
		{"a deadly tunnel", "######## @..x...A ########", "", "no run gets there", "killed by this enemy", "x"},
		{"a door in the way", "######## @..N...A ########", "", "no run gets there", "go through it", "N"},
		{"a gate that shuts", "######## @..o...A ########", "Checks: [IF: (MONEY > 0) { Terrain: Add (gate, rock, 600, 100, 100) }]", "no run", "shuts the way", "(gate, rock, 600, 100, 100)"},
		{"a trap", "######## @..o...A ########", "Checks: [IF: (MONEY > 0) { Game: Lose }]", "no run", "are lost", "IF: (MONEY > 0) { Game: Lose }"},
	} {
		t.Run(c.name, func(t *testing.T) {
			text := drawnCast + `rows: ["` + strings.ReplaceAll(c.rows, " ", `", "`) + `"] } ` + c.rest + ` }
				Level two { player: (0, 0)  width: 100  height: 100  background: none }`
			result := solved(t, gametest.Compile(t, text), game.SolveOptions{})
			if result.Verdict != game.Unwinnable || len(result.Diagnostics[0].Related) == 0 {
				t.Fatalf("%+v", result)
			}
			d := result.Diagnostics[0]
			label := d.Related[0]
			if !strings.Contains(d.Message, c.message) || !strings.Contains(label.Text, c.label) || text[label.Span.Start:label.Span.End] != c.at {
				t.Errorf("%q, with %q at %q", d.Message, label.Text, text[label.Span.Start:label.Span.End])
			}
		})
	}
}

func TestTheSmallestMissIsBlamedOnceForAllBehindIt(t *testing.T) {
	def := gametest.Compile(t, drawn("", `
		.................#......
		==...............#......
		.................#.o.o..
		.......@.........#.ooo.D
		########################`))
	result := solved(t, def, game.SolveOptions{All: true})
	if len(result.Diagnostics) != 1 || len(result.Unreachable) != 6 {
		t.Fatalf("%d diagnostics for %d things: %s", len(result.Diagnostics), len(result.Unreachable), said(result))
	}
	for _, want := range []string{"the highest jump at `ground1` is 100 too low", "for the same reason, no run gets to the coin `coin1`"} {
		if !strings.Contains(said(result), want) {
			t.Errorf("%q lacks %q", said(result), want)
		}
	}
}

func TestAKeyThatLosesIsADeadEnd(t *testing.T) {
	text := drawn("Button brass: { symbol: \"b\" }  Door gate: { symbol: \"G\"  key: brass }", ".@.b..g.....G #############")
	text = strings.Replace(text, "} }\n", "} Checks: [IF: (brass) { Game: Lose }] }\n", 1)
	if why := said(solved(t, gametest.Compile(t, text), game.SolveOptions{Work: 100_000})); !strings.Contains(why, "sets off a check that loses") {
		t.Error(why)
	}
}
