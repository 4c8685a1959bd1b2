package walkthrough

import (
	"context"
	"fmt"
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// A skippable is a room or a stack that a win might do without.
type skippable struct {
	room  *adventure.Room
	stack *adventure.Stack
	game.Skip
}

// isUsed is asked after each move, which for a direction has an empty command.
func (k *skippable) isUsed(state *adventure.State, command adventure.Command) bool {
	if k.stack == nil {
		return k.room == state.Room()
	}
	return command.First == k.stack || command.Second == k.stack || slices.ContainsFunc(k.stack.Items, state.Carries)
}

func (k *skippable) isUsedBy(def *adventure.Definition, win []move) bool {
	state := def.Begin()
	return slices.ContainsFunc(win, func(m move) bool {
		m.play(state)
		return k.isUsed(state, m.command)
	})
}

// skipCandidates leaves out the items that open nothing, unless they are needed.
// Those that are come first, in case time runs out.
func skipCandidates(def *adventure.Definition, needs []string) ([]skippable, error) {
	var all []skippable
	for _, room := range def.Rooms {
		all = append(all, skippable{room: room, Skip: game.Skip{Kind: "room", Name: room.ID, Level: room.ID, Span: room.Span}})
	}
	for _, stack := range def.Stacks {
		k := skippable{stack: stack, Skip: game.Skip{Kind: "item", Name: stack.ID, Span: stack.Items[0].Span}}
		if place := def.Initial[stack.Items[0].Place]; place >= 0 {
			k.Level = def.Rooms[place].ID
		}
		all = append(all, k)
	}
	for _, need := range needs {
		var names []string
		isKnown := false
		for i := range all {
			names = append(names, all[i].Name)
			if adventure.Name(all[i].Name) == adventure.Name(need) {
				all[i].IsNeeded, isKnown = true, true
			}
		}
		if guess := spelling.Among(need, names...).Word; !isKnown && guess != "" {
			return nil, fmt.Errorf("there is no room or item %s; did you mean %s?", plain.Quote(need), plain.Quote(guess))
		} else if !isKnown {
			return nil, fmt.Errorf("there is no room or item %s", plain.Quote(need))
		}
	}
	relevant := findRelevance(def, nil)
	var needed, others []skippable
	for _, k := range all {
		switch {
		case k.room != nil && (k.room == def.Start || k.room == def.End):
		case k.IsNeeded:
			needed = append(needed, k)
		case k.room != nil || relevant.marked[mark{subject: carrying(k.stack)}] && !relevant.spares[k.stack]:
			others = append(others, k)
		}
	}
	return append(needed, others...), nil
}

// findSkips searches again for each thing that the shortest win uses, with that forbidden.
func (s *solver) findSkips(ctx context.Context, candidates []skippable, report *game.Playtest) {
	relevant := findRelevance(s.def, nil)
	var undecided []string
	for _, k := range candidates {
		if ctx.Err() != nil {
			undecided = append(undecided, k.Name)
			continue
		}
		if !k.isUsedBy(s.def, s.win) {
			k.Inputs = s.Inputs
			report.Skips = append(report.Skips, k.Skip)
			continue
		}
		found := s.newSearch(relevant, true)
		found.avoided = k
		isDecided := found.run(ctx)
		story, inputs := typeIn(s.def, found.moves())
		if story.IsWon() {
			k.Inputs = inputs
			report.Skips = append(report.Skips, k.Skip)
		} else if !isDecided || found.win != 0 {
			undecided = append(undecided, k.Name)
		}
	}
	if undecided != nil {
		report.LeftOpen = append(report.LeftOpen, fmt.Sprintf("whether a win can do without %s, such as %s: it ran out of %s",
			plain.Count(len(undecided), "thing"), plain.Quote(undecided[0]), shortage(ctx)))
	}
}
