package pixel

import "github.com/gregor-lang/gregor/internal/gfx/canvas"

// Runs is an image that knows the stretches of each row that are not
// transparent, so that a large one can be drawn by copying.
type Runs struct {
	image *Image
	rows  [][]run
}

type run struct {
	start, end int
	isOpaque   bool // if not, it is glyphs that keep the colour behind them
}

// NewRuns indexes an image, which must not change afterwards.
func NewRuns(m *Image) *Runs {
	r := &Runs{m, make([][]run, m.size.Y)}
	for y := range r.rows {
		for x, p := range m.Row(y) {
			runs, isOpaque := r.rows[y], p.Colour != canvas.Default
			switch last := len(runs) - 1; {
			case p.IsTransparent():
			case last >= 0 && runs[last].end == x && runs[last].isOpaque == isOpaque:
				runs[last].end++
			default:
				r.rows[y] = append(runs, run{x, x + 1, isOpaque})
			}
		}
	}
	return r
}

// Repeat draws row y over and over along another, starting from column x.
func (r *Runs) Repeat(onto []Pixel, y, x int) {
	width, row := r.image.size.X, r.image.Row(y)
	for left := -((x%width + width) % width); left < len(onto); left += width {
		for _, run := range r.rows[y] {
			start, end := max(left+run.start, 0), min(left+run.end, len(onto))
			if start >= end {
				continue
			}
			if run.isOpaque {
				copy(onto[start:end], row[start-left:])
				continue
			}
			for i := start; i < end; i++ {
				onto[i].cover(row[i-left])
			}
		}
	}
}
