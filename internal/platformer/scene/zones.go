package scene

import (
	"image"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/world"
)

// paintZones paints scenery first, then what fills an area, then what stands in it.
func (p *painter) paintZones(zones []visible, beat int) {
	for _, s := range zones {
		if s.figure == art.Scenery && s.object.Subtype.Script == nil {
			p.paintScenery(s)
		}
	}
	for _, s := range zones {
		if s.figure.IsTile() && !isFlood(s) {
			p.paintSpecial(s)
		}
	}
	for _, s := range zones {
		switch {
		case s.figure == art.Sign || s.figure == art.Flag:
			p.paintPost(s, beat)
		case s.figure == art.Scenery && s.object.Subtype.Script != nil:
			p.paintScenery(s)
		}
	}
}

// isFlood reports whether a zone is harm on the move, which must be seen coming
// even through the ground.
func isFlood(zone visible) bool {
	return zone.object.Subtype.Damage > 0 && zone.object.Subtype.Path != nil
}

func (p *painter) paintFloods(zones []visible) {
	for _, s := range zones {
		if isFlood(s) {
			p.solid.clear() // nothing covers its top
			p.paintSpecial(s)
		}
	}
}

// hasTop reports whether a zone has a surface, which more of it can cover.
func hasTop(zone visible) bool {
	return zone.figure == art.Water || zone.figure == art.Lava || zone.look.Poses.Buried != nil
}

// paintPost stands one sign or flag in a zone of any size.
func (p *painter) paintPost(s visible, beat int) {
	size := s.object.Subtype.Size
	width, height := min(s.box.W, max(size.W, cellSize)), min(s.box.H, max(size.H, cellSize))
	pose := pose{role: s.role, doing: s.pose(), frame: beat}
	if p.hasPicture(s.role) {
		shape := p.pictures.Of(s.look).Size()
		height = min(height, width*world.Length(shape.Y)/world.Length(shape.X))
		width = height * world.Length(shape.X) / world.Length(shape.Y)
	} else {
		pose.figure = pick(s.isActive && s.figure == art.Flag, art.RaisedFlag, s.figure)
	}
	p.paintFigure(pose, world.Box{X: s.box.X + (s.box.W-width)/2, Y: s.box.Y, W: width, H: height})
}

// paintScenery leaves a zone that has no picture or colour unseen, as a trigger.
func (p *painter) paintScenery(s visible) {
	size, slab := s.object.Subtype.Size, p.slabOf(s)
	isFalseWall := s.look.Poses.Buried != nil
	isSingle := s.box.W <= max(size.W, cellSize) && s.box.H <= max(size.H, cellSize) && !isFalseWall
	switch hasPicture := p.hasPicture(s.role); {
	case hasPicture && isSingle:
		p.paintFigure(pose{role: s.role, doing: s.pose(), since: s.since}, s.box)
	case hasPicture:
		p.tilePicture(s)
	case p.isLettered(s):
		p.paintLetters(s)
	case isFalseWall:
		p.frame.Tile(slab, p.tile(s, art.Bedrock), p.originOf(s, slab))
	case p.pictures.Of(s.look) != nil: // in ASCII, as coloured cells
		p.frame.Tile(slab, p.picture(p.cellPose(s, slab, art.Idle)), slab.Min)
	case s.look.Colour.A == 0:
	case p.style.Depth == canvas.NoColour:
		p.paintDotted(slab, canvas.White)
	default:
		p.frame.Fill(slab, p.style.Depth.Shown(canvas.FromRGBA(s.look.Colour)))
	}
}

// paintTraces shows where hidden things will be, if their author has drawn that.
func (p *painter) paintTraces(state *world.State) {
	area := p.view.area()
	for _, i := range p.level.traced {
		object := &p.level.Objects[i]
		if !object.Box.Meets(area) || !state.IsHidden(p.level.number, i) {
			continue
		}
		s := visible{role: p.level.roleOf(object), object: object, box: object.Box}
		if slab := p.slabOf(s); p.hasPicture(s.role) {
			p.frame.Tile(slab, p.picture(p.cellPose(s, slab, art.Hidden)), slab.Min)
		} else {
			p.paintDotted(slab, p.colour(s.role))
		}
	}
}

// paintDotted paints a sparse outline, for what is not solid.
func (p *painter) paintDotted(area image.Rectangle, colour canvas.Colour) {
	dot := pixel.Pixel{Colour: p.style.Lit(colour)}
	if p.style.ASCII {
		dot = pixel.Pixel{Glyph: '.', Ink: dot.Colour}
	}
	shown := area.Intersect(p.frame.Bounds())
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		for x := shown.Min.X; x < shown.Max.X; x++ {
			if at := image.Pt(x, y); !at.In(area.Inset(1)) && (x-area.Min.X+y-area.Min.Y)%pick(p.style.ASCII, 2, 4) == 0 {
				p.frame.Set(x, y, dot)
			}
		}
	}
}
