// Package examples holds the games that are built into the binary. Beside each
// is a replay that wins it, or scores where none can win, which the tests play.
package examples

import (
	"embed"
	"iter"
)

//go:embed *.gregor *.tetris *.wdl
var files embed.FS

// order is the order of a menu.
var order = []string{
	"daybreak.gregor", "firststeps.gregor",
	"lighthouse.gregor", "tutorial.gregor", "quarry.gregor", "commando.gregor", "tomb.gregor", "pyramid.gregor",
	"tetris.tetris", "marathon.tetris", "gale.tetris", "extetrominoes.tetris", "observatory.wdl",
}

// All yields the file name and the text of each game.
func All() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, name := range order {
			text, err := files.ReadFile(name)
			if err != nil {
				panic(err) // a name in order is misspelt
			}
			if !yield(name, string(text)) {
				return
			}
		}
	}
}
