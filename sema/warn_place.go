package sema

import (
	"fmt"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/world"
)

// warnOutside reports objects that lie wholly outside their level. Terrain that
// only runs past a side is common, and harmless.
func (c *checker) warnOutside(l *level) {
	if l.start == nil {
		return // a maze, or a level that is itself wrong
	}
	var first []diag.Diagnostic
	count := 0
	note := func(span diag.Span, what, where string) {
		count++
		if count > maxListed {
			return
		}
		first = append(first, diag.Diagnostic{
			Code: code.OutsideLevel, Span: span,
			Message: what + " is outside its level",
			Label:   where,
			Notes:   []string{fmt.Sprintf("%s is %s wide and %s high", plain.Quote(l.Name), l.Width, l.Height)},
			Help:    "move it, or make the level larger",
		})
	}
	if where := l.outside(world.Box{X: l.Start.X, Y: l.Start.Y, W: c.playerSize.W, H: c.playerSize.H}); where != "" {
		note(*l.start, "the player's start", where)
	}
	for i := range l.Objects {
		object := &l.Objects[i]
		if where := l.outside(reach(object)); where != "" {
			note(diag.Span(object.Origin), object.Subtype.Kind.String()+" "+plain.Quote(object.Name), where)
		}
	}
	if count > maxListed { // then the one mistake is the level's size
		first = first[:1]
		first[0].Message += fmt.Sprintf(", and so are %d other things", count-1)
		first[0].Help = "make the level larger, or write `none` for its `width` and `height`"
	}
	for _, d := range first {
		c.warning(d)
	}
}

// outside says on which side of the level a box lies, or returns "".
// Terrain whose top is the level's bottom edge can still be stood on.
func (l *level) outside(box world.Box) string {
	switch {
	case box.Right() <= 0:
		return "past the left side"
	case box.X >= l.Width:
		return "past the right side"
	case box.Top() < 0:
		return "below the bottom"
	case box.Y >= l.Height:
		return "above the top"
	}
	return ""
}

// warnCells looks for a place that counts the cells of a map: it is within the
// first cell, where nobody would choose numbers that are not round.
func (c *checker) warnCells(l *level) {
	const round = 5 * world.Unit
	columns, rows := world.Length(l.drawnMap.width)*world.Unit, world.Length(len(l.drawnMap.rows))*world.Unit
	for i := range l.Objects {
		object := &l.Objects[i]
		x, y := object.Box.X, object.Box.Y
		if l.isDrawn(i) || x < 0 || x > min(columns, cellSize) || y < 0 || y > min(rows, cellSize) || x%round == 0 && y%round == 0 {
			continue
		}
		c.warning(diag.Diagnostic{
			Code: code.PlaceInCells, Span: diag.Span(object.Origin),
			Message: plain.Quote(object.Name) + " is in the bottom-left corner of the map",
			Notes:   []string{"places and lengths are in units, 100 to a cell, from the bottom left"},
			Help:    fmt.Sprintf("if %s and %s count cells, write `%s, %s`", x, y, x*(cellSize/world.Unit), y*(cellSize/world.Unit)),
		})
	}
}

// warnHoles looks for a gap of one cell in a floor. A classic player is as wide
// as that, and stands on the very edge of anything that is not part of a wall.
func (c *checker) warnHoles(dm *drawnMap) {
	if c.playerSize.W != cellSize {
		return
	}
	floors := slices.DeleteFunc(slices.Clone(dm.pieces), func(p piece) bool {
		return !isFloor(p.subtype.subtype.Kind) || p.subtype.hasSize || p.subtype.subtype.Path != nil
	})
	isTerrain := func(column, row int) bool {
		at, found := slices.BinarySearchFunc(floors, cell{column, row}, compareToCell)
		return found && floors[at].subtype.subtype.Kind == world.Terrain
	}
	// A spring or a pool in a floor is no hole.
	isFilled := func(at cell) bool {
		i, found := slices.BinarySearchFunc(dm.pieces, at, compareToCell)
		return found && (isFloor(dm.pieces[i].subtype.subtype.Kind) || dm.pieces[i].subtype.typ == schema.Zone)
	}
	for i := 1; i < len(floors); i++ {
		left, right := floors[i-1], floors[i]
		hole, above := right.column-1, right.row-1
		isStart := dm.player != nil && dm.player.cell == cell{hole, right.row}
		if left.row != right.row || left.column+left.cells != hole || isStart || isFilled(cell{hole, right.row}) ||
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
