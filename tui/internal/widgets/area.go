package widgets

import (
	"image"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// An Area is a rectangle of cells.
type Area struct {
	X, Y, Width, Height int
}

// Whole returns the area of a canvas.
func Whole(c *canvas.Canvas) Area {
	width, height := c.Size()
	return Area{0, 0, width, height}
}

// Moved returns the area some cells to the right and down.
func (a Area) Moved(dx, dy int) Area { return Area{a.X + dx, a.Y + dy, a.Width, a.Height} }

// Grown adds columns at each side and rows at each end. Fewer than none shrink it.
func (a Area) Grown(columns, rows int) Area {
	return Area{a.X - columns, a.Y - rows, max(a.Width+2*columns, 0), max(a.Height+2*rows, 0)}
}

// Row returns one row, counted from the top.
func (a Area) Row(i int) Area { return Area{a.X, a.Y + i, a.Width, 1} }

// SplitTop takes as many of some rows as there are off the top.
func (a Area) SplitTop(rows int) (top, rest Area) {
	rows = min(max(rows, 0), a.Height)
	return Area{a.X, a.Y, a.Width, rows}, Area{a.X, a.Y + rows, a.Width, a.Height - rows}
}

// SplitLeft takes as many of some columns as there are off the left.
func (a Area) SplitLeft(columns int) (left, rest Area) {
	columns = min(max(columns, 0), a.Width)
	return Area{a.X, a.Y, columns, a.Height}, Area{a.X + columns, a.Y, a.Width - columns, a.Height}
}

// NewArea returns the area with a top left corner and a size.
func NewArea(x, y, width, height int) Area { return Area{x, y, width, height} }

// Rectangle returns the same cells.
func (a Area) Rectangle() image.Rectangle { return image.Rect(a.X, a.Y, a.X+a.Width, a.Y+a.Height) }
