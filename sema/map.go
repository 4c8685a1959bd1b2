package sema

import (
	"fmt"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// One character can make an object, so a map could otherwise hold far more than
// any list that fits in a file.
const (
	maxMapSide = 1_000_000 // cells, which is as far as a coordinate goes
	maxPieces  = 1_000_000 // in all the maps of a file
)

var mapDrawing = drawingKind{schema.Map, code.BadDrawnMap, "map", "empty", "@", "mySubtype"}

// A drawnMap is a level's map, read but not yet lowered to objects.
type drawnMap struct {
	*drawing
	node   *parser.Map
	pieces []piece // in reading order
	player *mark   // nil if there is no "@"

	// Once it is lowered.
	firstObject, endObject int // its objects, among the level's
	stickingOut            []world.ObjectID
}

// A piece is one object of a map: a character, or a run of them along a row.
type piece struct {
	mark // its first character, with the span of them all
	*tile
	cells int
}

// A tile is what a character of a map stands for.
type tile struct {
	subtype *Symbol
	exit    pendingExit // of a door
	isDrawn bool

	joinsAlong bool // its neighbours in a row are one piece
	joinsUp    bool // all its neighbours are one object
	sticksOut  bool // it is wider than a cell by default, and so stands in the corner
}

func newTile(symbol *Symbol) *tile {
	subtype := symbol.subtype
	// Each cell with handlers keeps its own state, as one brick breaks at a time.
	joins := subtype.Path != nil || !symbol.hasHandlers()
	isZone, size := subtype.Kind == world.Zone, subtype.Size
	return &tile{
		subtype:    symbol,
		joinsAlong: joins && (isFloor(subtype.Kind) || isZone) && size.W >= cellSize,
		joinsUp:    joins && isZone && max(size.W, size.H) <= cellSize,
		sticksOut:  size.W > cellSize && !symbol.hasSize,
	}
}

// findMap reads a level's map. It returns nil if there is none.
func (c *checker) findMap(l *level, members []parser.Member) *drawnMap {
	var first *drawnMap
	for _, member := range members {
		node, ok := member.(*parser.Map)
		switch {
		case !ok:
		case first == nil:
			first = c.readMap(l, node)
		default:
			c.report(diag.Diagnostic{
				Code: code.RepeatedProperty, Span: node.Type.Span(),
				Message: "a level has only one map",
				Related: []diag.Label{{Span: first.node.Type.Span(), Text: "the first is here"}},
				Help:    "draw everything in one of them",
			})
			first.isValid = false
		}
	}
	return first
}

func (c *checker) readMap(l *level, node *parser.Map) *drawnMap {
	d := declaration{&node.Declaration, &Symbol{typ: schema.Map, details: noDetails}}
	values := c.properties(d)
	legend := c.legend(mapDrawing, values.of("legend").node, c.hasEntryShape)
	if !legend.isGiven && !values.of("legend").isWrong && !node.Broken {
		legend.incomplete = c.isRequired(d, schema.Map.Property("legend"), nil) || c.isSuppressed("legend")
	}
	dm := &drawnMap{node: node, drawing: c.drawing(mapDrawing, legend, values.of("rows").node)}
	tiles := make([]*tile, len(legend.entries))
	for i, entry := range legend.entries {
		tiles[i] = c.tile(entry)
	}
	if max(dm.width, len(dm.rows)) > maxMapSide {
		c.tooLarge(dm, fmt.Sprintf("this map is %d by %d, past the limit of a million cells each way", dm.width, len(dm.rows)))
	} else {
		c.gatherPieces(l, dm, tiles)
	}

	for _, m := range tiles {
		if m == nil {
			dm.incomplete = true
		} else if m.exit.Exit != nil {
			m.exit.isUnplaced = !m.isDrawn
			l.exits = append(l.exits, m.exit)
		}
	}
	if dm.incomplete || !dm.isValid {
		for _, kind := range schema.Kinds {
			l.loseName(kind) // any name may be that of something that is lost
		}
	}
	return dm
}

func (c *checker) tooLarge(dm *drawnMap, message string) {
	dm.pieces, dm.isValid = nil, false
	c.report(diag.Diagnostic{Code: code.BadDrawnMap, Span: dm.node.Type.Span(), Message: message})
}

// hasEntryShape knows that a door's entry goes on to say where it leads.
func (c *checker) hasEntryShape(entry *parser.Tuple) bool {
	isDoor := len(entry.Items) > len(schema.MapTuple)
	if len(entry.Items) >= len(schema.MapTuple) {
		if symbol := c.subtypeNamed(c.unquoted(entry.Items[1])); symbol != nil {
			isDoor = symbol.typ == schema.Door
		}
	}
	if isDoor {
		fields := slices.Clone(schema.MapDoorTuple) // with the author's own words as the example
		for i, example := range []string{c.text(entry.Items[0]), c.text(entry.Items[1]), "win", "win"} {
			fields[i].Example = example
		}
		return c.hasCount(entry, fields, "a door in a legend")
	}
	return c.hasCount(entry, schema.MapTuple, "an entry of a legend")
}

// tile returns nil for an entry that is wrong.
func (c *checker) tile(entry *parser.Tuple) *tile {
	name, ok := c.reference(schema.MapTuple[1], entry.Items[1])
	if !ok {
		return nil
	}
	var w wanted
	if len(entry.Items) == len(schema.MapDoorTuple) {
		w.typ = schema.Door
	}
	subtype := c.resolve(name, w)
	if subtype == nil {
		return nil
	}
	m := newTile(subtype)
	if w.typ == schema.Door {
		m.exit = c.pendingExit(entry.Items[2], entry.Items[3])
	}
	return m
}

// symbolTile returns the tile of a character that is in no legend, or nil.
func (c *checker) symbolTile(l *level, dm *drawnMap, m mark, character string) *tile {
	subtype := c.subtypeDrawnAs(character)
	if subtype == nil {
		if c.isExplained(character) {
			dm.isValid = false
		} else {
			c.unknownCharacter(dm.drawing, m, character)
		}
		return nil
	}
	c.require(subtype)
	subtype.isDrawn = true
	t := newTile(subtype)
	if next := l.number + 1; subtype.typ == schema.Door && next < len(c.levels) {
		t.exit.Exit = l.knownExit(world.Exit{Level: next})
	} else if subtype.typ == schema.Door {
		t.exit.Exit = l.knownExit(world.Exit{Win: true})
	}
	return t
}

func (c *checker) gatherPieces(l *level, dm *drawnMap, legend []*tile) {
	tiles := map[string]*tile{dm.reserved: nil} // of the characters so far
	for m, character := range dm.marks() {
		tile, isKnown := tiles[character]
		if !isKnown {
			if entry, ok := dm.find(character); ok {
				tile = legend[entry]
			} else {
				tile = c.symbolTile(l, dm, m, character)
			}
			tiles[character] = tile
		}
		switch {
		case character == dm.reserved:
			c.drawPlayer(dm, m)
		case tile == nil || dm.extend(m, tile):
		case c.pieceCount < maxPieces:
			c.pieceCount++
			tile.isDrawn = true
			dm.pieces = append(dm.pieces, piece{m, tile, 1})
		default:
			c.tooLarge(dm, "with this one, the file's maps pass the limit of a million objects")
			return
		}
		c.trace.gather(dm, m, character)
	}
}

// extend makes terrain or a platform a cell longer, if a mark carries it on.
func (dm *drawnMap) extend(m mark, tile *tile) bool {
	if len(dm.pieces) == 0 || !tile.joinsAlong {
		return false
	}
	last := &dm.pieces[len(dm.pieces)-1]
	if last.subtype != tile.subtype || last.row != m.row || last.column+last.cells != m.column {
		return false
	}
	last.cells, last.span = last.cells+1, last.span.To(m.span)
	return true
}

func isFloor(kind world.Kind) bool { return kind == world.Terrain || kind == world.Platform }

func (c *checker) drawPlayer(dm *drawnMap, m mark) {
	if dm.player == nil {
		dm.player = &m
	} else if dm.isValid {
		dm.isValid = false
		c.report(secondStart(m.span, dm.player.span))
	}
}

func secondStart(second, first diag.Span) diag.Diagnostic {
	return diag.Diagnostic{
		Code: code.BadDrawnMap, Span: second,
		Message: "the player can start in only one place",
		Related: []diag.Label{{Span: first, Text: "the other is here"}},
		Help:    "remove one of them",
	}
}

// startOnMap settles where the player starts in a level that has a map.
func (c *checker) startOnMap(d declaration, dm *drawnMap) {
	given := d.property("player")
	switch l := d.level; {
	case dm.player != nil && given != nil:
		c.report(secondStart(dm.player.span, given.Span()))
	case dm.player != nil:
		l.Start, l.start = dm.corner(dm.player.cell), &dm.player.span
	case c.def.Edition != world.Classic: // which has a default
	case given == nil && l.start == nil && dm.isValid && !dm.incomplete && !d.node.Broken && !c.isSuppressed("player"):
		c.report(diag.Diagnostic{
			Code: code.MissingProperty, Span: d.header(),
			Message: d.title() + " does not say where the player starts",
			Help:    "draw `@` in its map, or add " + plain.Quote("player: "+schema.Level.Property("player").Example),
		})
	}
}
