package sema

import (
	"fmt"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

const maxPathPoints = 1000

// pair checks a tuple of two numbers of world units: a place, size or offset.
func (c *checker) pair(field schema.Field, node parser.Value, fields []schema.Field, what string) (world.Point, bool) {
	tuple, ok := node.(*parser.Tuple)
	if !ok {
		c.wrongValue(field, node, "", what+" is "+schema.Shape(fields))
		return world.Point{}, false
	}
	if !c.hasShape(tuple, fields, what) {
		return world.Point{}, false
	}
	x, xIsRight := c.length(fields[0], tuple.Items[0])
	y, yIsRight := c.length(fields[1], tuple.Items[1])
	return world.Point{X: x, Y: y}, xIsRight && yIsRight
}

// tuples returns the items of a list of tuples, and reports any other value.
func (c *checker) tuples(field schema.Field, node parser.Value) ([]*parser.Tuple, bool) {
	list, ok := node.(*parser.List)
	if !ok {
		if _, isTuple := node.(*parser.Tuple); isTuple {
			c.wrongValue(field, node, "", "a list goes in square brackets, even a list of one")
		} else {
			c.wrongValue(field, node, "")
		}
		return nil, false
	}
	tuples := make([]*parser.Tuple, len(list.Items))
	for i, item := range list.Items {
		tuples[i], ok = item.(*parser.Tuple)
		if !ok {
			c.wrongValue(field, item, "", "each item goes in round brackets")
			return nil, false
		}
	}
	return tuples, !list.Broken
}

func (c *checker) path(field schema.Field, node parser.Value) (*world.Path, bool) {
	tuples, isRight := c.tuples(field, node)
	offsets := make([]world.Point, len(tuples))
	for i, tuple := range tuples {
		var ok bool
		offsets[i], ok = c.pair(field, tuple, schema.OffsetTuple, "an offset")
		isRight = isRight && ok
	}
	d := diag.Diagnostic{Code: code.OutOfRange, Span: node.Span()}
	switch {
	case !isRight:
		return nil, false
	case len(offsets) > maxPathPoints:
		d.Message = fmt.Sprintf("this path has %d offsets, past the limit of %d", len(offsets), maxPathPoints)
	case !slices.ContainsFunc(offsets, func(offset world.Point) bool { return offset != world.Point{} }):
		d.Message = "this path goes nowhere"
		d.Help = "give an offset from its place, as in " + plain.Quote(field.Example) + ", or remove `path`"
	default:
		return &world.Path{Offsets: offsets}, true
	}
	c.report(d)
	return nil, false
}
