package maze

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/format"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/world"
)

// Source writes a maze as a formatted declaration. Next is the name of the maze
// that it leads to, or "win".
func Source(m *world.Maze, name, next string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Maze %s { player: (%d, %d) mummies: [", name, m.Player.Column, m.Player.Row)
	for _, mummy := range m.Mummies {
		fmt.Fprintf(&text, "(%d, %d, %s),", mummy.Column, mummy.Row, schema.MummyKinds[mummy.Kind])
	}
	text.WriteString("] map: [")
	for row := range m.Rows {
		text.WriteString("[")
		for column := range m.Columns {
			fmt.Fprintf(&text, "%d,", wallCode(m, world.Cell{Column: column, Row: row}))
		}
		text.WriteString("],")
	}
	fmt.Fprintf(&text, "] exit: (%d, %d, %s) next: %s }", m.Exit.Column, m.Exit.Row, schema.Sides[m.ExitSide-world.Up], next)

	if formatted, ok := format.Source(&diag.Source{Text: text.String()}, new(diag.List)); ok {
		return formatted
	}
	return text.String() // with a name that is none, for the checker to report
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
