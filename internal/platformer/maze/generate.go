package maze

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// A Recipe says what sort of maze to generate.
type Recipe struct {
	Columns, Rows int
	Mummies       []world.MummyKind
	Par           int // the difficulty: the least length of the shortest solution
}

// The bounds of a recipe.
const (
	smallestSide = 3
	largestSide  = 16
	mostMummies  = 6
)

// How long Generate goes on.
const (
	patience     = 400 // changes that make a maze no harder, before starting again
	effortOfATry = 200 // apart from its search
	mostEffort   = 200 * QuickEffort
)

// Generate returns a maze that wins when it is left, and its shortest solution.
// That takes at least the recipe's par, and no shortest walk to the exit gets
// there: the walls have to be used against the mummies. The same recipe and
// seed always give the same maze.
//
// It climbs: it starts with random walls, and keeps each small change that
// leaves the maze solvable and no easier.
func Generate(recipe Recipe, seed uint64) (*world.Maze, []world.Direction, error) {
	if min(recipe.Columns, recipe.Rows) < smallestSide || max(recipe.Columns, recipe.Rows) > largestSide {
		return nil, nil, fmt.Errorf("a generated maze has from %d to %d cells a side", smallestSide, largestSide)
	}
	if len(recipe.Mummies) < 1 || len(recipe.Mummies) > mostMummies {
		return nil, nil, fmt.Errorf("a generated maze has from 1 to %d mummies", mostMummies)
	}
	g := generator{Recipe: recipe, random: rand.NewPCG(seed, 0)}
	for g.effort < mostEffort {
		if m, solution := g.climb(); m != nil {
			return m, solution, nil
		}
	}
	return nil, nil, fmt.Errorf("found no %d by %d maze of par %d: ask for a larger or an easier one", recipe.Columns, recipe.Rows, recipe.Par)
}

type generator struct {
	Recipe
	random *rand.PCG // whose numbers, unlike a Rand's, are fixed by its algorithm
	effort int       // spent so far
}

func (g *generator) below(n int) int { return int(g.random.Uint64() % uint64(n)) }

func (g *generator) climb() (*world.Maze, []world.Direction) {
	best, bestPar := g.scatter(), 0
	for tries := 0; tries < patience && g.effort < mostEffort; tries++ {
		m := g.changed(best)
		if slices.Contains(m.Start().Mummies, m.Player) {
			continue
		}
		solution := Solve(m, m.Start(), QuickEffort)
		g.effort += effortOfATry + solution.Boards*(1+len(m.Mummies))
		par := len(solution.Turns)
		if par < bestPar {
			continue
		}
		walk, isConnected := shortestWalk(m)
		if par > 0 && !isConnected {
			continue
		}
		if par >= g.Par && par > walk {
			return m, solution.Turns
		}
		if par > bestPar {
			tries = 0
		}
		best, bestPar = m, par
	}
	return nil, nil
}

// scatter places everything at random, with a wall for about every third cell.
func (g *generator) scatter() *world.Maze {
	m := &world.Maze{
		Columns: g.Columns, Rows: g.Rows, Walls: make([]world.Walls, g.Columns*g.Rows),
		Player: g.cell(), Next: &world.Exit{Win: true},
	}
	for _, kind := range g.Mummies {
		m.Mummies = append(m.Mummies, world.Mummy{Cell: g.cell(), Kind: kind})
	}
	g.moveExit(m)
	for range len(m.Walls) / 3 {
		g.toggleWall(m)
	}
	return m
}

// changed returns a copy of a maze with one thing moved.
func (g *generator) changed(old *world.Maze) *world.Maze {
	m := *old
	m.Walls, m.Mummies = slices.Clone(m.Walls), slices.Clone(m.Mummies)
	switch g.below(10) {
	case 0:
		m.Player = g.cell()
	case 1:
		m.Mummies[g.below(len(m.Mummies))].Cell = g.cell()
	case 2:
		g.moveExit(&m)
	default:
		g.toggleWall(&m)
	}
	return &m
}

func (g *generator) cell() world.Cell {
	return world.Cell{Column: g.below(g.Columns), Row: g.below(g.Rows)}
}

func (g *generator) moveExit(m *world.Maze) {
	m.Exit, m.ExitSide = g.cell(), world.Up+world.Direction(g.below(4))
	for m.Contains(m.Exit.Next(m.ExitSide)) {
		m.Exit = m.Exit.Next(m.ExitSide)
	}
}

// toggleWall builds or removes an inner wall, which only the cell above it or
// to its left names. A board that is too full is a corridor, not a puzzle.
func (g *generator) toggleWall(m *world.Maze) {
	cell, side := g.cell(), world.Right+world.Direction(g.below(2))
	if !m.Contains(cell.Next(side)) {
		return
	}
	walls := 0
	for _, sides := range m.Walls {
		walls += int(sides>>world.Right&1 + sides>>world.Down&1)
	}
	if m.IsBlocked(cell, side) || 2*walls < len(m.Walls) {
		m.Walls[cell.Row*m.Columns+cell.Column] ^= side.Wall()
	}
}

// shortestWalk returns the turns that it would take to leave with no mummies,
// and whether the player could then visit every cell.
func shortestWalk(m *world.Maze) (length int, isConnected bool) {
	empty := *m
	empty.Mummies = nil
	s := newSearch(&empty, empty.Start())
	for at := 0; at < len(s.steps); at++ { //nolint:intrange // the steps grow
		if _, escapes := s.expand(at); escapes {
			length = len(s.pathTo(at)) + 1
		}
	}
	return length, len(s.steps) == m.Columns*m.Rows
}
