package sema

import (
	"slices"
	"strconv"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/world"
)

// Lowering turns a map into the objects that its author could have listed.
// No later stage knows that there was a map.

const cellSize = 100 * world.Unit

// corner returns the bottom left of a mark's cell. The last row is y = 0.
func (dm *drawnMap) corner(m mark) world.Point {
	return world.Point{X: world.Length(m.column) * cellSize, Y: world.Length(len(dm.rows)-1-m.row) * cellSize}
}

func (dm *drawnMap) box(p piece) world.Box {
	kind, corner := p.subtype.subtype.Kind, dm.corner(p.mark)
	box := world.Box{X: corner.X, Y: corner.Y}
	box.W, box.H = kind.Size()
	switch kind {
	case world.Terrain:
		box.W, box.H = world.Length(p.cells)*cellSize, cellSize
	case world.Platform:
		box.W, box.Y = world.Length(p.cells)*cellSize, box.Y+cellSize-box.H
	case world.Coin, world.Button:
		box.X, box.Y = box.X+(cellSize-box.W)/2, box.Y+(cellSize-box.H)/2
	default: // it stands in the corner of its cell
	}
	return box
}

// lower appends a map's objects to its level, and returns them. Each is named
// by its subtype and its number in reading order.
func (c *checker) lower(l *level, dm *drawnMap) []world.Object {
	first, counts := len(l.Objects), map[*Symbol]int{}
	for _, p := range dm.pieces {
		counts[p.subtype]++
		name, kind := p.subtype.Name+strconv.Itoa(counts[p.subtype]), p.subtype.typ
		if other := l.names[kind][name]; other != nil {
			c.drawnNameTaken(name, p.span, other.Declared)
		} else {
			c.enter(l, kind, name, p.span).isDrawn = true
		}
		l.Objects = append(l.Objects, world.Object{
			Name: name, Subtype: p.subtype.subtype, Box: dm.box(p), Exit: p.exit.Exit, Origin: world.Origin(p.span),
		})
		c.trace.lower(p, &l.Objects[len(l.Objects)-1])
	}
	return l.Objects[first:]
}

func (c *checker) drawnNameTaken(name string, drawn, other diag.Span) {
	c.report(diag.Diagnostic{
		Code: code.RepeatedName, Span: drawn,
		Message: "the map calls this " + plain.Quote(name) + ", and that name is taken",
		Related: []diag.Label{{Span: other, Text: "this has the same name"}},
		Notes:   []string{"a drawn object is named by its subtype and its number, in reading order"},
		Help:    "rename the other one",
	})
}

// shiftClear shifts drawn enemies and doors, which are wider than a cell, to the
// left of any terrain or side of the level that they would stick into.
func (l *level) shiftClear(drawn []world.Object) {
	type cell struct{ x, y world.Length }
	walls := map[cell][]world.Box{} // terrain, by the cells in which its left side is
	for i := range l.Objects {
		if object := &l.Objects[i]; object.Subtype.Kind == world.Terrain && !object.Added {
			for y := max(object.Box.Y, 0) / cellSize; y*cellSize < object.Box.Top(); y++ {
				at := cell{object.Box.X / cellSize, y}
				walls[at] = append(walls[at], object.Box)
			}
		}
	}
	for i := range drawn {
		box := &drawn[i].Box
		if box.W <= cellSize || isFloor(drawn[i].Subtype.Kind) || box.X+cellSize > l.Width {
			continue
		}
		right := min(box.Right(), l.Width)
		for y := box.Y / cellSize; y*cellSize < box.Top(); y++ {
			for _, wall := range walls[cell{box.X/cellSize + 1, y}] {
				if wall.Overlaps(*box) {
					right = min(right, wall.X)
				}
			}
		}
		box.X = right - box.W
	}
}

// warnHoles looks for a gap of one cell in a floor. The player is as wide as
// that, and stands on the very edge of anything that is not part of a wall.
func (c *checker) warnHoles(dm *drawnMap) {
	floors := slices.DeleteFunc(slices.Clone(dm.pieces), func(p piece) bool { return !isFloor(p.subtype.subtype.Kind) })
	isTerrain := func(column, row int) bool {
		at, found := slices.BinarySearchFunc(floors, mark{column: column, row: row}, compareToCell)
		return found && floors[at].subtype.subtype.Kind == world.Terrain
	}
	for i := 1; i < len(floors); i++ {
		left, right := floors[i-1], floors[i]
		hole, above := right.column-1, right.row-1
		isStart := dm.player != nil && dm.player.column == hole && dm.player.row == right.row
		if left.row != right.row || left.column+left.cells != hole || isStart ||
			isTerrain(hole, above) || isTerrain(hole-1, above) && isTerrain(hole+1, above) {
			continue
		}
		c.warning(diag.Diagnostic{
			Code: code.NarrowHole, Span: diag.Span{Start: left.span.End, End: right.span.Start},
			Message: "the player cannot fall into this hole",
			Label:   "it is one cell wide, and so is the player",
			Help:    "make it two cells wide, or fill it in",
		})
	}
}

// compareToCell says whether a piece is before a cell in reading order, on it,
// or after it.
func compareToCell(p piece, cell mark) int {
	switch {
	case p.row != cell.row:
		return p.row - cell.row
	case p.column+p.cells <= cell.column:
		return -1
	}
	return max(p.column-cell.column, 0)
}
