// Package walkthrough finds the shortest way to win an adventure, or what
// blocks it. It works in three steps:
//
//   - relaxedReach follows everything that might happen, in linear time. If the end
//     is not among that, no search is needed.
//   - findRelevance leaves out the actions that cannot bear on any connection.
//   - a search goes breadth first through what is left, by the real rules.
//
// [Playtest] goes on from there, to the traps (traps.go) and the skips (skips.go).
package walkthrough

import (
	"cmp"
	"context"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

type solver struct {
	def     *adventure.Definition
	options game.SolveOptions
	reached reach // holds all that can be reached, and at first more
	win     []move
	game.Solution
}

// Solve is as for [game.Solver].
func Solve(ctx context.Context, def *adventure.Definition, options game.SolveOptions) game.Solution {
	return solve(ctx, def, options).Solution
}

func solve(ctx context.Context, def *adventure.Definition, options game.SolveOptions) *solver {
	s := &solver{def: def, options: options, reached: relaxedReach(def)}
	s.Verdict = game.Unwinnable
	if def.End != nil && s.reached[beingIn(def.End)] {
		s.findWin(ctx)
	}
	if options.All {
		s.explore(ctx)
	}
	if s.Verdict == game.Unwinnable {
		s.explainEnd()
	}
	s.listUnreachable()
	return s
}

func (s *solver) newSearch(r *relevance, isGreedy bool) *search {
	found := &search{
		relevance: r, isGreedy: isGreedy, progress: s.options.Progress,
		memory: cmp.Or(s.options.Memory, game.DefaultSolveMemory) / 2, // the collector needs the rest
	}
	found.isDone = func() bool { return found.win != 0 }
	return found
}

func (s *solver) findWin(ctx context.Context) {
	early := ctx // leaves time to look for a longer win
	if deadline, ok := ctx.Deadline(); ok {
		var cancel context.CancelFunc
		early, cancel = context.WithTimeout(ctx, time.Until(deadline)*3/4)
		defer cancel()
	}
	relevant := findRelevance(s.def, nil)
	found := s.newSearch(relevant, false)
	isDecided := found.run(early)
	if !isDecided {
		found = s.newSearch(relevant, true)
		isDecided = found.run(ctx)
		if found.win != 0 {
			s.Remark = "ran out before it could show that no win is shorter"
		}
	}
	switch {
	case found.win != 0:
		s.prove(found.moves())
	case isDecided:
		s.narrow(found)
	default:
		s.Verdict, s.Remark = game.Unknown, "ran out of "+shortage(ctx)
	}
}

func shortage(ctx context.Context) string {
	if ctx.Err() != nil {
		return "time"
	}
	return "memory"
}

// prove types the commands, as a player would.
func (s *solver) prove(win []move) {
	story, inputs := typeIn(s.def, win)
	s.win, s.Inputs = win, inputs
	s.Verdict, s.Rank = game.Winnable, game.Rank{Count: story.Commands(), Unit: game.InCommands}
	if !story.IsWon() {
		s.Solution = game.Solution{Verdict: game.Unknown, Remark: "found a way that the names of the items make impossible to type"}
	}
}

// narrow drops the milestones that a search of every state never reached.
func (s *solver) narrow(whole *search) {
	for m := range s.reached {
		isTracked := m.variable == adventure.PlayerRoom || whole.marked[mark{subject: m.subject}] ||
			m.stack != nil && m.value == atHand && whole.causes[m.subject] == nil
		if isTracked && !whole.reached[m] {
			delete(s.reached, m)
		}
	}
}

// explore looks for every room and item that the relaxation allows.
func (s *solver) explore(ctx context.Context) {
	var wanted []milestone
	var gifts []*adventure.Stack // which only an effect may bring
	for _, room := range s.def.Rooms {
		wanted = append(wanted, beingIn(room))
	}
	for action := range s.def.Actions() {
		for _, effect := range action.Effects {
			gifts = append(gifts, subjectOf(effect).stack)
		}
	}
	for _, stack := range s.def.Stacks {
		wanted = append(wanted, finding(stack))
	}
	found := s.newSearch(findRelevance(s.def, gifts), true)
	found.isDone = func() bool {
		for len(wanted) > 0 && (found.reached[wanted[0]] || !s.reached[wanted[0]]) {
			wanted = wanted[1:]
		}
		return len(wanted) == 0
	}
	if !found.run(ctx) {
		s.Remark = cmp.Or(s.Remark, "ran out of "+shortage(ctx)+", so more may be unreachable")
	} else if len(wanted) > 0 {
		s.narrow(found)
	}
}
