package solve

import (
	"context"
	"math"
	"sync"
	"sync/atomic"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/solve/budget"
	"github.com/gregor-lang/gregor/internal/platformer/solve/explain"
	"github.com/gregor-lang/gregor/internal/platformer/solve/search"
	"github.com/gregor-lang/gregor/world"
)

// Two runners race: one looks for a win, and one for a proof. Each has a clock of
// its own, which is the work that it has done, and the answer is the one with the
// earliest time. So it is the same whether they take turns on one core, or each has
// its own and runs as fast as it can.
type runner interface {
	// step does a little work, and reports whether there is more to do.
	step() bool
	clock() int
}

// A finder runs the planner and the explorer by turns.
type finder struct {
	planner  *search.Planner
	explorer *search.Explorer // nil until it is needed
	meter    *budget.Meter
	explored int // of the meter's work
	began    int // its last step
	report   func(work int)

	win    []world.Input
	hasWon bool
}

func (f *finder) clock() int { return f.meter.Work() }

func (f *finder) step() bool {
	before := f.meter.Work()
	f.began = before
	f.report(before)
	if !f.planner.IsOver() && (f.explorer == nil || 3*f.explored >= before-headStart) {
		f.win, f.hasWon = f.planner.Step()
		return f.meter.Spend(10) && !f.hasWon
	}
	if f.explorer == nil {
		f.explorer = search.NewExplorer(f.planner)
	}
	f.win, f.hasWon = f.explorer.Step()
	f.explored += f.meter.Work() - before
	return f.meter.Spend(1) && !f.hasWon
}

// A prover runs the exhaustive searches: first the one without enemies, if that
// means anything, and then the whole.
type prover struct {
	*search.Exhaustive
	meter  *budget.Meter
	offset int // the finder's head start

	win    []world.Input
	hasWon bool
}

func (p *prover) clock() int { return p.offset + p.meter.Work() }

func (p *prover) step() bool {
	const workAtOnce = 2000
	win, hasWon := p.Run(workAtOnce)
	if p.IsHarmless && (hasWon || p.IsFull()) {
		p.Release()
		p.Exhaustive = search.NewExhaustive(p.Problem, search.Variant{}, p.meter)
		return true
	}
	p.win, p.hasWon = win, hasWon
	return !hasWon && !p.IsExhausted() && !p.IsFull() && p.meter.Err() == nil
}

func (p *prover) hasProved() bool { return !p.hasWon && p.IsExhausted() }

// headStart is the work that the planner may do alone, unless it has doubts sooner.
// Most games are won within it, and then no other search is even set up.
const headStart = 30_000

func (in *inquiry) search() Result {
	ctx, cancel := context.WithCancel(in.ctx)
	defer cancel()
	f := &finder{meter: in.meter(ctx, 2, 2), report: func(work int) { in.report(in.spent + work) }}
	f.planner = search.NewPlanner(in.problem, in.seen, nil, f.meter)
	isLooking := true
	for isLooking && !f.planner.IsOver() && (f.planner.Doubts() <= 0 && f.clock() < 10*headStart || f.clock() < headStart/4) {
		isLooking = f.step()
	}
	if f.hasWon || in.rulesOutDeadEnds() {
		in.finish(f.meter)
		return verdictOf(f.hasWon, f.win)
	}
	f.explorer = search.NewExplorer(f.planner)

	p := &prover{meter: in.meter(ctx, 6, 2), offset: f.clock()}
	p.Exhaustive = search.NewExhaustive(in.problem, search.Variant{IsHarmless: in.problem.CanDoWithoutEnemies()}, p.meter)
	r := &race{finder: f, prover: p, cancel: cancel}
	r.run(in.OneCore || in.Forbid != nil, isLooking)
	in.finish(f.meter)
	in.finish(p.meter)

	switch {
	case r.isProved:
		in.explain(func(m *budget.Meter) *explain.Proof { return explain.ByExhaustion(p.Exhaustive, in.relaxed, m) })
		return Result{Verdict: game.Unwinnable}
	case r.limit > 0 && f.began > r.limit: // on one core it would never have been found
	case f.hasWon && (!p.hasWon || f.clock() <= p.clock()):
		return verdictOf(true, f.win)
	case p.hasWon:
		return verdictOf(true, p.win)
	}
	return Result{Verdict: game.Unknown}
}

func verdictOf(hasWon bool, win []world.Input) Result {
	if hasWon {
		return Result{Verdict: game.Winnable, Inputs: win}
	}
	return Result{Verdict: game.Unwinnable}
}

// rulesOutDeadEnds reports whether the relaxed game cannot be won without them.
func (in *inquiry) rulesOutDeadEnds() bool {
	if len(in.Uncovered) > 0 || in.From.Ticks() > 0 || in.relaxed == nil {
		return false
	}
	meter := in.meter(in.ctx, 5, 4)
	refined := in.relaxed.WithoutDeadEnds(meter)
	if !in.finish(meter) || refined.Wins {
		return false
	}
	in.explain(func(m *budget.Meter) *explain.Proof { return explain.ByRelaxation(refined, m) })
	return true
}

type race struct {
	finder   *finder
	prover   *prover
	cancel   context.CancelFunc
	deadline atomic.Int64 // the time past which nothing can change the answer
	isProved bool
	limit    int // past which a win comes too late to count; 0 for none
}

func (r *race) run(isOnOneCore, isLooking bool) {
	r.deadline.Store(math.MaxInt64)
	if !isOnOneCore {
		var both sync.WaitGroup
		both.Go(func() {
			for isProving := true; isProving; {
				isProving = r.advance(r.prover)
			}
		})
		for isLooking {
			isLooking = r.advance(r.finder)
		}
		both.Wait()
		return
	}
	for isProving := true; isLooking || isProving; {
		if isLooking && (!isProving || r.finder.clock() <= r.prover.clock()) {
			isLooking = r.advance(r.finder)
		} else {
			isProving = r.advance(r.prover)
		}
	}
}

// advance gives a runner one step, and reports whether it should have another.
func (r *race) advance(next runner) bool {
	if int64(next.clock()) > r.deadline.Load() {
		return false
	}
	if next.step() {
		return true
	}
	// Once there is no room for a proof, the search for a win goes on a while longer.
	const patience = 4
	switch {
	case next == r.finder && r.finder.hasWon, next == r.prover && r.prover.hasWon:
		r.endAt(next.clock())
	case next == r.prover && r.prover.hasProved():
		r.isProved = true
		r.cancel() // there is no win to find
	case next == r.prover && r.prover.IsFull():
		r.limit = patience * next.clock()
		r.endAt(r.limit)
	}
	return false
}

func (r *race) endAt(time int) {
	for old := r.deadline.Load(); int64(time) < old && !r.deadline.CompareAndSwap(old, int64(time)); {
		old = r.deadline.Load()
	}
}
