package sema

import (
	"fmt"
	"image/color"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/parser"
)

// Short rows are padded, so a small file could otherwise ask for vast sprites.
const (
	maxSpriteSide = 256
	maxPixels     = 16_000_000 // in all the sprites of a file
)

var spriteDrawing = drawingKind{schema.Sprite, code.BadSprite, "sprite", "transparent", -1, "crimson"}

func (c *checker) defineSprite(d declaration) {
	drawing := c.drawing(d, spriteDrawing, func(entry *parser.Tuple) bool {
		return c.hasCount(entry, schema.LegendTuple, "an entry of a legend")
	})
	colours := map[rune]color.RGBA{}
	for _, entry := range drawing.entries {
		colours[entry.character], _ = c.colour(schema.LegendTuple[1], entry.tuple.Items[1])
	}
	if !c.isWithinLimits(drawing) {
		return
	}
	sprite := d.sprite
	sprite.Width, sprite.Height = drawing.width, len(drawing.rows)
	sprite.Pixels = make([]color.RGBA, sprite.Width*sprite.Height)
	for m := range c.marks(drawing) {
		sprite.Pixels[m.row*sprite.Width+m.column] = colours[m.character]
	}
}

func (c *checker) isWithinLimits(sprite *drawing) bool {
	problem := diag.Diagnostic{Code: code.BadSprite, Span: sprite.span}
	switch width, height := sprite.width, len(sprite.rows); {
	case c.pixelCount > maxPixels:
		return false // reported at an earlier sprite
	case max(width, height) > maxSpriteSide:
		problem.Message = fmt.Sprintf("this sprite is %d by %d, past the limit of %[3]d by %[3]d pixels", width, height, maxSpriteSide)
	default:
		c.pixelCount += width * height
		if c.pixelCount <= maxPixels {
			return true
		}
		problem.Message = "with this one, the file's sprites pass the limit of 16 million pixels"
	}
	c.report(problem)
	return false
}
