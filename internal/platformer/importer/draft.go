package importer

import (
	"bytes"
	"fmt"
	"image"
	"slices"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

const (
	cellSize = 100     // in world units
	maxCells = 4 << 20 // in all levels together, which keeps the game within its own limit on size

	empty = '.'
)

// A draft is the game that a reader builds.
type draft struct {
	*matcher
	title        string
	declarations []string // as source
	levels       []*level
	cells        int

	matched, added, leftOut tally
}

// A level is a grid of the symbols of parts. Row 0 is the top, as in all three formats.
type level struct {
	name       string
	background string // a colour, or empty
	rows       [][]byte
	start      *image.Point
	objects    []string // source for what is not drawn on the grid
}

func (d *draft) declare(source string) {
	if !slices.Contains(d.declarations, source) {
		d.declarations = append(d.declarations, source)
	}
}

func (d *draft) addLevel(name string, width, height int) (*level, error) {
	if width <= 0 || height <= 0 {
		return nil, fmt.Errorf("level %s has no cells: it is %d by %d", plain.Quote(name), width, height)
	}
	if width > maxCells || height > (maxCells-d.cells)/width {
		return nil, fmt.Errorf("level %s, of %d by %d, goes past the limit of %d cells in all", plain.Quote(name), width, height, maxCells)
	}
	d.cells += width * height
	l := &level{name: name, rows: make([][]byte, height)}
	for y := range l.rows {
		l.rows[y] = bytes.Repeat([]byte{empty}, width)
	}
	d.levels = append(d.levels, l)
	return l, nil
}

func (l *level) bounds() image.Rectangle { return image.Rect(0, 0, len(l.rows[0]), len(l.rows)) }

// place returns the bottom-left corner of a cell in the world, where y points up.
func (l *level) place(cell image.Point) image.Point {
	return image.Pt(cell.X, len(l.rows)-1-cell.Y).Mul(cellSize)
}

// A tally counts things by what is said of them, in the order first met.
type tally struct {
	order  []entry
	counts map[entry]int
}

// An entry reads "the layer `Clouds` (12 tiles)". With no unit, it is not counted.
type entry struct{ text, unit string }

func (t *tally) add(text, unit string) {
	e := entry{text, unit}
	if t.counts == nil {
		t.counts = map[entry]int{}
	}
	if t.counts[e] == 0 {
		t.order = append(t.order, e)
	}
	t.counts[e]++
}

func (t *tally) phrases() []string {
	var phrases []string
	for _, e := range t.order {
		if e.unit != "" {
			phrases = append(phrases, fmt.Sprintf("%s (%s)", e.text, plain.Count(t.counts[e], e.unit)))
		} else {
			phrases = append(phrases, e.text)
		}
	}
	return phrases
}
