package sema

import (
	"github.com/gregor-lang/gregor/internal/platformer/schema"
)

// define checks a declaration's body, and fills in its part of the definition.
func (c *checker) define(d declaration) {
	switch d.typ {
	case nil: // unknown, and reported
	case schema.Level:
		c.defineLevel(d)
	case schema.Maze:
		c.defineMaze(d)
	case schema.Sprite:
		c.defineSprite(d)
	case schema.Player:
		c.definePlayer(c.properties(d))
		c.def.Player.Name, c.def.Player.Origin = d.Name, origin(d.node)
	case schema.Weapon:
		c.store(d.typ, c.properties(d), schema.Target{Weapon: d.weapon, Look: &d.weapon.Look})
	default:
		c.store(d.typ, c.properties(d), schema.Target{Subtype: d.subtype, Look: &d.subtype.Look})
	}
}

func (c *checker) definePlayer(values propertyValues) {
	c.store(schema.Player, values, schema.Target{Player: &c.def.Player, Look: &c.def.Player.Look})
}

// store puts each property of a type where the schema says: the value that was
// given, or else the default.
func (c *checker) store(typ *schema.Type, values propertyValues, target schema.Target) {
	for i := range typ.Properties {
		property := &typ.Properties[i]
		if property.Store == nil {
			continue
		}
		if value, isGiven := values[property.Name]; isGiven {
			property.Store(target, value.Constant)
		} else {
			property.Store(target, property.Default.Constant)
		}
	}
}
