package schema

import "github.com/gregor-lang/gregor/world"

// Kinds lists the kinds of object, in the order of world.Kind.
var Kinds = []*Type{Terrain, Platform, Enemy, Door, Coin, Button}

// Types lists every type.
var Types = append([]*Type{Player, Level, Sprite}, Kinds...)

// The types.
var (
	Player = &Type{Name: "Player", Properties: []Property{
		required(speed),
		required(Property{Field: Field{"health", Size, "3"}, Default: "1", Help: "the hits that it takes to die"}),
		colour, image,
	}}

	Terrain = kind(world.Terrain, []Field{name("floor"), x, y, length}, required(colour), required(image))

	Platform = kind(world.Platform, []Field{name("ledge"), x, y, length}, required(colour), required(image))

	Enemy = kind(world.Enemy, []Field{name("guard"), x, y},
		required(Property{
			Field: Field{"behaviour", Behaviour, "FOLLOW"}, Alias: "behavior", Default: "STILL", Help: "how it moves",
		}),
		required(speed), required(colour), required(image))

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
		required(Property{Field: Field{"player", Point, "(100, 50)"}, Help: "where the player starts"}),
		required(Property{Field: Field{"width", Size, "3000"}, Default: "fits the contents", Help: "the player cannot pass the sides"}),
		required(Property{Field: Field{"height", Size, "900"}, Default: "fits the contents", Help: "for the camera; there is no ceiling"}),
		required(Property{Field: Field{"background", Background, "skyblue"}, Default: "our own sky", Help: "what is drawn behind the level"}),
	}}
)

// Properties that several types share.
var (
	speed  = Property{Field: Field{"speed", Speed, "0.5"}, Default: "1", Help: "1 is 10 units a tick"}
	colour = Property{Field: Field{"colour", Colour, "#3a7d44"}, Alias: "color", Default: "our own colour", Help: "tints our art"}
	image  = Property{Field: Field{"image", Image, "art/slime.png"}, Default: "our own art", Help: "drawn in place of our art"}
)

// Fields of tuples.
var (
	x         = Field{"x", Coordinate, "400"}
	y         = Field{"y", Coordinate, "50"}
	length    = Field{"length", Size, "300"}
	subtype   = Field{"subtype", Subtype, "mySubtype"}
	exitLevel = Field{"exit level", ExitLevel, "level2"}
	exitDoor  = Field{"exit door", ExitDoor, "west"}
)

// The tuples that are not an instance's.
var (
	PointTuple  = []Field{x, y}
	RemoveTuple = []Field{{"name", OldName, "guard"}}
	LegendTuple = []Field{{"character", Rows, `"r"`}, {"colour", Colour, "crimson"}}

	// AddDoorPlaceFirst is the other order in which a door may be added.
	AddDoorPlaceFirst = []Field{name("east"), subtype, x, y, exitLevel, exitDoor}
)

// The language's other words, each list in the order of its type in package world.
var (
	Behaviours = []string{world.Still: "STILL", world.Follow: "FOLLOW"}
	Counters   = []string{world.Health: "HEALTH", world.Money: "MONEY"}
)

func kind(kind world.Kind, tuple []Field, properties ...Property) *Type {
	return &Type{Name: kind.String(), Kind: kind, Tuple: tuple, Properties: properties}
}

func required(p Property) Property {
	p.Required = true
	return p
}

func name(example string) Field { return Field{"name", NewName, example} }
