package schema

import "github.com/gregor-lang/gregor/world"

// Types lists every type.
var Types = append([]*Type{Game, Player, Level, Maze, Sprite, Tune, Weapon}, Kinds...)

// The types that are no kind of object. Those are in kinds.go.
var (
	Game = &Type{Name: "Game", Properties: []Property{
		{
			Field:   Field{"edition", Edition, "2", Range{1, 2}, func(t Target, c *Constant) { t.Game.Edition = world.Edition(c.Number - 1) }},
			Default: whole(2), Help: "1 is classic, as is a file with no Game",
		},
		text("title", `"The Cave"`, "the file's name", "what the game is called", func(t Target, c *Constant) { t.Game.Title = c.Text }),
		text("author", `"Me"`, "no name", "who made it", func(t Target, c *Constant) { t.Game.Author = c.Text }),
		text("ending", `"Daylight."`, "no text", "shown on a win", func(t Target, c *Constant) { t.Game.Ending = c.Text }),
		{
			Field:   Field{"music", Music, "theme", Range{}, func(t Target, c *Constant) { t.Game.Music = c.Tune }},
			Default: unset("no music"), Help: "played in every level that has none of its own",
		},
	}}

	Player = &Type{Name: "Player", Properties: []Property{
		{
			Field:    Field{"speed", Speed, "0.5", speeds, func(t Target, c *Constant) { t.Player.Speed = c.Speed() }},
			Required: true, Default: decimal(1 * Thousand), Help: "1 is 10 units a tick",
		}, {
			Field:    Field{"health", Size, "3", Range{1, 3}, func(t Target, c *Constant) { t.Player.Health = c.Number }},
			Required: true, Default: whole(1), Help: "the hits that it takes to die",
		}, {
			Field:   Field{"lives", Size, "3", Range{1, 3}, func(t Target, c *Constant) { t.Player.Lives = c.Number }},
			Default: whole(1), Edition2: unset("no limit"), Help: "dying costs one",
		}, {
			Field:   Field{"jump", Amount, "350", Range{150, 450}, func(t Target, c *Constant) { t.Player.Movement.Jump = c.Length() }},
			Default: units(world.ClassicMovement().Jump), Help: "the height of a full jump",
		}, {
			Field:   Field{"hop", Size, "150", Range{50, 150}, func(t Target, c *Constant) { t.Player.Movement.Hop = c.Length() }},
			Default: unset("as `jump`"), Help: "the height if the key is held for one tick",
		}, {
			Field: Field{"gravity", Gravity, "0.5", Range{500, 2000}, func(t Target, c *Constant) {
				t.Player.Movement.Gravity = world.Gravity * world.Length(c.Number) / Thousand
			}},
			Default: decimal(1 * Thousand), Help: "changes how long a jump takes, not its height",
		}, {
			Field:   Field{"inertia", Count, "6", Range{0, 12}, func(t Target, c *Constant) { t.Player.Movement.Inertia = c.Number }},
			Default: whole(0), Help: "ticks from rest to full speed, and back",
		}, {
			Field:   Field{"airJumps", Count, "1", Range{0, 2}, func(t Target, c *Constant) { t.Player.Movement.AirJumps = c.Number }},
			Default: whole(0), Help: "further jumps, each on a new press, until the next landing",
		}, {
			Field:   Field{"dash", Amount, "300", Range{100, 400}, func(t Target, c *Constant) { t.Player.Movement.Dash = c.Length() }},
			Default: whole(0), Help: "the length of a quick level dash, once for each landing",
		},
		flag("wallJump", "slides down a wall that it pushes against, and can jump off it", func(t Target, c *Constant) { t.Player.Movement.WallJump = c.Truth() }),
		{
			Field:   Field{"size", Extent, "(80, 150)", sizes, func(t Target, c *Constant) { t.Player.Size = c.Size() }},
			Default: extent(world.PlayerSize, world.PlayerSize), Edition2: extent(80*world.Unit, 90*world.Unit), Help: "of its box",
		},
		weapon(func(t Target, c *Constant) { t.Player.Weapon = c.Weapon }),
		colour, image, poses,
	}}

	Weapon = &Type{Name: "Weapon", Properties: []Property{
		{
			Field:   Field{"speed", Speed, "2", Range{500, 5000}, func(t Target, c *Constant) { t.Weapon.Speed = c.Speed() }},
			Default: decimal(2 * Thousand), Help: "of a bullet; 1 is 10 units a tick",
		}, {
			Field:   Field{"damage", Size, "1", Range{1, 3}, func(t Target, c *Constant) { t.Weapon.Damage = c.Number }},
			Default: whole(1), Help: "the health that a hit costs",
		}, {
			Field:   Field{"cooldown", Size, "12", Range{1, 60}, func(t Target, c *Constant) { t.Weapon.Cooldown = c.Number }},
			Default: whole(12), Help: "ticks from one shot to the next",
		}, {
			Field:   Field{"range", Size, "960", Range{100, 1000}, func(t Target, c *Constant) { t.Weapon.Range = c.Length() }},
			Default: whole(960), Help: "how far a bullet flies",
		},
		colour, image,
	}}

	Sprite = &Type{Name: "Sprite", Properties: []Property{
		essential(field("legend", Legend, `[("r", crimson), ("w", #fff)]`), "the colour of each character"),
		essential(field("rows", Rows, `[".r.", "rwr"]`), "the pixels, from the top"),
		{Field: field("frames", Frames, `[["r.", ".r"], [".r", "r."]]`), Default: unset("one frame"), Help: "in place of `rows`; or how many stand side by side in them"},
		{
			Field:   Field{"rate", FrameRate, "8", Range{}, func(t Target, c *Constant) { t.Sprite.Rate = int(c.Number) }},
			Default: whole(8), Help: "frames a second",
		},
	}}

	Tune = &Type{Name: "Tune", Properties: []Property{
		{
			Field:   Field{"tempo", Tempo, "120", Range{}, func(t Target, c *Constant) { t.Tune.Tempo = int(c.Number) }},
			Default: whole(120), Help: "beats a minute; a beat is two steps",
		},
		essential(field("notes", Voices, `["square C4 E4 G4 -"]`), "one string for each voice"),
	}}

	Level = &Type{Name: "Level", Properties: []Property{
		{
			Field:    Field{"player", Point, "(100, 50)", Range{0, 300}, func(t Target, c *Constant) { t.Level.Start = c.Point }},
			Required: true, OnMap: true, Edition2: unset("on the leftmost floor"), Help: "where the player starts",
		}, {
			Field:    Field{"width", Size, "3000", Range{500, 2000}, func(t Target, c *Constant) { t.Level.Width = c.Length() }},
			Required: true, OnMap: true, Default: unset("fits the contents"), Help: "the player cannot pass the sides",
		}, {
			Field:    Field{"height", Size, "900", Range{500, 1000}, func(t Target, c *Constant) { t.Level.Height = c.Length() }},
			Required: true, OnMap: true, Default: unset("fits the contents"), Help: "for the camera; there is no ceiling",
		},
		title, music, required(background),
		{
			Field:   Field{"backdrop", Backdrop, "[(stars, 0), (hills, 0.5)]", Range{}, func(t Target, c *Constant) { t.Level.Backdrop = c.Layers }},
			Default: unset("no layers"), Help: "scenery that scrolls, from back to front",
		},
	}}

	// Map is no declaration, and so is not among Types. It goes in a Level.
	Map = &Type{Name: "Map", Properties: []Property{
		{Field: field("legend", MapLegend, `[("#", rock), ("D", gate, win, win)]`), Required: true, Edition2: unset("only symbols"), Help: "what each character stands for"},
		essential(field("rows", Rows, `["@..D", "####"]`), "the cells, from the top"),
	}}

	Maze = &Type{Name: "Maze", Properties: []Property{
		{Field: field("player", Cell, "(0, 0)"), Required: true, Essential: true, OnMap: true, Help: "where the player starts"},
		{Field: field("map", WallCodes, "[[5, 6], [7, 8]]"), Alias: "rows", Required: true, Essential: true, OnMap: true, Help: "the walls, row by row"},
		{Field: field("exit", WayOut, "(1, 0, RIGHT)"), Required: true, Essential: true, OnMap: true, Help: "the gap in the border"},
		{Field: field("mummies", Mummies, "[(2, 2), (0, 2, RED)]"), Default: unset("no mummies"), Help: "where each starts, and its kind"},
		{Field: field("next", Next, "(level2, west)"), Default: unset("win"), Help: "where the exit leads"},
		title, music, colour, image, background,
	}}
)

// What scripts declare. These have no properties, and are not among Types.
var (
	Var    = &Type{Name: "Var"}
	Const  = &Type{Name: "Const"}
	Action = &Type{Name: "Action"}
)

// Properties that several types share.
var (
	title = text("title", `"The Mouth"`, "no title", "shown on entering", func(t Target, c *Constant) { t.Level.Title = c.Text })
	music = Property{
		Field:   Field{"music", Music, "theme", Range{}, func(t Target, c *Constant) { t.Level.Music = c.Tune }},
		Default: unset("the game's music"), Help: "played while the player is here",
	}
	background = Property{
		Field:   Field{"background", Background, "skyblue", Range{}, func(t Target, c *Constant) { t.Level.Background = c.Look }},
		Default: unset("our own sky"), Help: "what is drawn behind the level",
	}
	colour = Property{
		Field: Field{"colour", Colour, "#3a7d44", Range{}, func(t Target, c *Constant) { t.Look.Colour = c.Look.Colour }},
		Alias: "color", Default: unset("our own colour"), Help: "tints our art",
	}
	image = Property{
		Field: Field{"image", Image, "art/slime.png", Range{}, func(t Target, c *Constant) {
			t.Look.Image, t.Look.Sprite = c.Look.Image, c.Look.Sprite
		}},
		Default: unset("our own art"), Help: "drawn in place of our art",
	}
	poses = Property{
		Field:   Field{"poses", Poses, "[(run, heroRunning)]", Range{}, func(t Target, c *Constant) { t.Look.Poses = c.Look.Poses }},
		Default: unset("always its image"), Help: "sprites for what it is doing",
	}
)

// Typical ranges that several properties share.
var (
	speeds = Range{200, 2000}
	sizes  = Range{50, 150}
)

func weapon(store func(Target, *Constant)) Property {
	return Property{Field: Field{"weapon", Armament, "rifle", Range{}, store}, Default: unset("unarmed"), Help: "what it fires"}
}

func flag(name, help string, store func(Target, *Constant)) Property {
	return Property{Field: Field{name, Truth, "yes", Range{}, store}, Default: word(Truths, uint8(0)), Help: help}
}

func text(name, example, otherwise, help string, store func(Target, *Constant)) Property {
	return Property{Field: Field{name, Text, example, Range{}, store}, Default: unset(otherwise), Help: help}
}

func required(p Property) Property {
	p.Required = true
	return p
}

func essential(f Field, help string) Property {
	return Property{Field: f, Required: true, Essential: true, Help: help}
}
