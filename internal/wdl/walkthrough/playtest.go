package walkthrough

import (
	"context"
	"time"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// A Report is all that a playtest found. There are traps and skips only if the game is winnable.
type Report struct {
	game.Solution

	Traps         []Trap // one for each cause, the soonest met first
	TrapsRuledOut bool   // it is proved that there is no other
	Skips         []Skip
	LeftOpen      []string // what was not decided, and why
}

// A Trap is a state from which no run wins, one command after a state from which one does.
type Trap struct {
	Room       string // that the player is then in
	Inputs     []game.Input
	Diagnostic diag.Diagnostic // at the step that cannot be taken back
}

// A Skip is a room or an item that a win does without.
type Skip struct {
	Kind, Name string
	Room       string // that an item starts in, if any
	Span       diag.Span
	Inputs     []game.Input // of that win
	IsNeeded   bool         // the author has said that it should be
}

// Playtest solves an adventure, and finds its traps and skips. Needs names the
// rooms and items that the author wants no win to do without.
func Playtest(ctx context.Context, def *adventure.Definition, options game.SolveOptions, needs []string) (*Report, error) {
	candidates, err := skipCandidates(def, needs)
	if err != nil {
		return nil, err
	}
	s := solve(ctx, def, options)
	report := &Report{Solution: s.Solution}
	if s.Verdict != game.Winnable {
		return report, nil
	}
	early := ctx // leaves time for the traps
	if deadline, ok := ctx.Deadline(); ok {
		var cancel context.CancelFunc
		early, cancel = context.WithTimeout(ctx, time.Until(deadline)/2)
		defer cancel()
	}
	s.findSkips(early, candidates, report)
	s.findTraps(ctx, report)
	return report, nil
}
