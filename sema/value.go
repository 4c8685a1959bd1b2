package sema

import (
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/code"
	"github.com/gregor-lang/gregor/internal/plain"
	"github.com/gregor-lang/gregor/internal/schema"
	"github.com/gregor-lang/gregor/internal/spelling"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// A constant is a checked value. Its field's schema.Value says which part holds it.
type constant struct {
	node    parser.Value
	number  int64
	point   world.Point
	look    world.Look
	subtype *world.Subtype
}

// value checks a property's value against what its field takes.
func (c *checker) value(field schema.Field, node parser.Value) (value constant, ok bool) {
	value.node = node
	switch field.Value {
	case schema.Coordinate, schema.Size, schema.Speed:
		value.number, ok = c.number(field, node)
	case schema.Point:
		value.point, ok = c.point(field, node)
	case schema.Colour:
		value.look.Colour, ok = c.colour(field, node)
	case schema.Image, schema.Background:
		value.look, ok = c.image(field, node)
	case schema.Behaviour:
		value.number, ok = c.behaviour(field, node)
	case schema.Key:
		value.subtype, ok = c.key(field, node)
	default: // a list, whose items are checked by the declaration that it is in
		if _, ok = node.(*parser.List); !ok {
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

func (c *checker) behaviour(field schema.Field, node parser.Value) (int64, bool) {
	text := c.unquoted(node)
	guess := spelling.Among(text, schema.Behaviours...).Word
	if _, isName := node.(*parser.Name); !isName || !strings.EqualFold(text, guess) {
		c.wrongValue(field, node, guess)
		return 0, false
	}
	return int64(slices.Index(schema.Behaviours, guess)), true
}

func (c *checker) key(field schema.Field, node parser.Value) (*world.Subtype, bool) {
	if text := c.unquoted(node); c.globals[text] == nil && noneIfMeant(text) != "" {
		c.wrongValue(field, node, "none")
		return nil, false
	}
	name, ok := c.reference(field, node)
	if !ok {
		return nil, false
	}
	if symbol := c.resolve(name, wanted{typ: schema.Button}); symbol != nil {
		return symbol.subtype, true
	}
	return nil, false
}
