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

var mapMedium = medium{schema.Map, code.BadDrawnMap, "map", "empty", '@', "mySubtype"}

// A chart is a level's map, read but not yet lowered to objects.
type chart struct {
	*drawing
	node   *parser.Map
	pieces []piece // in reading order
	player *mark   // nil if there is no "@"
}

// A piece is one object of a map: a character, or a run of them along a row.
type piece struct {
	mark // its first character, with the span of them all
	*meaning
	cells int
}

// A meaning is what a character of a map stands for.
type meaning struct {
	subtype *Symbol
	exit    pendingExit // of a door
	isDrawn bool
}

// chart reads a level's map. It returns nil if there is none.
func (c *checker) chart(l *level, members []parser.Member) *chart {
	var first *chart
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
			first.isSound = false
		}
	}
	return first
}

func (c *checker) readMap(l *level, node *parser.Map) *chart {
	ch := &chart{node: node}
	ch.drawing = c.drawing(declaration{&node.Declaration, &Symbol{typ: schema.Map}}, mapMedium, c.hasEntryShape)
	meanings := map[rune]*meaning{}
	for _, entry := range ch.entries {
		meanings[entry.character] = c.meaning(entry.tuple)
	}
	if max(ch.width, len(ch.rows)) > maxMapSide {
		c.tooLarge(ch, fmt.Sprintf("this map is %d by %d, past the limit of a million cells each way", ch.width, len(ch.rows)))
	} else {
		c.gatherPieces(ch, meanings)
	}

	for _, entry := range ch.entries {
		m := meanings[entry.character]
		if m == nil {
			ch.incomplete = true
		} else if m.exit.Exit != nil {
			m.exit.isUnplaced = !m.isDrawn
			l.exits = append(l.exits, m.exit)
		}
	}
	if ch.incomplete || !ch.isSound {
		for _, kind := range schema.Kinds {
			l.loseName(kind) // any name may be that of something that is lost
		}
	}
	return ch
}

func (c *checker) tooLarge(ch *chart, message string) {
	ch.pieces, ch.isSound = nil, false
	c.report(diag.Diagnostic{Code: code.BadDrawnMap, Span: ch.node.Type.Span(), Message: message})
}

// hasEntryShape knows that a door's entry goes on to say where it leads.
func (c *checker) hasEntryShape(entry *parser.Tuple) bool {
	isDoor := len(entry.Items) > len(schema.MapTuple)
	if len(entry.Items) >= len(schema.MapTuple) {
		if symbol := c.globals[c.unquoted(entry.Items[1])]; symbol != nil && symbol.typ.IsKind() {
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

// meaning returns nil for an entry that is wrong.
func (c *checker) meaning(entry *parser.Tuple) *meaning {
	name, ok := c.reference(schema.MapTuple[1], entry.Items[1])
	if !ok {
		return nil
	}
	var w wanted
	if len(entry.Items) == len(schema.MapDoorTuple) {
		w.typ = schema.Door
	}
	m := &meaning{subtype: c.resolve(name, w)}
	if m.subtype == nil {
		return nil
	}
	if w.typ == schema.Door {
		m.exit = c.pendingExit(entry.Items[2], entry.Items[3])
	}
	return m
}

func (c *checker) gatherPieces(ch *chart, meanings map[rune]*meaning) {
	for m := range c.marks(ch.drawing) {
		meaning := meanings[m.character]
		switch {
		case m.character == ch.reserved:
			c.drawPlayer(ch, m)
		case meaning == nil || ch.extend(m, meaning):
		case c.pieceCount < maxPieces:
			c.pieceCount++
			meaning.isDrawn = true
			ch.pieces = append(ch.pieces, piece{m, meaning, 1})
		default:
			c.tooLarge(ch, "with this one, the file's maps pass the limit of a million objects")
			return
		}
		c.trace.gather(ch, m)
	}
}

// extend makes terrain or a platform a cell longer, if a mark carries it on.
func (ch *chart) extend(m mark, meaning *meaning) bool {
	if len(ch.pieces) == 0 || !isFloor(meaning.subtype.subtype.Kind) {
		return false
	}
	last := &ch.pieces[len(ch.pieces)-1]
	if last.subtype != meaning.subtype || last.row != m.row || last.column+last.cells != m.column {
		return false
	}
	last.cells, last.span = last.cells+1, last.span.To(m.span)
	return true
}

func isFloor(kind world.Kind) bool { return kind == world.Terrain || kind == world.Platform }

func (c *checker) drawPlayer(ch *chart, m mark) {
	if ch.player == nil {
		ch.player = &m
	} else if ch.isSound {
		ch.isSound = false
		c.secondStart(m.span, ch.player.span)
	}
}

func (c *checker) secondStart(second, first diag.Span) {
	c.report(diag.Diagnostic{
		Code: code.BadDrawnMap, Span: second,
		Message: "the player can start in only one place",
		Related: []diag.Label{{Span: first, Text: "the other is here"}},
		Help:    "remove one of them",
	})
}

// startOnMap settles where the player starts in a level that has a map.
func (c *checker) startOnMap(d declaration, ch *chart) {
	var given *parser.Property
	for _, member := range d.node.Members {
		if property, ok := member.(*parser.Property); ok && schema.SameWord(property.Name.Text, "player") {
			given = property
		}
	}
	switch l := d.level; {
	case ch.player != nil && given != nil:
		c.secondStart(ch.player.span, given.Span())
	case ch.player != nil:
		l.Start, l.start = ch.corner(*ch.player), &ch.player.span
	case given == nil && l.start == nil && ch.isSound && !ch.incomplete && !d.node.Broken && !c.isExcused("player"):
		c.report(diag.Diagnostic{
			Code: code.MissingProperty, Span: d.header(),
			Message: d.title() + " does not say where the player starts",
			Help:    "draw `@` in its map, or add " + plain.Quote("player: "+schema.Level.Property("player").Example),
		})
	}
}
