// Package examples holds the games that are built into the binary. Beside each
// is a replay that wins it, which the tests play.
package examples

import (
	_ "embed"
	"iter"
)

var (
	//go:embed tutorial.gregor
	tutorial string
)

// All yields the file name and the text of each game, in the order of a menu.
func All() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, game := range [...]struct{ name, text string }{
			{"tutorial.gregor", tutorial},
		} {
			if !yield(game.name, game.text) {
				return
			}
		}
	}
}
