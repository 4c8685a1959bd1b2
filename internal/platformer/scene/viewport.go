package scene

import (
	"image"

	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/world"
)

// A scale turns lengths into pixels: so many pixels for each so much length.
type scale struct {
	pixels int
	per    world.Length
}

// of returns the nearest whole number of pixels, rounding alike on both sides
// of zero.
func (s scale) of(length world.Length) int {
	n := length*world.Length(s.pixels) + s.per/2
	if n < 0 {
		n -= s.per - 1
	}
	return int(n / s.per)
}

func (s scale) length(pixels int) world.Length {
	return world.Length(pixels) * s.per / world.Length(s.pixels)
}

// A viewport is the part of a level that a frame shows.
//
// The whole level lies on one grid of pixels, and the viewport moves over that
// grid in whole steps. That is why nothing shimmers as it scrolls.
type viewport struct {
	style        pixel.Style
	across       scale
	size         image.Point // in pixels
	left, bottom int         // on the level's grid, where y points up
}

// The least of a level that a window shows.
const (
	leastHeight = 860 * world.Unit
	leastWidth  = 1000 * world.Unit
)

// newViewport chooses the scale for a window of so many cells. The player is
// always a whole number of pixels wide, and one that our art is drawn for.
func newViewport(cells image.Point, style pixel.Style) viewport {
	columns := int(max(1, min(
		world.Length(cells.Y*2)*world.PlayerSize/leastHeight, // a cell is twice as high as wide
		world.Length(cells.X)*world.PlayerSize/leastWidth,
	)))
	if columns > 8 {
		columns -= columns % 2
	}
	return viewport{style: style, across: scale{columns * style.Cell().X, world.PlayerSize}, size: style.Pixels(cells)}
}

// up returns the vertical scale. In blocks a map's cell is a whole number of
// pixels high, even if that stretches it a little; ASCII is too coarse for that.
func (v *viewport) up() scale {
	if v.style.ASCII {
		return scale{v.across.pixels, v.across.per * 2}
	}
	return scale{v.style.Rows(v.across.pixels), v.across.per}
}

func (v *viewport) cells() image.Point { return v.style.Cells(image.Rectangle{Max: v.size}).Max }

// playerSize returns the player's width in pixels, which chooses the art.
func (v *viewport) playerSize() int { return max(v.across.of(world.PlayerSize), 1) }

// enclose makes the viewport show all of a box, in at most so many cells. The
// scale shrinks only if it must.
func (v *viewport) enclose(box world.Box, limit image.Point) {
	window := v.cells()
	for {
		v.left, v.bottom = v.across.of(box.X), v.up().of(box.Y)
		cells := v.style.Cells(image.Rect(0, 0, v.across.of(box.Right())-v.left, v.up().of(box.Top())-v.bottom)).Max
		if cells.X <= limit.X && cells.Y <= limit.Y {
			// A level that shrank to a sliver still gets some sky and a status line.
			v.size = v.style.Pixels(image.Pt(max(cells.X, min(window.X/2, limit.X), 1), max(cells.Y, min(window.Y/2, limit.Y), 1)))
			return
		}
		if v.across.pixels > 1 {
			v.across.pixels--
		} else {
			v.across.per += v.across.per / 8
		}
	}
}

// point returns where a place is in the frame.
func (v *viewport) point(x, y world.Length) image.Point {
	return image.Pt(v.across.of(x)-v.left, v.size.Y-(v.up().of(y)-v.bottom))
}

// slab returns the pixels of terrain or a platform. Each edge is rounded on
// its own, so that neighbours meet with no seam. The top is always exact,
// because things stand on it; the rest grows to fill at least a cell.
func (v *viewport) slab(box world.Box) image.Rectangle {
	topLeft, bottomRight := v.point(box.X, box.Top()), v.point(box.Right(), box.Y)
	return image.Rectangle{topLeft, image.Pt(max(bottomRight.X, topLeft.X+1), max(bottomRight.Y, topLeft.Y+v.style.PerRow()))}
}

// sizeOf returns the pixels that a figure's box takes wherever it is.
func (v *viewport) sizeOf(box world.Box) image.Point {
	return image.Pt(max(v.across.of(box.W), 1), max(v.up().of(box.H), v.style.PerRow()))
}

// stand returns the top-left corner of a picture that stands on the middle of
// a box's bottom edge.
func (v *viewport) stand(box world.Box, picture image.Point) image.Point {
	return v.point(box.X, box.Y).Add(image.Pt((v.sizeOf(box).X-picture.X)/2, -picture.Y))
}

// margin is how many pixels outside the frame an object can be and still have
// some of its art inside.
func (v *viewport) margin() int { return v.playerSize() + 2 }

// area returns the part of the level whose objects may show.
func (v *viewport) area() world.Box {
	margin := v.margin()
	return world.Box{
		X: v.across.length(v.left - margin), W: v.across.length(v.size.X + 2*margin),
		Y: v.up().length(v.bottom - margin), H: v.up().length(v.size.Y + 2*margin),
	}
}
