package sema

import (
	"fmt"

	"github.com/gregor-lang/gregor/diag"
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
	if where := l.outside(world.Box{X: l.Start.X, Y: l.Start.Y, W: world.PlayerSize, H: world.PlayerSize}); where != "" {
		note(*l.start, "the player's start", where)
	}
	for i := range l.Objects {
		object := &l.Objects[i]
		if where := l.outside(object.Box); where != "" {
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
		if x < 0 || x > min(columns, cellSize) || y < 0 || y > min(rows, cellSize) || x%round == 0 && y%round == 0 {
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
