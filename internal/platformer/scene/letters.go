package scene

import (
	"image"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/world"
)

// isLettered reports whether a thing is drawn in its map symbol. That is for a
// screen that shows no pictures, where our own art would not tell a lock from a
// brick, or either from the ground.
func (p *painter) isLettered(s visible) bool {
	symbol, subtype := s.look.Symbol, s.object.Subtype
	if len(symbol) != 1 || symbol[0] <= ' ' || symbol[0] > '~' || !p.style.ASCII && p.style.Depth != canvas.NoColour {
		return false
	}
	switch s.figure {
	case art.Lava, art.Spikes:
		return true
	case art.Soil, art.Plank:
		isBlock := s.figure == art.Soil && s.look.Sprite != nil && s.look.Poses.Buried == nil
		return isBlock || subtype.Script != nil || subtype.Hidden || subtype.Path != nil
	case art.Scenery, art.Button, art.Coin:
		return subtype.Script != nil && s.look.Poses.Buried == nil && (s.look.Sprite != nil || s.figure != art.Scenery)
	default:
		return false
	}
}

// paintLetters draws a block as [BBB], and something to touch as (k).
func (p *painter) paintLetters(s visible) {
	cells, kind, ends := p.nearestCells(p.slabOf(s)), s.object.Subtype.Kind, ""
	switch {
	case s.figure == art.Lava || s.figure == art.Spikes:
	case kind == world.Terrain || kind == world.Platform:
		ends = "[]"
	default:
		clearOfFloor := p.slabOf(s).Max.Y / p.style.PerRow()
		cells = image.Rect(-1, -1, 2, 0).Add(image.Pt((cells.Min.X+cells.Max.X)/2, clearOfFloor))
		ends = pick(s.isActive, "<>", "()")
	}
	colour := p.style.Lit(p.colour(s.role))
	letter := pixel.Pixel{Ink: colour, Bold: true}
	if kind == world.Terrain || p.backdrop.HidesGlyph(colour) {
		letter.Colour, letter.Ink = colour, p.style.Depth.Shown(colour.Opposite())
	}
	if p.style.Depth == canvas.NoColour {
		letter.Colour = canvas.Black
	}
	shown := cells.Intersect(image.Rectangle{Max: p.view.cells()})
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		for x := shown.Min.X; x < shown.Max.X; x++ {
			letter.Glyph = s.look.Symbol[0]
			if ends != "" && cells.Dx() >= 3 && (x == cells.Min.X || x == cells.Max.X-1) {
				letter.Glyph = ends[pick(x == cells.Min.X, 0, 1)]
			}
			at := p.style.Pixels(image.Pt(x, y))
			p.frame.Set(at.X, at.Y, letter)
		}
	}
}

// nearestCells returns at least one cell. The top edge is rounded down the
// screen, so that nobody seems to stand in the letters.
func (p *painter) nearestCells(area image.Rectangle) image.Rectangle {
	cell := p.style.Cell()
	far := cell.Mul(1 << 20) // division rounds towards zero, so keep clear of it
	first, last := area.Min.Add(far).Add(cell).Sub(image.Pt(1, 1)), area.Max.Add(far).Add(cell).Sub(image.Pt(1, 1))
	cells := image.Rect(first.X/cell.X, first.Y/cell.Y, last.X/cell.X, last.Y/cell.Y).Sub(image.Pt(1<<20, 1<<20))
	return cells.Union(image.Rect(0, 0, 1, 1).Add(cells.Min))
}
