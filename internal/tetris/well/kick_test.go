package well_test

import (
	"image"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/tetris/well"
)

func TestWithKicksEveryTetrominoTurnsAgainstEitherWallAndAtTheTop(t *testing.T) {
	board := well.NewBoard(image.Pt(10, 20))
	for _, shape := range well.Shapes[:well.Tetrominoes] {
		for range 4 {
			shape = shape.Turned(true)
			right, floor := 10-shape.Size.X, 20-shape.Size.Y
			for _, at := range []image.Point{{0, 8}, {right, 8}, {0, 0}, {right, 0}, {4, floor}} {
				for _, clockwise := range []bool{true, false} {
					if piece := (well.Piece{Shape: shape, At: at}); !board.Fits(board.Rotated(piece, clockwise, true)) {
						t.Errorf("this cannot turn, clockwise %v:\n%s", clockwise, board.Text(piece))
					}
				}
			}
		}
	}
}

func TestInTheOpenFourTurnsComeBackAndOneIsUndone(t *testing.T) {
	board := well.NewBoard(image.Pt(12, 12))
	for _, shape := range well.Shapes {
		start := well.Piece{Shape: shape, At: image.Pt(4, 4)}
		piece := start
		for range 4 {
			turned := board.Rotated(piece, true, true)
			if board.Rotated(turned, false, true) != piece {
				t.Errorf("a turn of shape %d is not undone", shape.Number)
			}
			piece = turned
		}
		if piece != start {
			t.Errorf("shape %d drifts to %v", shape.Number, piece.At)
		}
	}
}

// The T-spin triple needs the last kick of the table.
func TestATIsKickedDownIntoASlot(t *testing.T) {
	const before, after = "##...\n#....\n#.###\n#..##\n#.###\n", "##...\n#....\n#@###\n#@@##\n#@###\n"
	board := well.NewBoard(image.Pt(5, 5))
	for y, row := range strings.Fields(before) {
		for x := range row {
			if row[x] == '#' {
				board.Row(y)[x] = 1
			}
		}
	}
	pointingUp := well.Piece{Shape: well.Shapes[3].Turned(true).Turned(true), At: image.Pt(1, 0)}
	if got := board.Text(board.Rotated(pointingUp, true, true)); !board.Fits(pointingUp) || got != after {
		t.Errorf("it ends as\n%s", got)
	}
}
