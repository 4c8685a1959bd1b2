package edit

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// The parts of a maze, besides [PlayerTile] and a tile for each kind of mummy.
var (
	WallTile = Tile{Name: "wall"}
	ExitTile = Tile{Name: "exit"}
)

// MazeBrushes are all that a maze is painted with.
var MazeBrushes = []Brush{
	{Tile: PlayerTile, Symbol: "@", Help: "Where the player starts"},
	{Tile: WallTile, Symbol: "#", Help: "Goes between squares"},
	{Tile: ExitTile, Symbol: "E", Help: "Goes in the border"},
	{Tile: mummyTile(world.White), Symbol: "W", Help: "A mummy that takes two steps, sideways first"},
	{Tile: mummyTile(world.Red), Symbol: "R", Help: "A mummy that takes two steps, up or down first"},
	{Tile: mummyTile(world.Scorpion), Symbol: "S", Help: "It takes one step"},
}

func mummyTile(kind world.MummyKind) Tile { return Tile{Name: schema.MummyKinds[kind]} }

// A Maze is the sheet of a maze. Walls and squares take turns in it: the square
// (c, r) is the cell (2c+1, 2r+1), and the four cells beside that are its sides.
type Maze struct {
	*world.Maze
	doc  *Document
	node *parser.Declaration
}

// CellOfSquare returns where a maze's square is on its sheet.
func CellOfSquare(square world.Cell) image.Point { return image.Pt(2*square.Column+1, 2*square.Row+1) }

// SquareAt returns the square in a cell, or else the one right of it or below it.
func SquareAt(cell image.Point) world.Cell {
	return world.Cell{Column: floorDiv(cell.X, 2), Row: floorDiv(cell.Y, 2)}
}

func isSquare(cell image.Point) bool { return cell.X&1 == 1 && cell.Y&1 == 1 }

// isCorner reports whether a cell is where sides meet.
func isCorner(cell image.Point) bool { return cell.X&1 == 0 && cell.Y&1 == 0 }

// sideAt returns the side that a cell is, as seen from a square inside the maze
// if it has one.
func sideAt(m *world.Maze, cell image.Point) (world.Cell, world.Direction) {
	square, side := SquareAt(cell), world.Up
	if cell.X&1 == 0 {
		side = world.Left
	}
	if !m.Contains(square) {
		return square.Next(side), side.Opposite()
	}
	return square, side
}

// Bounds takes in the border.
func (m *Maze) Bounds() image.Rectangle { return image.Rect(0, 0, 2*m.Columns+1, 2*m.Rows+1) }

// At has a wall at each corner that a wall meets.
func (m *Maze) At(cell image.Point) Tile {
	switch {
	case !cell.In(m.Bounds()):
		return Tile{}
	case isSquare(cell):
		return figureAt(m.Maze, SquareAt(cell))
	case isCorner(cell):
		if slices.ContainsFunc(neighbours[:], func(step image.Point) bool { return m.At(cell.Add(step)) != Tile{} }) {
			return WallTile
		}
		return Tile{}
	}
	switch square, side := sideAt(m.Maze, cell); {
	case square == m.Exit && side == m.ExitSide:
		return ExitTile
	case m.IsBlocked(square, side):
		return WallTile
	}
	return Tile{}
}

func figureAt(m *world.Maze, square world.Cell) Tile {
	if square == m.Player {
		return PlayerTile
	}
	for _, mummy := range m.Mummies {
		if mummy.Cell == square {
			return mummyTile(mummy.Kind)
		}
	}
	return Tile{}
}

func (m *Maze) listedAt(image.Rectangle) []Thing { return nil }

var errMisplaced = errors.New("figures go on squares, walls between them, and the exit in the border")

// paint changes a copy of the maze, and then writes what differs.
func (m *Maze) paint(s stroke) (Change, error) {
	if len(s.cells) == 1 {
		for cell, tile := range s.cells {
			if tile != (Tile{}) && isSquare(cell) == (tile == WallTile || tile == ExitTile) {
				return Change{}, errMisplaced
			}
		}
	}
	covers := image.Rect(0, 0, m.Columns, m.Rows)
	for cell, tile := range s.cells {
		if tile != (Tile{}) && tile != ExitTile && !cell.In(m.Bounds()) {
			covers = covers.Union(cellArea(nearestSquare(cell)))
		}
	}
	const largest = 64
	if max(covers.Dx(), covers.Dy()) > largest {
		return Change{}, fmt.Errorf("a maze has at most %d squares each way", largest)
	}
	after, shift := grown(m.Maze, covers), covers.Min.Mul(-2)
	for _, cell := range sortedCells(s.cells) {
		if at := cell.Add(shift); isSquare(at) {
			paintSquare(after, SquareAt(at), s.cells[cell])
		} else if !isCorner(at) {
			paintSide(after, at, s.cells[cell])
		}
	}
	d, err := m.doc.apply(m.write(after, covers.Min.Mul(-1))...)
	return Change{d, shift}, err
}

// nearestSquare returns the column and row that a cell is in, or is a side of.
func nearestSquare(cell image.Point) image.Point {
	along := func(n int) int {
		if n > 0 {
			n--
		}
		return floorDiv(n, 2)
	}
	return image.Pt(along(cell.X), along(cell.Y))
}

// grown returns a copy of a maze that covers more squares. Its exit goes on out
// to the new border.
func grown(m *world.Maze, covers image.Rectangle) *world.Maze {
	moved := func(c world.Cell) world.Cell {
		return world.Cell{Column: c.Column - covers.Min.X, Row: c.Row - covers.Min.Y}
	}
	after := *m
	after.Columns, after.Rows = covers.Dx(), covers.Dy()
	after.Walls = make([]world.Walls, after.Columns*after.Rows)
	for i, walls := range m.Walls {
		*wallsOf(&after, moved(world.Cell{Column: i % m.Columns, Row: i / m.Columns})) = walls
	}
	after.Player, after.Exit, after.Mummies = moved(m.Player), moved(m.Exit), slices.Clone(m.Mummies)
	for i := range after.Mummies {
		after.Mummies[i].Cell = moved(after.Mummies[i].Cell)
	}
	for after.Contains(after.Exit.Next(m.ExitSide)) {
		*wallsOf(&after, after.Exit) &^= m.ExitSide.Wall()
		after.Exit = after.Exit.Next(m.ExitSide)
	}
	return &after
}

func wallsOf(m *world.Maze, square world.Cell) *world.Walls {
	return &m.Walls[square.Row*m.Columns+square.Column]
}

func paintSquare(m *world.Maze, square world.Cell, tile Tile) {
	kind := slices.Index(schema.MummyKinds, tile.Name)
	if !m.Contains(square) || tile == figureAt(m, square) || kind < 0 && tile != PlayerTile && tile != (Tile{}) {
		return
	}
	m.Mummies = slices.DeleteFunc(m.Mummies, func(mummy world.Mummy) bool { return mummy.Cell == square })
	if tile == PlayerTile {
		m.Player = square
	} else if kind >= 0 && square != m.Player {
		m.Mummies = append(m.Mummies, world.Mummy{Cell: square, Kind: world.MummyKind(kind)})
	}
}

func paintSide(m *world.Maze, cell image.Point, tile Tile) {
	square, side := sideAt(m, cell)
	switch beyond := square.Next(side); {
	case !m.Contains(square):
	case !m.Contains(beyond):
		if tile == ExitTile {
			m.Exit, m.ExitSide = square, side
		}
	case tile == WallTile && !m.IsBlocked(square, side):
		*wallsOf(m, square) |= side.Wall()
	case tile == Tile{}:
		*wallsOf(m, square) &^= side.Wall()
		*wallsOf(m, beyond) &^= side.Opposite().Wall()
	}
}

// Offset returns the start of the maze.
func (m *Maze) Offset(image.Point) int32 { return m.node.Span().Start }
