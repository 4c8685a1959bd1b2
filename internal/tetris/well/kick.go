package well

import "image"

// This is the Super Rotation System of modern Tetris. A shape lies in a square,
// and the square turns. If the result is blocked, it is tried at some offsets,
// called kicks, which depend on the orientation that it turns from.

// The kicks of a clockwise turn from each orientation, with y pointing up as
// the published tables have it. Orientation 0 has the flat side down. An
// anticlockwise turn undoes a clockwise one, so its kicks are their negatives.
var (
	usualKicks = [4][5]image.Point{
		{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
		{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
		{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
		{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
	}
	longKicks = [4][5]image.Point{ // for a square of four
		{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
		{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
		{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
		{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
	}
)

// The shapes that are dealt with their flat side up, in orientation 2.
const shapeL, shapeT, shapeJ Cell = 3, 4, 5

func (s Shape) orientation() int {
	if s.Number == shapeL || s.Number == shapeT || s.Number == shapeJ {
		return (int(s.turns) + 2) % 4
	}
	return int(s.turns)
}

func (s Shape) side() int { return max(s.Size.X, s.Size.Y) }

// inset is where the box of a shape is in its square.
func (s Shape) inset() image.Point {
	side, size := s.side(), s.Size
	if s.orientation()%2 == 1 {
		size = image.Pt(size.Y, size.X)
	}
	at := image.Pt(side, side).Sub(size).Div(2) // in orientation 0
	for range s.orientation() {
		at, size = image.Pt(side-at.Y-size.Y, at.X), image.Pt(size.Y, size.X)
	}
	return at
}

// Rotated returns a piece after a quarter turn, where it may not fit. Without
// kicks, it keeps its top left corner.
func (b *Board) Rotated(p Piece, clockwise, withKicks bool) Piece {
	turned := Piece{p.Turned(clockwise), p.At}
	if !withKicks {
		return turned
	}
	turned.At = p.At.Sub(p.inset()).Add(turned.inset())
	turned.At.Y = max(turned.At.Y, 0) // there are no hidden rows above the board to turn in

	table := &usualKicks
	if p.side() == 4 {
		table = &longKicks
	}
	kicks, sign := table[p.orientation()], 1
	if !clockwise {
		kicks, sign = table[turned.orientation()], -1
	}
	for _, kick := range kicks {
		if kicked := turned.Moved(sign*kick.X, -sign*kick.Y); b.Fits(kicked) {
			return kicked
		}
	}
	return turned
}
