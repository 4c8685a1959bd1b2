// Package solve finds out whether a .gregor game can be won, and if not, why.
//
// Three searches share the work, since none is good at all of it:
//
//   - A sweep (relaxed.go) explores a relaxed game, a whole ledge at a time. It
//     proves most impossibilities at once, and leaves a chart of each level.
//   - A tour (tour.go) follows that chart through the real game, one errand after
//     another. It finds most wins at once, but proves nothing by failing.
//   - An exhaustion (exhaust.go) tries every state of the real game. It settles
//     the rest, if there is time and memory.
//
// They take turns by counting states, never by the clock, so the same game
// always gives the same win.
package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/world"
)

// A Result is a game.Solution in the world's own terms.
type Result struct {
	Verdict     game.Verdict
	Inputs      []world.Input
	Diagnostics []diag.Diagnostic
	Unreachable []game.Unreachable
	Remark      string
	States      int // of the real game, looked at
}

// A solver is one call of Game.
type solver struct {
	*puzzle
	possible *sweep // nil if it was cut short
	seen     *facts // in the real game
}

// Game solves a game. The world must be that of the definition.
func Game(ctx context.Context, def *world.Definition, w *world.World, options game.SolveOptions) Result {
	m := &meter{ctx: ctx, memoryLimit: cmp.Or(options.Memory, game.DefaultSolveMemory)}
	s := &solver{puzzle: newPuzzle(def, w, m)}
	s.seen = newFacts(s.puzzle)
	m.report = func() {
		if options.Progress != nil {
			options.Progress(s.progress())
		}
	}

	result := s.decide()
	if result.Verdict == game.Unknown {
		result.Remark = s.excuse() + " after " + s.progress()
	}
	if s.possible != nil && !s.hasNewKind() {
		s.listUnreachable(&result, options.All)
	}
	result.States = m.states
	return result
}

func (s *solver) decide() Result {
	s.meter.poll()
	possible := s.relax(nil)
	if s.meter.stopped != nil {
		return Result{Verdict: game.Unknown}
	}
	if s.possible = possible; s.hasNewKind() {
		return s.searchAtLength(s.newTour(s.seen, nil))
	}
	if !possible.wins {
		return unwinnable(blameSweep(possible))
	}
	tour := s.newTour(s.seen, nil)
	if win := tour.walk(0); win != nil {
		return Result{Verdict: game.Winnable, Inputs: win}
	}
	if refined := possible.withoutDeadEnds(); !refined.wins && s.meter.stopped == nil {
		return unwinnable(blameSweep(refined))
	}
	return s.searchAtLength(tour)
}

// hasNewKind reports whether the game has a kind of object that the sweep has no
// rule for, such as one just added to the language. A sweep then proves nothing.
func (s *solver) hasNewKind() bool {
	return slices.ContainsFunc(s.def.Subtypes, func(subtype *world.Subtype) bool { return subtype.Kind > world.Button })
}

func unwinnable(b *blame) Result {
	return Result{Verdict: game.Unwinnable, Diagnostics: b.whyNoWin()}
}

// statesPerTurn is how long one search goes on before the next has its turn.
const statesPerTurn = 50_000

// searchAtLength lets the tour and the exhaustions take turns.
func (s *solver) searchAtLength(tour *tour) Result {
	whole := s.exhaust(s.seen, false, nil)
	var harmless *exhaustion // has far fewer states, but only its failure counts
	if s.canDoWithoutEnemies() {
		harmless = s.exhaust(newFacts(s.puzzle), true, nil)
	}
	for before := -1; s.meter.stopped == nil && (s.meter.states > before || !tour.isOver()); {
		before = s.meter.states
		share := max(statesPerTurn, tour.states-len(whole.nodes))
		if harmless != nil {
			if _, wins := harmless.goOn(share, s.spareMemory()-whole.bytes); harmless.isExhausted() && !wins {
				return unwinnable(blameExhaustion(harmless, s.possible))
			} else if wins || harmless.bytes > s.spareMemory()*2/3 {
				harmless = nil
			}
		}
		room := s.spareMemory()
		if harmless != nil {
			room /= 3
		}
		if goal, wins := whole.goOn(share, room); wins {
			return Result{Verdict: game.Winnable, Inputs: whole.path(goal)}
		}
		if whole.isExhausted() {
			return unwinnable(blameExhaustion(whole, s.possible))
		}
		if win := tour.walk(statesPerTurn); win != nil {
			return Result{Verdict: game.Winnable, Inputs: win}
		}
	}
	return Result{Verdict: game.Unknown}
}

// spareMemory is what a tour leaves for the exhaustions.
func (s *solver) spareMemory() int { return s.meter.memoryLimit * 5 / 8 }

func (s *solver) excuse() string {
	switch {
	case errors.Is(s.meter.stopped, context.DeadlineExceeded):
		return "ran out of time"
	case errors.Is(s.meter.stopped, context.Canceled):
		return "was stopped"
	}
	return "ran out of memory"
}

// progress says how far the real game has been played.
func (s *solver) progress() string {
	if s.possible == nil {
		return "charting part of the game"
	}
	entered, furthest := 0, 0
	for level := range s.def.Levels {
		if s.seen.isUsed(thing{level: level}) {
			entered, furthest = entered+1, level
		}
	}
	return fmt.Sprintf("%s states, in %d of %d levels, as far as %s",
		withCommas(s.meter.states), entered, len(s.def.Levels), s.name(thing{level: furthest}))
}

func withCommas(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", withCommas(n/1000), n%1000)
}
