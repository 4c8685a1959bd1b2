package walkthrough

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
	"github.com/gregor-lang/gregor/internal/wdl/narrator"
)

// A move is one thing to type: a direction, or else a command.
type move struct {
	direction adventure.Direction
	command   adventure.Command
}

func (m move) String() string {
	if m.direction != "" {
		return "go " + string(m.direction)
	}
	return m.command.String()
}

// play makes a move, and returns the source of the connection or action that it took.
func (m move) play(state *adventure.State) (taken diag.Span, worked bool) {
	if m.direction != "" {
		if exit, went := state.Go(m.direction); went {
			return exit.Span, true
		}
	} else if outcome, action := state.Execute(m.command); outcome == adventure.Done {
		return action.Span, true
	}
	return taken, false
}

// typeIn plays some moves as a player would, through the narrator.
func typeIn(def *adventure.Definition, moves []move) (*narrator.Story, []game.Input) {
	story := narrator.Begin(def)
	var inputs []game.Input
	for _, m := range moves {
		input := game.Input{Line: m.String(), Strict: true} // it has every name in full
		story.Hear(input)
		inputs = append(inputs, input)
	}
	return story, inputs
}
