package scene

import (
	"image"

	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/world"
)

// cellSize is the side of a map's cell, which is how large a picture is tiled.
const cellSize = 100 * world.Unit

// thinnest is the least height at which a platform's picture is drawn.
const thinnest = 40 * world.Unit

// slabOf returns the pixels of terrain, a platform or a zone. One that has moved
// keeps its size, though its edges then round differently.
func (p *painter) slabOf(s visible) image.Rectangle {
	slab := p.view.slab(s.box)
	if s.box != s.object.Box && s.object.Shape == nil {
		slab.Max = slab.Min.Add(p.view.slab(world.Box{W: s.box.W, H: s.box.H}).Size())
	}
	if s.isBumped {
		slab = slab.Sub(image.Pt(0, 1+p.playerSize/10))
	}
	return slab
}

// originOf returns where our tiles are laid from: the level's origin, so that
// their patterns run on from piece to piece, or a corner of whatever has moved.
func (p *painter) originOf(s visible, slab image.Rectangle) image.Point {
	if s.box != s.object.Box && s.object.Shape == nil {
		return slab.Min
	}
	return p.view.point(0, 0)
}

// paintSpecial paints a slab that is not plain ground in our own art, and reports
// whether it is one. The mask must hold whatever may cover its top.
func (p *painter) paintSpecial(s visible) bool {
	material, isMaterial := s.figure.Material()
	switch {
	case p.hasPicture(s.role):
		p.tilePicture(s)
	case p.isLettered(s):
		p.paintLetters(s)
	case isMaterial:
		p.paintMaterial(s, material)
	default:
		return false
	}
	return true
}

func (p *painter) paintMaterial(s visible, material art.Material) {
	slab, subtype := p.slabOf(s), s.object.Subtype
	tile := func(figure art.Figure, mirrored bool) pose {
		return pose{role: role{s.look, figure}, mirrored: mirrored}
	}
	origin, drift, goesLeft := image.Pt(p.originOf(s, slab).X, slab.Min.Y), p.driftOf(subtype), subtype.Belt < 0 || subtype.Wind.X < 0
	inside, top := p.picture(tile(s.figure, goesLeft)), slab.Min.Y
	if s.figure == art.Spikes { // whose tips must not be filled in
		top += p.picture(tile(material.Top, false)).Size().Y
	}
	insideOrigin := pick(material.Top == "", p.originOf(s, slab).Add(drift), origin)
	p.frame.Tile(image.Rectangle{image.Pt(slab.Min.X, top), slab.Max}, inside, insideOrigin)

	if material.Side != "" {
		left, right := p.picture(tile(material.Side, false)), p.picture(tile(material.Side, true))
		width := left.Size().X
		p.frame.Tile(image.Rect(slab.Min.X, slab.Min.Y, slab.Min.X+width, slab.Max.Y), left, slab.Min)
		p.frame.Tile(image.Rect(slab.Max.X-width, slab.Min.Y, slab.Max.X, slab.Max.Y), right, slab.Max)
	}
	if material.Top != "" {
		edge := tile(material.Top, goesLeft)
		edge.flashing = s.isActive && s.figure == art.Spring
		picture := p.picture(edge)
		for x0, x1 := range p.exposed(slab) {
			p.frame.Tile(band(x0, x1, slab.Min.Y, picture).Intersect(slab), picture, origin.Add(drift))
		}
	}
}

// driftOf returns how far the pattern of a belt, a wind or a liquid has moved.
func (p *painter) driftOf(subtype *world.Subtype) image.Point {
	// Any faster, and a pattern would seem to go backwards, as a wheel does in a film.
	const fastest, fastestGust, ripple = 6 * world.Unit, 20 * world.Unit, world.Unit
	speed := world.Point{
		X: clamp(subtype.Belt, -fastest, fastest) + clamp(3*subtype.Wind.X, -fastestGust, fastestGust),
		Y: clamp(subtype.Wind.Y, -fastestGust, fastestGust),
	}
	if subtype.Water || subtype.Kind == world.Terrain && subtype.Damage > 0 {
		speed = world.Point{X: ripple}
	}
	ticks := world.Length(p.ticks)
	return image.Pt(p.view.across.of(speed.X*ticks), -p.view.up().of(speed.Y*ticks))
}

// tilePicture fills a slab with its author's picture, or with the one for buried
// ground wherever it is not at the top.
func (p *painter) tilePicture(s visible) {
	slab := p.slabOf(s)
	if p.level.isClassic && s.look.Symbol == "" && s.box.H <= cellSize && s.look.Poses == (world.Poses{}) {
		p.frame.Tile(slab, p.picture(pose{role: s.role, size: image.Pt(0, slab.Dy())}), slab.Min)
		return
	}
	if s.object.Subtype.Kind == world.Platform {
		slab.Max.Y = max(slab.Max.Y, slab.Min.Y+p.view.up().of(thinnest))
	}
	top := p.picture(p.cellPose(s, slab, s.pose()))
	origin := slab.Min
	if p.pictures.Only(s.look, art.Buried) == nil {
		p.frame.Tile(slab, top, origin)
		return
	}
	if s.box.X%cellSize == 0 {
		origin.X = p.originOf(s, slab).X
	}
	// Each row starts a cell further along, so that marks do not line up.
	buried, height := p.picture(p.cellPose(s, slab, art.Buried)), top.Size().Y
	first := slab.Min.Y + max(-slab.Min.Y, 0)/height*height
	for y := first; y < min(slab.Max.Y, p.view.size.Y); y += height {
		row := image.Rect(slab.Min.X, y, slab.Max.X, y+height).Intersect(slab)
		from := image.Pt(origin.X+(y-p.originOf(s, slab).Y)/height*p.playerSize, y)
		if y == slab.Min.Y {
			for x0, x1 := range p.exposed(slab) {
				p.frame.Tile(image.Rect(row.Min.X, y, x0, row.Max.Y), buried, from)
				p.frame.Tile(image.Rect(x0, y, x1, row.Max.Y), top, origin)
				row.Min.X = x1
			}
		}
		p.frame.Tile(row, buried, from)
	}
}

// cellPose returns the pose of one tile of a picture: a cell high, unless the
// slab is lower or its subtype's own size is higher, and in its own proportions.
func (p *painter) cellPose(s visible, slab image.Rectangle, doing art.Pose) pose {
	height := min(s.box.H, max(s.object.Subtype.Size.H, cellSize))
	shape := p.pictures.In(s.look, doing).Size()
	width := min(max(height, thinnest)*world.Length(shape.X)/world.Length(shape.Y), 64*cellSize)
	size := p.view.sizeOf(world.Box{W: width, H: height})
	if height == s.box.H {
		size.Y = slab.Dy()
	}
	return pose{role: s.role, doing: doing, since: s.since, size: size, isCell: true}
}
