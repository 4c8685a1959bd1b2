package scene

import (
	"image"
	"iter"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/world"
)

func (p *painter) paintPlatforms(platforms []visible) {
	p.outlineSlabs(platforms)
	for _, s := range platforms {
		if p.paintSpecial(s) {
			continue
		}
		slab := p.slabOf(s)
		plank := p.tile(s, art.Plank)
		left := p.tile(s, art.PlankEnd)
		right := p.picture(pose{role: role{s.look, art.PlankEnd}, mirrored: true})

		// A platform too short for two whole ends shows half of each.
		end := min(left.Size().X, slab.Dx()/2)
		x0, x1, y := slab.Min.X, slab.Max.X, slab.Min.Y
		if end == 0 {
			end, x1 = 1, x0+1
		}
		p.frame.Tile(band(x0+end, x1-end, y, plank), plank, slab.Min)
		p.frame.Tile(band(x1-end, x1, y, right), right, image.Pt(x1, y))
		p.frame.Tile(band(x0, x0+end, y, left), left, slab.Min)
	}
}

// findSolid marks all that can cover the top of something else.
func (p *painter) findSolid(withZones bool) {
	p.solid.clear()
	for _, s := range p.onScreen[terrainLayer] {
		if !s.isBumped && !p.isBlock(s) {
			p.solid.fill(p.slabOf(s))
		}
	}
	for _, s := range p.onScreen[zoneLayer] {
		if hasTop(s) && (withZones || s.figure == art.Scenery) { // a false wall counts as ground
			p.solid.fill(p.slabOf(s))
		}
	}
}

// isBlock reports whether terrain is a thing that stands on the ground, such as a
// spring or a crate, and so does not bury it.
func (p *painter) isBlock(s visible) bool {
	isPicture := s.figure == art.Soil && s.look.Sprite != nil && s.look.Poses.Buried == nil
	return s.figure == art.Spring || isPicture && !p.level.isClassic
}

// exposed yields the stretches of a slab's top edge that nothing lies on.
func (p *painter) exposed(slab image.Rectangle) iter.Seq2[int, int] {
	return p.solid.gaps(slab.Min.X, slab.Max.X, slab.Min.Y-1)
}

// paintTerrain paints plain pieces that touch as one mass, with a top edge only
// where nothing lies on it.
func (p *painter) paintTerrain(pieces []visible) {
	p.outlineSlabs(pieces)
	p.plain = p.plain[:0]
	for _, s := range pieces {
		if !p.paintSpecial(s) {
			p.plain = append(p.plain, s)
			slab := p.slabOf(s)
			p.frame.Tile(slab, p.tile(s, pick(isThick(s), art.Bedrock, art.Soil)), p.originOf(s, slab))
		}
	}
	for _, s := range p.plain {
		if slab := p.slabOf(s); isThick(s) {
			p.paintCrust(slab, p.tile(s, art.Soil), p.originOf(s, slab))
		}
	}
	for _, s := range p.plain {
		slab := p.slabOf(s)
		origin := p.originOf(s, slab)
		surface, growth := p.tile(s, art.Surface), p.tile(s, art.Growth)
		top, above := slab.Min.Y, slab.Min.Y-growth.Size().Y
		for x0, x1 := range p.exposed(slab) {
			p.frame.Tile(band(x0, x1, top, surface).Intersect(slab), surface, image.Pt(origin.X, top))
			if p.style.Depth != canvas.NoColour { // with no colour, a tuft would look like an object
				p.frame.Tile(band(x0, x1, above, growth), growth, image.Pt(origin.X, above))
			}
		}
	}
}

// isThick reports whether terrain is higher than a listed piece, as in a map.
func isThick(s visible) bool {
	_, usual := world.Terrain.Size()
	return s.box.H > usual
}

// paintCrust covers bedrock with soil where it meets the air: deeply on top, and
// thinly on the left, where the light is. With no colour bedrock is unlit, so it
// gets an edge all round.
func (p *painter) paintCrust(slab image.Rectangle, soil *pixel.Image, origin image.Point) {
	cover := func(x0, y0, x1, y1 int) { p.frame.Tile(image.Rect(x0, y0, x1, y1).Intersect(slab), soil, origin) }
	thin := 1 + p.playerSize/12
	coverSide := func(x int) {
		for y := max(slab.Min.Y, 0); y < min(slab.Max.Y, p.view.size.Y); y++ {
			for x0, x1 := range p.solid.gaps(x, x+1, y) {
				cover(x0-thin, y, x1+thin, y+1)
			}
		}
	}
	for x0, x1 := range p.exposed(slab) {
		cover(x0, slab.Min.Y, x1+thin, slab.Min.Y+max(min(slab.Dy(), p.view.up().of(cellSize))*2/3, 1))
	}
	coverSide(slab.Min.X - 1)
	if p.style.Depth == canvas.NoColour {
		coverSide(slab.Max.X)
		for x0, x1 := range p.solid.gaps(slab.Min.X, slab.Max.X, slab.Max.Y) {
			cover(x0, slab.Max.Y-1, x1, slab.Max.Y)
		}
	}
}

// outlineSlabs paints a border for any that the backdrop would hide. It comes
// first, so that pieces that touch cover the border between them.
func (p *painter) outlineSlabs(slabs []visible) {
	for _, s := range slabs {
		if colour := p.outline(s.role); colour != canvas.Default && (!p.isBlock(s) || !p.hasPicture(s.role)) {
			p.frame.Fill(p.slabOf(s).Inset(-1), colour)
		}
	}
}

func (p *painter) tile(s visible, figure art.Figure) *pixel.Image {
	return p.picture(pose{role: role{s.look, figure}})
}

// band returns the area of one row of tiles.
func band(left, right, top int, tile *pixel.Image) image.Rectangle {
	return image.Rectangle{image.Pt(left, top), image.Pt(right, top+tile.Size().Y)}
}
