package canvas

import (
	"image/color"
	"math"
)

// A Colour is a 24-bit colour, or Default.
type Colour uint32

// Default is the terminal's own foreground or background.
const Default Colour = 0

// RGB returns the colour with these channels.
func RGB(r, g, b uint8) Colour {
	return 1<<24 | Colour(r)<<16 | Colour(g)<<8 | Colour(b)
}

// RGB returns the channels of a colour that is not Default.
func (c Colour) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// Hex returns the colour that is written 0xrrggbb.
func Hex(rgb uint32) Colour { return 1<<24 | Colour(rgb&0xffffff) }

// FromRGBA returns an opaque colour as it is, and a transparent one as Default.
func FromRGBA(c color.RGBA) Colour {
	if c.A == 0 {
		return Default
	}
	return RGB(c.R, c.G, c.B)
}

// The ends of the scale of brightness.
const (
	Black Colour = 1 << 24
	White Colour = 1<<24 | 0xffffff
)

// Mix returns c moved some percent of the way to another colour.
func (c Colour) Mix(other Colour, percent int) Colour {
	mix := func(from, to uint8) uint8 { return uint8(int(from) + (int(to)-int(from))*percent/100) }
	r, g, b := c.RGB()
	r2, g2, b2 := other.RGB()
	return RGB(mix(r, r2), mix(g, g2), mix(b, b2))
}

// Brightness returns how light a colour looks, from 0 to 255.
func (c Colour) Brightness() int {
	r, g, b := c.RGB()
	return (299*int(r) + 587*int(g) + 114*int(b)) / 1000
}

// Distance returns how unlike two colours look, from 0 to 255.
func (c Colour) Distance(other Colour) int {
	r, g, b := c.RGB()
	r2, g2, b2 := other.RGB()
	dr, dg, db := int(r)-int(r2), int(g)-int(g2), int(b)-int(b2)
	return int(math.Ceil(math.Sqrt(float64(3*dr*dr+6*dg*dg+db*db) / 10)))
}

// Opposite returns a near black for a light colour and a near white for a dark
// one: something that is sure to show against it.
func (c Colour) Opposite() Colour {
	if c.Brightness() > 110 {
		return Hex(0x1a1426)
	}
	return Hex(0xf0f0f5)
}
