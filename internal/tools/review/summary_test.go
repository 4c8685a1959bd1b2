package review

import (
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

func TestASummarySaysNoTrapsOnlyWithAProof(t *testing.T) {
	won := game.Solution{Verdict: game.Winnable, Rank: game.Rank{Count: 90, Unit: game.InTicks}}
	here := game.Location{Level: "cave", X: 300, Y: 100}
	trap := game.Trap{Location: here, Diagnostic: diag.Diagnostic{Message: "a pit\x1b[2J"}}
	for want, found := range map[string]game.Playtest{
		"": {Solution: game.Solution{Verdict: game.Unknown}},
		"difficulty: nothing has to be timed\ntraps: none, which is proved\nskips: none found\n": {Solution: won, TrapsRuledOut: true},
		"traps: none found, but that is not proved\nskips: none found\nleft open:\n  time ran out\n": {
			Solution: won, LeftOpen: []string{"time ran out"},
		},
		"difficulty: hard\n  cave: 4 ticks for the jump at (300, 100)\n" +
			"traps: 1, and there may be others\n  cave at (300, 100): " + plain.Line(trap.Diagnostic.Message) + "\n" +
			"skips: 1\n  button lever in cave, which should be needed\n": {
			Solution: won, Tightest: []game.Moment{{Location: here, Window: 4, Words: "the jump"}}, Traps: []game.Trap{trap},
			Skips: []game.Skip{{Kind: "button", Name: "lever", Level: "cave", IsNeeded: true}},
		},
	} {
		if got := Summary(&found); got != want || strings.Contains(got, "\x1b") {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}
