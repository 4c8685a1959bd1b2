package solve

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/world"
)

// things yields each level, and then its coins, buttons, doors and checks.
func (p *puzzle) things() iter.Seq[thing] {
	return func(yield func(thing) bool) {
		for number, level := range p.def.Levels {
			all := []thing{{level: number}}
			for i := range level.Objects {
				if object := &level.Objects[i]; !isFloor(object) && object.Subtype.Kind != world.Enemy {
					all = append(all, thing{level: number, object: object})
				}
			}
			for i := range level.Checks {
				all = append(all, thing{level: number, check: &level.Checks[i]})
			}
			for _, t := range all {
				if !yield(t) {
					return
				}
			}
		}
	}
}

// listUnreachable lists only what is proved so. With all, it first tries to
// reach everything that the relaxed game allows.
func (s *solver) listUnreachable(result *Result, all bool) {
	var exhausted *blame
	if all {
		var undecided []thing
		if exhausted, undecided = s.seekTheRest(); len(undecided) > 0 {
			result.Remark = strings.TrimPrefix(result.Remark+"; ", "; ") + s.admit(undecided)
		}
	}
	swept, blamed := blameSweep(s.possible), map[diag.Span]bool{}
	for _, d := range result.Diagnostics {
		blamed[d.Span] = true
	}
	for t := range s.things() {
		b := swept
		if s.possible.isUsed(t) {
			if b = exhausted; b == nil || b.isUsed(t) {
				continue
			}
		}
		entry := s.entry(t)
		result.Unreachable = append(result.Unreachable, entry)
		if all && !blamed[entry.Span] {
			d := diag.Diagnostic{Span: entry.Span, Message: s.name(t) + " can never be reached"}
			if len(result.Diagnostics) < diag.MaxShown { // the rest are only counted
				d = b.explain(t)
			}
			d.Code, d.Severity = code.Unreachable, diag.Warning
			result.Diagnostics = append(result.Diagnostics, d)
		}
	}
}

// seekTheRest goes after what the relaxed game allows and no run has yet done.
// It returns the proof that the rest is impossible, or else what is left.
func (s *solver) seekTheRest() (proof *blame, undecided []thing) {
	sought := map[world.Origin]bool{}
	for t := range s.things() {
		if s.possible.isUsed(t) && !s.seen.isUsed(t) {
			sought[s.origin(t)], undecided = true, append(undecided, t)
		}
	}
	tour := s.newTour(s.seen, sought)
	var whole *exhaustion
	for s.meter.stopped == nil {
		if undecided = slices.DeleteFunc(undecided, s.seen.isUsed); len(undecided) == 0 {
			break
		}
		maps.DeleteFunc(sought, func(origin world.Origin, _ bool) bool { return s.seen.marks[origin]&used != 0 })
		learned, states := s.seen.learned, s.meter.states
		if tour.walk(statesPerTurn); s.seen.learned > learned {
			continue // each pick-up that it finds halves the states of an exhaustion
		}
		if whole == nil {
			whole = s.exhaust(s.seen, false, sought)
		}
		if whole.goOn(max(statesPerTurn, tour.states-len(whole.nodes)), s.spareMemory()); whole.isExhausted() {
			return blameExhaustion(whole, s.possible), nil
		}
		if s.meter.states == states && tour.isOver() {
			break
		}
	}
	return nil, slices.DeleteFunc(undecided, s.seen.isUsed)
}

func (s *solver) admit(undecided []thing) string {
	const mostNamed = 5
	var names []string
	for _, t := range undecided[:min(len(undecided), mostNamed)] {
		names = append(names, s.name(t))
	}
	if more := len(undecided) - mostNamed; more > 0 {
		names = append(names, fmt.Sprintf("%d more", more))
	}
	return s.excuse() + " before reaching or ruling out " + strings.Join(names, ", ")
}

func (p *puzzle) entry(t thing) game.Unreachable {
	level, span := p.def.Levels[t.level].Name, diag.Span(p.origin(t))
	switch {
	case t.object != nil:
		return game.Unreachable{Kind: strings.ToLower(t.object.Subtype.Kind.String()), Name: t.object.Name, Level: level, Span: span}
	case t.check != nil:
		return game.Unreachable{Kind: "check", Level: level, Span: span}
	}
	return game.Unreachable{Kind: "level", Name: level, Span: span}
}
