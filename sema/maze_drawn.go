package sema

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// A maze's walls stand between its cells, so a drawing has lines of walls and
// lines of cells in turn, both across and down. These are the same maze:
//
//	#######     +---+---+---+
//	#@#....     | @ |
//	#.#.###     +   +   +---+
//	#....W#     |         W |
//	#######     +---+---+---+
//
// Where the first row has corners, they say which columns are walls.

const maxDrawnMazeWidth = 1000 // characters

var mazeDrawing = drawingKind{Type: schema.Map, code: code.BadDrawnMaze, noun: "maze"}

const mazeCharacters = "a wall is `#`, `+`, `-` or `|`; `@` is the player; a mummy is `W`, `R` or `S` for white, red or scorpion; `.` and space are empty"

var drawnMummies = map[string]world.MummyKind{"W": world.White, "M": world.White, "R": world.Red, "S": world.Scorpion}

// A drawnMaze is a maze's map in characters, while it is read.
type drawnMaze struct {
	*drawing
	maze         *world.Maze
	wallColumns  []int
	walls        map[cell]bool // by place in the drawing
	player, exit *diag.Span    // nil if not drawn
}

// drawnRows returns the rows of a maze that is drawn, or nil. They are its "map",
// or in a Map as a level's are.
func (c *checker) drawnRows(d declaration) (rows *parser.List) {
	var first parser.Node
	for _, member := range d.node.Members {
		var value parser.Value
		switch member := member.(type) {
		case *parser.Property:
			if d.typ.Property(member.Name.Text) != d.typ.Property("map") {
				continue
			}
			value = member.Value
		case *parser.Map:
			value = c.rowsOfMazeMap(member)
		default:
			continue
		}
		if first != nil && isMap(member) {
			c.report(givenTwice("map", member, first))
		}
		first = member
		if list, ok := value.(*parser.List); ok && rows == nil && (isDrawn(list) || isMap(member)) {
			rows = list
		}
	}
	return rows
}

func isMap(member parser.Member) bool {
	_, is := member.(*parser.Map)
	return is
}

func (c *checker) rowsOfMazeMap(node *parser.Map) parser.Value {
	d := declaration{&node.Declaration, &Symbol{typ: mazeMap, details: noDetails}}
	legend := d.property("legend")
	if legend == nil {
		return c.properties(d).of("rows").node
	}
	c.report(diag.Diagnostic{
		Code: code.BadDrawnMaze, Span: legend.Name.Span(),
		Message: "a maze has no legend, since its characters are always the same",
		Notes:   []string{mazeCharacters, "walls stand between cells, so walls and cells take turns, across and down"},
		Help:    "remove it, and draw two cells as `[\"#####\", \"#@...\", \"#####\"]`",
	})
	return nil
}

// mazeMap is a Map with no legend.
var mazeMap = &schema.Type{Name: schema.Map.Name, Properties: []schema.Property{*schema.Map.Property("rows")}}

// isDrawn tells a list of rows from a matrix of wall codes.
func isDrawn(list *parser.List) bool {
	return slices.ContainsFunc(list.Items, func(item parser.Value) bool {
		literal, ok := item.(*parser.Literal)
		return ok && literal.Kind == lexer.String
	})
}

func isWall(character string) bool {
	r, _ := utf8.DecodeRuneInString(character)
	return strings.ContainsRune("#+-|", r) || '─' <= r && r <= '▓' // box drawing, and blocks
}

// drawnMaze reads the walls and all else that is drawn. It gives the maze its
// size if that is clear.
func (c *checker) drawnMaze(maze *world.Maze, rows *parser.List) *drawnMaze {
	dm := &drawnMaze{drawing: c.drawing(mazeDrawing, new(legend), rows), maze: maze, walls: map[cell]bool{}}
	dm.isValid = dm.isValid && !slices.ContainsFunc(dm.rows, func(row *parser.Literal) bool { return row.Faulty })
	if !dm.isValid || !c.measureMaze(dm) {
		return dm
	}
	for m, character := range dm.marks() {
		if problem := dm.place(m, character); problem.Message != "" {
			c.wrongDrawnMaze(dm, problem)
			return dm
		}
	}
	maze.Columns, maze.Rows = len(dm.wallColumns)-1, len(dm.rows)/2
	maze.Walls = make([]world.Walls, maze.Columns*maze.Rows)
	for i := range maze.Walls {
		at := world.Cell{Column: i % maze.Columns, Row: i / maze.Columns}
		for side := world.Up; side <= world.Left; side++ {
			if dm.hasWall(at, side) {
				maze.Walls[i] |= side.Wall()
			}
		}
	}
	return dm
}

func (c *checker) wrongDrawnMaze(dm *drawnMaze, d diag.Diagnostic) {
	dm.isValid, d.Code = false, code.BadDrawnMaze
	c.report(d)
}

// measureMaze finds the columns of walls, and reports whether they and the
// rows make a grid.
func (c *checker) measureMaze(dm *drawnMaze) bool {
	for m, character := range dm.marks() {
		if m.row > 0 {
			break
		}
		if character == "+" {
			dm.wallColumns = append(dm.wallColumns, m.column)
		}
	}
	if !dm.spansWidth() {
		dm.wallColumns = nil
		for column := 0; column < dm.width; column += 2 {
			dm.wallColumns = append(dm.wallColumns, column)
		}
	}
	problem := diag.Diagnostic{Span: dm.span}
	switch columns, rows := len(dm.wallColumns)-1, len(dm.rows)/2; {
	case !dm.spansWidth() || len(dm.rows)%2 == 0 || rows == 0:
		problem.Message = fmt.Sprintf("this drawing is %d by %d characters, which is no whole number of cells", dm.width, len(dm.rows))
		problem.Notes = []string{"walls and cells take turns, with walls first and last, so both numbers are odd"}
		problem.Help = "draw two cells as `[\"#####\", \"#@...\", \"#####\"]`"
	case dm.width > maxDrawnMazeWidth:
		problem.Message = fmt.Sprintf("this drawing is %d characters wide, past the limit of %d", dm.width, maxDrawnMazeWidth)
	case max(columns, rows) > maxMazeSide:
		problem.Message = fmt.Sprintf("this maze is %d by %d, past the limit of %[3]d by %[3]d", columns, rows, maxMazeSide)
	default:
		return true
	}
	c.wrongDrawnMaze(dm, problem)
	return false
}

// spansWidth reports whether the columns of walls reach from side to side,
// with room for a cell between each two.
func (dm *drawnMaze) spansWidth() bool {
	columns := dm.wallColumns
	for i := 1; i < len(columns); i++ {
		if columns[i] == columns[i-1]+1 {
			return false
		}
	}
	return len(columns) > 1 && columns[0] == 0 && columns[len(columns)-1] == dm.width-1
}

// place puts a character in the maze. The message is empty if it belongs there.
func (dm *drawnMaze) place(m mark, character string) (problem diag.Diagnostic) {
	next, isWallColumn := slices.BinarySearch(dm.wallColumns, m.column)
	isCell, at := !isWallColumn && m.row%2 == 1, world.Cell{Column: next - 1, Row: m.row / 2}
	kind, isMummy := drawnMummies[character]
	problem.Span = m.span
	switch {
	case isWall(character) && !isCell:
		dm.walls[m.cell] = true
	case isWall(character):
		problem.Message, problem.Help = "this wall is drawn in a cell", "move it: walls stand between cells, and cannot fill one"
	case !isMummy && character != "@":
		problem.Message, problem.Notes = plain.Quote(character)+" means nothing in a maze", []string{mazeCharacters}
	case !isCell:
		problem.Message, problem.Help = plain.Quote(character)+" is drawn between two cells", "move it into one: walls and cells take turns, across and down"
	case isMummy:
		dm.maze.Mummies = append(dm.maze.Mummies, world.Mummy{Cell: at, Kind: kind})
	case dm.player != nil:
		return secondStart(m.span, *dm.player)
	default:
		dm.maze.Player, dm.player = at, &m.span
	}
	return problem
}

// side returns the first and last place in the drawing of a cell's side.
func (dm *drawnMaze) side(at world.Cell, side world.Direction) (first, last cell) {
	left, right, row := dm.wallColumns[at.Column], dm.wallColumns[at.Column+1], 2*at.Row+1
	switch side {
	case world.Up:
		return cell{left + 1, row - 1}, cell{right - 1, row - 1}
	case world.Down:
		return cell{left + 1, row + 1}, cell{right - 1, row + 1}
	case world.Left:
		return cell{left, row}, cell{left, row}
	default:
		return cell{right, row}, cell{right, row}
	}
}

func (dm *drawnMaze) hasWall(at world.Cell, side world.Direction) bool {
	first, last := dm.side(at, side)
	for ; first.column <= last.column; first.column++ {
		if dm.walls[first] {
			return true
		}
	}
	return false
}

// spanOf returns where a place is in the source. Past the end of a short row,
// that is the closing quote.
func (dm *drawnMaze) spanOf(at cell) diag.Span {
	row := dm.rows[at.row]
	rest := row.Text[len(`"`):]
	for ; at.column > 0 && rest != `"`; at.column-- {
		rest = rest[len(dm.first(rest[:len(rest)-len(`"`)])):]
	}
	start := row.Span().End - int32(len(rest))
	return diag.Span{Start: start, End: start + int32(len(dm.first(rest)))}
}

// findExit looks round the border for the one gap.
func (c *checker) findExit(dm *drawnMaze) {
	maze := dm.maze
	for i := range maze.Walls {
		at := world.Cell{Column: i % maze.Columns, Row: i / maze.Columns}
		for side := world.Up; side <= world.Left; side++ {
			if maze.Contains(at.Next(side)) || dm.hasWall(at, side) {
				continue
			}
			place, _ := dm.side(at, side)
			if dm.exit != nil {
				c.wrongDrawnMaze(dm, secondExit(dm.spanOf(place), *dm.exit))
				return
			}
			maze.Exit, maze.ExitSide, dm.exit = at, side, new(dm.spanOf(place))
		}
	}
}

func secondExit(second, first diag.Span) diag.Diagnostic {
	return diag.Diagnostic{
		Span:    second,
		Message: "a maze has only one exit",
		Related: []diag.Label{{Span: first, Text: "the other is this gap in the border"}},
		Help:    "keep one of them",
	}
}

// completeDrawnMaze checks that the player and the exit are each either drawn
// or given, and not both.
func (c *checker) completeDrawnMaze(d declaration, dm *drawnMaze) {
	if dm.isValid {
		c.findExit(dm)
	}
	switch player, exit := d.property("player"), d.property("exit"); {
	case !dm.isValid:
	case dm.player != nil && player != nil:
		c.wrongDrawnMaze(dm, secondStart(*dm.player, player.Span()))
	case dm.exit != nil && exit != nil:
		c.wrongDrawnMaze(dm, secondExit(exit.Span(), *dm.exit))
	case d.node.Broken:
	case dm.player == nil && player == nil:
		c.wrongDrawnMaze(dm, diag.Diagnostic{
			Span: d.header(), Message: d.title() + " does not say where the player starts", Help: "draw `@` in one of its cells",
		})
	case dm.exit == nil && exit == nil:
		c.wrongDrawnMaze(dm, diag.Diagnostic{
			Span: d.header(), Message: d.title() + " has no exit", Help: "leave a gap in its border, beside a cell",
		})
	}
}
