package mazeview

import (
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/platformer/art"
)

// ShowGhost makes the view also show the player of another run, but not its mummies.
func (v *View) ShowGhost(ghost *View) { v.ghost = ghost }

// paintGhost paints that player, if it is in this maze.
func (p *painter) paintGhost(ghost *View) {
	if ghost == nil || ghost.now().level != p.level {
		return
	}
	piece := ghost.now().pieces[0]
	shape := p.pictureOf(pose{figure: art.Explorer, mirrored: piece.facesLeft})
	p.picture.DrawFaint(shape, centred(shape, p.floorAt(piece.at)), canvas.White, p.style)
}
