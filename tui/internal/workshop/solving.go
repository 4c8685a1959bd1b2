package workshop

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
)

// stillTime is how long a text that is being edited must stay as it is before a
// search begins. Most versions last no longer than a drag takes to cross a cell.
const stillTime = 60 * time.Millisecond

// findings are what the solver has found out about the good version so far.
type findings struct {
	game.Solution      // of the whole game; without a verdict at first
	isThorough    bool // it has looked for all that cannot be reached
	unreachable   map[diag.Span]bool
	route         track // of the win

	job      string // that is going on, if any
	progress string
	stop     func()
}

func (w *workshop) forgetFindings() {
	if w.found.stop != nil {
		w.found.stop()
	}
	w.found = findings{route: w.found.route} // the old route stays until there is a new one
	w.solveNext()
}

// solveNext starts the most urgent search that is still to do. The verdict alone
// comes first, since it is quick.
func (w *workshop) solveNext() {
	f, loaded := &w.found, w.good.game
	switch {
	case f.Verdict == "":
		w.search("game", func(ctx context.Context, solver game.Solver, options game.SolveOptions) func() {
			solution := solver.Solve(ctx, options)
			var route track
			w.work(ctx, func() { route = trackOf(loaded, game.Setup{}, solution.Inputs) })
			return func() { f.Solution, f.route = solution, route }
		})
	case f.Verdict != game.Unknown && !f.isThorough:
		w.search("all", func(ctx context.Context, solver game.Solver, options game.SolveOptions) func() {
			options.All = true
			solution := solver.Solve(ctx, options)
			return func() { f.takeThorough(solution) }
		})
	}
}

func (w *workshop) work(ctx context.Context, work func()) {
	if w.Work == nil {
		work()
	} else {
		w.Work(ctx, work)
	}
}

func (f *findings) takeThorough(solution game.Solution) {
	f.isThorough, f.unreachable = true, map[diag.Span]bool{}
	if solution.Verdict == f.Verdict {
		f.Solution = solution
	}
	for _, thing := range f.Unreachable {
		f.unreachable[thing.Span] = true
	}
}

// search runs a job in the background. It returns a function that records what it
// found, which is called on the screen's goroutine.
func (w *workshop) search(name string, job func(context.Context, game.Solver, game.SolveOptions) func()) {
	solver, ok := w.good.game.(game.Solver)
	if !ok {
		return
	}
	if w.Solver != nil {
		solver = w.Solver(w.good.file.Source.Text)
	}
	f, delay := &w.found, time.Duration(0)
	if w.isEditing {
		delay = stillTime - time.Since(w.loadedAt)
	}
	f.job, f.progress = name, ""
	f.stop = w.background.start(func(ctx context.Context) {
		if !sleep(ctx, delay) {
			return
		}
		defer func() { // a fault in a search is no reason to interrupt the author
			if cause := recover(); cause != nil {
				w.background.post(ctx, func() {
					f.job, f.Solution = "", game.Solution{Verdict: game.Unknown, Remark: fmt.Sprint("failed, which is a fault in gregor: ", cause)}
				})
			}
		}()
		w.searching.Lock() // one at a time, as each may take much memory
		defer w.searching.Unlock()
		if ctx.Err() != nil {
			return
		}
		limited, cancel := context.WithTimeout(ctx, cmp.Or(w.draft.Patience, math.MaxInt64))
		defer cancel()
		record := job(limited, solver, game.SolveOptions{Progress: func(words string) {
			w.background.post(ctx, func() { f.progress = words })
		}})
		w.background.post(ctx, func() {
			record()
			f.stop()
			f.job = ""
			w.solveNext()
			if w.messages != nil && !w.messages.isReport && !w.isBroken() {
				w.showMessages()
			}
		})
	})
}
