package inspect_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer"
	"github.com/gregor-lang/gregor/internal/platformer/kit"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/tools/inspect"
)

const bell = `Game g: { edition: 2 }
Use kit
Var rung = 0
Action ring (times: Number) { WAIT 5  rung += times }
Zone bell: { symbol: "b"  ON touch { ring (2 * 3)  Say ("{rung}") } }
Level l { Map: { rows: ["@...b.B.D", "#########"] } }
`

func TestSteppingThroughAHandlerGoesIntoCallsAndPastWaits(t *testing.T) {
	e := explore(t, platformer.Kind, bell)
	e.Begin(slices.IndexFunc(e.Walks, func(walk game.Walk) bool { return walk.Name == "run" }))
	var said []string
	for _, step := range e.Recording.Recorded {
		text, _, _ := strings.Cut(step.Text, ": p")
		said = append(said, fmt.Sprint(step.Depth, " ", text))
	}
	for _, want := range []string{
		"0 start `bell: ON touch` in level `l`, for `bell1`", "1 [] Push 6", "2 [5] Wait", "2 [0 6] Add", `1 [6] Say 0 ("{}")`,
		"0 start `brick: ON bump` in level `l`, for `brick1` (in kit:",
	} {
		at := slices.IndexFunc(said, func(text string) bool { return strings.HasPrefix(text, want) })
		if at < 0 {
			t.Fatalf("no step %s in what is left:\n%s", want, strings.Join(said, "\n"))
		}
		said = said[at:]
	}

	e.GoTo(slices.IndexFunc(e.Recording.Recorded, func(step game.Step) bool { return strings.Contains(step.Text, "Add") }))
	var state []string
	for _, panel := range e.Recording.Panels {
		for _, item := range panel.Items {
			state = append(state, e.Describe(item))
		}
	}
	const want = "times = 6|rung = 0|TIME = 6|HEALTH = 1|MONEY = 0|ENEMIES = 0|SCORE = 0|6|0|ring at 4|bell: ON touch at 1"
	if got := strings.Join(state, "|"); got != want || e.Source.Slice(e.Selection) != "rung += times" {
		t.Errorf("at %q the panels show\n%s, want\n%s", e.Source.Slice(e.Selection), got, want)
	}
}

// Whatever is made from another file has no span in this one.
func TestEveryItemAndStepStaysInTheMainFile(t *testing.T) {
	open := func(string) (*diag.Source, error) {
		return &diag.Source{Name: "parts.gregor", Text: `Zone pond: { symbol: "p"  water: yes  ON leave { Goto (far, none) } }
			Level far { Map: { rows: ["@pp", "#p#", "###"] } }  Maze m { map: ["#####", "#@.W.", "#####"] }`}, nil
	}
	for _, text := range []string{bell, gametest.Scripted, `Use "parts.gregor"` + "\n" + bell, `Use "parts.gregor"`, kit.Sampler()} {
		e, err := inspect.Explore(platformer.Kind, &diag.Source{Text: text, Open: open})
		if err != nil {
			t.Fatal(err)
		}
		for _, pane := range e.Panes {
			for _, item := range pane.Items {
				e.Describe(item)
				if !e.Source.Holds(item.Span.End) || item.Kind == "" {
					t.Fatalf("%s has %+v", pane.Name, item)
				}
			}
		}
		for walk := range e.Walks {
			e.Begin(walk)
			for step := 0; step < len(e.Recording.Recorded); step += 1 + len(e.Recording.Recorded)/100 {
				e.GoTo(step)
				if !e.Source.Holds(e.Selection.End) {
					t.Fatalf("%s has %+v", e.Recording.Name, e.Recording.Step)
				}
			}
		}
	}
}
