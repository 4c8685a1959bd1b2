package importer

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

// A drawing is one level as an editor has it. LDtk and Tiled are both read into this.
type drawing struct {
	name, background      string
	cellWidth, cellHeight float64         // in the editor's pixels
	frame                 image.Rectangle // in cells; it grows to hold every item
	items                 []item          // lowest layer first
}

// An item is one tile or entity, as a box in pixels with y pointing down.
type item struct {
	*class
	x, y, width, height float64
}

// A class is what the items of one name in one layer share.
type class struct {
	label string   // for the author: "layer `Ground`"
	names []string // the most specific first
	layer string

	isEntity  bool
	isPicture bool // it is only for the eye, whatever its name, unless the author says so

	part      *part // nil if nothing matched
	isMatched bool
}

// maxPixels keeps sums of coordinates exact, and within an int.
const maxPixels = 1 << 29

func (w *drawing) add(c *class, x, y, width, height float64) error {
	if len(w.items) >= maxCells {
		return fmt.Errorf("level %s has more than the limit of %d tiles and objects", plain.Quote(w.name), maxCells)
	}
	if !(max(math.Abs(x), math.Abs(y), math.Abs(width), math.Abs(height)) < maxPixels) { // true of NaN too
		return fmt.Errorf("%s is placed beyond the limit of %d pixels", c.label, maxPixels)
	}
	w.items = append(w.items, item{c, x, y, max(width, 0), max(height, 0)})
	return nil
}

// cellsOf returns the cells whose centres an item covers or, if it is small or
// a single thing, the cell at the middle of its foot.
func (w *drawing) cellsOf(it item) image.Rectangle {
	left, right := it.x/w.cellWidth, (it.x+it.width)/w.cellWidth
	top, bottom := it.y/w.cellHeight, (it.y+it.height)/w.cellHeight
	round := func(v float64) int { return int(math.Ceil(v - 0.5)) }
	cells := image.Rect(round(left), round(top), round(right), round(bottom))
	if it.part.form == single || cells.Dx() == 0 {
		cells.Min.X = int(math.Floor((left + right) / 2))
		cells.Max.X = cells.Min.X + 1
	}
	if it.part.form == single || cells.Dy() == 0 {
		cells.Min.Y = int(math.Ceil(bottom-min(bottom-top, 1)/2)) - 1
		cells.Max.Y = cells.Min.Y + 1
	}
	return cells
}

// paint turns a drawing into a level that can be played.
func (d *draft) paint(w *drawing) error {
	if w.cellWidth < 1 || w.cellHeight < 1 {
		return fmt.Errorf("level %s has cells of %v by %v pixels", plain.Quote(w.name), w.cellWidth, w.cellHeight)
	}
	d.matchClasses(w)
	items := slices.DeleteFunc(w.items, func(it item) bool {
		if it.part == nil || it.part == nothing {
			d.leftOut.add(it.label, it.unit())
			return true
		}
		d.matched.add(it.label+" as "+it.part.name, it.unit())
		return false
	})
	frame, painted := w.frame, 0
	for _, it := range items {
		cells := w.cellsOf(it)
		frame = frame.Union(cells)
		painted += cells.Dx() * cells.Dy()
		if painted > 16*maxCells {
			return errors.New("its objects cover too many cells, many times over")
		}
	}
	l, err := d.addLevel(w.name, max(frame.Dx(), 2), max(frame.Dy(), 1))
	if err != nil {
		return err
	}
	l.background = w.background
	for _, it := range items {
		d.draw(l, it.part, w.cellsOf(it).Sub(frame.Min))
	}
	d.complete(l)
	return nil
}

func (c *class) unit() string {
	if c.isEntity {
		return "object"
	}
	return "tile"
}

// matchClasses gives each class its part. If no tile is then anything to stand
// on, the lowest layer of unmatched tiles is taken for the ground.
func (d *draft) matchClasses(w *drawing) {
	hasFloor := false
	for _, it := range w.items {
		switch {
		case it.isMatched:
		case it.isPicture:
			it.part = d.overridden(it.names...)
		default:
			it.part = d.match(it.names...)
		}
		it.isMatched = true
		hasFloor = hasFloor || it.part != nil && it.part.form == floor
	}
	isCandidate := func(it item) bool { return it.part == nil && !it.isEntity && !it.isPicture }
	if first := slices.IndexFunc(w.items, isCandidate); !hasFloor && first >= 0 {
		for _, it := range w.items[first:] {
			if isCandidate(it) && it.layer == w.items[first].layer {
				it.part = ground
			}
		}
	}
}

func (d *draft) draw(l *level, p *part, cells image.Rectangle) {
	if p == player {
		if l.start != nil {
			d.leftOut.add("a level's second start", "object")
		} else {
			l.start = &cells.Min
		}
		return
	}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if was := l.rows[y][x]; was != empty && was != p.symbol {
				d.leftOut.add("what lies under something else in the same cell", "tile")
			}
			l.rows[y][x] = p.symbol
		}
	}
}

// complete gives a level the start and the goal that it lacks, at the two ends
// of what can be stood on.
func (d *draft) complete(l *level) {
	hasGoal := slices.ContainsFunc(l.rows, func(row []byte) bool { return bytes.IndexByte(row, goal.symbol) >= 0 })
	if hasGoal && l.start != nil {
		return
	}
	places := l.standingPlaces()
	if len(places) < 2 {
		d.added.add("room to stand in level "+plain.Quote(l.name), "")
		l.makeRoomToStand()
		places = l.standingPlaces()
	}
	if l.start == nil {
		d.added.add("a start at the left of level "+plain.Quote(l.name), "")
		l.start = &places[0]
	}
	if last := places[len(places)-1]; !hasGoal {
		d.added.add("a goal at the right of level "+plain.Quote(l.name), "")
		l.rows[last.Y][last.X] = goal.symbol
	}
}

// standingPlaces lists the free cells above a floor, from the left and then from the bottom.
func (l *level) standingPlaces() []image.Point {
	var isFloor [256]bool
	for _, p := range parts {
		isFloor[p.symbol] = p.form == floor
	}
	var places []image.Point
	for x := range l.bounds().Dx() {
		for y := len(l.rows) - 2; y >= 0; y-- {
			isStart := l.start != nil && *l.start == image.Pt(x, y)
			if l.rows[y][x] == empty && isFloor[l.rows[y+1][x]] && !isStart {
				places = append(places, image.Pt(x, y))
			}
		}
	}
	return places
}

// makeRoomToStand adds air on top of a level that is solid, or else a floor below it.
func (l *level) makeRoomToStand() {
	row := func(symbol byte) []byte { return bytes.Repeat([]byte{symbol}, l.bounds().Dx()) }
	l.rows = slices.Insert(l.rows, 0, row(empty), row(empty))
	if l.start != nil {
		l.start.Y += 2
	}
	if len(l.standingPlaces()) < 2 {
		l.rows = append(l.rows, row(empty), row(ground.symbol))
	}
}
