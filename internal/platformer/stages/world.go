package stages

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// A thing is an item of the world stage, with its place in the picture.
type thing struct {
	game.Item
	level  int
	box    world.Box   // in a platform level
	square *world.Cell // in a maze
}

func (c *compiled) worldItems(yield func(game.Item) bool) {
	for t := range c.things {
		if !yield(t.Item) {
			return
		}
	}
}

// things yields each level, then where the player starts, then its objects and
// checks or its mummies and exit.
func (c *compiled) things(yield func(thing) bool) {
	declarations := map[world.Origin]*parser.Declaration{}
	for _, node := range c.declarations {
		declarations[world.Origin(node.Span())] = node
	}
	for number, level := range c.def.Levels {
		node, list := declarations[level.Origin], c.inLevel
		if level.Maze != nil {
			list = c.inMaze
		}
		more, depth := true, int32(0)
		list(level, node, func(t thing) {
			t.level, t.Depth, depth = number, depth, 1
			more = more && yield(t)
		})
		if !more {
			return
		}
	}
}

func (c *compiled) inLevel(level *world.Level, node *parser.Declaration, add func(thing)) {
	size := cmp.Or(c.def.Player.Size, world.Size{W: world.PlayerSize, H: world.PlayerSize})
	start := world.Box{X: level.Start.X, Y: level.Start.Y, W: size.W, H: size.H}
	add(thing{box: start, Item: game.Item{
		Kind: "Level", Text: level.Name, Span: node.Span(), Tone: game.KeywordTone,
		Fields: []game.Field{length("width", level.Width), length("height", level.Height)},
	}})
	add(thing{box: start, Item: c.player(startOf(node), boxFields(start)...)})
	for i := range level.Objects {
		object := &level.Objects[i]
		item := game.Item{
			Kind: object.Subtype.Kind.String(), Text: object.Name,
			Span: diag.Span(object.Origin), Of: diag.Span(object.Subtype.Origin),
			Fields: append(boxFields(object.Box), game.TextField("subtype", object.Subtype.Name)),
		}
		if object.Exit != nil {
			item.Fields = append(item.Fields, c.exitFields(object.Exit)...)
		}
		if object.Added {
			item.Fields = append(item.Fields, game.LiteralField("added", true))
		}
		item.Fields = append(item.Fields, featureFields(object)...)
		add(thing{Item: item, box: object.Box})
	}
	for _, check := range level.Checks {
		add(thing{box: start, Item: game.Item{
			Kind: "Check", Text: c.conditionText(check.Condition), Span: diag.Span(check.Origin),
			Fields: []game.Field{game.LiteralField("actions", len(check.Actions))},
		}})
	}
}

func (c *compiled) inMaze(level *world.Level, node *parser.Declaration, add func(thing)) {
	maze := level.Maze
	add(thing{Item: game.Item{
		Kind: "Maze", Text: level.Name, Span: node.Span(), Tone: game.KeywordTone,
		Fields: []game.Field{game.LiteralField("columns", maze.Columns), game.LiteralField("rows", maze.Rows)},
	}})
	add(thing{square: &maze.Player, Item: c.player(placeOf(node, "player"), cellFields(maze.Player)...)})
	for i := range maze.Mummies {
		mummy := &maze.Mummies[i]
		add(thing{square: &mummy.Cell, Item: game.Item{
			Kind: "Mummy", Text: schema.MummyKinds[mummy.Kind], Fields: cellFields(mummy.Cell),
			Span: mummyPlace(node, i, len(maze.Mummies)),
		}})
	}
	add(thing{square: new(maze.Exit.Next(maze.ExitSide)), Item: game.Item{
		Kind: "Exit", Text: schema.Sides[maze.ExitSide-world.Up], Span: placeOf(node, "exit"),
		Fields: append(cellFields(maze.Exit), c.exitFields(maze.Next)...),
	}})
}

func (c *compiled) player(start diag.Span, fields ...game.Field) game.Item {
	return game.Item{Kind: "Player", Text: c.def.Player.Name, Span: start, Of: diag.Span(c.def.Player.Origin), Fields: fields}
}

// valueOf returns the value of a property, or nil if it is not given.
func valueOf(node *parser.Declaration, name string) parser.Value {
	if node == nil {
		return nil
	}
	for _, member := range node.Members {
		if property, ok := member.(*parser.Property); ok && schema.SameWord(property.Name.Text, name) {
			return property.Value
		}
	}
	return nil
}

// placeOf returns where a maze gives a property, or else its drawing, which then
// shows it.
func placeOf(node *parser.Declaration, name string) diag.Span {
	if given := cmp.Or(valueOf(node, name), valueOf(node, "map"), valueOf(mapOf(node), "rows")); given != nil {
		return given.Span()
	}
	return node.Span()
}

func mummyPlace(node *parser.Declaration, index, count int) diag.Span {
	if listed := itemsOf(node, "mummies"); len(listed) == count {
		return listed[index].Span()
	}
	return placeOf(node, "map")
}

// featureFields says how an object differs from a still rectangle.
func featureFields(object *world.Object) (fields []game.Field) {
	subtype := object.Subtype
	if object.Shape != nil {
		fields = append(fields, game.LiteralField("parts", len(object.Shape.Parts)))
	}
	for _, flag := range []struct {
		name  string
		isSet bool
	}{
		{"hidden", subtype.Hidden}, {"slippery", subtype.Slippery}, {"climb", subtype.Climb},
		{"water", subtype.Water}, {"checkpoint", subtype.Checkpoint}, {"stomp", subtype.Stomp},
	} {
		if flag.isSet {
			fields = append(fields, game.LiteralField(flag.name, true))
		}
	}
	for _, field := range []game.Field{
		length("bounce", subtype.Bounce), length("belt", subtype.Belt), length("windX", subtype.Wind.X),
		length("windY", subtype.Wind.Y), game.LiteralField("damage", subtype.Damage),
	} {
		if field.Value != "0" {
			fields = append(fields, field)
		}
	}
	if subtype.Path != nil {
		fields = append(fields, game.LiteralField("waypoints", len(subtype.Path.Offsets)))
	}
	if subtype.Script != nil {
		fields = append(fields, game.LiteralField("variables", len(subtype.Script.Variables)), game.LiteralField("handlers", len(subtype.Script.Handlers)))
	}
	return fields
}

// mapOf returns a level's map, or nil.
func mapOf(node *parser.Declaration) *parser.Declaration {
	for _, member := range node.Members {
		if drawn, ok := member.(*parser.Map); ok {
			return &drawn.Declaration
		}
	}
	return nil
}

// itemsOf returns the items of a property that is a list.
func itemsOf(node *parser.Declaration, name string) []parser.Value {
	if list, ok := valueOf(node, name).(*parser.List); ok {
		return list.Items
	}
	return nil
}

// startOf returns a right level's "player" or its "@".
func startOf(node *parser.Declaration) diag.Span {
	if given := valueOf(node, "player"); given != nil {
		return given.Span()
	}
	for _, row := range itemsOf(mapOf(node), "rows") {
		if at := int32(strings.IndexByte(row.(*parser.Literal).Text, '@')); at >= 0 {
			return diag.Span{Start: row.Span().Start + at, End: row.Span().Start + at + 1}
		}
	}
	return diag.Span{}
}

func length(name string, value world.Length) game.Field {
	return game.Field{Name: name, Value: value.String(), IsLiteral: true}
}

func boxFields(box world.Box) []game.Field {
	return []game.Field{length("x", box.X), length("y", box.Y), length("width", box.W), length("height", box.H)}
}

func cellFields(cell world.Cell) []game.Field {
	return []game.Field{game.LiteralField("column", cell.Column), game.LiteralField("row", cell.Row)}
}

func (c *compiled) exitFields(exit *world.Exit) []game.Field {
	if exit.Win {
		return []game.Field{game.TextField("to", "win")}
	}
	fields := []game.Field{game.TextField("to", c.def.Levels[exit.Level].Name), game.TextField("door", exit.Door)}
	return slices.DeleteFunc(fields, func(f game.Field) bool { return f.Value == "" })
}
