package solve

import (
	"maps"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/solve/budget"
	"github.com/gregor-lang/gregor/internal/platformer/solve/explain"
	"github.com/gregor-lang/gregor/internal/platformer/solve/reach"
	"github.com/gregor-lang/gregor/internal/platformer/solve/search"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/world"
)

// isAsked reports whether a thing is part of the question. When that is about one
// level, the others are not.
func (in *inquiry) isAsked(t reach.Thing) bool {
	return in.Goal.FromLevel == 0 || t.Level == in.LevelOf(in.From).Number
}

// listUnreachable lists only what is proved so. With All, it first tries to reach
// everything that the relaxed game allows.
func (in *inquiry) listUnreachable(result *Result) {
	var exhausted *search.Exhaustive
	if in.All && (in.relaxed != nil || len(in.Uncovered) > 0) {
		var undecided []reach.Thing
		exhausted, undecided = in.seekTheRest()
		if len(undecided) > 0 {
			admission := in.excuse() + " before reaching or ruling out " + explain.Names(in.Game, undecided, len(undecided))
			result.Remark = strings.TrimPrefix(result.Remark+"; ", "; ") + admission
		}
	}
	meter := in.meter(in.ctx, 3, 1)
	var relaxed, tried *explain.Proof
	if in.relaxed != nil {
		relaxed = explain.ByRelaxation(in.relaxed, meter)
	}
	if exhausted != nil {
		tried = explain.ByExhaustion(exhausted, in.relaxed, meter)
	}
	proved := func(yield func(reach.Thing, *explain.Proof) bool) {
		for t := range in.Things() {
			proof := relaxed
			if proof == nil || proof.Happens(t) {
				proof = tried
			}
			if proof != nil && !proof.Happens(t) && in.isAsked(t) && !yield(t, proof) {
				return
			}
		}
	}
	count := 0 // there may be a million, so the list is made just once
	for range proved {
		count++
	}
	result.Unreachable = slices.Grow(result.Unreachable, count)
	report := newCauseList(in.Game, in.reasons)
	for t, proof := range proved {
		result.Unreachable = append(result.Unreachable, entryOf(in.Game, t))
		if in.All {
			report.add(t, proof, meter)
		}
	}
	result.Diagnostics = report.diagnostics()
	in.spent += meter.Work()
}

// A causeList has one diagnostic for each cause, however many things it holds up.
type causeList struct {
	game    *reach.Game
	reasons []explain.Reason
	groups  map[explain.Key]*group
	blamed  map[diag.Span]bool
}

type group struct {
	others []reach.Thing // the first few
	count  int
}

func newCauseList(g *reach.Game, errors []explain.Reason) *causeList {
	l := &causeList{g, errors, map[explain.Key]*group{}, map[diag.Span]bool{}}
	for _, reason := range errors {
		l.groups[reason.Key], l.blamed[reason.Span] = new(group), true
	}
	return l
}

func (l *causeList) add(t reach.Thing, proof *explain.Proof, meter *budget.Meter) {
	const mostNamed = 5
	span := diag.Span(l.game.Origin(t))
	if l.blamed[span] {
		return
	}
	// Past what can be shown, the rest are only counted.
	reason := explain.Reason{Key: explain.Key{Thing: reach.Thing{Level: -1}}}
	isShown := len(l.reasons) < diag.MaxShown && meter.Spend(1)
	if isShown {
		reason.Key = proof.KeyOf(t)
	}
	if g := l.groups[reason.Key]; g != nil {
		g.count++
		if len(g.others) < mostNamed {
			g.others = append(g.others, t)
		}
		return
	}
	reason.Diagnostic = diag.Diagnostic{Span: span, Message: explain.Name(l.game, t) + " can never be reached"}
	if isShown {
		reason = proof.Why(t)
	}
	reason.Code, reason.Severity = code.Unreachable, diag.Warning
	l.reasons, l.groups[reason.Key] = append(l.reasons, reason), new(group)
}

func (l *causeList) diagnostics() (all []diag.Diagnostic) {
	for _, reason := range l.reasons {
		if g := l.groups[reason.Key]; g.count > 0 {
			lead := "for the same reason, no run gets to "
			if reason.Key.Level < 0 {
				lead = "nor can "
			}
			reason.Notes = append(slices.Clip(reason.Notes), lead+explain.Names(l.game, g.others, g.count))
		}
		all = append(all, reason.Diagnostic)
	}
	return all
}

// seekTheRest goes after what the relaxed game allows and no run has yet done. It
// returns the search that proves the rest impossible, or else what is left.
func (in *inquiry) seekTheRest() (proof *search.Exhaustive, undecided []reach.Thing) {
	const workPerTurn = 50_000
	sought := map[reach.Thing]bool{}
	for t := range in.Things() {
		if (in.relaxed == nil || in.relaxed.Happens(t)) && !in.seen.Happens(t) && in.isAsked(t) {
			sought[t], undecided = true, append(undecided, t)
		}
	}
	planning, proving := in.meter(in.ctx, 3, 2), in.meter(in.ctx, 5, 2)
	defer in.finish(proving)
	defer in.finish(planning)
	if len(undecided) == 0 || in.prepare(planning) == nil {
		return nil, undecided
	}
	problem := &search.Problem{Game: in.searched, Start: in.From, Goal: in.Goal, Forbid: in.Forbid}
	planner := search.NewPlanner(problem, in.seen, sought, planning)
	for planning.Err() == nil && proving.Err() == nil {
		before, count := planning.Work(), len(undecided)
		for planning.Work() < before+workPerTurn && !planner.IsOver() && len(undecided) > 0 && planning.Spend(10+len(undecided)/64) {
			planner.Step()
			undecided = slices.DeleteFunc(undecided, in.seen.Happens)
			in.report(in.spent + planning.Work() + proving.Work())
		}
		if len(undecided) == 0 {
			break
		}
		if len(undecided) < count && proof == nil {
			continue // each pick-up that it finds halves the states of an exhaustive search
		}
		if proof == nil {
			maps.DeleteFunc(sought, func(t reach.Thing, _ bool) bool { return in.seen.Happens(t) })
			proof = search.NewExhaustive(problem, search.Variant{Sought: sought}, proving)
		}
		proof.Run(max(workPerTurn, planning.Work()-before))
		in.seen.Merge(proof.Seen)
		in.report(in.spent + planning.Work() + proving.Work())
		if proof.IsExhausted() {
			proof.Seen.Merge(in.seen)
			return proof, nil
		}
		undecided = slices.DeleteFunc(undecided, in.seen.Happens)
		if proof.IsFull() && (planner.IsOver() || planning.Work() > 4*proving.Work()) {
			break
		}
	}
	return nil, undecided
}

var kindNames = map[world.Kind]string{world.Coin: "coin", world.Button: "button", world.Door: "door"}

func entryOf(g *reach.Game, t reach.Thing) game.Unreachable {
	level, span := g.Levels[t.Level].Name, diag.Span(g.Origin(t))
	switch {
	case t.Object != nil:
		return game.Unreachable{Kind: kindNames[t.Object.Subtype.Kind], Name: t.Object.Name, Level: level, Span: span}
	case t.Check != nil:
		return game.Unreachable{Kind: "check", Level: level, Span: span}
	}
	return game.Unreachable{Kind: "level", Name: level, Span: span}
}
