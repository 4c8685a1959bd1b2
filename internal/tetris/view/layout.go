package view

import (
	"image"

	"github.com/gregor-lang/gregor/internal/gfx/pixel"
)

// A layout is where things go on one screen:
//
//	log | well | side
type layout struct {
	style  pixel.Style
	window image.Point // in cells, above the status line

	block     image.Point     // the pixels of one cell of the board
	nextBlock image.Point     // and of the next piece
	seen      image.Point     // how much of the board fits; the rest scrolls
	well      image.Rectangle // in pixels, inside the walls

	side, log image.Rectangle // in cells; either may be empty
}

// In cells, each with the gap between it and the well.
const (
	gap            = 2
	leastSideWidth = gap + 10
	sideWidth      = gap + 18
	leastLogWidth  = gap + 12
	logWidth       = gap + 32
)

// wall is the thickness of the walls and the floor, in pixels.
const wall = 1

// The sizes of a block that look square, largest first, and at last one that
// may not.
var (
	blockSizes = []image.Point{{6, 6}, {5, 5}, {4, 4}, {3, 3}, {2, 2}, {1, 1}}
	glyphSizes = []image.Point{{6, 3}, {4, 2}, {2, 1}, {1, 1}}
)

// arrange chooses the largest blocks with which all of a board fits.
func arrange(board, window image.Point, style pixel.Style, preview int) layout {
	l := layout{style: style, window: window}
	pixels := l.pixels()
	room := pixels.Sub(image.Pt(2*wall, wall))
	hasSide := room.X >= 2*leastSideWidth
	if hasSide {
		room.X -= leastSideWidth
	}
	sizes := blockSizes
	if style.ASCII {
		sizes = glyphSizes
	}
	for _, l.block = range sizes {
		if board.X*l.block.X <= room.X && board.Y*l.block.Y <= room.Y {
			break
		}
	}
	l.seen = image.Pt(min(board.X, max(room.X, 0)), min(board.Y, max(room.Y, 0)))
	size := image.Pt(l.seen.X*l.block.X, l.seen.Y*l.block.Y)

	// The well is in the middle, unless the side panel pushes it left.
	spare := pixels.X - size.X - 2*wall
	left := spare / 2
	if hasSide {
		left = max(min(left, spare-sideWidth), 0)
	}
	top := max(pixels.Y-size.Y-wall, 0) / 2 / style.PerRow()
	l.well = image.Rectangle{Max: size}.Add(image.Pt(left+wall, top*style.PerRow()))

	const leastPanelRows = 20
	rows := min(max(size.Y/style.PerRow(), leastPanelRows), window.Y)
	top = min(top, (window.Y-rows)/2)
	if right := l.well.Max.X + wall; hasSide {
		l.side = image.Rect(right+gap, top, window.X, top+rows)
	}
	if left >= leastLogWidth {
		l.log = image.Rect(max(left-logWidth, 0)+gap, top, left-gap, top+rows)
	}

	l.nextBlock = image.Pt(2, style.PerRow())
	if l.block.X > 2 && l.side.Dx() >= 4*l.block.X && rows >= leastPanelRows+max(4, 3*preview)*l.block.Y/style.PerRow() {
		l.nextBlock = l.block
	}
	return l
}

func (l layout) pixels() image.Point { return image.Pt(l.window.X, l.window.Y*l.style.PerRow()) }

// rowsOf is the height in cells of some rows of a piece outside the well.
func (l layout) rowsOf(blocks int) int { return blocks * l.nextBlock.Y / l.style.PerRow() }

// scrolled returns the top left cell that is seen when a place is to be. The
// board moves by jumps, so that the screen is mostly still.
func (l layout) scrolled(board, place image.Point) image.Point {
	along := func(length, seen, at int) int {
		jump := max(seen/3, 1)
		return min(max(at/jump*jump-jump, 0), length-seen)
	}
	return image.Pt(along(board.X, l.seen.X, place.X), along(board.Y, l.seen.Y, place.Y))
}
