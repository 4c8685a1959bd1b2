package backdrop

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
)

// A Contrast says what would be lost against a backdrop.
type Contrast struct {
	depth   canvas.Depth
	colours []canvas.Colour // those that cover much of it, as the screen shows them
}

func contrastOf(picture *pixel.Image, depth canvas.Depth) Contrast {
	const leastPercent = 3
	c := Contrast{depth: depth}
	for _, share := range picture.Shares() {
		if share.Count*100 >= picture.Size().X*picture.Size().Y*leastPercent {
			c.colours = append(c.colours, share.Colour)
		}
	}
	return c
}

// Hides reports whether a patch of some colour could be lost.
func (c Contrast) Hides(colour canvas.Colour) bool {
	const leastDistance = 34
	colour = c.depth.Shown(colour)
	return c.depth != canvas.NoColour && slices.ContainsFunc(c.colours, func(behind canvas.Colour) bool {
		return colour.Distance(behind) < leastDistance
	})
}

// HidesGlyph reports whether a glyph of some colour could be lost. Its thin
// strokes need to differ in brightness, not only in hue.
func (c Contrast) HidesGlyph(colour canvas.Colour) bool {
	const leastDifference = 50
	brightness := c.depth.Shown(colour).Brightness()
	return c.depth != canvas.NoColour && slices.ContainsFunc(c.colours, func(behind canvas.Colour) bool {
		return max(brightness-behind.Brightness(), behind.Brightness()-brightness) < leastDifference
	})
}
