package prover

import (
	"context"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/tools/review"
)

func (j Job) search(ctx context.Context, file *shelf.File, loaded game.Game) (result Result, err error) {
	j.Options.Memory = j.Memory / 8 * 5 // the rest is for the runtime, and for garbage between collections
	j.Options.OneCore = true
	solver := loaded.Solver()
	switch {
	case solver == nil: // there is nothing to find
		return Result{Findings: Findings{IsComplete: true}}, nil
	case j.Task != Solve:
		result.Playtest, err = solver.Playtest(ctx, j.Options)
	default:
		result.Playtest.Solution = solver.Solve(ctx, j.Options.SolveOptions)
	}
	result.IsCutShort = ctx.Err() != nil || result.Playtest.Verdict == game.Unknown
	if j.Task == Assess {
		result.Findings = j.findingsOf(file, &result.Playtest)
		result.Findings.IsComplete = !result.IsCutShort
		result.Playtest = game.Playtest{Solution: game.Solution{Verdict: result.Playtest.Verdict}} // the rest could be large
	}
	return result, err
}

func (j Job) findingsOf(file *shelf.File, test *game.Playtest) Findings {
	found := Findings{Verdict: test.Verdict, Remark: test.Remark, Summary: review.Summary(test)}
	var causes diag.List
	for _, d := range review.Diagnostics(test) {
		if test.Verdict == game.Winnable { // a trap does not keep a game out
			d.Severity = diag.Warning
		}
		causes.Add(d)
	}
	found.Causes = j.textOf(file, &causes)
	if test.Verdict != game.Winnable {
		return found
	}
	win := &replay.Replay{Game: file.Hash()}
	for _, input := range test.Inputs {
		win.Append(input)
	}
	found.Rank, found.Replay, found.Traps = test.Rank, win.String(), len(test.Traps)
	if tightest, isTimed := test.Window(); isTimed {
		found.Window, found.Difficulty = tightest.Window, string(tightest.Difficulty())
	}
	return found
}
