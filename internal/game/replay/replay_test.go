package replay

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
)

const keys = game.Left | game.Right | game.Jump

func parse(text string) (*Replay, string) {
	source, problems := &diag.Source{Text: text}, new(diag.List)
	replay := Parse(source, keys, "abc", problems)
	found := ""
	for _, record := range diag.Records(source, problems) {
		found += fmt.Sprintf("%s@%d:%d ", record.Code, record.Line, record.Column)
	}
	return replay, found
}

// version1 is a stored format. Every later gregor must read it as this one does.
const version1 = "gregor-replay 1\ngame abc\nlevel Cave\nseed 7\n2 right\n1 right jump\n1 -\n"

var accepted = []string{
	version1,
	"GREGOR-REPLAY  1\r\n\r\nSeed 7\r\nLevel\tCave\r\ngame abc\r\n 1 Right\r\n1 right\r\n0 left\r\n1 JUMP right\r\n01 -",
	"# by hand\ngame abc\rlevel Cave // the second\rseed 7\r2\u00a0right#go\r1 right jump\r1 -\r",
}

func TestParse(t *testing.T) {
	want := []game.Input{{Keys: game.Right}, {Keys: game.Right}, {Keys: game.Right | game.Jump}, {}}
	for _, text := range accepted {
		replay, found := parse(text)
		if found != "" {
			t.Fatalf("%q: %s", text, found)
		}
		if got := slices.Collect(replay.Inputs()); !slices.Equal(got, want) || replay.Setup != (game.Setup{Level: "Cave", Seed: 7}) {
			t.Errorf("%q: got %v from %+v", text, got, replay.Setup)
		}
		if replay.String() != version1 {
			t.Errorf("%q is written as %q", text, replay)
		}
	}
}

var rejected = map[string]string{
	"gregor-replay 2\nanything at all": "R101@1:15 ",
	"right 30\n-1 left\n1.5 left\n7":   "R102@1:1 R102@2:1 R102@3:1 R102@4:1 ",
	"1 left\nlevel two":                "R102@2:1 ",
	"level a\nlevel b\nseed\n":         "R102@2:1 R102@3:1 ",
	"seed -1":                          "R102@1:6 ",
	"1 left\x00":                       "R102@1:1 ",
	"1 right,jump\n1 left fire":        "R103@1:3 R103@2:8 ",
	"5184000 -\n1 left\n1 left":        "R104@2:1 ",
	"99999999999999999999999 -":        "R104@1:1 ",
}

func TestErrors(t *testing.T) {
	for text, want := range rejected {
		if replay, found := parse(text); replay != nil || found != want {
			t.Errorf("%q: got %s, want %s", text, found, want)
		}
	}
}

func TestAnotherGameIsOnlyAWarning(t *testing.T) {
	if replay, found := parse("game xyz\n1 -"); replay == nil || found != "R401@1:6 " {
		t.Errorf("got %v and %s", replay, found)
	}
}

func TestAFullReplayTakesNoMore(t *testing.T) {
	replay, _ := parse(fmt.Sprint(MaxTicks-1, " -"))
	if !replay.Append(game.Input{}) || replay.Append(game.Input{}) || replay.Ticks() != MaxTicks {
		t.Errorf("%d ticks", replay.Ticks())
	}
}

func TestCutLeavesTheOriginal(t *testing.T) {
	whole, _ := parse(version1)
	cut := whole.Cut(1)
	cut.Append(game.Input{Keys: game.Right})
	cut.Append(game.Input{Keys: game.Right})
	if want := "gregor-replay 1\ngame abc\nlevel Cave\nseed 7\n3 right\n"; cut.String() != want || whole.String() != version1 {
		t.Errorf("cut %q from %q", cut, whole)
	}
}

// FuzzParse checks that whatever is read is written as something that reads the same.
func FuzzParse(f *testing.F) {
	for _, text := range accepted {
		f.Add(text)
	}
	for text := range rejected {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		replay, found := parse(text)
		if replay == nil {
			if found == "" {
				t.Fatal("refused without a reason")
			}
			return
		}
		if again, found := parse(replay.String()); again == nil || again.String() != replay.String() {
			t.Fatalf("%q reads as %q: %s", replay, again, found)
		}
	})
}

// An endless reader repeats a text, and counts what was taken.
type endless struct {
	text  string
	taken int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.text[(e.taken+i)%len(e.text)]
	}
	e.taken += len(p)
	return len(p), nil
}

func TestNonsenseIsRefusedBeforeItIsAllRead(t *testing.T) {
	for _, keys := range []game.Keys{game.Left, 0} {
		for _, nonsense := range []string{"x\n", "a ", "a", "\x00", "1 lfet\r\n", "\xff\n", "#"} {
			var problems diag.List
			input := &endless{text: nonsense}
			parsed, source, err := Read("junk", input, keys, "", &problems)
			if parsed != nil || err != nil || input.taken > 2<<20 || problems.Count(diag.Error) == 0 || len(source.Text) == 0 {
				t.Errorf("%q: read %d bytes, with %d errors and %v", nonsense, input.taken, problems.Count(diag.Error), err)
			}
		}
	}
}

func TestReadingInBlocksLosesNoLine(t *testing.T) {
	const lines = 200_000
	text := "\ufeff" + strings.Repeat("1 left\r\n1 -\r\n", lines/2)
	parsed, _, err := Read("long", io.MultiReader(strings.NewReader(text), strings.NewReader("7 -")), game.Left, "", new(diag.List))
	if err != nil || parsed == nil || parsed.Ticks() != lines+7 {
		t.Errorf("got %v, and not %d ticks", err, lines+7)
	}
}
