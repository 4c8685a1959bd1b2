package walkthrough

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// findTraps builds the graph of all states of the slice, and marks backwards
// those that lead to a win. An edge from a marked state to an unmarked one is a trap.
//
// Things that are dropped multiply the states most. So a first graph has no
// needless drops, and finds the other traps even where the second is too large.
func (s *solver) findTraps(ctx context.Context, report *game.Playtest) {
	part := findSlice(s.def)
	isReported := map[diag.Span]bool{}
	for _, withNeedlessDrops := range []bool{false, true} {
		g := newGraph(part, withNeedlessDrops, s.options)
		isWhole := g.explore(ctx)
		isTypable := g.reportTraps(report, isReported)
		switch {
		case !isTypable:
			report.LeftOpen = append(report.LeftOpen, "a trap that the names of the items make impossible to type")
			return
		case !isWhole && !withNeedlessDrops:
			report.LeftOpen = append(report.LeftOpen, fmt.Sprintf("traps beyond the first %d states: it ran out of %s", g.expanded, shortage(ctx)))
			return
		case !isWhole:
			report.LeftOpen = append(report.LeftOpen, "traps that need an item to be dropped and left behind: it ran out of "+shortage(ctx))
			return
		}
	}
	report.TrapsRuledOut = true
}

// reportTraps adds one for each new cause, and reports whether all could be typed.
func (g *graph) reportTraps(report *game.Playtest, isReported map[diag.Span]bool) (isTypable bool) {
	wins := g.leadingTo(func(v int) bool { return g.vertices[v].wins })
	mightWin := g.leadingTo(func(v int) bool { return g.vertices[v].wins || v >= g.expanded })
	isTypable = true
	for _, e := range g.edges {
		if !wins[e.from] || mightWin[e.to] {
			continue
		}
		restore(g.state, g.variables, g.vertices[e.from].key)
		g.state.Set(adventure.PlayerRoom, adventure.Value(e.room))
		cause, _ := g.moveNumbered(int(e.move)).play(g.state)
		if isReported[cause] {
			continue
		}
		isReported[cause] = true
		moves := g.pathThrough(e)
		story, inputs := typeIn(g.def, moves)
		if string(g.keyOf(story.State())) != g.vertices[e.to].key {
			isTypable = false
			continue
		}
		report.Traps = append(report.Traps, game.Trap{
			Location: game.Location{Level: story.Room().ID}, Inputs: inputs, Diagnostic: explainTrap(cause, moves, story.Room()),
		})
	}
	return isTypable
}

// pathThrough returns the moves from the start that end with an edge.
func (g *graph) pathThrough(last edge) (moves []move) {
	edges := []edge{last}
	for e := last; e.from != 0; {
		e = g.edges[g.vertices[e.from].arrival]
		edges = append(edges, e)
	}
	g.state.Rewind(0)
	for _, e := range slices.Backward(edges) {
		moves = append(moves, g.regions.walk(g.state, g.def.Rooms[e.room])...)
		m := g.moveNumbered(int(e.move))
		m.play(g.state)
		moves = append(moves, m)
	}
	return moves
}

func explainTrap(cause diag.Span, moves []move, room *adventure.Room) diag.Diagnostic {
	const mostShown = 12
	last := moves[len(moves)-1]
	var way []string
	if len(moves) > mostShown {
		way = []string{"..."}
	}
	for _, m := range moves[max(len(moves)-mostShown, 0):] {
		way = append(way, plain.Line(m.String()))
	}
	d := diag.Diagnostic{
		Code: code.Trap, Span: cause,
		Message: fmt.Sprintf("after %s in room %s, the game can no longer be won", plain.Quote(last.String()), plain.Quote(room.ID)),
		Notes:   []string{"the way there: " + strings.Join(way, "; "), "every state that can follow was tried, and none leads to the end"},
		Help:    "give this action a condition, or give the player another way",
	}
	if last.direction != "" {
		d.Message = fmt.Sprintf("after %s into room %s, the game can no longer be won", plain.Quote(last.String()), plain.Quote(room.ID))
		d.Help = "add a way back, or give this connection a condition for what the player will need"
	}
	return d
}
