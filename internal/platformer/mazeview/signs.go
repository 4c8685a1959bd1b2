package mazeview

import (
	"image"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/status"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/world"
)

const exitSign = " EXIT "

var arrowGlyphs = [...]string{world.Up: "^", world.Right: ">", world.Down: "v", world.Left: "<"}

// A suggestion is a turn to point out.
type suggestion struct {
	name      string
	direction world.Direction
}

var noSuggestion suggestion

func suggestionOf(keys game.Keys) suggestion {
	for direction, key := range [...]game.Keys{
		world.Stay: game.Wait, world.Up: game.Up, world.Right: game.Right, world.Down: game.Down, world.Left: game.Left,
	} {
		if keys.Has(key) {
			return suggestion{key.String(), world.Direction(direction)}
		}
	}
	return noSuggestion
}

// paintSuggestion puts an arrow on the square to step to, or a mark for waiting
// at the player's shoulder. The step out of the maze is left to the exit's sign.
func (p *painter) paintSuggestion(player spot, suggested suggestion) {
	if suggested == noSuggestion || p.leadsOut(player, suggested) {
		return
	}
	mark, at := pose{figure: art.Hourglass}, player.Add(image.Pt(square*2/3, -square/2))
	if d := suggested.direction; d != world.Stay {
		mark, at = pose{figure: art.Arrow, frame: int(d - world.Up)}, player.Add(spotOf(world.Cell{}.Next(d)))
	}
	picture := p.pictureOf(mark)
	corner := p.inFrame(centred(picture, p.floorAt(at)), picture.Size())
	if mark.figure == art.Hourglass && !p.style.ASCII { // it may be over a wall
		p.picture.Fill(picture.Bounds().Add(corner).Inset(-1), canvas.Black)
	}
	p.picture.Draw(picture, corner)
}

func (p *painter) leadsOut(player spot, suggested suggestion) bool {
	return player == spotOf(p.maze.Exit) && suggested.direction == p.maze.ExitSide
}

// label writes the one sign that a frame has: how the maze ended, or else where
// its exit is.
func (p *painter) label(c *canvas.Canvas, now snapshot, suggested suggestion) {
	player := now.pieces[0].at
	switch {
	case now.status == world.Lost:
		p.sign(c, " CAUGHT ", p.beside(player), canvas.Hex(0xff5468))
	case now.status == world.Won:
		p.sign(c, " ESCAPED ", p.beside(player), daylight)
	case p.leadsOut(player, suggested):
		arrows := strings.Repeat(arrowGlyphs[suggested.direction], len(exitSign)-2)
		p.sign(c, " "+arrows+" ", p.exitSignPlace(), art.Arrow.Colour())
	default:
		p.sign(c, p.exitSignText(), p.exitSignPlace(), daylight)
	}
}

// writeTitle puts as much of the maze's title as fits in the top row.
func (p *painter) writeTitle(c *canvas.Canvas) {
	title, ink := "  "+plain.Line(p.level.Title)+"  ", status.Gold
	ink.Bg, ink.Reverse = status.Paper, p.style.Depth == canvas.NoColour
	art.Write(c, image.Pt(max(p.frame.X-uniseg.StringWidth(title), 0)/2, 0), title, ink, p.style)
}

// beside returns a point above a square, or below it if there is no room.
func (p *painter) beside(at spot) image.Point {
	floor, gap := p.floorAt(at), p.style.PerRow()+1
	floor = floor.Add(p.inFrame(floor.Min, floor.Size()).Sub(floor.Min))
	if floor.Min.Y < gap {
		return image.Pt(middle(floor).X, floor.Max.Y+gap-1)
	}
	return image.Pt(middle(floor).X, floor.Min.Y-gap)
}

// exitSignPlace returns a point on the stairs at which the sign clears the board.
func (p *painter) exitSignPlace() image.Point {
	at := middle(p.floorAt(spotOf(p.maze.Exit.Next(p.maze.ExitSide))))
	board := p.board().Add(p.corner)
	if half := len(exitSign) / 2; p.maze.ExitSide == world.Left {
		at.X = min(at.X, board.Min.X-half)
	} else if p.maze.ExitSide == world.Right {
		at.X = max(at.X, board.Max.X+half)
	}
	return at
}

// exitSignText points to an exit that has scrolled out of sight.
func (p *painter) exitSignText() string {
	switch exit := p.floorAt(spotOf(p.maze.Exit)); {
	case exit.Max.X <= 0:
		return " <" + exitSign
	case exit.Min.X >= p.frame.X:
		return exitSign + "> "
	case exit.Max.Y <= 0:
		return exitSign + "^ "
	case exit.Min.Y >= p.frame.Y:
		return exitSign + "v "
	}
	return exitSign
}

// sign writes text in sight, as nearly as it can with its middle on a pixel.
func (p *painter) sign(c *canvas.Canvas, text string, at image.Point, colour canvas.Colour) {
	depth := p.style.Depth
	style := canvas.Style{Fg: depth.Shown(darkness), Bg: depth.Shown(colour), Bold: true, Reverse: depth == canvas.NoColour}
	at = p.inFrame(at.Sub(image.Pt(len(text)/2, 0)), image.Pt(len(text), 1))
	c.Print(at.X, at.Y/p.style.PerRow(), text, style)
}
