package sema

import (
	"fmt"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

func (c *checker) defineMaze(d declaration) {
	l, rows := d.level, c.drawnRows(d)
	l.isDrawing = rows != nil || slices.ContainsFunc(d.node.Members, isMap)
	values := c.properties(d)
	maze := new(world.Maze)
	l.Origin, l.Maze = origin(d.node), maze
	c.store(d.typ, values, schema.Target{Level: l.Level, Look: &maze.Look})

	var player *diag.Span // nil if wrong
	if rows != nil {
		drawn := c.drawnMaze(maze, rows)
		c.completeDrawnMaze(d, drawn)
		player = drawn.player
	} else if matrix, ok := values.of("map").node.(*parser.List); ok {
		c.walls(maze, matrix)
	}
	if tuple := c.tupleOf("player", values.of("player").node); tuple != nil && c.hasShape(tuple, schema.CellTuple, "a cell") {
		if cell, ok := c.cell(maze, tuple, "the player"); ok {
			maze.Player, player = cell, new(tuple.Span())
		}
	}
	if list, ok := values.of("mummies").node.(*parser.List); ok {
		for _, item := range list.Items {
			c.mummy(maze, item, player)
		}
	}
	if matrix, ok := values.of("exit").node.(*parser.List); ok {
		c.exitMatrix(maze, matrix)
	} else if tuple := c.tupleOf("exit", values.of("exit").node); tuple != nil {
		c.exitCell(maze, tuple)
	}
	maze.Next = c.next(l, values.of("next").node)
}

// tupleOf returns the value of a maze's property if it is a tuple, and reports
// any other that is given.
func (c *checker) tupleOf(property string, node parser.Value) *parser.Tuple {
	tuple, ok := node.(*parser.Tuple)
	if !ok && node != nil {
		c.wrongValue(schema.Maze.Property(property).Field, node, "")
	}
	return tuple
}

// hasSize reports whether the map was right enough to judge places by.
func hasSize(maze *world.Maze) bool { return maze.Columns > 0 }

// cell checks the column and row that a tuple starts with.
func (c *checker) cell(maze *world.Maze, tuple *parser.Tuple, who string) (world.Cell, bool) {
	column, columnIsRight := c.number(schema.CellTuple[0], tuple.Items[0])
	row, rowIsRight := c.number(schema.CellTuple[1], tuple.Items[1])
	cell := world.Cell{Column: int(column), Row: int(row)}
	if !columnIsRight || !rowIsRight || !hasSize(maze) || maze.Contains(cell) {
		return cell, columnIsRight && rowIsRight
	}
	wrong, name, count := tuple.Items[0], "columns", maze.Columns
	if maze.Contains(world.Cell{Column: cell.Column}) {
		wrong, name, count = tuple.Items[1], "rows", maze.Rows
	}
	c.report(diag.Diagnostic{
		Code: code.OffTheBoard, Span: wrong.Span(),
		Message: fmt.Sprintf("%s is off the board, whose %s are 0 to %d", who, name, count-1),
		Help:    "a cell is (column, row), counted from 0 at the top left",
	})
	return cell, false
}

func (c *checker) mummy(maze *world.Maze, node parser.Value, player *diag.Span) {
	tuple := c.tupleOf("mummies", node)
	if tuple == nil {
		return
	}
	fields := schema.MummyTuple
	if len(tuple.Items) <= len(schema.CellTuple) {
		fields = schema.CellTuple
	}
	if tuple.Broken || !c.hasShape(tuple, fields, "a mummy") {
		return
	}
	cell, ok := c.cell(maze, tuple, "this mummy")
	if ok && player != nil && cell == maze.Player {
		c.report(diag.Diagnostic{
			Code: code.MummyOnPlayer, Span: tuple.Span(),
			Message: "this mummy starts on the player",
			Related: []diag.Label{{Span: *player, Text: "the player starts here"}},
			Help:    "move one of them",
		})
	}
	mummy := world.Mummy{Cell: cell}
	if len(fields) == len(schema.MummyTuple) {
		kind, _ := c.choice(fields[2], tuple.Items[2])
		mummy.Kind = world.MummyKind(kind)
	}
	maze.Mummies = append(maze.Mummies, mummy)
}

func (c *checker) exitCell(maze *world.Maze, tuple *parser.Tuple) {
	if !c.hasShape(tuple, schema.WayOutTuple, "an exit") {
		return
	}
	cell, cellIsRight := c.cell(maze, tuple, "the exit")
	side, sideIsRight := c.choice(schema.WayOutTuple[2], tuple.Items[2])
	if cellIsRight && sideIsRight {
		maze.Exit, maze.ExitSide = cell, world.Up+world.Direction(side)
		c.checkBorder(maze, tuple, tuple.Items[2], sideName)
	}
}

func sideName(side world.Direction) string { return schema.Sides[side-world.Up] }

// checkBorder reports an exit that does not lead off the board. The side is
// written at a node, as spell writes it.
func (c *checker) checkBorder(maze *world.Maze, whole, side parser.Node, spell func(world.Direction) string) {
	if !hasSize(maze) || !maze.Contains(maze.Exit.Next(maze.ExitSide)) {
		return
	}
	var open []string
	for d := world.Up; d <= world.Left; d++ {
		if !maze.Contains(maze.Exit.Next(d)) {
			open = append(open, plain.Quote(spell(d)))
		}
	}
	d := diag.Diagnostic{
		Code: code.BadWayOut, Span: whole.Span(),
		Message: fmt.Sprintf("the exit, at (%d, %d), is not on the border", maze.Exit.Column, maze.Exit.Row),
		Help:    fmt.Sprintf("move it to column 0 or %d, or to row 0 or %d", maze.Columns-1, maze.Rows-1),
	}
	if open != nil {
		d.Span, d.Message = side.Span(), "this exit leads to another cell, not over the border"
		d.Help = "from this cell, write " + spelling.Alternatives(open, "or")
	}
	c.report(d)
}

// next checks where a maze leads. The node is nil if that is not given.
func (c *checker) next(l *level, node parser.Value) *world.Exit {
	if tuple, ok := node.(*parser.Tuple); ok {
		return c.exitTuple(l, tuple, "`next`")
	}
	if node == nil || isWin(c.text(node)) {
		return l.knownExit(world.Exit{Win: true})
	}
	field := schema.Maze.Property("next").Field
	if symbol := c.global(c.text(node)); symbol != nil && symbol.typ == schema.Level {
		c.wrongValue(field, node, "("+symbol.Name+", none)", "a platform level is entered at one of its doors, or at `none`")
	} else if name, ok := c.reference(field, node); ok {
		if symbol := c.resolve(name, wanted{typ: schema.Maze}); symbol != nil {
			return l.knownExit(world.Exit{Level: symbol.level.number})
		}
	}
	return nil
}
