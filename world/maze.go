package world

import "slices"

// A Maze is a board on which the player and some mummies move in turns.
// Its methods are the rules of a turn, for a State and for any search.
type Maze struct {
	Columns, Rows int
	Walls         []Walls // of each cell, row by row; see [Maze.IsBlocked]
	Player        Cell
	Mummies       []Mummy

	Exit     Cell // on the border
	ExitSide Direction
	Next     *Exit
	Look     Look // of the walls
}

// A Cell is a square of a maze, counted from 0 at the top left.
type Cell struct {
	Column, Row int
}

// A Direction is a move in a maze.
type Direction uint8

// The directions. The four that go somewhere are in clockwise order.
const (
	Stay Direction = iota
	Up
	Right
	Down
	Left
)

// Opposite returns the way back from a direction that is not Stay.
func (d Direction) Opposite() Direction { return (d+1)%4 + 1 }

// Next returns the cell one step away, which may be off the board.
func (c Cell) Next(d Direction) Cell {
	step := [...]Cell{Up: {0, -1}, Right: {1, 0}, Down: {0, 1}, Left: {-1, 0}}[d]
	return Cell{c.Column + step.Column, c.Row + step.Row}
}

// Walls is a set of the sides of a cell.
type Walls uint8

// Wall returns the set that holds only the side in this direction.
func (d Direction) Wall() Walls { return 1 << d }

// A Mummy is an enemy in a maze, at its starting cell.
type Mummy struct {
	Cell
	Kind MummyKind
}

// A MummyKind is how a mummy gives chase.
type MummyKind uint8

// The kinds of mummy.
const (
	White    MummyKind = iota // two steps, horizontal first
	Red                       // two steps, vertical first
	Scorpion                  // one step, horizontal first
)

// A Board is where everyone in a maze is.
type Board struct {
	Player  Cell
	Mummies []Cell // in the order of Maze.Mummies
}

// Clone returns a board that shares nothing with this one.
func (b Board) Clone() Board { return Board{b.Player, slices.Clone(b.Mummies)} }

// Start returns the board before the first turn.
func (m *Maze) Start() Board {
	board := Board{m.Player, make([]Cell, len(m.Mummies))}
	for i, mummy := range m.Mummies {
		board.Mummies[i] = mummy.Cell
	}
	return board
}

// Contains reports whether a cell is on the board.
func (m *Maze) Contains(c Cell) bool {
	return 0 <= c.Column && c.Column < m.Columns && 0 <= c.Row && c.Row < m.Rows
}

// IsBlocked reports whether a wall stands on one side of a cell. One that either
// neighbour names blocks both ways. The border is a wall, except at the exit.
func (m *Maze) IsBlocked(from Cell, side Direction) bool {
	to := from.Next(side)
	if !m.Contains(to) {
		return from != m.Exit || side != m.ExitSide
	}
	return m.wallsAt(from)&side.Wall() != 0 || m.wallsAt(to)&side.Opposite().Wall() != 0
}

func (m *Maze) wallsAt(c Cell) Walls { return m.Walls[c.Row*m.Columns+c.Column] }

// A Move is one step of a turn. From is To for a player who waits or bumps a wall.
type Move struct {
	Who       int // an index into Maze.Mummies, or ThePlayer
	From, To  Cell
	Direction Direction
}

// ThePlayer is the Who of the player's moves.
const ThePlayer = -1

// Turn changes a board by one turn. It returns Won if the player has left the
// maze and Lost if they are caught. If moves is not nil, the steps are appended
// to it.
func (m *Maze) Turn(board *Board, d Direction, moves *[]Move) Status {
	from, to := board.Player, board.Player
	if d != Stay && !m.IsBlocked(from, d) {
		to = from.Next(d)
	}
	if moves != nil {
		*moves = append(*moves, Move{ThePlayer, from, to, d})
	}
	if !m.Contains(to) {
		return Won
	}
	board.Player = to
	if slices.Contains(board.Mummies, to) {
		return Lost
	}
	for who := range board.Mummies {
		if m.chase(board, who, moves); board.Mummies[who] == to {
			return Lost
		}
	}
	return Playing
}

func (m *Maze) chase(board *Board, who int, moves *[]Move) {
	at, kind := &board.Mummies[who], m.Mummies[who].Kind
	steps := 2
	if kind == Scorpion {
		steps = 1
	}
	for range steps {
		first := closer(at.Column, board.Player.Column, Left, Right)
		second := closer(at.Row, board.Player.Row, Up, Down)
		if kind == Red {
			first, second = second, first
		}
		d := first
		if d == Stay || m.IsBlocked(*at, d) {
			d = second
		}
		if d == Stay || m.IsBlocked(*at, d) {
			return
		}
		if moves != nil {
			*moves = append(*moves, Move{who, *at, at.Next(d), d})
		}
		*at = at.Next(d)
	}
}

// closer returns the way from one column or row to another.
func closer(from, to int, less, more Direction) Direction {
	switch {
	case to < from:
		return less
	case to > from:
		return more
	}
	return Stay
}
