package reach

import (
	"iter"
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/solve/absint"
	"github.com/gregor-lang/gregor/world"
)

// A Way is an exit, and the door, check, maze or scripted thing that it belongs to.
type Way struct {
	Thing
	Exit *world.Exit
}

// Ways lists every way out of every level.
func (g *Game) Ways() []Way { return g.ways }

func (g *Game) findWays() (ways []Way) {
	for t := range g.Actors() {
		level := g.Levels[t.Level]
		switch {
		case t.Object != nil && t.Object.Exit != nil:
			ways = append(ways, Way{t, t.Object.Exit})
		case t == Thing{Level: t.Level} && level.Maze != nil:
			ways = append(ways, Way{t, level.Maze.Next})
		}
		for _, action := range g.ActionsOf(t) {
			if action, ok := action.(world.Goto); ok {
				ways = append(ways, Way{t, action.Exit})
			}
		}
	}
	return ways
}

// Actors yields all that can do something: levels, doors, checks, and objects with handlers.
func (g *Game) Actors() iter.Seq[Thing] {
	return func(yield func(Thing) bool) {
		for number, l := range g.Levels {
			all := []Thing{{Level: number}}
			for i := range l.Checks {
				all = append(all, Thing{Level: number, Check: &l.Checks[i]})
			}
			for _, object := range l.All {
				if object.Exit != nil || g.WeightOf(object) != Idle {
					all = append(all, Thing{Level: number, Object: object})
				}
			}
			if slices.ContainsFunc(all, func(t Thing) bool { return !yield(t) }) {
				return
			}
		}
	}
}

// RoutinesOf lists the routines that a thing can start.
func (g *Game) RoutinesOf(t Thing) (routines []int) {
	script := g.Levels[t.Level].Script
	switch {
	case t.Object != nil:
		script = t.Object.Subtype.Script
	case t.Check != nil:
		script = nil
		for _, action := range t.Check.Actions {
			if run, ok := action.(world.Run); ok {
				routines = append(routines, run.Routine)
			}
		}
	}
	for _, h := range Handlers(script) {
		routines = append(routines, h.Routine)
	}
	return routines
}

// ActionsOf lists the classic actions that a thing can do. Win () counts as a Goto.
func (g *Game) ActionsOf(t Thing) (actions []world.Action) {
	if t.Check != nil {
		actions = slices.Clone(LiveActions(t.Check))
	}
	for _, routine := range g.RoutinesOf(t) {
		g.Program.Walk(routine, func(_ absint.Place, in bytecode.Instruction) {
			if action := g.Levels[t.Level].actionOf(in); action != nil {
				actions = append(actions, action)
			}
		})
	}
	return actions
}

func (l *Level) actionOf(in bytecode.Instruction) world.Action {
	switch {
	case in.Op == bytecode.Win:
		return world.Goto{Exit: &world.Exit{Win: true}}
	case in.Op == bytecode.Lose:
		return world.Lose{}
	case in.Op == bytecode.Do && int(in.A) < len(l.Actions):
		return l.Actions[in.A]
	}
	return nil
}

// A Goal says which exits end a search. The zero Goal is to win the game.
type Goal struct {
	// FromLevel, if it is above 0, is the first level that is as good as a win.
	FromLevel int

	// Avoid is things that the run must do without: it takes, defeats, goes through or
	// works none of the objects, fires none of the checks and enters none of the levels.
	Avoid []Thing
}

// IsMetBy reports whether an exit meets the goal.
func (goal Goal) IsMetBy(exit *world.Exit) bool { return exit.Win || goal.IsMetIn(exit.Level) }

// IsMetIn reports whether being in a level meets the goal.
func (goal Goal) IsMetIn(level int) bool { return goal.FromLevel > 0 && level >= goal.FromLevel }

// ExitsToGoal counts, for each level, the fewest exits between it and one that meets a goal.
func (g *Game) ExitsToGoal(goal Goal) []int {
	counts := slices.Repeat([]int{len(g.Levels)}, len(g.Levels))
	into := map[int][]int{}
	var next []int
	for _, w := range g.Ways() {
		if goal.IsMetBy(w.Exit) {
			counts[w.Level], next = 0, append(next, w.Level)
		} else {
			into[w.Exit.Level] = append(into[w.Exit.Level], w.Level)
		}
	}
	for ; len(next) > 0; next = next[1:] {
		for _, from := range into[next[0]] {
			if counts[next[0]]+1 < counts[from] {
				counts[from], next = counts[next[0]]+1, append(next, from)
			}
		}
	}
	return counts
}
