package pixel

import "github.com/gregor-lang/gregor/internal/gfx/canvas"

// A Style is a way of showing pixels on one screen.
type Style struct {
	ASCII bool
	Depth canvas.Depth
}

// PerRow returns how many rows of pixels a row of cells holds.
func (s Style) PerRow() int {
	if s.ASCII {
		return 1
	}
	return 2
}

// Lit returns the colour to paint so that c shows: with no colour, white.
func (s Style) Lit(c canvas.Colour) canvas.Colour {
	if s.Depth == canvas.NoColour {
		return canvas.White
	}
	return s.Depth.Shown(c)
}

// Show copies an opaque frame to the top rows of a canvas of the same width.
// With no colour, a block is lit where the frame is white.
func (s Style) Show(frame *Image, c *canvas.Canvas) {
	for y := range frame.size.Y / s.PerRow() {
		switch {
		case s.ASCII:
			showGlyphs(frame.Row(y), c.Row(y), s.Depth)
		case s.Depth == canvas.NoColour:
			showShapes(frame.Row(2*y), frame.Row(2*y+1), c.Row(y))
		default:
			showBlocks(frame.Row(2*y), frame.Row(2*y+1), c.Row(y))
		}
	}
}

// showBlocks prefers a space, which is sent with one colour and in one byte.
func showBlocks(upper, lower []Pixel, cells []canvas.Cell) {
	for x := range cells {
		glyph, style := " ", canvas.Style{Bg: upper[x].Colour}
		if lower[x].Colour != style.Bg {
			glyph, style.Fg = "▄", lower[x].Colour
		}
		cell := &cells[x]
		cell.Glyph, cell.Style = glyph, style
	}
}

func showShapes(upper, lower []Pixel, cells []canvas.Cell) {
	for x := range cells {
		glyph := " "
		switch up, down := upper[x].Colour == canvas.White, lower[x].Colour == canvas.White; {
		case up && down:
			glyph = "█"
		case up:
			glyph = "▀"
		case down:
			glyph = "▄"
		}
		cells[x] = canvas.Cell{Glyph: glyph}
	}
}

// printable is sliced to make a glyph's string without allocating.
const printable = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"

func showGlyphs(pixels []Pixel, cells []canvas.Cell, depth canvas.Depth) {
	for x, p := range pixels {
		glyph, style := " ", canvas.Style{Bg: p.Colour}
		if p.Glyph > ' ' {
			glyph, style.Fg, style.Bold = printable[p.Glyph-' ':][:1], p.Ink, p.Bold
		}
		if depth == canvas.NoColour {
			style.Fg, style.Bg = canvas.Default, canvas.Default
		}
		cell := &cells[x]
		cell.Glyph, cell.Style = glyph, style
	}
}
