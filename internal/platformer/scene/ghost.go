package scene

import (
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

func (v *view) ShowGhost(ghost game.View) {
	if other, ok := ghost.(*view); ok {
		v.level.ghost = other.level
		v.maze.ShowGhost(other.maze)
	}
}

// paintGhost paints the player of another run, if it is in this level.
func (p *painter) paintGhost(ghost *scene) {
	if ghost == nil || ghost.state.Level() != p.level.Level {
		return
	}
	pose, box := ghost.animator.pose(ghost.state, p.level), ghost.state.Body().Box
	pose.size, pose.flashing = p.view.sizeOf(box), false
	shape, colour := p.picture(pose), canvas.White
	if p.backdrop.HidesGlyph(colour) {
		colour = colour.Opposite()
	}
	p.frame.DrawFaint(shape, p.view.stand(box, shape.Size()), colour, p.style)
}
