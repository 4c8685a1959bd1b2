// Package maze searches mummy mazes for their shortest solutions, and generates
// new ones. The rules of a turn are package world's.
package maze

import (
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// An Outlook is what a search has found out about a board.
type Outlook uint8

// The outlooks.
const (
	TooLarge  Outlook = iota // the search gave up
	Escapable                // there is a way out
	Hopeless                 // every way ends with a mummy, or nowhere
)

// A Solution is the result of a search.
type Solution struct {
	Outlook Outlook
	Turns   []world.Direction // a shortest way out, if there is one
	Boards  int               // how many were looked at
}

// QuickEffort is an effort that takes a few hundredths of a second, so that a
// player does not wait for it.
const QuickEffort = 150_000

// Solve searches breadth first from a board. Its effort bounds both time and
// memory: each board costs one for the player and one for each mummy.
func Solve(m *world.Maze, from world.Board, effort int) Solution {
	s := newSearch(m, from)
	width := 1 + len(m.Mummies)
	for at := 0; at < len(s.steps); at++ { //nolint:intrange // the steps grow
		if len(s.steps)*width > effort {
			return Solution{Outlook: TooLarge, Boards: len(s.steps)}
		}
		if last, escapes := s.expand(at); escapes {
			return Solution{Escapable, append(s.pathTo(at), last), len(s.steps)}
		}
	}
	return Solution{Outlook: Hopeless, Boards: len(s.steps)}
}

// A search numbers boards in the order found, which is the order of distance.
type search struct {
	maze  *world.Maze
	steps []step
	seen  map[string]struct{}

	board world.Board // working space
	key   []byte
}

// A step is a board, and the turn that first reached it.
type step struct {
	board string // a column and a row for the player, then for each mummy
	from  int32
	turn  world.Direction
}

func newSearch(m *world.Maze, from world.Board) *search {
	s := &search{maze: m, seen: map[string]struct{}{}, board: from.Clone()}
	s.visit(0, world.Stay)
	return s
}

// Moving comes before waiting, so that a hint waits only when it must.
var turns = [...]world.Direction{world.Up, world.Right, world.Down, world.Left, world.Stay}

// expand visits the boards one turn on, unless a turn leaves the maze.
func (s *search) expand(at int) (last world.Direction, escapes bool) {
	for _, turn := range turns {
		s.load(at)
		if turn != world.Stay && s.maze.IsBlocked(s.board.Player, turn) {
			continue // the same as waiting
		}
		switch s.maze.Turn(&s.board, turn, nil) {
		case world.Won:
			last, escapes = turn, true
		case world.Playing:
			s.visit(at, turn)
		case world.Lost:
		}
	}
	return last, escapes
}

func (s *search) visit(from int, turn world.Direction) {
	s.key = append(s.key[:0], byte(s.board.Player.Column), byte(s.board.Player.Row))
	for _, cell := range s.board.Mummies {
		s.key = append(s.key, byte(cell.Column), byte(cell.Row))
	}
	if _, isOld := s.seen[string(s.key)]; !isOld {
		board := string(s.key)
		s.seen[board] = struct{}{}
		s.steps = append(s.steps, step{board, int32(from), turn})
	}
}

func (s *search) load(at int) {
	key := s.steps[at].board
	s.board.Player = world.Cell{Column: int(key[0]), Row: int(key[1])}
	for i := range s.board.Mummies {
		s.board.Mummies[i] = world.Cell{Column: int(key[2+2*i]), Row: int(key[3+2*i])}
	}
}

func (s *search) pathTo(at int) []world.Direction {
	var path []world.Direction
	for ; at > 0; at = int(s.steps[at].from) {
		path = append(path, s.steps[at].turn)
	}
	slices.Reverse(path)
	return path
}
