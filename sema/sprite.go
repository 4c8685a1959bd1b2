package sema

import (
	"fmt"
	"image/color"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/code"
	"github.com/gregor-lang/gregor/internal/plain"
	"github.com/gregor-lang/gregor/internal/schema"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// Short rows are padded, so a small file could otherwise ask for vast sprites.
const (
	maxSpriteSide = 256
	maxPixels     = 16_000_000 // in all the sprites of a file
)

// A legend gives the colour of each character of a sprite.
type legend struct {
	colours    map[rune]color.RGBA
	incomplete bool // an entry was wrong, so a character may seem to have none
}

func isTransparent(r rune) bool { return r == '.' || r == ' ' }

func (c *checker) defineSprite(d declaration) {
	s := c.properties(d)
	colours := legend{incomplete: true}
	if list, ok := s["legend"].node.(*parser.List); ok {
		colours = c.legend(list)
	}
	list, ok := s["rows"].node.(*parser.List)
	if !ok {
		return
	}
	var rows []*parser.Literal
	width := 0
	for _, item := range list.Items {
		if row := c.quoted(item, "a row of a sprite", `".rwr."`); row != nil {
			rows = append(rows, row)
			width = max(width, utf8.RuneCountInString(lexer.Unquote(row.Text)))
		}
	}
	problem := diag.Diagnostic{Code: code.BadSprite, Span: list.Span()}
	switch {
	case c.pixelCount > maxPixels: // reported at an earlier sprite
	case width > maxSpriteSide || len(rows) > maxSpriteSide:
		problem.Message = fmt.Sprintf("this sprite is %d by %d, past the limit of %[3]d by %[3]d pixels", width, len(rows), maxSpriteSide)
		c.report(problem)
	case width == 0 && len(rows) == len(list.Items) && !list.Broken:
		problem.Message = "this sprite has no pixels"
		problem.Help = "draw some rows, as in " + plain.Quote(schema.Sprite.Property("rows").Example)
		c.report(problem)
	default:
		if c.pixelCount += width * len(rows); c.pixelCount > maxPixels {
			problem.Message = "with this one, the file's sprites pass the limit of 16 million pixels"
			c.report(problem)
		}
		d.sprite.Width, d.sprite.Height = width, len(rows)
		d.sprite.Pixels = c.pixels(rows, width, colours)
	}
}

// quoted returns a value that is a string, and reports any other.
func (c *checker) quoted(node parser.Value, what, example string) *parser.Literal {
	literal, ok := node.(*parser.Literal)
	if ok && literal.Kind == lexer.String {
		return literal
	}
	if !isReported(node) {
		c.report(diag.Diagnostic{
			Code: code.WrongValue, Span: node.Span(),
			Message: what + " goes in double quotes",
			Help:    "write something like " + plain.Quote(example),
		})
	}
	return nil
}

func (c *checker) legend(list *parser.List) legend {
	l := legend{colours: map[rune]color.RGBA{}}
	places := map[rune]diag.Span{}
	for _, item := range list.Items {
		tuple, ok := item.(*parser.Tuple)
		if !ok {
			c.wrongValue(schema.Sprite.Property("legend").Field, item, "")
			break
		}
		if !c.hasCount(tuple, schema.LegendTuple, "an entry of a legend") {
			continue
		}
		if character, ok := c.legendCharacter(tuple.Items[0], places); ok {
			l.colours[character], _ = c.colour(schema.LegendTuple[1], tuple.Items[1])
		}
	}
	l.incomplete = list.Broken || len(l.colours) < len(list.Items)
	return l
}

func (c *checker) legendCharacter(node parser.Value, places map[rune]diag.Span) (rune, bool) {
	literal := c.quoted(node, "a legend's character", schema.LegendTuple[0].Example)
	if literal == nil {
		return 0, false
	}
	text := lexer.Unquote(literal.Text)
	character, size := utf8.DecodeRuneInString(text)
	problem := diag.Diagnostic{Code: code.BadSprite, Span: node.Span()}
	switch first, isRepeat := places[character]; {
	case size == 0 || size < len(text):
		problem.Message = "a legend colours one character at a time, not " + plain.Quote(literal.Text)
	case isTransparent(character):
		problem.Message = "`.` and space are always transparent"
		problem.Help = "choose another character"
	case isRepeat:
		problem.Message = plain.Quote(text) + " is in the legend twice"
		problem.Related = []diag.Label{{Span: first, Text: "first given here"}}
	default:
		places[character] = node.Span()
		return character, true
	}
	if !literal.Faulty {
		c.report(problem)
	}
	return 0, false
}

// pixels paints the rows, padding short ones with transparency.
func (c *checker) pixels(rows []*parser.Literal, width int, l legend) []color.RGBA {
	pixels := make([]color.RGBA, width*len(rows))
	for y, row := range rows {
		x := 0
		for offset, character := range lexer.Unquote(row.Text) {
			colour, known := l.colours[character]
			if !known && !isTransparent(character) && !l.incomplete && !row.Faulty {
				c.notInLegend(row, offset+len(`"`))
				l.colours[character] = colour // one message for each character
			}
			pixels[y*width+x] = colour
			x++
		}
	}
	return pixels
}

func (c *checker) notInLegend(row *parser.Literal, offset int) {
	_, size := utf8.DecodeRuneInString(row.Text[offset:])
	character := row.Text[offset : offset+size]
	start := row.Span().Start + int32(offset)
	c.report(diag.Diagnostic{
		Code: code.BadSprite, Span: diag.Span{Start: start, End: start + int32(size)},
		Message: plain.Quote(character) + " is not in this sprite's legend",
		Help:    "add " + plain.Quote(`("`+character+`", crimson)`) + " to the legend, or write `.` for a transparent pixel",
	})
}
