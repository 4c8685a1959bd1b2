package tui_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/sema"
	"github.com/gregor-lang/gregor/tui"
)

func ExamplePlayWorld() {
	source := &diag.Source{Name: "tiny.gregor", Text: `
		Player hero: { speed: 1  health: 3 }
		Terrain rock: { colour: gray  image: none }
		Door gate: { key: none  image: none }
		Level cave {
			player: (0, 50)  width: none  height: 900  background: none
			Terrain: rock: [(floor, 0, 0, 1200)]
			Door: gate: [(out, win, win, 300, 50)]
		}`}
	var problems diag.List
	def, _ := sema.Check(parser.Parse(source, &problems), &problems)

	won, err := tui.PlayWorld(context.Background(), "tiny", def)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("won:", won)
}
