package wdl

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

const awkwardItems = `
  - { id: salt and pepper, in: shed, actions: [action: TAKE] }
  - { id: Dr. No, in: shed, actions: [action: TAKE] }
  - { id: v1.2, in: shed, actions: [action: TAKE] }
  - { id: now then, in: shed, actions: [action: TAKE] }
  - { id: "Zoë’s pâté", in: shed, actions: [action: TAKE] }
  - { id: "Zoë’s pâte", in: shed, actions: [action: TAKE] }
  - { id: egg, in: shed, actions: [{ action: SAUTÉ, effects: [{ id: egg, attribute: in inventory, value: yes }] }] }
  - { id: peg, in: shed, actions: [{ action: PUT, on: blue pot, effects: [{ id: peg, attribute: in inventory, value: yes }] }] }
  - { id: pin, in: shed, actions: [{ action: PUT, on: blue pot, effects: [{ id: pin, attribute: in inventory, value: yes }] }] }
  - { id: stove, in: yard, actions: [{ action: TURNON, effects: [{ id: stove, attribute: in inventory, value: yes }] }] }
  - { id: lamp, in: yard, actions: [{ action: TURNON, effects: [{ id: lamp, attribute: in inventory, value: yes }] }] }
`

// outcome is the room, the commands counted and what is carried.
func outcome(r *run) string {
	state := r.Report().(report)
	return strings.TrimSpace(fmt.Sprintf("%s %d %s", state.Room, r.Commands(), strings.Join(state.Inventory, ", ")))
}

func TestOrdinaryTyping(t *testing.T) {
	shed := mustLoad(t, gametest.ReadFile(t, "testdata/shed.wdl")+awkwardItems)
	for lines, want := range map[string]string{
		"take pot|red":                      "shed 2 red pot",
		"take pot|the blue one":             "shed 2 blue pot",
		"take pot|pot|second":               "shed 3 blue pot",
		"take pot|both":                     "shed 3 red pot, blue pot",
		"take pot|blue and red":             "shed 3 blue pot, red pot",
		"take pot|n|red":                    "yard 3",
		"take pot|take rake":                "shed 2 rake",
		"take pot; red":                     "shed 2 red pot",
		"take pot and rake then n|red":      "yard 4 red pot, rake",
		"take|map":                          "shed 2 map",
		"take|north":                        "yard 2",
		"take|north star":                   "shed 2 north star",
		"pick up|pot|red":                   "shed 3 red pot",
		"take|rake and map":                 "shed 3 rake, map",
		"take|i|rake":                       "shed 3",
		"rake|take":                         "shed 2 rake",
		"put peg|pot|blue":                  "shed 3 peg",
		"put peg|in the blue pot":           "shed 2 peg",
		"n. e":                              "lane 2",
		"n.e.":                              "lane 2",
		"n, e":                              "lane 2",
		"n and e":                           "lane 2",
		"go north and then go east. w":      "lane 2",
		"take rake and map":                 "shed 2 rake, map",
		"take the rake, hat, and map":       "shed 3 rake, Bob's hat, map",
		"take rake and go north":            "yard 2 rake",
		"take rake and north":               "yard 2 rake",
		"take rake and north star and n":    "yard 3 rake, north star",
		"take rake and drop it":             "shed 2",
		"take jack in the box and rake":     "shed 2 jack in the box, rake",
		"take rake and rope with hook":      "shed 2 rake, rope with hook",
		"put peg and pin in blue pot":       "shed 2 peg, pin",
		"n|turn lamp and stove on":          "yard 3 lamp, stove",
		"take all pots":                     "shed 2 red pot, blue pot",
		"take all pots|drop all but red":    "shed 3 red pot",
		"take all pots, except for the red": "shed 1 blue pot",
		"take all except unicorn":           "shed 1",
		"take all|drop all except rake, map and pots then n": "yard 25 rake, red pot, blue pot, map, salt and pepper, Dr. No, v1.2, now then, Zoë’s pâté, Zoë’s pâte",
		"take salt and pepper and dr. no. take v1.2":         "shed 3 salt and pepper, Dr. No, v1.2",
		"take now then then n":                               "yard 2 now then",
		"take Bob’s hat":                                     "shed 1 Bob's hat",
		"take bobs hat":                                      "shed 1 Bob's hat",
		"take ‘bobs’":                                        "shed 1 Bob's hat",
		"‘take cafe menu’":                                   "shed 1 café menu",
		"take oilcan":                                        "shed 1 oil-can",
		"take zoe's pate|last":                               "shed 2 Zoë’s pâte",
		"take pâté":                                          "shed 1 Zoë’s pâté",
		"saute egg":                                          "shed 1 egg",
		"... and then":                                       "shed 1",
	} {
		if r := shed.play(strings.Split(lines, "|")...); outcome(r) != want {
			t.Errorf("%q ends with %q, want %q:\n%v", lines, outcome(r), want, r.Report())
		}
	}
}

func playReplay(t *testing.T, loaded adventureGame, text string) (*run, *replay.Replay) {
	t.Helper()
	parsed := replay.Parse(&diag.Source{Text: text}, 0, "abc", new(diag.List))
	r := loaded.play()
	for input := range parsed.Inputs() {
		r.Step(input)
	}
	return r, parsed
}

func TestARecordingOfTheFirstReleaseKeepsItsResultAndCanBeContinued(t *testing.T) {
	shed := mustLoad(t, gametest.ReadFile(t, "testdata/shed.wdl"))
	r, recorded := playReplay(t, shed, "gregor-replay 1\ngame abc\ntake pot\nred\nn. e\ntake bobs hat\ntake rake and map\nn\n")
	if got := outcome(r); got != "yard 6" {
		t.Errorf("it ends with %q", got)
	}
	recorded.Append(game.Input{Line: "typing 2"})
	recorded.Append(game.Input{Line: "s. take bobs hat"})
	r, _ = playReplay(t, shed, recorded.String())
	if outcome(r) != "shed 9 Bob's hat" {
		t.Errorf("%s ends with %q", recorded, outcome(r))
	}
	r, _ = playReplay(t, shed, "n. e")
	if r.Status() != game.Won {
		t.Error("a replay that was written by hand is read strictly")
	}
}

// A record must not be beaten by putting commands on one line.
func TestNoLineChangesMoreThanItIsCountedFor(t *testing.T) {
	shed := mustLoad(t, gametest.ReadFile(t, "testdata/shed.wdl")+awkwardItems)
	words := strings.Fields("take take drop put turn on in all except but and and then . , ; n s pot red both rake map the it g peg salt pepper for ’ -")
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		r := shed.play()
		for range 6 {
			line := make([]string, 1+random.IntN(7))
			for i := range line {
				line[i] = words[random.IntN(len(words))]
			}
			commands, carried := r.Commands(), r.Inventory()
			r.Step(game.Input{Line: strings.Join(line, " ")})
			gained := slices.DeleteFunc(r.Inventory(), func(item *adventure.Item) bool { return slices.Contains(carried, item) })
			if counted := r.Commands() - commands; counted < max(len(gained), 1) {
				t.Fatal(r.Report())
			}
		}
	}
}

func TestEveryVersionOfYAMLOneIsRead(t *testing.T) {
	shed := gametest.ReadFile(t, "testdata/shed.wdl")
	for _, prologue := range []string{"%YAML 1.2\n---\n# A shed.\n", "# A shed.\r\n\r\n%YAML  1.2 # so\r\n---\r\n", "%TAG ! tag:x,2000:\n%YAML 1.1\n---\n"} {
		if got := mustLoad(t, prologue+shed+"...\n%YAML 1.2\n---\n").Description(); got != "A shed." {
			t.Errorf("after %q, the description is %q", prologue, got)
		}
	}
}
