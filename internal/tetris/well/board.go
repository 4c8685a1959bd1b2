// Package well holds the geometry of Tetris: shapes, and the board that they
// fall into. It knows nothing of programs, time or screens.
package well

import (
	"image"
	"slices"
)

// A Cell is the number of the shape that filled it, or Empty.
type Cell uint8

// Empty is a cell with nothing in it.
const Empty Cell = 0

// A Board is the cells that have settled, with (0, 0) at the top left.
type Board struct {
	size  image.Point
	cells []Cell
}

// NewBoard returns an empty board.
func NewBoard(size image.Point) *Board { return &Board{size, make([]Cell, size.X*size.Y)} }

// Size returns the number of columns and rows.
func (b *Board) Size() image.Point { return b.size }

// Row returns the board's own cells of a row.
func (b *Board) Row(y int) []Cell { return b.cells[y*b.size.X : (y+1)*b.size.X] }

// Clear empties the board.
func (b *Board) Clear() { clear(b.cells) }

// Spawn puts a shape at the top, just left of the middle or as near as it fits.
func (b *Board) Spawn(shape Shape) Piece {
	return Piece{shape, image.Pt(min(b.size.X/2-1, b.size.X-shape.Size.X), 0)}
}

// Fits reports whether a piece is within the walls, on empty cells.
func (b *Board) Fits(p Piece) bool {
	for _, place := range p.Places() {
		if !b.isFree(place) {
			return false
		}
	}
	return true
}

func (b *Board) isFree(place image.Point) bool {
	return place.In(image.Rectangle{Max: b.size}) && b.cells[place.Y*b.size.X+place.X] == Empty
}

// Dropped returns a piece that has fallen as far as it can.
func (b *Board) Dropped(p Piece) Piece {
	for b.Fits(p.Moved(0, 1)) {
		p.At.Y++
	}
	return p
}

// Lock settles a piece that fits, and removes the rows that it fills. It appends
// where those were to cleared, from the top down.
func (b *Board) Lock(p Piece, cleared []int) []int {
	for _, place := range p.Places() {
		b.Row(place.Y)[place.X] = p.Number
	}
	for y := p.At.Y; y < p.At.Y+p.Size.Y; y++ {
		if !slices.Contains(b.Row(y), Empty) {
			copy(b.cells[b.size.X:], b.cells[:y*b.size.X])
			clear(b.Row(0))
			cleared = append(cleared, y)
		}
	}
	return cleared
}

// Text draws the board with # for a settled cell, and @ for one of a piece.
func (b *Board) Text(p Piece) string {
	var text []byte
	for y := range b.size.Y {
		for _, cell := range b.Row(y) {
			text = append(text, ".#"[min(cell, 1)])
		}
		text = append(text, '\n')
	}
	if p.Exists() {
		for _, place := range p.Places() {
			text[place.Y*(b.size.X+1)+place.X] = '@'
		}
	}
	return string(text)
}
