package scene

import (
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/sema"
	"github.com/gregor-lang/gregor/world"
)

func TestEachArcGoesAsHighAndFarAsItsJump(t *testing.T) {
	const open, shaft = `"@...................."`, `"#..#", "#..#", "#..#", "#..#", "#..#", "#..#", "#..#", "#..#", "#@.#"`
	for _, test := range []struct {
		player, rows      string
		arc               arc
		height, atLeastAt world.Length
	}{
		{"jump: 350  hop: 150", open, fullJump, 350, 500},
		{"jump: 350  hop: 150", open, hop, 150, 300},
		{"airJumps: 2", open, fullJump, 300, 480},
		{"airJumps: 2", open, longestJump, 900, 1100},
		{"dash: 400", open, longestJump, 300, 880},
		{"wallJump: yes", shaft, longestJump, 0, 0},
	} {
		var problems diag.List
		text := `Game g: { edition: 2 } Player p: { ` + test.player + ` } Terrain rock: { symbol: "#" }
			Level l { Map: { rows: [` + test.rows + `, "#####################"] } }`
		def, _ := sema.Check(parser.Parse(&diag.Source{Text: text}, &problems), &problems)
		start := world.New(def).Start(0)
		var height, distance world.Length
		for body := range test.arc.flight(start, world.Input{Right: true}) {
			height, distance = max(height, body.Box.Y-start.Body().Box.Y), body.Box.X-start.Body().Box.X
		}
		isRight := height == test.height*world.Unit && distance >= test.atLeastAt*world.Unit
		if test.rows == shaft {
			isRight = height > 800*world.Unit
		}
		if !isRight {
			t.Errorf("with %s, the arc %c rises %v and goes %v", test.player, test.arc.pen.glyph, height, distance)
		}
	}
}
