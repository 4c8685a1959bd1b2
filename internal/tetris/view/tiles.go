package view

import (
	"image"
	"math"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/internal/tetris/engine"
	"github.com/gregor-lang/gregor/internal/tetris/well"
)

var (
	backgroundColour = canvas.Hex(0x14172a)
	wellColour       = canvas.Hex(0x08080c)
	wallColour       = canvas.Hex(0x62667c)
	deadColour       = canvas.Hex(0x585862)

	// Those that players know: I, O, L, T, J, S and Z.
	tetrominoColours = [well.Tetrominoes]canvas.Colour{
		canvas.Hex(0x30d5e8), canvas.Hex(0xf5d530), canvas.Hex(0xf58a24), canvas.Hex(0xc055ec),
		canvas.Hex(0x4470f5), canvas.Hex(0x48e058), canvas.Hex(0xf04454),
	}
	chosenPieceColours = [...]canvas.Colour{
		engine.Red: canvas.Hex(0xf04454), engine.Blue: canvas.Hex(0x4470f5), engine.Green: canvas.Hex(0x48e058),
		engine.Yellow: canvas.Hex(0xf5d530), engine.LightGrey: canvas.Hex(0xe6e6e6),
	}
	// These are darker, so that a piece shows even in a well of its own colour.
	chosenWellColours = [...]canvas.Colour{
		engine.Red: canvas.Hex(0x781420), engine.Blue: canvas.Hex(0x122478), engine.Green: canvas.Hex(0x126424),
		engine.Yellow: canvas.Hex(0x94800c), engine.LightGrey: canvas.Hex(0xa8a8a8),
	}
)

func colourOf(number well.Cell, chosen engine.Colour) canvas.Colour {
	switch {
	case chosen != engine.Unchosen:
		return chosenPieceColours[chosen]
	case number <= well.Tetrominoes:
		return tetrominoColours[number-1]
	}
	// Steps of the golden angle never come back to a hue.
	hue := float64(number) * math.Pi * (3 - math.Sqrt(5))
	channel := func(third float64) uint8 { return uint8(165 + 90*math.Cos(hue-third*2*math.Pi/3)) }
	return canvas.RGB(channel(0), channel(1), channel(2))
}

// tiles are the pictures of one cell of the board, for one layout.
type tiles struct {
	style            pixel.Style
	background, well canvas.Colour

	empty              [2]*pixel.Image // for even and odd columns
	flash, dead, trail *pixel.Image
	spent              *pixel.Image   // of the held piece, while it cannot be swapped
	solid, ghost, next []*pixel.Image // by shape
}

func newTiles(l layout, chosen engine.Colours) *tiles {
	t := &tiles{style: l.style, well: wellColour}
	if chosen.Well != engine.Unchosen {
		t.well = chosenWellColours[chosen.Well]
	}
	t.background = t.unlit(backgroundColour)
	t.empty[0] = t.faint(l.block, t.well, " .", t.well.Mix(t.well.Opposite(), 22))
	t.empty[1] = t.faint(l.block, t.stripe(4), " .", t.well.Mix(t.well.Opposite(), 22))
	t.trail = t.faint(l.block, t.stripe(14), "||", t.well.Mix(t.well.Opposite(), 35))
	t.flash, t.dead = t.block(l.block, canvas.White, "=="), t.block(l.block, deadColour, "[]")
	t.spent = t.block(l.nextBlock, deadColour, "::")
	t.solid, t.ghost, t.next = make([]*pixel.Image, 1), make([]*pixel.Image, 1), make([]*pixel.Image, 1)
	for _, shape := range well.Shapes {
		colour := colourOf(shape.Number, chosen.Pieces)
		t.solid = append(t.solid, t.block(l.block, colour, "[]"))
		t.next = append(t.next, t.block(l.nextBlock, colour, "[]"))
		t.ghost = append(t.ghost, t.outline(l.block, colour))
	}
	return t
}

// stripe is the well's colour, a little changed where a screen has the shades.
func (t *tiles) stripe(percent int) canvas.Colour {
	if t.style.Depth != canvas.TrueColour || t.style.ASCII {
		return t.well
	}
	return t.well.Mix(t.well.Opposite(), percent)
}

// unlit is for a colour that, on a screen with none, is to be dark.
func (t *tiles) unlit(colour canvas.Colour) canvas.Colour {
	if t.style.Depth == canvas.NoColour {
		return canvas.Black
	}
	return t.style.Depth.Shown(colour)
}

func filled(size image.Point, colour canvas.Colour) *pixel.Image {
	tile := pixel.New(size)
	tile.Fill(tile.Bounds(), colour)
	return tile
}

// glyphTile has one glyph down its left side and another down its right.
func (t *tiles) glyphTile(size image.Point, background canvas.Colour, glyphs string, foreground canvas.Colour) *pixel.Image {
	tile := filled(size, t.unlit(background))
	for y := range size.Y {
		tile.Set(0, y, pixel.Pixel{Glyph: glyphs[0], Ink: t.style.Lit(foreground)})
		tile.Set(size.X-1, y, pixel.Pixel{Glyph: glyphs[1], Ink: t.style.Lit(foreground)})
	}
	return tile
}

// faint is a tile of the background.
func (t *tiles) faint(size image.Point, colour canvas.Colour, glyphs string, foreground canvas.Colour) *pixel.Image {
	if t.style.ASCII {
		return t.glyphTile(size, colour, glyphs, foreground)
	}
	return filled(size, t.unlit(colour))
}

// block is lit from the top left, so that neighbours of one colour stay apart.
func (t *tiles) block(size image.Point, colour canvas.Colour, glyphs string) *pixel.Image {
	if t.style.ASCII {
		return t.glyphBlock(size, colour, glyphs)
	}
	tile := filled(size, t.style.Lit(colour))
	light, dark := t.style.Lit(colour.Mix(canvas.White, 35)), t.unlit(colour.Mix(canvas.Black, 30))
	last := size.X - 1
	switch hasShades := t.style.Depth <= canvas.Colours256; {
	case size.X == 2 && hasShades:
		tile.Set(0, 0, pixel.Pixel{Colour: t.style.Lit(colour.Mix(canvas.White, 25))})
		tile.Set(1, 1, pixel.Pixel{Colour: t.unlit(colour.Mix(canvas.Black, 20))})
	case size.X > 2:
		if hasShades {
			tile.Fill(image.Rect(0, 0, last, 1), light)
			tile.Fill(image.Rect(0, 0, 1, last), light)
		}
		tile.Fill(image.Rect(0, last, size.X, size.Y), dark)
		tile.Fill(image.Rect(last, 0, size.X, size.Y), dark)
	}
	return tile
}

func (t *tiles) glyphBlock(size image.Point, colour canvas.Colour, glyphs string) *pixel.Image {
	if size.X == 1 && glyphs == "[]" {
		glyphs = "##"
	}
	tile := t.glyphTile(size, colour, glyphs, colour.Mix(canvas.Black, 80))
	inside := byte('#')
	if t.style.Depth != canvas.NoColour {
		inside = ' '
	}
	for y := range size.Y {
		for x := 1; x < size.X-1; x++ {
			tile.Set(x, y, pixel.Pixel{Glyph: inside})
		}
	}
	return tile
}

// outline shows where a piece will land.
func (t *tiles) outline(size image.Point, colour canvas.Colour) *pixel.Image {
	if t.style.ASCII {
		return t.glyphTile(size, t.well, "::", colour)
	}
	if t.style.Depth >= canvas.Colours16 { // no shade is dim enough, so it is a dot
		tile := filled(size, t.unlit(t.well))
		if size.X > 1 {
			tile.Set((size.X-1)/2, size.Y/2, pixel.Pixel{Colour: t.style.Lit(colour)})
		} else if t.style.Depth == canvas.Colours16 {
			tile.Fill(tile.Bounds(), t.unlit(deadColour))
		}
		return tile
	}
	tile := filled(size, t.unlit(t.well.Mix(colour, 35)))
	tile.Fill(tile.Bounds().Inset(1), t.unlit(t.well.Mix(colour, 12)))
	return tile
}
