package lobby

import (
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
)

func TestMedals(t *testing.T) {
	computer := Playtest{Rank: game.Rank{Count: 101, Unit: game.InTicks}}
	for ticks, want := range map[int][2]string{
		90: {"gold", ""}, 112: {"gold", ""}, 113: {"silver", "gold"}, 152: {"silver", "gold"}, 253: {"bronze", "silver"}, 254: {"", "bronze"},
	} {
		if earned, next := computer.MedalFor(game.Rank{Count: ticks, Unit: game.InTicks}); [2]string{earned.Name, next.Name} != want {
			t.Errorf("%d ticks: %v, and next %v", ticks, earned, next)
		}
	}
}
