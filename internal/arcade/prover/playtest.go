package prover

import (
	"context"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
)

func (j Job) playtest(ctx context.Context, file *shelf.File, solver game.Solver) Findings {
	solution := solver.Solve(ctx, j.Options)
	found := Findings{Verdict: solution.Verdict, Remark: solution.Remark, IsComplete: solution.Verdict != game.Unknown}
	var causes diag.List
	for _, d := range solution.Diagnostics {
		causes.Add(d)
	}
	found.Causes = j.textOf(file, &causes)
	if solution.Verdict == game.Winnable {
		win := &replay.Replay{Game: file.Hash()}
		for _, input := range solution.Inputs {
			win.Append(input)
		}
		found.Rank, found.Replay = solution.Rank, win.String()
	}
	return found
}
