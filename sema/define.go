package sema

import (
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/world"
)

// defineAll goes in the order of need. The Game says which defaults the rest
// have, and a map needs the symbol and size of every subtype.
func (c *checker) defineAll(declared []declaration) {
	if at := slices.IndexFunc(declared, func(d declaration) bool { return d.typ == schema.Game }); at >= 0 {
		c.define(declared[at].Symbol)
	} else if c.program.Incomplete || c.isSuppressed(schema.Game.Name) || c.isSuppressed("edition") {
		c.def.Edition = world.Edition2 // the Game may be lost, so require no more than it would
	}
	c.checkLayout(declared)
	c.definePlayer(nil) // for a game that declares none
	for _, d := range declared {
		if !d.typ.IsRoom() && d.typ != schema.Game {
			c.define(d.Symbol)
		}
	}
	c.declareCharacters(declared)
	for _, l := range c.levels {
		c.define(l.symbol)
		c.trace.postpone(l)
	}
}

// define checks a declaration's body and fills in its part of the definition,
// unless that has been done.
func (c *checker) define(symbol *Symbol) {
	if symbol.isDefined || symbol.typ.IsScript() {
		return
	}
	symbol.isDefined = true
	defer c.enterScope(symbol)()
	switch d := symbol.declaration(); d.typ {
	case nil: // unknown, and reported
		c.lostCharacter = c.lostCharacter || d.property("symbol") != nil
	case schema.Game:
		c.store(d.typ, c.properties(d), schema.Target{Game: &c.def})
	case schema.Level:
		c.defineLevel(d)
	case schema.Maze:
		c.defineMaze(d)
	case schema.Sprite:
		c.defineSprite(d)
	case schema.Tune:
		c.defineTune(d)
	case schema.Player:
		c.definePlayer(c.properties(d))
		c.def.Player.Name, c.def.Player.Origin = d.Name, origin(d.node)
	case schema.Weapon:
		c.store(d.typ, c.properties(d), schema.Target{Weapon: d.weapon, Look: &d.weapon.Look})
	default:
		c.defineSubtype(d)
	}
}

// store puts each property of a type where the schema says: the value that was
// given, or else the default.
func (c *checker) store(typ *schema.Type, values propertyValues, target schema.Target) {
	for i := range typ.Properties {
		property := &typ.Properties[i]
		if property.Store == nil {
			continue
		}
		if value := values.of(property.Name); value.node != nil {
			property.Store(target, &value.Constant)
		} else {
			property.Store(target, &property.DefaultIn(c.def.Edition).Constant)
		}
	}
}

func (c *checker) definePlayer(values propertyValues) {
	player := &c.def.Player
	c.store(schema.Player, values, schema.Target{Player: player, Look: &player.Look})
	if movement := player.Movement; movement.Hop > movement.Jump && !values.of("jump").isWrong {
		c.contradiction(values.of("hop"), values.of("jump"), diag.Diagnostic{
			Message: "`hop` is higher than `jump`, which is " + movement.Jump.String(),
			Notes:   []string{"`hop` is the height of the lowest jump, and `jump` of the highest"},
			Help:    "lower `hop`, or raise `jump`",
		})
	}
	c.playerSize = player.Size
	// In package world, zero stands for what is classic.
	if player.Movement == world.ClassicMovement() {
		player.Movement = world.Movement{}
	}
	if player.Size == (world.Size{W: world.PlayerSize, H: world.PlayerSize}) {
		player.Size = world.Size{}
	}
}

// contradiction reports a value that makes no sense beside another.
func (c *checker) contradiction(value, other *constant, d diag.Diagnostic) {
	d.Code, d.Span = code.Contradiction, value.node.Span()
	if other.node != nil {
		d.Related = []diag.Label{{Span: other.node.Span(), Text: "given here"}}
	}
	c.report(d)
}
