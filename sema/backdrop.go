package sema

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

const maxLayers = 16

// backdrop checks a list of layers.
func (c *checker) backdrop(field schema.Field, node parser.Value) ([]world.Layer, bool) {
	tuples, ok := c.tuples(field, node)
	if len(tuples) > maxLayers {
		c.report(diag.Diagnostic{
			Code: code.OutOfRange, Span: tuples[maxLayers].Span(),
			Message: fmt.Sprintf("this layer is past the limit of %d", maxLayers),
		})
	}
	layers := make([]world.Layer, len(tuples))
	for i, tuple := range tuples {
		fields := fieldsOf(tuple, schema.LayerTuple, schema.LayerOptional)
		if !c.hasShape(tuple, fields, "a layer") {
			c.suppressNames(tuple)
			continue
		}
		c.picture(&layers[i], fields[0], asWord(tuple.Items[0]))
		for at := 1; at < len(fields); at++ {
			value, _ := c.value(fields[at], tuple.Items[at])
			fields[at].Store(schema.Target{Layer: &layers[i]}, &value.Constant)
		}
	}
	return layers, ok
}

// picture checks what a layer shows. A sprite hides the scenery of its name.
func (c *checker) picture(layer *world.Layer, field schema.Field, node parser.Value) {
	name, isName := node.(*parser.Name)
	switch {
	case !isName:
		layer.Look, _ = c.image(field, node)
	case c.lookUp(spriteNames, name) == nil && slices.Contains(schema.Scenery, strings.ToLower(name.Text)):
		layer.Scenery = strings.ToLower(name.Text)
	default:
		if symbol := c.resolve(name, wanted{typ: schema.Sprite, orScenery: true}); symbol != nil {
			layer.Look.Sprite = symbol.sprite
		}
	}
}
