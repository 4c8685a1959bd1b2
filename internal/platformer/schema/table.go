package schema

import "github.com/gregor-lang/gregor/world"

// Kinds lists the kinds of object, in the order of world.Kind.
var Kinds = []*Type{Terrain, Platform, Enemy, Door, Coin, Button}

// Types lists every type.
var Types = append([]*Type{Player, Level, Maze, Sprite, Weapon}, Kinds...)

// The types.
var (
	Player = &Type{Name: "Player", Properties: []Property{
		{
			Field:    Field{"speed", Speed, "0.5", speeds, func(t Target, c Constant) { t.Player.Speed = c.Speed() }},
			Required: true, Default: decimal(1 * Thousand), Help: "1 is 10 units a tick",
		}, {
			Field:    Field{"health", Size, "3", Range{1, 3}, func(t Target, c Constant) { t.Player.Health = c.Number }},
			Required: true, Default: whole(1), Help: "the hits that it takes to die",
		}, {
			Field:   Field{"lives", Size, "3", Range{1, 3}, func(t Target, c Constant) { t.Player.Lives = c.Number }},
			Default: whole(1), Help: "dying costs one",
		},
		weapon(func(t Target, c Constant) { t.Player.Weapon = c.Weapon }),
		colour, image,
	}}

	Terrain = kind(world.Terrain, []Field{name("floor"), x, y, length}, required(colour), required(image))

	Platform = kind(world.Platform, []Field{name("ledge"), x, y, length}, required(colour), required(image))

	Enemy = kind(world.Enemy, []Field{name("guard"), x, y}, []Property{
		{
			Field: Field{"behaviour", Behaviour, "FOLLOW", Range{}, func(t Target, c Constant) { t.Subtype.Behaviour = world.Behaviour(c.Number) }},
			Alias: "behavior", Required: true, Default: word(Behaviours, world.Still), Help: "how it moves",
		}, {
			Field:    Field{"speed", Speed, "0.5", speeds, func(t Target, c Constant) { t.Subtype.Speed = c.Speed() }},
			Required: true, Default: decimal(1 * Thousand), Help: "1 is 10 units a tick",
		},
		required(colour), required(image),
		{
			Field:   Field{"axis", Axis, "VERTICAL", Range{}, func(t Target, c Constant) { t.Subtype.Axis = world.Axis(c.Number) }},
			Default: word(Axes, world.Horizontal), Help: "of a patrol",
		}, {
			Field:   Field{"range", Size, "400", Range{50, 600}, func(t Target, c Constant) { t.Subtype.Range = c.Length() }},
			Default: whole(400), Help: "how far right or up a patrol goes",
		}, {
			Field:   Field{"health", Size, "10", Range{1, 3}, func(t Target, c Constant) { t.Subtype.Health = c.Number }},
			Default: whole(1), Help: "the damage that kills it",
		}, {
			Field:   Field{"points", Coordinate, "100", Range{-5, 10}, func(t Target, c Constant) { t.Subtype.Points = c.Number }},
			Default: whole(0), Help: "what killing it adds to SCORE",
		},
		weapon(func(t Target, c Constant) { t.Subtype.Weapon = c.Weapon }),
	}...)

	Weapon = &Type{Name: "Weapon", Properties: []Property{
		{
			Field:   Field{"speed", Speed, "2", Range{500, 5000}, func(t Target, c Constant) { t.Weapon.Speed = c.Speed() }},
			Default: decimal(2 * Thousand), Help: "of a bullet; 1 is 10 units a tick",
		}, {
			Field:   Field{"damage", Size, "1", Range{1, 3}, func(t Target, c Constant) { t.Weapon.Damage = c.Number }},
			Default: whole(1), Help: "the health that a hit costs",
		}, {
			Field:   Field{"cooldown", Size, "12", Range{1, 60}, func(t Target, c Constant) { t.Weapon.Cooldown = c.Number }},
			Default: whole(12), Help: "ticks from one shot to the next",
		}, {
			Field:   Field{"range", Size, "960", Range{100, 1000}, func(t Target, c Constant) { t.Weapon.Range = c.Length() }},
			Default: whole(960), Help: "how far a bullet flies",
		},
		colour, image,
	}}

	Door = kind(world.Door, []Field{name("east"), exitLevel, exitDoor, x, y},
		Property{
			Field:    Field{"key", Key, "brass", Range{}, func(t Target, c Constant) { t.Subtype.Key = c.Subtype }},
			Required: true, Default: unset("no key"), Help: "the door is hidden until this is collected",
		},
		colour, required(image))

	Coin = kind(world.Coin, []Field{name("coin1"), x, y},
		Property{
			Field:    Field{"value", Coordinate, "1", Range{-1, 3}, func(t Target, c Constant) { t.Subtype.Value = c.Number }},
			Required: true, Default: whole(0), Help: "what it adds to MONEY",
		},
		colour, required(image))

	Button = kind(world.Button, []Field{name("lever1"), x, y}, colour, required(image))

	Sprite = &Type{Name: "Sprite", Properties: []Property{
		{Field: field("legend", Legend, `[("r", crimson), ("w", #fff)]`), Required: true, Help: "the colour of each character"},
		{Field: field("rows", Rows, `[".r.", "rwr"]`), Required: true, Help: "the pixels, from the top"},
	}}

	Level = &Type{Name: "Level", Properties: []Property{
		{
			Field:    Field{"player", Point, "(100, 50)", Range{0, 300}, func(t Target, c Constant) { t.Level.Start = c.Point }},
			Required: true, OnMap: true, Help: "where the player starts",
		}, {
			Field:    Field{"width", Size, "3000", Range{500, 2000}, func(t Target, c Constant) { t.Level.Width = c.Length() }},
			Required: true, OnMap: true, Default: unset("fits the contents"), Help: "the player cannot pass the sides",
		}, {
			Field:    Field{"height", Size, "900", Range{500, 1000}, func(t Target, c Constant) { t.Level.Height = c.Length() }},
			Required: true, OnMap: true, Default: unset("fits the contents"), Help: "for the camera; there is no ceiling",
		},
		required(background),
	}}

	// Map is no declaration, and so is not among Types. It goes in a Level.
	Map = &Type{Name: "Map", Properties: []Property{
		{Field: field("legend", MapLegend, `[("#", rock), ("D", gate, win, win)]`), Required: true, Help: "what each character stands for"},
		{Field: field("rows", Rows, `["@..D", "####"]`), Required: true, Help: "the cells, from the top"},
	}}

	Maze = &Type{Name: "Maze", Properties: []Property{
		{Field: field("player", Cell, "(0, 0)"), Required: true, Help: "where the player starts"},
		{Field: field("map", WallCodes, "[[5, 6], [7, 8]]"), Required: true, Help: "the walls of each cell, row by row"},
		{Field: field("exit", WayOut, "(1, 0, RIGHT)"), Required: true, Help: "the gap in the border"},
		{Field: field("mummies", Mummies, "[(2, 2), (0, 2, RED)]"), Default: unset("no mummies"), Help: "where each starts, and its kind"},
		{Field: field("next", Next, "(level2, west)"), Default: unset("win"), Help: "where the exit leads"},
		colour, image, background,
	}}
)

// Properties that several types share.
var (
	background = Property{
		Field:   Field{"background", Background, "skyblue", Range{}, func(t Target, c Constant) { t.Level.Background = c.Look }},
		Default: unset("our own sky"), Help: "what is drawn behind the level",
	}
	colour = Property{
		Field: Field{"colour", Colour, "#3a7d44", Range{}, func(t Target, c Constant) { t.Look.Colour = c.Look.Colour }},
		Alias: "color", Default: unset("our own colour"), Help: "tints our art",
	}
	image = Property{
		Field: Field{"image", Image, "art/slime.png", Range{}, func(t Target, c Constant) {
			t.Look.Image, t.Look.Sprite = c.Look.Image, c.Look.Sprite
		}},
		Default: unset("our own art"), Help: "drawn in place of our art",
	}
)

func weapon(store func(Target, Constant)) Property {
	return Property{Field: Field{"weapon", Armament, "rifle", Range{}, store}, Default: unset("unarmed"), Help: "what it fires"}
}

var speeds = Range{200, 2000}

// Fields of tuples.
var (
	x         = Field{"x", Coordinate, "400", Range{0, 800}, func(t Target, c Constant) { t.Object.Box.X = c.Length() }}
	y         = Field{"y", Coordinate, "50", Range{0, 700}, func(t Target, c Constant) { t.Object.Box.Y = c.Length() }}
	length    = Field{"length", Size, "300", Range{50, 500}, func(t Target, c Constant) { t.Object.Box.W = c.Length() }}
	column    = field("column", Coordinate, "2")
	row       = field("row", Coordinate, "0")
	subtype   = field("subtype", Subtype, "mySubtype")
	exitLevel = field("exit level", ExitLevel, "level2")
	exitDoor  = field("exit door", ExitDoor, "west")
)

// The tuples that are not an instance's.
var (
	PointTuple  = []Field{field("x", Coordinate, "400"), field("y", Coordinate, "50")}
	ExitTuple   = []Field{exitLevel, exitDoor}
	CellTuple   = []Field{column, row}
	MummyTuple  = []Field{column, row, field("kind", MummyKind, "SCORPION")}
	WayOutTuple = []Field{column, row, field("side", Side, "RIGHT")}
	RemoveTuple = []Field{field("name", OldName, "guard")}
	LegendTuple = []Field{field("character", Rows, `"r"`), field("colour", Colour, "crimson")}

	MapTuple     = []Field{field("character", Rows, `"#"`), subtype}
	MapDoorTuple = []Field{field("character", Rows, `"D"`), subtype, exitLevel, exitDoor}

	// AddDoorPlaceFirst is the other order in which a door may be added.
	AddDoorPlaceFirst = []Field{name("east"), subtype, x, y, exitLevel, exitDoor}
)

// The language's other words, each list in the order of its type in package world.
var (
	Behaviours = []string{world.Still: "STILL", world.Follow: "FOLLOW", world.Patrol: "PATROL"}
	Axes       = []string{world.Horizontal: "HORIZONTAL", world.Vertical: "VERTICAL"}
	MummyKinds = []string{world.White: "WHITE", world.Red: "RED", world.Scorpion: "SCORPION"}
	Sides      = []string{"UP", "RIGHT", "DOWN", "LEFT"} // from world.Up
	Counters   = []string{world.Health: "HEALTH", world.Money: "MONEY", world.Enemies: "ENEMIES", world.Score: "SCORE", world.Lives: "LIVES"}
)

// WallsByCode gives the sides that each code of a maze's map walls in.
var WallsByCode = func() []world.Walls {
	t, r, b, l := world.Up.Wall(), world.Right.Wall(), world.Down.Wall(), world.Left.Wall()
	return []world.Walls{
		0, t, r, b, l,
		t | l, t | r, b | l, b | r, t | b, l | r,
		t | l | r, t | r | b, l | r | b, t | l | b, t | r | b | l,
	}
}()

func kind(kind world.Kind, tuple []Field, properties ...Property) *Type {
	return &Type{Name: kind.String(), Kind: kind, Tuple: tuple, Properties: properties}
}

func required(p Property) Property {
	p.Required = true
	return p
}

// field makes a Field that the checker stores by itself.
func field(name string, value Value, example string) Field {
	return Field{Name: name, Value: value, Example: example}
}

func name(example string) Field { return field("name", NewName, example) }
