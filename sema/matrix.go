package sema

import (
	"fmt"
	"strconv"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

const maxMazeSide = 64

const (
	wallCodes = "0 none, 1 top, 2 right, 3 bottom, 4 left, 5 top+left, 6 top+right, 7 bottom+left, 8 bottom+right, " +
		"9 top+bottom, 10 left+right, 11 all but bottom, 12 all but left, 13 all but top, 14 all but right, 15 all"
	exitCodes = "0 no exit, 1 up, 2 right, 3 down, 4 left"
)

// walls checks a maze's map, and gives the maze its size if that is clear.
func (c *checker) walls(maze *world.Maze, matrix *parser.List) {
	rows := c.rows(matrix, "map")
	if rows == nil {
		return
	}
	model := usualRow(rows)
	columns := len(model.Items)
	if columns > maxMazeSide || len(rows) > maxMazeSide {
		c.report(diag.Diagnostic{
			Code: code.BadMatrix, Span: matrix.Span(),
			Message: fmt.Sprintf("this maze is %d by %d, past the limit of %[3]d by %[3]d", columns, len(rows), maxMazeSide),
		})
		return
	}
	isEven := true
	for y, row := range rows {
		isEven = c.hasLength(row, y, columns, []diag.Label{{Span: model.Span(), Text: "this has " + plain.Count(columns, "cell")}}) && isEven
		for x, item := range row.Items {
			number := c.matrixCode(item, x, y, len(schema.WallsByCode), "a wall code", wallCodes)
			maze.Walls = append(maze.Walls, schema.WallsByCode[max(number, 0)])
		}
	}
	if isEven {
		maze.Columns, maze.Rows = columns, len(rows)
	}
}

// rows returns the rows of a matrix, or nil if it is too wrong to have any.
func (c *checker) rows(matrix *parser.List, property string) []*parser.List {
	field := schema.Maze.Property(property).Field
	var rows []*parser.List
	for _, item := range matrix.Items {
		row, ok := item.(*parser.List)
		if !ok {
			c.wrongValue(field, matrix, "")
			return nil
		}
		rows = append(rows, row)
	}
	if matrix.Broken {
		return nil
	}
	if rows == nil || len(usualRow(rows).Items) == 0 {
		c.report(diag.Diagnostic{
			Code: code.BadMatrix, Span: matrix.Span(),
			Message: "this " + plain.Quote(property) + " has no cells",
			Help:    "write something like " + plain.Quote(field.Example),
		})
		return nil
	}
	return rows
}

// usualRow returns the first row of the commonest length, so that the blame for
// a ragged matrix falls on the odd row out, even if that is the first.
func usualRow(rows []*parser.List) *parser.List {
	counts := map[int]int{}
	for _, row := range rows {
		counts[len(row.Items)]++
	}
	usual := rows[0]
	for _, row := range rows {
		if counts[len(row.Items)] > counts[len(usual.Items)] {
			usual = row
		}
	}
	return usual
}

func (c *checker) hasLength(row *parser.List, y, columns int, related []diag.Label) bool {
	if len(row.Items) != columns {
		c.report(diag.Diagnostic{
			Code: code.BadMatrix, Span: row.Span(),
			Message: fmt.Sprintf("row %d has %s, but the maze is %d wide", y, plain.Count(len(row.Items), "cell"), columns),
			Related: related,
			Help:    "give every row the same number of cells",
		})
	}
	return len(row.Items) == columns
}

// matrixCode checks that a cell of a matrix is a number from 0 up to a count.
// It returns -1 if not.
func (c *checker) matrixCode(node parser.Value, x, y, count int, what, codes string) int {
	number, err := strconv.Atoi(c.text(node))
	if err == nil && isNumber(node) && 0 <= number && number < count {
		return number
	}
	if !isReported(node) {
		c.report(diag.Diagnostic{
			Code: code.BadMatrix, Span: node.Span(),
			Message: fmt.Sprintf("%s is not %s", plain.Quote(c.text(node)), what),
			Label:   fmt.Sprintf("column %d, row %d", x, y),
			Notes:   []string{codes},
			Help:    fmt.Sprint("write a number from 0 to ", count-1),
		})
	}
	return -1
}

// exitMatrix checks an exit that is written as a second matrix.
func (c *checker) exitMatrix(maze *world.Maze, matrix *parser.List) {
	rows, isValid := c.rows(matrix, "exit"), true
	if rows == nil || hasSize(maze) && !c.isSizeOf(maze, matrix, rows) {
		return
	}
	var exit parser.Value
	for y, row := range rows {
		for x, item := range row.Items {
			switch side := c.matrixCode(item, x, y, int(world.Left)+1, "an exit code", exitCodes); {
			case side <= 0:
				isValid = isValid && side == 0
			case exit == nil:
				exit, maze.Exit, maze.ExitSide = item, world.Cell{Column: x, Row: y}, world.Direction(side)
			default:
				c.report(diag.Diagnostic{
					Code: code.BadWayOut, Span: item.Span(),
					Message: "a maze has only one exit",
					Label:   fmt.Sprintf("another is at column %d, row %d", x, y),
					Related: []diag.Label{{Span: exit.Span(), Text: "the first is here"}},
					Help:    "make one of them 0",
				})
				return
			}
		}
	}
	if exit != nil {
		c.checkBorder(maze, exit, exit, func(side world.Direction) string { return strconv.Itoa(int(side)) })
	} else if isValid {
		c.report(diag.Diagnostic{
			Code: code.BadWayOut, Span: matrix.Span(),
			Message: "this maze has no exit: every cell is 0",
			Help:    "mark one cell of the border (" + exitCodes + ")",
		})
	}
}

func (c *checker) isSizeOf(maze *world.Maze, matrix *parser.List, rows []*parser.List) bool {
	if columns := len(usualRow(rows).Items); columns != maze.Columns || len(rows) != maze.Rows {
		c.report(diag.Diagnostic{
			Code: code.BadMatrix, Span: matrix.Span(),
			Message: fmt.Sprintf("this matrix is %d by %d, but the map is %d by %d", columns, len(rows), maze.Columns, maze.Rows),
			Help:    "give them the same size, or write the exit as " + schema.Shape(schema.WayOutTuple),
		})
		return false
	}
	isEven := true
	for y, row := range rows {
		isEven = c.hasLength(row, y, maze.Columns, nil) && isEven
	}
	return isEven
}
