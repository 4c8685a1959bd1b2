package assist

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

const declarations = `Player p: { speed: 1  health: 1 }
Terrain rock: { colour: #804020  image: none }
Coin red: { value: 1  colour: Gold  image: none }
Door gate: { key: none  image: none }
Button lever: { image: none }
Level yard {
    player: (100, 50)  width: 2000  height: 900  background: none
    Door: gate: [(west, hall, west, 100, 50), (east, win, win, 500, 50)]
}
`

const hall = `Level hall {
    player: (100, 50)  width: 2000  height: 900  background: none
    Door: gate: [(west, yard, west, 500, 50)]
    Coin: red: [(gem, 1, 2)]
`

// atCursor analyses a text in which "|" marks an offset.
func atCursor(text string) (*File, int32) {
	return Analyse(&diag.Source{Text: strings.Replace(text, "|", "", 1)}, 0), int32(strings.Index(text, "|"))
}

func TestCompletionKnowsItsContextInAHalfWrittenFile(t *testing.T) {
	const levelWords = "Terrain Platform Enemy Door Coin Button Zone Map Checks ON EVERY Var"
	const values = "HEALTH MONEY SCORE LIVES TIME ENEMIES DEATHS self yes no none PLAYER COUNT NOT"
	for typed, want := range map[string]string{
		"Pl|":         "Game Player Level Maze Sprite Tune Weapon Terrain Platform Enemy Door Coin Button Zone Use Const Var Action",
		"Coin |":      "",
		"Coin c: { |": "value colour image size speed like symbol hidden path poses ON EVERY Var",
		"Coin c: { COLOR: red  v|  image: none }":                          "value size speed like symbol hidden path poses ON EVERY Var",
		"Enemy e: { behaviour: |":                                          "STILL FOLLOW PATROL WALK HOP none",
		"Door d: { key: l|\n" + hall:                                       "lever none",
		"Coin c: { // |":                                                   "",
		"Maze m { mummies: [(1, 1), (0, 0, |":                              "WHITE RED SCORPION",
		"Coin c: { value: (\nLevel l { |":                                  "player width height title music background backdrop " + levelWords,
		hall + "Terrain: |":                                                "rock",
		hall + "|\n}":                                                      "red title music backdrop " + levelWords,
		hall + "Door: gate: [(a, |":                                        "yard hall win",
		hall + "Door: gate: [(a, yard, |":                                  "west east none",
		hall + "Door: gate: [(a, hall, w|, 1, 1)":                          "west a none",
		hall + `Map: { legend: [("x", |`:                                   "rock red gate lever",
		hall + "Checks: [ IF: (lever AND (|":                               "lever " + values,
		hall + "Checks: [ IF: (MONEY > 1 |":                                "AND OR",
		hall + "Checks: [ IF: (lever) { Game: |":                           "Win Lose Goto",
		hall + "Checks: [ IF: (lever) { Coin: Remove (|":                   "gem",
		hall + "Checks: [ IF: (lever) { Coin: Add (c, |":                   "red",
		hall + "Checks: [ IF: (lever) { Door: Add (d, gate, 1, 2, yard, |": "west east none",
		"Use |":             "kit",
		"Coin c: { like: |": "red none",
		"Const A = 1 Var b = 2 Coin c: { value: |":    "A none",
		"Const A = 1 Coin c: { value: (2 * |":         "A lever " + values,
		"Tune t: { } Level l { music: |":              "t none",
		"Level l { backdrop: [(|":                     strings.Join(schema.Scenery, " "),
		"Coin c: { poses: [(|":                        strings.Join(schema.PoseNames, " "),
		"Coin c: { ON |":                              "start touch leave land bump use shot defeat",
		"Coin c: { ON touch { PLAYER.|":               "x y speed jump hop gravity inertia airJumps dash wallJump weapon",
		"Coin c: { ON touch { MONEY = self.|":         "x y",
		"Coin c: { EVERY 5 { FOR t IN |":              "rock red gate lever c",
		"Coin c: { ON touch { FOR t IN red { Hide (|": "t self rock red gate lever c",
		"Coin c: { ON touch { Goto (yard, |":          "west east none",
		"Action a (n: |":                              "Number Speed Truth Text Thing Weapon",
		"Var g = 0 Action a (n: Number) { IF (yes) { Var gone = 1 } Var b = 1  b = |": "n b g lever " + values,
	} {
		f, offset := atCursor(declarations + typed)
		completions, _ := f.Complete(offset)
		var got []string
		for _, c := range completions {
			got = append(got, c.Word)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s\ngives %q, want %q", strings.TrimPrefix(typed, hall), got, want)
		}
	}
}

func TestRenameFollowsScopesAndRefusesWhatWouldBreak(t *testing.T) {
	f, offset := atCursor(declarations + strings.Replace(hall, "yard, west", "yard, west|", 1) + "}")
	edits, err := f.Rename(offset, "arch")
	text, _ := diag.Apply(f.source.Text, [][]diag.Edit{edits})
	if err != nil || !strings.Contains(text, "(arch, hall, west,") || !strings.Contains(text, "(west, yard, arch,") {
		t.Errorf("%v:\n%s", err, text)
	}
	for _, name := range []string{"east", "none", "two words", ""} {
		if _, err := f.Rename(offset, name); err == nil {
			t.Errorf("renamed to %q", name)
		}
	}
}

func TestHover(t *testing.T) {
	for word, want := range map[string]string{
		"health": "the hits that it takes to die", "Coin": "`(name, x, y)`", "500": "**x** in `(name, exit level",
		"gate: [": "Door gate: { key: none  image: none }\n```\nDoor subtype, declared on line 4",
	} {
		f, offset := atCursor(strings.Replace(declarations, word, "|"+word, 1))
		if got, _ := f.Hover(offset); !strings.Contains(got, want) {
			t.Errorf("%s: %s", word, got)
		}
	}
}

func TestOnlyColoursWhereColoursBelongGetASwatch(t *testing.T) {
	f, _ := atCursor(declarations + hall)
	var got string
	for _, swatch := range f.Swatches() {
		got += fmt.Sprint(f.source.Slice(swatch.Span), swatch.Colour, " ")
	}
	if got != "#804020{128 64 32 255} Gold{255 215 0 255} " {
		t.Error(got)
	}
}

func askEverything(t *testing.T, text string, offset int32) {
	t.Helper()
	f := Analyse(&diag.Source{Text: text}, 0)
	f.Hover(offset)
	f.References(offset, true)
	f.Definition(offset)
	f.Swatches()
	_, _ = f.Rename(offset, "other") // it may well be refused
	if _, replaced := f.Complete(offset); replaced.End != offset || replaced.Start > offset {
		t.Errorf("at %d, completion replaces %v", offset, replaced)
	}
	for _, h := range f.Outline() {
		if h.NameSpan.Start < h.Span.Start || h.NameSpan.End > h.Span.End {
			t.Errorf("%+v has its name outside it, which editors refuse", h)
		}
	}
	var end int32
	for _, mark := range f.Marks() {
		if mark.Span.Start < end {
			t.Errorf("%v overlaps the last mark", mark)
		}
		end = mark.Span.End
	}
}

func TestAGameCanBeTypedFromStartToEnd(t *testing.T) {
	text := gametest.ReadFile(t, "../../../../examples/quarry.gregor")
	for end := 0; end < len(text); end += 7 {
		askEverything(t, text[:end], int32(end))
	}
}

func TestTheKitCanBeTypedFromStartToEnd(t *testing.T) {
	text := "Use kit\n" + gametest.ReadFile(t, "../../../platformer/kit/kit.gregor")
	for end := 0; end < len(text); end += 23 {
		askEverything(t, text[:end], int32(end))
	}
}

const scripted = `Game g: { }
Use kit
Const GAP = 2 * 200 // the widest jump
Var rung = 0
// Takes money.
Action pay (amount: Number) { Var left = MONEY - amount  MONEY = left  Say ("{rung} rings") }
Zone bell: { symbol: "b"  ON touch { rung += 1  pay (GAP)  PLAYER.airJumps = 1 } }
Terrain wall: { like: ice }
Level l { Map: { rows: ["....H", "@bsDH", "####"] } }
`

func TestHoverShowsTypesAndComments(t *testing.T) {
	for word, want := range map[string]string{
		"GAP)": "Const GAP: Number = 400\n```\nthe widest jump", "rung +": "Var rung: Number", "rung}": "Var rung: Number",
		"pay (G": "Action pay (amount: Number)\n```\nTakes money.", "amount  M": "amount: Number", "left  S": "Var left: Number",
		"Say": "Say (text: Text)", "touch": "when contact with the player begins", "airJumps": "PLAYER.airJumps: Number",
		"ice": "Slippery ground", "sDH": "throws whoever lands on it", `H", "#`: "Zone ladder",
	} {
		f, offset := atCursor(strings.Replace(scripted, word, "|"+word, 1))
		if got, _ := f.Hover(offset); !strings.Contains(got, want) {
			t.Errorf("%s: %s", word, got)
		}
	}
}

func TestRenameFollowsScriptsAndRefusesCapture(t *testing.T) {
	f, offset := atCursor(strings.Replace(scripted, "rung +", "|rung +", 1))
	edits, err := f.Rename(offset, "chimes")
	if text, _ := diag.Apply(scripted, [][]diag.Edit{edits}); text != strings.ReplaceAll(scripted, "rung", "chimes") {
		t.Errorf("%v:\n%s", err, text)
	}
	for _, name := range []string{"amount", "left", "MONEY", "GAP", "ice"} {
		if _, err := f.Rename(offset, name); err == nil {
			t.Errorf("renamed to %q", name)
		}
	}
	f, offset = atCursor(strings.Replace(scripted, "ice", "|ice", 1))
	if _, err := f.Rename(offset, "frost"); err == nil || !strings.Contains(err.Error(), "the kit") {
		t.Error(err)
	}
}

func TestCompletionOffersTheKitsParts(t *testing.T) {
	f, offset := atCursor(strings.Replace(scripted, "like: ice", "like: |", 1))
	completions, _ := f.Complete(offset)
	at := slices.IndexFunc(completions, func(c Completion) bool { return c.Word == "brick" })
	if at < 0 || !strings.Contains(completions[at].Help, "breaks") {
		t.Errorf("%v", completions)
	}
}

func FuzzQuestions(f *testing.F) {
	f.Add(declarations+hall+"Checks: [ IF: (lever) { Coin: Remove (gem) } ]", uint16(300))
	f.Add(scripted, uint16(200))
	f.Fuzz(func(t *testing.T, text string, offset uint16) {
		askEverything(t, text, int32(int(offset)%(len(text)+1)))
	})
}
