package sema

import (
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/world"
)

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
		c.def.Player = player(c.properties(d))
		c.def.Player.Name, c.def.Player.Origin = d.Name, origin(d.node)
	case schema.Weapon:
		defineWeapon(d.weapon, c.properties(d))
	default:
		defineSubtype(d.subtype, c.properties(d))
	}
}

func player(s settings) world.Player {
	return world.Player{
		Speed:  s.speedOr(1),
		Health: s.numberOr("health", 1),
		Lives:  s.numberOr("lives", 1),
		Weapon: s["weapon"].weapon,
		Look:   s.look(),
	}
}

func defineWeapon(weapon *world.Weapon, s settings) {
	weapon.Speed = s.speedOr(2)
	weapon.Damage = s.numberOr("damage", 1)
	weapon.Cooldown = s.numberOr("cooldown", 12)
	weapon.Range = s.lengthOr("range", 960*world.Unit)
	weapon.Look = s.look()
}

func defineSubtype(subtype *world.Subtype, s settings) {
	subtype.Look = s.look()
	subtype.Value = s["value"].number
	subtype.Key = s["key"].subtype
	if subtype.Kind != world.Enemy {
		return
	}
	subtype.Behaviour = world.Behaviour(s["behaviour"].number)
	subtype.Speed = s.speedOr(1)
	subtype.Axis = world.Axis(s["axis"].number)
	subtype.Range = s.lengthOr("range", 400*world.Unit)
	subtype.Health = s.numberOr("health", 1)
	subtype.Points = s["points"].number
	subtype.Weapon = s["weapon"].weapon
}
