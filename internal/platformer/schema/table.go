package schema

import "github.com/gregor-lang/gregor/world"

// Kinds lists the kinds of object, in the order of world.Kind.
var Kinds = []*Type{Terrain, Platform, Enemy, Door, Coin, Button}

// Types lists every type.
var Types = append([]*Type{Player, Level, Maze, Sprite, Weapon}, Kinds...)

// The types.
var (
	Player = &Type{Name: "Player", Properties: []Property{
		required(speed),
		required(Property{Field: Field{"health", Size, "3"}, Default: "1", Help: "the hits that it takes to die"}),
		{Field: Field{"lives", Size, "3"}, Default: "1", Help: "dying costs one"},
		weapon, colour, image,
	}}

	Terrain = kind(world.Terrain, []Field{name("floor"), x, y, length}, required(colour), required(image))

	Platform = kind(world.Platform, []Field{name("ledge"), x, y, length}, required(colour), required(image))

	Enemy = kind(world.Enemy, []Field{name("guard"), x, y},
		required(Property{
			Field: Field{"behaviour", Behaviour, "FOLLOW"}, Alias: "behavior", Default: "STILL", Help: "how it moves",
		}),
		required(speed), required(colour), required(image),
		Property{Field: Field{"axis", Axis, "VERTICAL"}, Default: "HORIZONTAL", Help: "of a patrol"},
		Property{Field: Field{"range", Size, "400"}, Default: "400", Help: "how far right or up a patrol goes"},
		Property{Field: Field{"health", Size, "10"}, Default: "1", Help: "the damage that kills it"},
		Property{Field: Field{"points", Coordinate, "100"}, Default: "0", Help: "what killing it adds to SCORE"},
		weapon)

	Weapon = &Type{Name: "Weapon", Properties: []Property{
		{Field: Field{"speed", Speed, "2"}, Default: "2", Help: "of a bullet; 1 is 10 units a tick"},
		{Field: Field{"damage", Size, "1"}, Default: "1", Help: "the health that a hit costs"},
		{Field: Field{"cooldown", Size, "12"}, Default: "12", Help: "ticks from one shot to the next"},
		{Field: Field{"range", Size, "960"}, Default: "960", Help: "how far a bullet flies"},
		colour, image,
	}}

	Door = kind(world.Door, []Field{name("east"), exitLevel, exitDoor, x, y},
		required(Property{Field: Field{"key", Key, "brass"}, Default: "no key", Help: "the door is hidden until this is collected"}),
		colour, required(image))

	Coin = kind(world.Coin, []Field{name("coin1"), x, y},
		required(Property{Field: Field{"value", Coordinate, "1"}, Default: "0", Help: "what it adds to MONEY"}),
		colour, required(image))

	Button = kind(world.Button, []Field{name("lever1"), x, y}, colour, required(image))

	Sprite = &Type{Name: "Sprite", Properties: []Property{
		required(Property{Field: Field{"legend", Legend, `[("r", crimson), ("w", #fff)]`}, Help: "the colour of each character"}),
		required(Property{Field: Field{"rows", Rows, `[".r.", "rwr"]`}, Help: "the pixels, from the top"}),
	}}

	Level = &Type{Name: "Level", Properties: []Property{
		onMap(Property{Field: Field{"player", Point, "(100, 50)"}, Help: "where the player starts"}),
		onMap(Property{Field: Field{"width", Size, "3000"}, Default: "fits the contents", Help: "the player cannot pass the sides"}),
		onMap(Property{Field: Field{"height", Size, "900"}, Default: "fits the contents", Help: "for the camera; there is no ceiling"}),
		required(background),
	}}

	// Map is no declaration, and so is not among Types. It goes in a Level.
	Map = &Type{Name: "Map", Properties: []Property{
		required(Property{Field: Field{"legend", MapLegend, `[("#", rock), ("D", gate, win, win)]`}, Help: "what each character stands for"}),
		required(Property{Field: Field{"rows", Rows, `["@..D", "####"]`}, Help: "the cells, from the top"}),
	}}

	Maze = &Type{Name: "Maze", Properties: []Property{
		required(Property{Field: Field{"player", Cell, "(0, 0)"}, Help: "where the player starts"}),
		required(Property{Field: Field{"map", WallCodes, "[[5, 6], [7, 8]]"}, Help: "the walls of each cell, row by row"}),
		required(Property{Field: Field{"exit", WayOut, "(1, 0, RIGHT)"}, Help: "the gap in the border"}),
		{Field: Field{"mummies", Mummies, "[(2, 2), (0, 2, RED)]"}, Default: "no mummies", Help: "where each starts, and its kind"},
		{Field: Field{"next", Next, "(level2, west)"}, Default: "win", Help: "where the exit leads"},
		colour, image, background,
	}}
)

// Properties that several types share.
var (
	speed      = Property{Field: Field{"speed", Speed, "0.5"}, Default: "1", Help: "1 is 10 units a tick"}
	weapon     = Property{Field: Field{"weapon", Armament, "rifle"}, Default: "unarmed", Help: "what it fires"}
	background = Property{Field: Field{"background", Background, "skyblue"}, Default: "our own sky", Help: "what is drawn behind the level"}
	colour     = Property{Field: Field{"colour", Colour, "#3a7d44"}, Alias: "color", Default: "our own colour", Help: "tints our art"}
	image      = Property{Field: Field{"image", Image, "art/slime.png"}, Default: "our own art", Help: "drawn in place of our art"}
)

// Fields of tuples.
var (
	x         = Field{"x", Coordinate, "400"}
	y         = Field{"y", Coordinate, "50"}
	column    = Field{"column", Coordinate, "2"}
	row       = Field{"row", Coordinate, "0"}
	length    = Field{"length", Size, "300"}
	subtype   = Field{"subtype", Subtype, "mySubtype"}
	exitLevel = Field{"exit level", ExitLevel, "level2"}
	exitDoor  = Field{"exit door", ExitDoor, "west"}
)

// The tuples that are not an instance's.
var (
	PointTuple  = []Field{x, y}
	ExitTuple   = []Field{exitLevel, exitDoor}
	CellTuple   = []Field{column, row}
	MummyTuple  = []Field{column, row, {"kind", MummyKind, "SCORPION"}}
	WayOutTuple = []Field{column, row, {"side", Side, "RIGHT"}}
	RemoveTuple = []Field{{"name", OldName, "guard"}}
	LegendTuple = []Field{{"character", Rows, `"r"`}, {"colour", Colour, "crimson"}}

	MapTuple     = []Field{{"character", Rows, `"#"`}, subtype}
	MapDoorTuple = []Field{{"character", Rows, `"D"`}, subtype, exitLevel, exitDoor}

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

func onMap(p Property) Property {
	p.OnMap = true
	return required(p)
}

func name(example string) Field { return Field{"name", NewName, example} }
