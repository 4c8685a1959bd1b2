package world_test

import (
	"fmt"

	"github.com/gregor-lang/gregor/world"
)

// A definition usually comes from package sema, but it is only data.
func Example() {
	const u = world.Unit
	rock := &world.Subtype{Name: "rock", Kind: world.Terrain}
	def := &world.Definition{
		Player: world.Player{Speed: 10 * u, Health: 3, Lives: 1},
		Levels: []*world.Level{{
			Name: "yard", Start: world.Point{X: 0, Y: 50 * u}, Width: 2000 * u, Height: 900 * u,
			Objects: []world.Object{{Name: "floor", Subtype: rock, Box: world.Box{W: 2000 * u, H: 50 * u}}},
		}},
	}
	state := world.New(def).Start(0)
	state.Step(world.Input{})

	jumper := state.Clone()
	for range 24 {
		state.Step(world.Input{Right: true})
		jumper.Step(world.Input{Right: true, Jump: true})
	}
	fmt.Println("running:", state.Body().Box.X, state.Body().Box.Y)
	fmt.Println("jumping:", jumper.Body().Box.X, jumper.Body().Box.Y)
	// Output:
	// running: 240 50
	// jumping: 240 350
}
