// Package backdrop draws what lies behind a level: a quiet landscape, or the
// author's picture.
//
// A terminal is sent only the cells that change, so the backdrop is fixed to
// the screen. Only the nearest hills move, slowly, to give it depth.
package backdrop

import (
	"image"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
)

// hillLag is how many pixels the level scrolls for each that the hills do.
const hillLag = 8

// A Backdrop is the background of one level on one screen.
type Backdrop struct {
	landscape
	Contrast

	fixed    *pixel.Image // all but the hills
	complete *pixel.Image // with the hills at hillsAt
	hillsAt  int
}

// New returns a backdrop of a size in pixels. The picture, if not nil, is of
// that size and is drawn over the theme's sky in place of its landscape.
func New(theme Theme, picture *pixel.Image, size image.Point, style pixel.Style) *Backdrop {
	b := &Backdrop{landscape: landscape{theme, style, size}, fixed: pixel.New(size), complete: pixel.New(size)}
	b.drawSky(b.fixed)
	if picture == nil {
		b.drawDistance(b.fixed)
		b.Contrast = theme.contrast(style.Depth)
	} else {
		b.theme.hill = canvas.Default
		b.fixed.Draw(picture, image.Point{})
	}
	b.fixed.Recolour(b.shown)
	if picture != nil {
		b.Contrast = contrastOf(b.fixed, style.Depth)
	}
	b.moveHills(0)
	return b
}

// Draw covers a frame whose left edge is so many pixels into a level. If the
// level is narrower than the frame, what lies beyond its sides is darkened.
func (b *Backdrop) Draw(frame *pixel.Image, scroll, levelWidth int) {
	if at := scroll / hillLag; at != b.hillsAt {
		b.moveHills(at)
	}
	frame.CopyFrom(b.complete)
	beyond := b.shown(b.theme.sky.Mix(canvas.Black, 88))
	frame.Fill(image.Rectangle{Max: image.Pt(-scroll, b.size.Y)}, beyond)
	frame.Fill(image.Rectangle{Min: image.Pt(levelWidth-scroll, 0), Max: b.size}, beyond)
}

func (b *Backdrop) moveHills(to int) {
	b.hillsAt = to
	b.complete.CopyFrom(b.fixed)
	b.drawHills(b.complete, to)
}
