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
		slab := p.view.slab(s.box)
		if p.hasPicture(s.role) {
			p.tilePicture(s, slab)
			continue
		}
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

// paintTerrain paints pieces that touch as one mass, with a top edge only
// where nothing lies on it. Our tiles are laid from the level's origin, so
// that their patterns run on from piece to piece.
func (p *painter) paintTerrain(pieces []visible) {
	p.outlineSlabs(pieces)
	p.solid.clear()
	origin := p.view.point(0, 0)
	for _, s := range pieces {
		slab := p.view.slab(s.box)
		p.solid.fill(slab)
		if p.hasPicture(s.role) {
			p.tilePicture(s, slab)
		} else {
			p.frame.Tile(slab, p.tile(s, pick(isThick(s), art.Bedrock, art.Soil)), origin)
		}
	}
	for _, s := range pieces {
		if isThick(s) && !p.hasPicture(s.role) {
			p.paintCrust(p.view.slab(s.box), p.tile(s, art.Soil), origin)
		}
	}
	for _, s := range pieces {
		if p.hasPicture(s.role) {
			continue
		}
		slab := p.view.slab(s.box)
		surface, growth := p.tile(s, art.Surface), p.tile(s, art.Growth)
		top, above := slab.Min.Y, slab.Min.Y-growth.Size().Y
		for x0, x1 := range p.solid.gaps(slab.Min.X, slab.Max.X, top-1) {
			p.frame.Tile(band(x0, x1, top, surface).Intersect(slab), surface, image.Pt(origin.X, top))
			if p.style.Depth != canvas.NoColour { // where it would look like an object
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
		for y := slab.Min.Y; y < slab.Max.Y; y++ {
			for x0, x1 := range p.solid.gaps(x, x+1, y) {
				cover(x0-thin, y, x1+thin, y+1)
			}
		}
	}
	for x0, x1 := range p.solid.gaps(slab.Min.X, slab.Max.X, slab.Min.Y-1) {
		cover(x0, slab.Min.Y, x1+thin, slab.Min.Y+max(slab.Dy()*2/3, 1))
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
		if colour := p.outline(s.role); colour != canvas.Default {
			p.frame.Fill(p.view.slab(s.box).Inset(-1), colour)
		}
	}
}

func (p *painter) tilePicture(s visible, slab image.Rectangle) {
	p.frame.Tile(slab, p.picture(pose{role: s.role, size: image.Pt(0, slab.Dy())}), slab.Min)
}

func (p *painter) tile(s visible, figure art.Figure) *pixel.Image {
	return p.picture(pose{role: role{s.look, figure}})
}

// band returns the area of one row of tiles.
func band(left, right, top int, tile *pixel.Image) image.Rectangle {
	return image.Rectangle{image.Pt(left, top), image.Pt(right, top+tile.Size().Y)}
}

// A mask says which pixels in and around the frame are terrain.
type mask struct {
	bounds image.Rectangle
	solid  []bool
}

func newMask(bounds image.Rectangle) mask { return mask{bounds, make([]bool, bounds.Dx()*bounds.Dy())} }

func (m mask) clear() { clear(m.solid) }

// row returns the first row of an area that lies within the bounds.
func (m mask) row(area image.Rectangle) []bool {
	at := area.Min.Sub(m.bounds.Min)
	return m.solid[at.Y*m.bounds.Dx()+at.X:][:area.Dx()]
}

func (m mask) fill(area image.Rectangle) {
	for area = area.Intersect(m.bounds); !area.Empty(); area.Min.Y++ {
		row := m.row(area)
		for x := range row {
			row[x] = true
		}
	}
}

// gaps yields the start and end of each stretch of a row that is not solid.
func (m mask) gaps(left, right, y int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		area := image.Rect(left, y, right, y+1).Intersect(m.bounds)
		if area.Empty() {
			return
		}
		row := m.row(area)
		for x := 0; x < len(row); x++ {
			start := x
			for x < len(row) && !row[x] {
				x++
			}
			if x > start && !yield(area.Min.X+start, area.Min.X+x) {
				return
			}
		}
	}
}
