package maze

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/schema"
	"github.com/gregor-lang/gregor/world"
)

// Source writes a maze as a declaration. Next is the name of the maze that it
// leads to, or "win".
func Source(m *world.Maze, name, next string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Maze %s {\n    player: (%d, %d)\n", name, m.Player.Column, m.Player.Row)

	var mummies []string
	for _, mummy := range m.Mummies {
		mummies = append(mummies, fmt.Sprintf("(%d, %d, %s)", mummy.Column, mummy.Row, schema.MummyKinds[mummy.Kind]))
	}
	fmt.Fprintf(&text, "    mummies: [%s]\n", strings.Join(mummies, ", "))

	var rows []string
	for row := range m.Rows {
		var codes []string
		for column := range m.Columns {
			codes = append(codes, fmt.Sprintf("%2d", wallCode(m, world.Cell{Column: column, Row: row})))
		}
		rows = append(rows, "        ["+strings.Join(codes, ", ")+"]")
	}
	fmt.Fprintf(&text, "    map: [\n%s\n    ]\n", strings.Join(rows, ",\n"))
	fmt.Fprintf(&text, "    exit: (%d, %d, %s)\n", m.Exit.Column, m.Exit.Row, schema.Sides[m.ExitSide-world.Up])
	fmt.Fprintf(&text, "    next: %s\n}\n", next)
	return text.String()
}

// wallCode names every wall of a cell, though its neighbours name them too.
func wallCode(m *world.Maze, cell world.Cell) int {
	var walls world.Walls
	for side := world.Up; side <= world.Left; side++ {
		if m.IsBlocked(cell, side) {
			walls |= side.Wall()
		}
	}
	return slices.Index(schema.WallsByCode, walls)
}
