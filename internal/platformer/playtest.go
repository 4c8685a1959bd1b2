package platformer

import (
	"context"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/playtest"
	"github.com/gregor-lang/gregor/internal/platformer/solve"
)

// Playtest solves the game, and starts from that win.
func (p *platformer) Playtest(ctx context.Context, options game.PlaytestOptions) (game.Playtest, error) {
	level, err := p.levelNamed(options.Level)
	if err != nil {
		return game.Playtest{}, err
	}
	test, err := playtest.New(p.def, p.world(), options)
	if err != nil {
		return game.Playtest{}, err
	}
	found := solve.Game(ctx, p.def, p.world(), options.SolveOptions)
	solution := solutionOf(found)
	if found.Verdict != game.Winnable {
		return game.Playtest{Solution: solution}, nil
	}

	report := test.Run(ctx, found.Inputs)
	result := game.Playtest{
		Solution: p.confirm(solution, report.Inputs, level, options.Level != ""),
		Moments:  report.Moments, Tightest: report.Tightest, TrapsRuledOut: report.TrapsRuledOut, LeftOpen: report.LeftOpen,
	}
	for _, trap := range report.Traps {
		trap.Inputs = inputsOf(trap.Run)
		result.Traps = append(result.Traps, trap.Trap)
	}
	for _, skip := range report.Skips {
		skip.Inputs = inputsOf(skip.Run)
		result.Skips = append(result.Skips, skip.Skip)
	}
	return result, nil
}
