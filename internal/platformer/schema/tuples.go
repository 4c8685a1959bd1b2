package schema

// Fields of tuples.
var (
	x         = Field{"x", Coordinate, "400", Range{0, 800}, func(t Target, c *Constant) { t.Object.Box.X = c.Length() }}
	y         = Field{"y", Coordinate, "50", Range{0, 700}, func(t Target, c *Constant) { t.Object.Box.Y = c.Length() }}
	length    = Field{"length", Size, "300", Range{50, 500}, func(t Target, c *Constant) { t.Object.Box.W = c.Length() }}
	width     = Field{"width", Size, "100", Range{50, 400}, func(t Target, c *Constant) { t.Object.Box.W = c.Length() }}
	height    = Field{"height", Size, "300", Range{50, 400}, func(t Target, c *Constant) { t.Object.Box.H = c.Length() }}
	column    = field("column", Coordinate, "2")
	row       = field("row", Coordinate, "0")
	subtype   = field("subtype", Subtype, "mySubtype")
	exitLevel = field("exit level", ExitLevel, "level2")
	exitDoor  = field("exit door", ExitDoor, "west")
)

// The tuples that are not an instance's.
var (
	PointTuple  = []Field{field("x", Coordinate, "400"), field("y", Coordinate, "50")}
	ExtentTuple = []Field{field("width", Size, "100"), field("height", Size, "50")}
	OffsetTuple = []Field{field("dx", Coordinate, "300"), field("dy", Coordinate, "0")}
	PushTuple   = []Field{field("dx", Velocity, "-4"), field("dy", Velocity, "0")}
	PoseTuple   = []Field{field("pose", Pose, "run"), field("sprite", SpriteName, "heroRunning")}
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

	// LayerTuple is a layer of a backdrop, which may go on to LayerOptional.
	LayerTuple = []Field{
		field("picture", Picture, "hills"),
		{"rate", ScrollRate, "0.5", Range{}, func(t Target, c *Constant) { t.Layer.Rate = int(c.Number) }},
	}
	LayerOptional = []Field{
		{"y", Coordinate, "0", Range{}, func(t Target, c *Constant) { t.Layer.Y = c.Length() }},
		{"height", Size, "300", Range{}, func(t Target, c *Constant) { t.Layer.Height = c.Length() }},
		{"colour", Colour, "#274", Range{}, func(t Target, c *Constant) { t.Layer.Look.Colour = c.Look.Colour }},
	}
)

// field makes a Field that the checker stores by itself.
func field(name string, value Value, example string) Field {
	return Field{Name: name, Value: value, Example: example}
}

func name(example string) Field { return field("name", NewName, example) }
