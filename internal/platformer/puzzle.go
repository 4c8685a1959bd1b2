package platformer

import (
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/maze"
	"github.com/gregor-lang/gregor/world"
)

var keyOfTurn = [...]game.Keys{
	world.Stay: game.Wait, world.Up: game.Up, world.Right: game.Right, world.Down: game.Down, world.Left: game.Left,
}

func (r *run) Advise() game.Advice {
	switch solution := maze.Solve(r.state.Level().Maze, r.state.Board(), maze.QuickEffort); solution.Outlook {
	case maze.Escapable:
		return game.Advice{Outlook: game.Solvable, Turn: keyOfTurn[solution.Turns[0]]}
	case maze.Hopeless:
		return game.Advice{Outlook: game.Hopeless}
	default:
		return game.Advice{Outlook: game.TooLarge}
	}
}

var mummyRules = [...]string{
	world.White:    "A white mummy takes two steps at you, sideways first.",
	world.Red:      "A red mummy takes two steps at you, up or down first.",
	world.Scorpion: "A scorpion takes one step at you, sideways first.",
}

func (r *run) Rules() string {
	rules := []string{"Reach the exit."}
	for kind, rule := range mummyRules {
		if slices.ContainsFunc(r.state.Level().Maze.Mummies, func(m world.Mummy) bool { return int(m.Kind) == kind }) {
			rules = append(rules, rule)
		}
	}
	if len(r.state.Level().Maze.Mummies) > 0 {
		rules = append(rules, "They move only after you do, and get stuck behind walls.")
	}
	return strings.Join(rules, " ")
}

func (r *run) TurnsHere() int {
	_, here := r.state.Turns()
	return here
}

func (r *run) Par() (turns, par int) {
	turns, _ = r.state.Turns()
	for _, m := range r.escaped {
		solution := maze.Solve(m, m.Start(), maze.QuickEffort)
		if solution.Outlook != maze.Escapable {
			return turns, 0
		}
		par += len(solution.Turns)
	}
	return turns, par
}
