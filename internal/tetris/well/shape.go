package well

import (
	"image"
	"strings"
)

// A Shape is four cells that touch by their edges or corners, turned one way.
type Shape struct {
	Number Cell           // from 1, and the same however it is turned
	Cells  [4]image.Point // from the top left of the box around them
	Size   image.Point    // of that box

	turns uint8 // quarter turns clockwise since it was dealt, from 0 to 3
}

// Tetrominoes is how many of Shapes are the usual ones: I, O, L, T, J, S and Z.
const Tetrominoes = 7

// Shapes has each of the 34, as it is dealt.
var Shapes = parseShapes(`
	#### ##/## ###/#.. ###/.#. ###/..# .##/##. ##./.##

	#.#/.## ###./...# ##.#/..#. ##../..## #.##/.#.. #.#./.#.# #..#/.##.
	##/#./.# ##./.#./..# ##./..#/.#. ##./..#/..# #.#/.#./#.. #.#/.#./.#.
	#../##./..# #../#.#/.#. #../.##/.#. .#./#.#/.#. ##../..#./...#
	#.../.##./...# #.../.#.#/..#. #./#./#./.# #./#./.#/.# #./.#/#./.#
	#../#../.#./..# #../.#./.#./..# #../.#./..#/.#. #.../.#../..#./...#`)

// parseShapes reads pictures whose rows are parted by slashes.
func parseShapes(pictures string) (shapes []Shape) {
	for picture := range strings.FieldsSeq(pictures) {
		rows := strings.Split(picture, "/")
		shape := Shape{Number: Cell(len(shapes) + 1), Size: image.Pt(len(rows[0]), len(rows))}
		cells := shape.Cells[:0]
		for y, row := range rows {
			for x, mark := range row {
				if mark == '#' {
					cells = append(cells, image.Pt(x, y))
				}
			}
		}
		shapes = append(shapes, shape)
	}
	return shapes
}

// Turned returns the shape after a quarter turn.
func (s Shape) Turned(clockwise bool) Shape {
	for i, cell := range s.Cells {
		if clockwise {
			s.Cells[i] = image.Pt(s.Size.Y-1-cell.Y, cell.X)
		} else {
			s.Cells[i] = image.Pt(cell.Y, s.Size.X-1-cell.X)
		}
	}
	s.Size = image.Pt(s.Size.Y, s.Size.X)
	if clockwise {
		s.turns = (s.turns + 1) % 4
	} else {
		s.turns = (s.turns + 3) % 4
	}
	return s
}

// Dealt returns the shape as it is before any turn.
func (s Shape) Dealt() Shape { return Shapes[s.Number-1] }

// A Piece is a shape at a place. The zero Piece is none.
type Piece struct {
	Shape
	At image.Point // the top left of its box, which a turn without kicks keeps
}

// Exists reports whether there is a piece.
func (p Piece) Exists() bool { return p.Number != Empty }

// Moved returns the piece some columns to the right and rows down.
func (p Piece) Moved(columns, rows int) Piece {
	p.At = p.At.Add(image.Pt(columns, rows))
	return p
}

// Places returns the cells of the board that the piece is on.
func (p Piece) Places() [4]image.Point {
	for i := range p.Cells {
		p.Cells[i] = p.Cells[i].Add(p.At)
	}
	return p.Cells
}
