package mazeview

import (
	"cmp"

	"github.com/gregor-lang/gregor/internal/game/status"
	"github.com/gregor-lang/gregor/internal/platformer/maze"
)

// readings are what the status line says in a maze.
type readings struct {
	name       string
	turns, par int
	outlook    maze.Outlook // from the start of the maze
	lives      int64
	showsLives bool
	suggested  string
}

func (v *View) read(now snapshot, suggested suggestion) readings {
	m := now.level.Maze
	solution, isKnown := v.pars[m]
	if !isKnown {
		solution = maze.Solve(m, m.Start(), maze.QuickEffort)
		v.pars[m] = solution
	}
	return readings{
		name: cmp.Or(now.level.Title, now.level.Name), turns: now.turns, par: len(solution.Turns), outlook: solution.Outlook,
		lives: now.lives, showsLives: v.player.Lives > 1, suggested: suggested.name,
	}
}

func (r readings) Fields(width int, _ bool) []status.Field {
	fields := []status.Field{status.Name(r.name, width), status.Count(status.Vital, "turn", int64(r.turns), status.Bright)}
	switch r.outlook {
	case maze.Escapable:
		fields = append(fields, status.Count(status.Major, "par", int64(r.par), status.Gold))
	case maze.TooLarge:
		fields = append(fields, status.Text(status.Major, "too large to search", status.Plain))
	case maze.Hopeless:
		fields = append(fields, status.Text(status.Major, "no way out", status.Red))
	}
	if r.showsLives {
		fields = append(fields, status.Count(status.Major, "lives", r.lives, status.Red))
	}
	if r.suggested != "" {
		fields = append(fields, status.Text(status.Vital, "try "+r.suggested, status.Cyan))
	}
	return fields
}
