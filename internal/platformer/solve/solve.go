// Package solve finds out whether a .gregor game can be won, and if not, why.
//
// It closes in on the truth from both sides. Package reach over-approximates: it
// plays a relaxed game that allows more than the real one, so that what it cannot
// do is proved impossible. Package search under-approximates: it plays the real
// game, so that what it does is proved possible. Between the two lie the games that
// only trying every state can settle, and those that stay unknown.
//
//	feature   lists what a game uses, so that no proof rests on what is not modelled
//	space     where a body can move, among shapes
//	absint    what scripts can do, by abstract interpretation
//	reach     the relaxed game, made of those two
//	search    the real game: a planner, an explorer and an exhaustive search
//	explain   turns a proof into a message
//	budget    counts work and memory
//
// Searches take turns by counting work, never by the clock, so the same game always
// gives the same answer, on one core or two.
package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/solve/budget"
	"github.com/gregor-lang/gregor/internal/platformer/solve/explain"
	"github.com/gregor-lang/gregor/internal/platformer/solve/reach"
	"github.com/gregor-lang/gregor/internal/platformer/solve/search"
	"github.com/gregor-lang/gregor/world"
)

// A Solver answers questions about one game. It keeps what it has worked out about
// the levels, so later questions are cheap. It is for one goroutine at a time.
type Solver struct {
	*reach.Game
	searched *search.Game // nil until it is needed
}

// New returns a solver. The world must be that of the definition.
func New(def *world.Definition, w *world.World) *Solver { return &Solver{Game: reach.NewGame(def, w)} }

// A Question is what to solve.
type Question struct {
	From *world.State // nil for the start of the game
	Goal reach.Goal

	// Forbid, if set, is shown the state after each tick, and rules out the runs for
	// which it is ever true. It must depend only on that state and its events.
	Forbid func(*world.State) bool

	Work   int // the most steps, each about as dear as a tick; 0 for no limit
	Memory int // about the most bytes; 0 for game.DefaultSolveMemory

	Explain  bool // fill in the result's Diagnostics and Unreachable
	All      bool // with Explain: look harder for what cannot be reached, and say why
	OneCore  bool
	Progress func(string)
}

// A Result is a game.Solution in the world's own terms.
type Result struct {
	Verdict     game.Verdict
	Inputs      []world.Input
	Diagnostics []diag.Diagnostic
	Unreachable []game.Unreachable
	Remark      string
	Work        int
}

// Game solves a game from its start, or from that of the level that the options name.
func Game(ctx context.Context, def *world.Definition, w *world.World, options game.SolveOptions) Result {
	q := Question{Work: options.Work, Memory: options.Memory, Explain: true, All: options.All, OneCore: options.OneCore, Progress: options.Progress}
	for number, level := range def.Levels {
		if level.Name == options.Level {
			q.From, q.Goal.FromLevel = w.Start(number), number+1
		}
	}
	return New(def, w).Solve(ctx, q)
}

// IsHopeless reports whether it is proved, without any search, that no run from a
// state meets a goal. False means only that there is no such proof.
func (s *Solver) IsHopeless(ctx context.Context, from *world.State, goal reach.Goal) bool {
	if from.Status() != world.Playing {
		return from.Status() == world.Lost
	}
	meter := budget.New(ctx, 0, game.DefaultSolveMemory)
	return len(s.Uncovered) == 0 && !s.MayWin(from, goal, meter) && meter.Err() == nil
}

// Ruler returns an estimate of the distance to the way out of a state's level, which
// serves for the states that follow it there. It is nil if no way is known.
func (s *Solver) Ruler(ctx context.Context, from *world.State, goal reach.Goal) *search.Ruler {
	meter := budget.New(ctx, 0, game.DefaultSolveMemory)
	if s.prepare(meter) == nil {
		return nil
	}
	return s.searched.NewRuler(from, goal, meter)
}

// Controls says which inputs are worth trying in each state.
func (s *Solver) Controls() *search.Controls { return search.NewControls(s.Game) }

func (s *Solver) prepare(meter *budget.Meter) *search.Game {
	if s.searched == nil {
		s.searched = search.NewGame(s.Game, meter)
	}
	return s.searched
}

// An inquiry is one call of Solve.
type inquiry struct {
	*Solver
	Question
	ctx     context.Context //nolint:containedctx // it lives for one call
	problem *search.Problem
	relaxed *reach.Analysis // nil if it proves nothing: it was cut short, or does not cover the game
	seen    *reach.Facts    // in the real game
	reasons []explain.Reason

	spent      int   // by meters that are done with
	stopped    error // why there is no verdict
	lastReport time.Time
}

// Solve answers a question. The same questions, in the same order, get the same
// answers, unless the context ends.
func (s *Solver) Solve(ctx context.Context, q Question) Result {
	if q.From == nil {
		q.From = s.World.Start(0)
	}
	q.Memory = cmp.Or(q.Memory, game.DefaultSolveMemory)
	in := &inquiry{Solver: s, Question: q, ctx: ctx, seen: s.NewFacts(q.From)}
	result := in.decide()
	if result.Verdict == game.Unknown {
		result.Remark = in.excuse() + " after " + in.progress(in.spent)
	}
	if q.Explain {
		in.listUnreachable(&result)
	}
	result.Work = in.spent
	return result
}

// meter returns one with some eighths of the memory, and a share of the work that is left.
func (in *inquiry) meter(ctx context.Context, eighths, sharers int) *budget.Meter {
	work := 0
	if in.Work > 0 {
		work = max((in.Work-in.spent)/sharers, 1)
	}
	return budget.New(ctx, work, in.Memory/8*eighths)
}

// finish counts a meter's work, and reports whether that was complete.
func (in *inquiry) finish(m *budget.Meter) bool {
	in.spent += m.Work()
	in.stopped = cmp.Or(m.Err(), in.stopped)
	return m.Err() == nil
}

func (in *inquiry) decide() Result {
	switch {
	case in.From.Status() == world.Lost:
		return Result{Verdict: game.Unwinnable}
	case in.From.Status() == world.Won, in.Goal.IsMetIn(in.LevelOf(in.From).Number):
		return Result{Verdict: game.Winnable}
	}
	in.report(0)
	if in.relax() {
		return Result{Verdict: game.Unwinnable}
	}
	meter := in.meter(in.ctx, 8, 1)
	searched := in.prepare(meter)
	if !in.finish(meter) {
		return Result{Verdict: game.Unknown}
	}
	in.problem = &search.Problem{Game: searched, Start: in.From, Goal: in.Goal, Forbid: in.Forbid}
	return in.search()
}

// relax reports whether the relaxed game proves that there is no win.
func (in *inquiry) relax() bool {
	if len(in.Uncovered) > 0 {
		return false
	}
	meter := in.meter(in.ctx, 5, 2)
	if !in.Explain {
		mayWin := in.MayWin(in.From, in.Goal, meter)
		return in.finish(meter) && !mayWin
	}
	a := in.AnalyseThings(in.From, in.Goal, meter)
	if !in.finish(meter) {
		return false
	}
	in.relaxed = a
	if !a.Wins {
		in.explain(func(m *budget.Meter) *explain.Proof { return explain.ByRelaxation(a, m) })
	}
	return !a.Wins
}

// explain says why there is no win. If time runs out meanwhile, it says less.
func (in *inquiry) explain(proof func(*budget.Meter) *explain.Proof) {
	if in.Explain {
		meter := in.meter(in.ctx, 3, 1)
		in.reasons = proof(meter).WhyNoWin()
		in.spent += meter.Work()
	}
}

func (in *inquiry) excuse() string {
	switch {
	case errors.Is(in.ctx.Err(), context.DeadlineExceeded):
		return "ran out of time"
	case in.ctx.Err() != nil:
		return "was stopped"
	case errors.Is(in.stopped, budget.ErrWork):
		return "used up its share of work"
	}
	return "ran out of memory"
}

const reportEvery = 100 * time.Millisecond

// report is the one place that reads the clock, and changes nothing but what is shown.
func (in *inquiry) report(work int) {
	if in.Progress != nil && time.Since(in.lastReport) >= reportEvery {
		in.lastReport = time.Now()
		in.Progress(in.progress(work))
	}
}

// progress says how far the real game has been played.
func (in *inquiry) progress(work int) string {
	if in.problem == nil {
		return "mapping part of the game"
	}
	entered, furthest := 0, in.LevelOf(in.From).Number
	for level := range in.Levels {
		if in.seen.Happens(reach.Thing{Level: level}) {
			entered, furthest = entered+1, level
		}
	}
	return fmt.Sprintf("%s states, in %d of %d levels, as far as %s",
		explain.WithCommas(work), max(entered, 1), len(in.Levels), explain.Name(in.Game, reach.Thing{Level: furthest}))
}
