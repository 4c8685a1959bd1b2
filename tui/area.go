package tui

import "github.com/gregor-lang/gregor/internal/gfx/canvas"

// An area is a rectangle of cells.
type area struct {
	x, y, width, height int
}

func whole(c *canvas.Canvas) area {
	width, height := c.Size()
	return area{0, 0, width, height}
}

func (a area) moved(dx, dy int) area { return area{a.x + dx, a.y + dy, a.width, a.height} }

// grown adds columns at each side and rows at each end. Fewer than none shrink it.
func (a area) grown(columns, rows int) area {
	return area{a.x - columns, a.y - rows, max(a.width+2*columns, 0), max(a.height+2*rows, 0)}
}

func (a area) row(i int) area { return area{a.x, a.y + i, a.width, 1} }

func (a area) splitTop(rows int) (top, rest area) {
	rows = min(max(rows, 0), a.height)
	return area{a.x, a.y, a.width, rows}, area{a.x, a.y + rows, a.width, a.height - rows}
}

func (a area) splitLeft(columns int) (left, rest area) {
	columns = min(max(columns, 0), a.width)
	return area{a.x, a.y, columns, a.height}, area{a.x + columns, a.y, a.width - columns, a.height}
}
