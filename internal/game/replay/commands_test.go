package replay

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
)

func commandsOf(r *Replay) (lines []string) {
	for input := range r.Inputs() {
		lines = append(lines, input.Line)
	}
	return lines
}

func TestAGameWithoutKeysIsReplayedByCommands(t *testing.T) {
	text := "gregor-replay 1\r\ngame abc\r\n# a plan\r\n\r\n  Go   North # why\r\ntake key #2\r\ngame over\r\n> 30 right"
	read := Parse(&diag.Source{Text: text}, 0, "abc", new(diag.List))
	want := []string{"Go North", "take key #2", "game over", "30 right"}
	if got := commandsOf(read); !slices.Equal(got, want) || read.Game != "abc" || read.Ticks() != len(want) {
		t.Errorf("got %q of game %q", got, read.Game)
	}
	if got := commandsOf(read.Cut(2)); !slices.Equal(got, want[:2]) {
		t.Errorf("cut to %q", got)
	}
}

func TestCommandsPastALimitAreRefused(t *testing.T) {
	for _, text := range []string{strings.Repeat("n\n", MaxCommands+1), strings.Repeat("é", MaxCommandLength+1)} {
		var problems diag.List
		if Parse(&diag.Source{Text: text}, 0, "", &problems) != nil || problems.Count(diag.Error) != 1 {
			t.Errorf("%d errors in %.9q", problems.Count(diag.Error), text)
		}
	}
}

func TestWhateverIsTypedReadsBack(t *testing.T) {
	word := rapid.SampledFrom([]string{"game", "Seed", "1", "#", "#2", "//", ">", " ", " ", "\u00a0", "\x1b", "é"})
	rapid.Check(t, func(t *rapid.T) {
		var recorded Replay
		for _, words := range rapid.SliceOfN(rapid.SliceOfN(word, 0, 6), 0, 4).Draw(t, "lines") {
			if command := Command(strings.Join(words, "")); command != "" {
				recorded.Append(game.Input{Line: command})
			}
		}
		read := Parse(&diag.Source{Text: recorded.String()}, 0, "", new(diag.List))
		if read == nil || !slices.Equal(commandsOf(read), commandsOf(&recorded)) {
			t.Fatalf("%q does not read back", recorded.String())
		}
	})
}
