package wdl

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

// found lists diagnostics as "CODE line:column".
func found(text string) []string {
	_, source, problems := checkText(text)
	var places []string
	for _, record := range diag.Records(source, problems) {
		places = append(places, fmt.Sprintf("%s %d:%d", record.Code, record.Line, record.Column))
	}
	return places
}

func TestEveryFaultIsFoundInOneRunHoweverLinesEnd(t *testing.T) {
	text := `ROOMS:
  - { id: café, short_desc: “Ça va”, long_desc: x, connections: [{ to: cafe, direction: N }] }
  - { id: CAFÉ, short_dsc: [a], long_desc: ` + strings.Repeat("é", 501) + ` }
GAME: { start: Café, intro: [a], end: nowhere }
NPCS: NULL
`
	want := []string{
		"W109 2:72", "W111 2:89", "W403 3:11", "W110 3:11", "W406 3:17", "W112 3:44",
		"W402 4:1", "W401 4:16", "W107 4:29", "W109 4:39", "W403 4:39", "W408 5:1", "W403 1:1",
	}
	slices.Sort(want)
	for _, ending := range []string{"\n", "\r\n", "\r"} {
		if got := slices.Sorted(slices.Values(found(strings.ReplaceAll(text, "\n", ending)))); !slices.Equal(got, want) {
			t.Errorf("with %q: got %v, want %v", ending, got, want)
		}
	}
}

func TestSyntaxErrorsNameTheirCause(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := range 12 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 9))
	}
	for text, want := range map[string]string{
		"":                                          "W108 1 no sections",
		"GAME:\n - start: a\n\tintro: b\n":          "W102 3 tab",
		"GAME:\n - start: a\n     intro: b\n":       "W103 3 indentation",
		"GAME:\n  - start: a\n - intro: b\n":        "W103 3 indentation",
		"GAME:\n - start: a\n  intro: b\n":          "W103 3 indentation",
		"GAME:\n - start: \"a\n   intro: \"b\"":     "W101 2 never closed",
		"GAME:\n - start: 'a\n":                     "W101 2 never closed",
		"GAME:\n - start: a\n   intro b\n   end: c": "W101 3 not `key: value`",
		"GAME\n - start: a\n":                       "W101 1 not `key: value`",
		"GAME:\n - intro: Note: this\n":             "W101 2 needs quotes",
		"GAME:\n - intro: \"a \"b\" c\"\n":          "W101 2 after a closing quote",
		"GAME: *nothing":                            "W101 1 anchor",
		"GAME: \xff":                                "W101 1 not UTF-8",
		"GAME: \x1b[2J":                             "W101 1 control character",
		"{\"GAME\": {}\n\"ROOMS\": {}}":             "W105 1 comma is missing",
		" {\"GAME\": {\n":                           "W105 1 ends before",
		"{“GAME”: 1}":                               "W105 1 straight",
		"GAME: " + strings.Repeat("[", 50_000):      "W106 1 nested deeper",
		`{"a":` + strings.Repeat("[", 300) + strings.Repeat("]", 300) + "}": "W106 1 nested deeper",
		bomb: "W106 6 aliases repeat",
	} {
		_, source, problems := checkText(text)
		records, parts := diag.Records(source, problems), strings.SplitN(want, " ", 3)
		if len(records) != 1 || fmt.Sprint(records[0].Code, " ", records[0].Line) != parts[0]+" "+parts[1] ||
			!strings.Contains(records[0].Message, parts[2]) {
			t.Errorf("%.60q: got %v, want %s", text, records, want)
		}
	}
}

func TestFixesLeaveACleanFile(t *testing.T) {
	text := strings.NewReplacer(
		`"The front door has slammed behind you. There`, "“The \"front\" door has slammed:\n  there", `somewhere."`, "somewhere.”",
		"direction: east", "direction: 'EAST'", "to: hall", "to: hlal", "action: TAKE", "action: take", "actions: #", "action: #",
	).Replace(starter)
	_, _, problems := checkText(text)
	fixed, count := diag.Apply(text, problems.Fixes())
	if left := found(fixed); count != 5 || left != nil {
		t.Fatalf("%d fixes leave %v", count, left)
	}
	if intro := mustLoad(t, fixed).def.Intro; intro != `The "front" door has slammed: there must be a key somewhere.` {
		t.Errorf("the intro is %q", intro)
	}
}

func TestAnItemWithTooManyActionsIsRefused(t *testing.T) {
	text := "GAME: {start: a}\nROOMS: [id: a]\nITEMS: [{id: b, actions: [" + strings.Repeat("action: PUSH, ", 1001) + "]}]"
	if got := found(text); !slices.Contains(got, "W106 3:26") {
		t.Error(got)
	}
}

func TestTheCorpusPlaysOrNamesItsFaults(t *testing.T) {
	folder := filepath.Join(gametest.Corpus(t), "..", "wdl")
	codes := map[string]string{
		"syntax": "W10[1-4]", "direction-case": "W401", "duplicate-id": "W110|W404", "missing": "W403|W108",
		"unknown-room": "W109", "bad-direction": "W111", "-": "",
	}
	isFatal := regexp.MustCompile("syntax|unknown-room|bad-direction")
	for _, row := range gametest.Table(t, filepath.Join(folder, "expected.tsv")) {
		t.Run(row["file"], func(t *testing.T) {
			text := gametest.ReadFile(t, filepath.Join(folder, row["file"]))
			for fault := range strings.SplitSeq(row["faults"], "; ") {
				kind, _, _ := strings.Cut(fault, ":")
				if got := strings.Join(found(text), " "); !regexp.MustCompile(codes[kind]).MatchString(got) {
					t.Errorf("%q is not among %s", fault, got)
				}
			}
			loaded, source, problems := checkText(text)
			if (loaded == nil) != isFatal.MatchString(row["faults"]) {
				t.Fatal(gametest.Render(source, problems))
			}
			if moves, err := strconv.Atoi(row["shortest_moves"]); err == nil {
				if got := loaded.(adventureGame).Solve(t.Context(), game.SolveOptions{}); len(got.Inputs) != moves {
					t.Errorf("solved by %v, want %d moves", got.Inputs, moves)
				}
			}
		})
	}
}

func TestTheReferencePageIsTrue(t *testing.T) {
	page := gametest.ReadFile(t, "../../docs/wdl.md")
	var last adventureGame
	blocks := regexp.MustCompile("(?s)```(wdl|transcript)\n(.*?)```").FindAllStringSubmatch(page, -1)
	for _, block := range blocks {
		if block[1] == "transcript" {
			replays(t, last, block[2])
			continue
		}
		last = mustLoad(t, block[2])
		if found(block[2]) != nil {
			t.Errorf("an example gives %v", found(block[2]))
		}
	}
	for _, code := range regexp.MustCompile(`W\d{3}`).FindAllString(gametest.ReadFile(t, "../text/code/wdl.go"), -1) {
		if len(blocks) < 3 || !strings.Contains(page, "| "+code+" |") {
			t.Errorf("the page has %d examples, and should list %s", len(blocks), code)
		}
	}
}

func FuzzAdventure(f *testing.F) {
	f.Add(starter, "e; take key; w; use it on door; undo; x room; map")
	f.Add(house, "take all; drop fork; go through hatch; sing about the moon; g")
	f.Add(`{"GAME": {"start": "a", "end": "a"}, "ROOMS": {"a": {"connections": [{"to": "a", "direction": "UP"}]}}}`, "u")
	f.Add("GAME:\n - intro: “a:\n b”\nROOMS: &r [*r]", "")
	f.Fuzz(func(t *testing.T, text, line string) {
		loaded, source, problems := checkText(text)
		gametest.Render(source, problems)
		diag.Apply(text, problems.Fixes())
		if (loaded == nil) != (problems.Count(diag.Error) > 0) {
			t.Fatal("a game and errors, or neither")
		}
		if loaded == nil {
			return
		}
		r := loaded.(adventureGame).play(line)
		r.Complete(line)
		r.NewView(nil).Draw(canvas.New(1+len(line), 1+len(text)%30), game.Presentation{})
		loaded.(adventureGame).Solve(t.Context(), game.SolveOptions{All: true, Memory: 1 << 20})
		if strings.ContainsAny(strings.Join(r.Report().(report).Output, ""), "\x1b\n\r\a") {
			t.Errorf("a control character is in %q", r.Report())
		}
	})
}

// Ten times the rooms should cost about ten times as much.
func BenchmarkCheck(b *testing.B) {
	for _, rooms := range []int{100, 1000, 10_000} {
		b.Run(fmt.Sprint(rooms, "-rooms"), func(b *testing.B) {
			text := corridor(rooms)
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				mustLoad(b, text)
			}
		})
	}
}
