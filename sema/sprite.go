package sema

import (
	"fmt"
	"image/color"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// Short rows are padded, so a small file could otherwise ask for vast sprites.
const (
	maxSpriteSide = 256
	maxFrames     = 64
	maxPixels     = 16_000_000 // in all the sprites of a game
)

var spriteDrawing = drawingKind{schema.Sprite, code.BadSprite, "sprite", "transparent", "", "crimson"}

// A sheet is a sprite's drawings, each of which holds some frames side by side.
type sheet struct {
	drawings      []*drawing
	across        int // frames in each drawing
	width, height int // of a frame
	span          diag.Span
}

func (c *checker) defineSprite(d declaration) {
	values := c.properties(d)
	c.store(d.typ, values, schema.Target{Sprite: d.sprite})
	legend := c.legend(spriteDrawing, values.of("legend").node, func(entry *parser.Tuple) bool {
		return c.hasCount(entry, schema.LegendTuple, "an entry of a legend")
	})
	colours := make([]color.RGBA, len(legend.entries))
	for i, entry := range legend.entries {
		colours[i], _ = c.colour(schema.LegendTuple[1], entry.Items[1])
	}
	if s, ok := c.sheet(legend, values); ok && c.isWithinLimits(s) {
		c.paint(d.sprite, s, colours)
	}
}

// sheet reads "rows" and "frames". The frames are a list of drawings, or else
// the number of parts to cut the rows into.
func (c *checker) sheet(legend *legend, values propertyValues) (s sheet, ok bool) {
	rows, frames := values.of("rows"), values.of("frames")
	list, isList := frames.node.(*parser.List)
	switch {
	case isList && rows.node != nil:
		c.report(diag.Diagnostic{
			Code: code.BadSprite, Span: list.Span(),
			Message: "a list of `frames` goes in place of `rows`",
			Related: []diag.Label{{Span: rows.node.Span(), Text: "but the sprite has these too"}},
			Help:    "make the rows the first frame",
		})
		return s, false
	case isList:
		s = sheet{drawings: c.frames(legend, list), across: 1, span: list.Span()}
	default:
		whole := c.drawing(spriteDrawing, legend, rows.node)
		s = sheet{drawings: []*drawing{whole}, across: max(int(frames.Number), 1), span: whole.span}
	}
	for _, dr := range s.drawings {
		s.width, s.height = max(s.width, dr.width), max(s.height, len(dr.rows))
	}
	if s.width%s.across != 0 {
		c.report(diag.Diagnostic{
			Code: code.BadSprite, Span: frames.node.Span(),
			Message: fmt.Sprintf("rows of %s cannot be cut into %d equal frames", plain.Count(s.width, "pixel"), s.across),
			Help:    "draw the frames side by side, each as wide as the others",
		})
		return s, false
	}
	s.width /= s.across
	return s, s.drawings != nil
}

func (c *checker) frames(legend *legend, list *parser.List) []*drawing {
	field := schema.Sprite.Property("frames").Field
	if len(list.Items) == 0 {
		c.wrongValue(field, list, "")
	}
	var drawings []*drawing
	for _, item := range list.Items {
		if _, isList := item.(*parser.List); !isList {
			c.wrongValue(field, item, "", "each frame is a list of rows, in square brackets of its own")
			return nil
		}
		drawings = append(drawings, c.drawing(spriteDrawing, legend, item))
	}
	return drawings
}

func (c *checker) isWithinLimits(s sheet) bool {
	problem := diag.Diagnostic{Code: code.BadSprite, Span: s.span}
	switch frames := len(s.drawings) * s.across; {
	case c.pixelCount > maxPixels:
		return false // reported at an earlier sprite
	case max(s.width, s.height) > maxSpriteSide:
		problem.Message = fmt.Sprintf("this sprite is %d by %d, past the limit of %[3]d by %[3]d pixels", s.width, s.height, maxSpriteSide)
	case frames > maxFrames:
		problem.Message = fmt.Sprintf("this sprite has %d frames, past the limit of %d", frames, maxFrames)
	default:
		c.pixelCount += s.width * s.height * frames
		if c.pixelCount <= maxPixels {
			return true
		}
		problem.Message = "with this one, the file's sprites pass the limit of 16 million pixels"
	}
	c.report(problem)
	return false
}

func (c *checker) paint(sprite *world.Sprite, s sheet, colours []color.RGBA) {
	frames := make([][]color.RGBA, len(s.drawings)*s.across)
	for i := range frames {
		frames[i] = make([]color.RGBA, s.width*s.height)
	}
	for i, dr := range s.drawings {
		for m, character := range dr.marks() {
			if entry, ok := dr.find(character); ok {
				frames[i*s.across+m.column/s.width][m.row*s.width+m.column%s.width] = colours[entry]
			} else {
				c.unknownCharacter(dr, m, character)
			}
		}
	}
	sprite.Width, sprite.Height, sprite.Pixels = s.width, s.height, frames[0]
	if len(frames) > 1 {
		sprite.Frames = frames
	} else {
		sprite.Rate = 0
	}
}

// poses checks a list of (pose, sprite).
func (c *checker) poses(field schema.Field, node parser.Value) (poses world.Poses, ok bool) {
	given := map[int64]parser.Value{}
	tuples, ok := c.tuples(field, node)
	for _, tuple := range tuples {
		if !c.hasCount(tuple, schema.PoseTuple, "a pose") {
			continue
		}
		pose, isPose := c.choice(schema.PoseTuple[0], tuple.Items[0])
		sprite := c.named(schema.PoseTuple[1], tuple.Items[1], schema.Sprite).sprite
		if first := given[pose]; isPose && first != nil {
			c.report(givenTwice(c.text(tuple.Items[0]), tuple.Items[0], first))
		} else if isPose {
			given[pose], *schema.PoseIn(&poses, pose) = tuple.Items[0], sprite
		}
	}
	return poses, ok
}
