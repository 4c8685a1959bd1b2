package sema_test

import (
	"fmt"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/sema"
)

func ExampleCheck() {
	source := &diag.Source{Name: "tiny.gregor", Text: `
		Player hero: { speed: 1  health: 3 }
		Terrain rock: { colour: gray  image: none }
		Door gate: { key: none  image: none }
		Level cave {
			player: (0, 50)  width: none  height: 900  background: none
			Terrain: rock: [(floor, 0, 0, 1200)]
			Door: gate: [(out, win, win, 1000, 50)]
		}`}
	var problems diag.List
	def, symbols := sema.Check(parser.Parse(source, &problems), &problems)

	fmt.Println("width", def.Levels[0].Width)
	for _, symbol := range symbols {
		fmt.Println(symbol.Type(), symbol.Name, "in line", source.Position(symbol.Declared.Start).Line)
	}
	// Output:
	// width 1200
	// Player hero in line 2
	// Terrain rock in line 3
	// Door gate in line 4
	// Level cave in line 5
	// Terrain floor in line 7
	// Door out in line 8
}
