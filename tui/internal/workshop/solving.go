package workshop

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
)

// stillTime is how long a text that is being edited must stay as it is before a
// search begins. Most versions last no longer than a drag takes to cross a cell.
const stillTime = 60 * time.Millisecond

func (w *workshop) work(ctx context.Context, work func()) {
	if w.Work == nil {
		work()
	} else {
		w.Work(ctx, work)
	}
}

// search runs a job in the background. It returns a function that records what it
// found, which is called on the screen's goroutine.
func (w *workshop) search(job func(context.Context, game.Solver, game.SolveOptions) func()) {
	f, delay := &w.found, time.Duration(0)
	solver := f.solver
	if w.isEditing {
		delay = stillTime - time.Since(w.loadedAt)
	}
	f.isBusy, f.progress = true, ""
	f.stop = w.background.start(func(ctx context.Context) {
		if !sleep(ctx, delay) {
			return
		}
		defer func() { // a fault in a search is no reason to interrupt the author
			if cause := recover(); cause != nil {
				w.background.post(ctx, func() {
					f.isBusy, f.Solution = false, game.Solution{Verdict: game.Unknown, Remark: fmt.Sprint("failed, which is a fault in gregor: ", cause)}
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
			f.isBusy = false
			w.solveNext()
			if w.messages != nil && !w.messages.isReport && !w.isBroken() {
				w.showMessages()
			}
		})
	})
}

// wholeGame stands for a level's name, where a search is from the game's start.
const wholeGame = ""

func (w *workshop) forgetFindings() {
	if w.found.stop != nil {
		w.found.stop()
	}
	w.found = findings{parts: map[string]*part{}}
	w.found.solver = w.good.game.Solver()
	if w.found.solver != nil && w.Solver != nil {
		w.found.solver = w.Solver(w.good.file.Source.Text)
	}
	w.found.levels = w.good.game.Levels()
	w.found.focus = w.found.focusOn(w.level())
	w.solveNext()
}

// refocus turns the searches to the level that the author has gone to. One who is
// only playing through it interrupts none.
func (w *workshop) refocus() {
	f := &w.found
	if w.good == nil || w.parked != nil && !w.isEditing || f.focus == f.focusOn(w.level()) {
		return
	}
	f.focus = f.focusOn(w.level())
	if f.isBusy && w.isEditing {
		f.stop()
		f.isBusy = false
	}
	if !f.isBusy {
		w.solveNext()
	}
}

// solveNext starts the most urgent search that is still to do. The level being
// worked on comes first. The whole game gets only a glance before that level's
// playtest, since it may take far longer.
func (w *workshop) solveNext() {
	const glance = 500 * time.Millisecond
	f := &w.found
	tested := f.tested()
	switch {
	case f.solver == nil:
	case f.focus != wholeGame && f.parts[f.focus] == nil:
		w.solve(f.focus, 0)
	case f.focus != wholeGame && f.Verdict == "" && !f.hasGlanced:
		w.solve(wholeGame, glance)
	case tested != nil && !tested.isTested:
		w.playtest(tested, false)
	case f.Verdict == "":
		w.solve(wholeGame, 0)
	case f.Verdict != game.Unknown && !f.isThorough:
		w.search(func(ctx context.Context, solver game.Solver, options game.SolveOptions) func() {
			options.All = true
			solution := solver.Solve(ctx, options)
			return func() { f.takeThorough(solution) }
		})
	case f.Verdict == game.Winnable && !f.parts[wholeGame].isGraded:
		w.playtest(f.parts[wholeGame], true)
	}
}

// solve looks for a verdict from a level. With a limit, an unknown one is not final.
func (w *workshop) solve(level string, limit time.Duration) {
	f, loaded := &w.found, w.good.game
	w.search(func(ctx context.Context, solver game.Solver, options game.SolveOptions) func() {
		limited, cancel := context.WithTimeout(ctx, cmp.Or(limit, math.MaxInt64))
		defer cancel()
		options.Level = level
		found := &part{level: level, Playtest: game.Playtest{Solution: solver.Solve(limited, options)}}
		w.work(ctx, func() { found.trace(loaded) })
		return func() {
			f.hasGlanced = f.hasGlanced || limit > 0
			if limit > 0 && found.Verdict == game.Unknown {
				return
			}
			if level == wholeGame {
				f.take(found.Solution)
			}
			w.keep(found)
		}
	})
}

// playtest replaces a part's run with the most forgiving one.
func (w *workshop) playtest(solved *part, onlyRoute bool) {
	loaded, found := w.good.game, *solved
	w.search(func(ctx context.Context, solver game.Solver, options game.SolveOptions) func() {
		options.Level = found.level
		result, err := solver.Playtest(ctx, game.PlaytestOptions{SolveOptions: options, OnlyRoute: onlyRoute})
		if err == nil && result.Verdict == game.Winnable {
			found.Playtest = result
			w.work(ctx, func() { found.trace(loaded) })
		} else {
			found.LeftOpen = []string{"the playtest did not finish"}
		}
		found.isGraded, found.isTested = true, !onlyRoute
		return func() { w.keep(&found) }
	})
}

// keep records a part, and shows its route in each level that has no search of its own.
func (w *workshop) keep(found *part) {
	f := &w.found
	f.parts[found.level] = found
	for _, level := range f.levels {
		own := f.parts[level]
		if own == found || found.level == wholeGame && (own == nil || own.Verdict != game.Winnable) {
			w.routes[level] = found.route[level]
		}
	}
}
