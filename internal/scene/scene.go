// Package scene draws a run of a .gregor game.
package scene

import (
	"github.com/gregor-lang/gregor/internal/canvas"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/world"
)

type scene struct{ state *world.State }

// New returns a view of a run whose live state is given. Images may be nil.
func New(_ *world.Definition, state *world.State, _ game.Images) game.View { return &scene{state} }

func (s *scene) Tick() {}

func (s *scene) Draw(c *canvas.Canvas, _ game.Presentation) {
	c.Fill(canvas.Cell{Glyph: " "})
	_, height := c.Size()
	c.Print(0, height-1, s.state.Level().Name, canvas.Style{})
}
