package sema

import (
	"image/color"
	"slices"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

const colourForms = "a colour is #rrggbb or #rgb in hexadecimal digits, or a CSS name such as `crimson`"

func (c *checker) colour(field schema.Field, node parser.Value) (color.RGBA, bool) {
	colour, ok := schema.ParseColour(c.text(node))
	if !ok {
		c.wrongColour(field, node)
	}
	return colour, ok
}

func (c *checker) wrongColour(field schema.Field, node parser.Value) {
	text := strings.ReplaceAll(c.unquoted(node), " ", "")
	for _, mended := range []string{text, "#" + text, strings.TrimPrefix(text, "#")} {
		if _, ok := schema.ParseColour(mended); ok && (len(text) > 3 || mended == text) {
			c.wrongValue(field, node, mended, colourForms)
			return
		}
	}
	var guess spelling.Guess
	if c.problems.Count(diag.Error) < diag.MaxShown {
		guess = spelling.Nearest(text, slices.Values(colornames.Names))
	}
	if guess.Word == "" || guess.Alone && guess.Slip || isReported(node) {
		c.wrongValue(field, node, guess.Word, colourForms)
		return
	}
	c.report(diag.Diagnostic{
		Code: code.WrongValue, Span: node.Span(),
		Message: "there is no colour " + plain.Quote(c.text(node)),
		Help:    "did you mean " + plain.Quote(guess.Word) + "?",
	})
}

// image checks an image or a background. A plain name is a sprite, or else
// for a background a colour.
func (c *checker) image(field schema.Field, node parser.Value) (look world.Look, ok bool) {
	text, file := c.text(node), c.program.FileAt(node.Span().Start)
	literal, _ := node.(*parser.Literal)
	name, isName := node.(*parser.Name)
	colour, isColour := schema.ParseColour(text)
	switch {
	case isName && c.lookUp(spriteNames, name) != nil:
		look.Sprite = c.resolve(name, wanted{typ: schema.Sprite}).sprite
	case isColour && field.Value == schema.Background:
		look.Colour = colour
	case isColour:
		c.wrongValue(field, node, "", "a colour goes in the `colour` property, with `image: none`")
		return look, false
	case noneIfMeant(c.unquoted(node)) != "":
		c.wrongValue(field, node, "none")
		return look, false
	case field.Value == schema.Background && c.isMeantAsColour(node):
		c.wrongColour(field, node)
		return look, false
	case isName:
		c.resolve(name, wanted{typ: schema.Sprite})
		return look, false
	case literal != nil && literal.Kind == lexer.String:
		look.Image = file.ImageLocation(lexer.Unquote(text))
	case literal != nil && literal.Kind == lexer.Bare && !strings.ContainsAny(text, " \t"):
		look.Image = file.ImageLocation(text)
	case literal != nil && literal.Kind == lexer.Bare && !strings.Contains(text, `"`) && strings.Contains(text, "."):
		c.wrongValue(field, node, `"`+text+`"`, "a path with a space in it goes in double quotes")
		return look, false
	default:
		c.wrongValue(field, node, "")
		return look, false
	}
	return look, true
}

// isMeantAsColour tells a background's wrong colour from a path or a sprite.
func (c *checker) isMeantAsColour(node parser.Value) bool {
	text := c.unquoted(node)
	_, isName := node.(*parser.Name)
	_, isColour := schema.ParseColour(strings.ReplaceAll(text, " ", ""))
	_, lacksHash := schema.ParseColour("#" + text)
	return isColour || lacksHash || strings.HasPrefix(text, "#") || isName && len(c.own[spriteNames]) == 0
}
