package schema

import (
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// Kinds lists the kinds of object, in the order of world.Kind.
var Kinds = []*Type{Terrain, Platform, Enemy, Door, Coin, Button, Zone}

// CellSize is the width and height of a character of a map.
const CellSize = 100 * world.Unit

// SlowSpeed is the speed of what walks, hops or has a path, if none is given.
var SlowSpeed = decimal(300)

// The kinds of object. Each also has the properties of [Common].
var (
	Terrain = kind(world.Terrain, []Field{name("floor"), x, y, length}, []Field{height},
		required(colour), required(image), size(extent(CellSize, CellSize), Default{}), pathSpeed, bounce, belt, slippery, damage)

	Platform = kind(world.Platform, []Field{name("ledge"), x, y, length}, nil,
		required(colour), required(image), size(classicSize(world.Platform), Default{}), pathSpeed, bounce, belt, slippery)

	Enemy = kind(world.Enemy, []Field{name("guard"), x, y}, nil, []Property{
		{
			Field: Field{"behaviour", Behaviour, "FOLLOW", Range{}, func(t Target, c *Constant) { t.Subtype.Behaviour = world.Behaviour(c.Number) }},
			Alias: "behavior", Required: true, Default: word(Behaviours, world.Still), Help: "how it moves",
		}, {
			Field:    pathSpeed.Field,
			Required: true, Default: decimal(1 * Thousand),
			Help: "1 is 10 units a tick; " + SlowSpeed.String() + " by default if it walks, hops or has a path",
		},
		required(colour), required(image), size(classicSize(world.Enemy), extent(90*world.Unit, 90*world.Unit)),
		{
			Field:   Field{"axis", Axis, "VERTICAL", Range{}, func(t Target, c *Constant) { t.Subtype.Axis = world.Axis(c.Number) }},
			Default: word(Axes, world.Horizontal), Help: "of a patrol",
		}, {
			Field:   Field{"range", Size, "400", Range{50, 600}, func(t Target, c *Constant) { t.Subtype.Range = c.Length() }},
			Default: whole(400), Help: "how far right or up a patrol goes",
		}, {
			Field:   Field{"facing", Facing, "RIGHT", Range{}, func(t Target, c *Constant) { t.Subtype.FacesRight = Facings[c.Number] == "RIGHT" }},
			Default: word(Facings, uint8(0)), Help: "which way it walks or hops at first",
		},
		flag("turnsAtEdges", "it turns back where its floor ends", func(t Target, c *Constant) { t.Subtype.TurnsAtEdges = c.Truth() }),
		{
			Field:   Field{"jump", Size, "200", Range{50, 300}, func(t Target, c *Constant) { t.Subtype.Jump = c.Length() }},
			Default: whole(150), Help: "how high it hops",
		},
		flag("stomp", "landing on it costs it one health, and bounces the player", func(t Target, c *Constant) { t.Subtype.Stomp = c.Truth() }),
		{
			Field: Field{"damage", Amount, "2", Range{0, 2}, func(t Target, c *Constant) {
				t.Subtype.Harmless = c.Number == 0
				if c.Number > 1 { // in package world, an enemy's 0 stands for 1
					t.Subtype.Damage = c.Number
				}
			}},
			Default: whole(1), Help: damage.Help,
		}, {
			Field:   Field{"health", Size, "10", Range{1, 3}, func(t Target, c *Constant) { t.Subtype.Health = c.Number }},
			Default: whole(1), Help: "the damage that kills it",
		}, {
			Field:   Field{"points", Coordinate, "100", Range{-5, 10}, func(t Target, c *Constant) { t.Subtype.Points = c.Number }},
			Default: whole(0), Help: "what killing it adds to SCORE",
		},
		weapon(func(t Target, c *Constant) { t.Subtype.Weapon = c.Weapon }),
	}...)

	Door = kind(world.Door, []Field{name("east"), exitLevel, exitDoor, x, y}, nil,
		Property{
			Field:    Field{"key", Key, "brass", Range{}, func(t Target, c *Constant) { t.Subtype.Key = c.Subtype }},
			Required: true, Default: unset("no key"), Help: "the door is hidden until this is collected",
		},
		colour, required(image), size(classicSize(world.Door), extent(CellSize, 170*world.Unit)), pathSpeed)

	Coin = kind(world.Coin, []Field{name("coin1"), x, y}, nil,
		Property{
			Field:    Field{"value", Coordinate, "1", Range{-1, 3}, func(t Target, c *Constant) { t.Subtype.Value = c.Number }},
			Required: true, Default: whole(0), Help: "what it adds to MONEY",
		},
		colour, required(image), size(classicSize(world.Coin), Default{}), pathSpeed)

	Button = kind(world.Button, []Field{name("lever1"), x, y}, nil,
		colour, required(image), size(classicSize(world.Button), Default{}), pathSpeed)

	Zone = kind(world.Zone, []Field{name("pool"), x, y, width, height}, nil,
		colour, image, size(extent(CellSize, CellSize), Default{}), pathSpeed,
		flag("climb", "a ladder, whose top can be stood on", func(t Target, c *Constant) { t.Subtype.Climb = c.Truth() }),
		flag("water", "the player swims in it", func(t Target, c *Constant) { t.Subtype.Water = c.Truth() }),
		Property{
			Field:   Field{"wind", Push, "(-4, 0)", Range{-12, 12}, func(t Target, c *Constant) { t.Subtype.Wind = c.Point }},
			Default: unset("no wind"), Help: "a push, in units a tick",
		},
		text("text", `"Mind the gap."`, "no text", "a sign, shown while the player touches it", func(t Target, c *Constant) { t.Subtype.Text = c.Text }),
		flag("checkpoint", "the player comes back here after dying", func(t Target, c *Constant) { t.Subtype.Checkpoint = c.Truth() }),
		damage)
)

// Common lists the properties that are the same for every kind of object.
var Common = []Property{
	{Field: field("like", Base, "ground"), Default: unset("no other"), Help: "starts from its properties, variables and handlers, but not its symbol"},
	{
		Field:   Field{"symbol", Character, `"#"`, Range{}, func(t Target, c *Constant) { t.Look.Symbol = c.Text }},
		Default: unset("no symbol"), Help: "its character in every map",
	},
	flag("hidden", "it is not there until it is shown", func(t Target, c *Constant) { t.Subtype.Hidden = c.Truth() }),
	{
		Field:   Field{"path", Path, "[(300, 0)]", Range{-300, 300}, func(t Target, c *Constant) { t.Subtype.Path = c.Path }},
		Default: unset("no path"), Help: "offsets that it moves through and back again, or round and round if the last is (0, 0)",
	},
	poses,
}

// Properties that several kinds share.
var (
	pathSpeed = Property{
		Field:   Field{"speed", Speed, "0.5", speeds, func(t Target, c *Constant) { t.Subtype.Speed = c.Speed() }},
		Default: SlowSpeed, Help: "along its path; 1 is 10 units a tick",
	}
	bounce = Property{
		Field:   Field{"bounce", Amount, "600", Range{100, 700}, func(t Target, c *Constant) { t.Subtype.Bounce = c.Length() }},
		Default: whole(0), Help: "landing on it throws the player this high",
	}
	belt = Property{
		Field:   Field{"belt", Velocity, "-0.5", Range{-1500, 1500}, func(t Target, c *Constant) { t.Subtype.Belt = c.Speed() }},
		Default: decimal(0), Help: "a conveyor's speed, negative for left",
	}
	slippery = flag("slippery", "it is ice", func(t Target, c *Constant) { t.Subtype.Slippery = c.Truth() })
	damage   = Property{
		Field:   Field{"damage", Amount, "1", Range{0, 2}, func(t Target, c *Constant) { t.Subtype.Damage = c.Number }},
		Default: whole(0), Help: "the health that contact costs",
	}
)

func size(classic, edition2 Default) Property {
	return Property{
		Field:   Field{"size", Extent, "(100, 50)", sizes, func(t Target, c *Constant) { t.Subtype.Size = c.Size() }},
		Default: classic, Edition2: edition2, Help: "of each, where its tuple does not say",
	}
}

// classicSize is a cell wide if each listed object has a length of its own.
func classicSize(kind world.Kind) Default {
	width, height := kind.Size()
	if width == 0 {
		width = CellSize
	}
	return extent(width, height)
}

func kind(kind world.Kind, tuple, optional []Field, properties ...Property) *Type {
	return &Type{
		Name: kind.String(), Kind: kind, Properties: slices.Concat(properties, Common),
		Tuple: tuple, Optional: optional, addTuple: slices.Clip(slices.Concat(tuple[:1], []Field{subtype}, tuple[1:])),
	}
}
