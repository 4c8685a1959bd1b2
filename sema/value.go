package sema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// A constant is a checked value, and where it was written.
type constant struct {
	schema.Constant
	node parser.Value
}

// value checks a property's value against what its field takes.
func (c *checker) value(field schema.Field, node parser.Value) (value constant, ok bool) {
	value.node = node
	switch field.Value {
	case schema.Coordinate, schema.Size, schema.Speed:
		value.Number, ok = c.number(field, node)
	case schema.Point:
		value.Point, ok = c.point(field, node)
	case schema.Colour:
		value.Look.Colour, ok = c.colour(field, node)
	case schema.Image, schema.Background:
		value.Look, ok = c.image(field, node)
	case schema.Behaviour, schema.Axis:
		value.Number, ok = c.choice(field, node)
	case schema.Key:
		value.Subtype, ok = c.named(field, node, schema.Button).subtype, true
	case schema.Armament:
		value.Weapon, ok = c.named(field, node, schema.Weapon).weapon, true
	case schema.Cell, schema.WayOut, schema.Next:
		ok = true // they depend on the rest of the maze, which checks them
	default: // a list, whose items are checked by the declaration that it is in
		_, ok = node.(*parser.List)
		if !ok {
			c.wrongValue(field, node, "")
		}
	}
	return value, ok
}

// wrongValue reports a value that does not suit its field. The replacement is
// empty unless it is sure to be what was meant.
func (c *checker) wrongValue(field schema.Field, node parser.Value, replacement string, notes ...string) {
	if isReported(node) {
		return
	}
	d := diag.Diagnostic{
		Code: code.WrongValue, Span: node.Span(),
		Message: plain.Quote(field.Name) + " takes " + field.Value.String() + ", not " + plain.Quote(c.text(node)),
		Notes:   notes,
		Help:    "write something like " + plain.Quote(field.Example),
	}
	if replacement != "" {
		d.Help, d.Fix = "write "+plain.Quote(replacement), replace(node, replacement)
	}
	c.report(d)
}

// isReported says whether an earlier stage has complained of a value.
func isReported(node parser.Value) bool {
	switch node := node.(type) {
	case *parser.Literal:
		return node.Faulty
	case *parser.Tuple:
		return node.Broken
	case *parser.List:
		return node.Broken
	case *parser.Bad:
		return true
	}
	return false
}

// unquoted returns the text of a value, without any quotes put round it.
func (c *checker) unquoted(node parser.Value) string {
	switch node := node.(type) {
	case *parser.Name:
		return node.Text
	case *parser.Literal:
		return lexer.Unquote(node.Text)
	}
	return c.text(node)
}

// noneIfMeant returns "none" for the ways in which other languages say it.
func noneIfMeant(text string) string {
	if slices.Contains([]string{"", "none", "null", "nil", "no", "false"}, strings.ToLower(text)) {
		return "none"
	}
	if spelling.Among(text, "none").Slip {
		return "none"
	}
	return ""
}

func (c *checker) point(field schema.Field, node parser.Value) (world.Point, bool) {
	tuple, ok := node.(*parser.Tuple)
	if !ok {
		c.wrongValue(field, node, "", "a place is "+schema.Shape(schema.PointTuple)+", and has no default")
		return world.Point{}, false
	}
	if !c.hasShape(tuple, schema.PointTuple, "a place") {
		return world.Point{}, false
	}
	x, xIsRight := c.length(schema.PointTuple[0], tuple.Items[0])
	y, yIsRight := c.length(schema.PointTuple[1], tuple.Items[1])
	return world.Point{X: x, Y: y}, xIsRight && yIsRight
}

// choice checks one of a few words, and returns its place among them.
func (c *checker) choice(field schema.Field, node parser.Value) (int64, bool) {
	text, words := c.unquoted(node), field.Value.Words()
	guess := spelling.Among(text, words...).Word
	if _, isName := node.(*parser.Name); !isName || !strings.EqualFold(text, guess) {
		c.wrongValue(field, node, cmp.Or(guess, synonymAmong(text, words)))
		return 0, false
	}
	return int64(slices.Index(words, guess)), true
}

// named checks the name of a declaration. If it is wrong, the symbol is empty.
func (c *checker) named(field schema.Field, node parser.Value, typ *schema.Type) *Symbol {
	if text := c.unquoted(node); c.globals[text] == nil && noneIfMeant(text) != "" {
		c.wrongValue(field, node, "none")
	} else if name, ok := c.reference(field, node); ok {
		return cmp.Or(c.resolve(name, wanted{typ: typ}), new(Symbol))
	}
	return new(Symbol)
}
