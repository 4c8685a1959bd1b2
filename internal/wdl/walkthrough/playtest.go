package walkthrough

import (
	"context"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// Playtest is as for [game.Solver]. Nothing in an adventure has to be timed,
// so it has no moments, and its route is the shortest.
func Playtest(ctx context.Context, def *adventure.Definition, options game.PlaytestOptions) (game.Playtest, error) {
	candidates, err := skipCandidates(def, options.Needs)
	if err != nil {
		return game.Playtest{}, err
	}
	s := solve(ctx, def, options.SolveOptions)
	report := game.Playtest{Solution: s.Solution}
	if s.Verdict != game.Winnable || options.OnlyRoute {
		return report, nil
	}
	early := ctx // leaves time for the traps
	if deadline, ok := ctx.Deadline(); ok {
		var cancel context.CancelFunc
		early, cancel = context.WithTimeout(ctx, time.Until(deadline)/2)
		defer cancel()
	}
	s.findSkips(early, candidates, &report)
	s.findTraps(ctx, &report)
	return report, nil
}
