package tetris

import (
	_ "embed"
	"fmt"

	"github.com/gregor-lang/gregor/internal/game"
)

//go:embed starter.tmpl
var starterText string

var starter = game.Starter{
	Name: "tetris", Summary: "falling blocks, with rules that you program",
	Write: func(seed uint64, _ map[string]string) (string, error) {
		// The first seed leaves each piece its own colour.
		colours := [...]string{"fg_color = 2", "# fg_color = 3", "fg_color = 3", "fg_color = 0", "fg_color = 1", "fg_color = 4"}
		return fmt.Sprintf(starterText, colours[seed%uint64(len(colours))]), nil
	},
}
