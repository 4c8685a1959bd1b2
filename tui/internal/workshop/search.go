package workshop

import (
	"context"

	"github.com/gregor-lang/gregor/internal/game"
)

// A Search is how far the solver has got with a save. The zero Search is of a
// game that has no solver, or has only just been loaded.
type Search struct {
	game.Solution // without a verdict at first
	IsGoingOn     bool
	Progress      string
}

// startSearch asks for the verdict alone, which is quick, and then for all that
// cannot be reached.
func (f *Feed) startSearch(ctx context.Context, of *Save) {
	solver, ok := of.Game.(game.Solver)
	if !ok {
		return
	}
	ctx, f.stopSearch = context.WithCancel(ctx)
	report := func(change func(*Search)) {
		f.publish(func(news *News) {
			if news.Good == of && ctx.Err() == nil {
				change(&news.Search)
			}
		})
	}
	solve := func(all bool) game.Solution {
		ctx := ctx
		if f.Patience > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, f.Patience)
			defer cancel()
		}
		return solver.Solve(ctx, game.SolveOptions{All: all, Progress: func(words string) {
			report(func(s *Search) { s.Progress = words })
		}})
	}

	report(func(s *Search) { s.IsGoingOn = true })
	f.work(func() {
		f.searching.Lock()
		defer f.searching.Unlock()
		if ctx.Err() != nil {
			return
		}
		found := solve(false)
		if found.Verdict != game.Unknown && ctx.Err() == nil {
			report(func(s *Search) { s.Solution = found })
			if more := solve(true); more.Verdict == found.Verdict {
				found = more
			}
		}
		report(func(s *Search) { *s = Search{Solution: found} })
	})
}
