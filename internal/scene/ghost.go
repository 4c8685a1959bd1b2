package scene

import (
	"github.com/gregor-lang/gregor/internal/canvas"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/pixel"
)

var _ game.Haunted = (*view)(nil)

func (v *view) Haunt(ghost game.View) {
	if other, ok := ghost.(*view); ok {
		v.level.ghost = other.level
	}
}

var ghostColour = canvas.Hex(0xf4fbff)

// paintGhost paints the player of another run as a shape that the scenery shows
// through. Without colours to mix, it is a shape of dots.
func (p *painter) paintGhost(ghost *scene) {
	if ghost == nil || ghost.state.Level() != p.stage.Level {
		return
	}
	pose, box := ghost.actor.pose(ghost.state, p.stage), ghost.state.Body().Box
	pose.size, pose.flashing = p.view.sizeOf(box), false
	shape := p.picture(pose)
	at := p.view.stand(box, shape.Size())
	for y := range shape.Size().Y {
		for x, part := range shape.Row(y) {
			if !part.IsTransparent() {
				p.haunt(at.X+x, at.Y+y, (x+y)%2 == 0)
			}
		}
	}
}

func (p *painter) haunt(x, y int, isDot bool) {
	colour := ghostColour
	if p.backdrop.HidesGlyph(colour) {
		colour = colour.Opposite()
	}
	switch depth := p.style.Depth; {
	case p.style.ASCII:
		p.frame.Set(x, y, pixel.Pixel{Glyph: ':', Ink: depth.Shown(colour)})
	case depth == canvas.TrueColour || depth == canvas.Colours256:
		p.frame.Set(x, y, pixel.Pixel{Colour: depth.Shown(p.frame.At(x, y).Colour.Mix(colour, 55))})
	case isDot:
		p.frame.Set(x, y, pixel.Pixel{Colour: depth.Shown(colour)})
	}
}
