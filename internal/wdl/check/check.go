// Package check turns a document into an adventure, and reports every way in
// which it departs from WDL. What leaves the game without a meaning is an
// error. All else is a warning, and the game plays.
//
// Rooms and items are declared first, so that anything may name one that comes
// later. Then their connections and actions are read, and last come the
// warnings that need the whole game.
package check

import (
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
	"github.com/gregor-lang/gregor/internal/wdl/document"
)

// The limits on texts, in characters.
const (
	maxShort = 100 // also of an id and a verb, which have to be typed
	maxLong  = 500
)

// maxChoices bounds the connections of a room and the actions of an item, all
// of which each command may have to try.
const maxChoices = 1000

type checker struct {
	source   *diag.Source
	problems *diag.List
	def      *adventure.Definition

	rooms      map[string]*adventure.Room // by id in lower case
	attributes attributes
	guessed    int // the spellings compared so far
}

// Source checks a .wdl file. It returns nil if it has errors.
func Source(source *diag.Source, problems *diag.List) *adventure.Definition {
	root := document.Read(source, problems)
	if root == nil {
		return nil
	}
	c := &checker{
		source: source, problems: problems,
		def:        &adventure.Definition{Named: map[string]*adventure.Stack{}, Initial: make([]adventure.Value, 1)},
		rooms:      map[string]*adventure.Room{},
		attributes: newAttributes(),
	}
	c.file(root)
	if problems.Count(diag.Error) > 0 {
		return nil
	}
	c.def.Initial[adventure.PlayerRoom] = c.def.Start.Number
	return c.def
}

func (c *checker) file(root *document.Node) {
	if root.Shape != document.Map {
		c.fail(diag.Diagnostic{
			Code: code.MissingPart, Span: root.Span,
			Message: "this file has no sections, so it is not an adventure",
			Help:    "write `GAME:`, `ROOMS:` and `ITEMS:`, or begin with 'gregor new NAME --kind wdl'",
		})
		return
	}
	sections := c.read(root, fileForm)
	c.checkOrder(sections)

	section := c.require(sections, "ROOMS")
	rooms := c.declarations(section, roomForm)
	if section != nil && len(section.Items)+len(section.Entries) == 0 && section.Shape != document.Text {
		c.fail(diag.Diagnostic{Code: code.MissingPart, Span: section.Span, Message: "there are no rooms"})
	}
	for _, room := range rooms {
		c.declareRoom(room)
	}
	c.expect(sections, "ITEMS")
	items := c.declarations(sections.get("ITEMS"), itemForm)
	declared := make([]*adventure.Item, len(items))
	for i, item := range items {
		declared[i] = c.declareItem(item)
	}

	for i, room := range rooms {
		c.connect(c.def.Rooms[i], room)
	}
	for i, item := range items {
		c.addActions(declared[i], item)
	}
	if game := c.require(sections, "GAME"); game != nil {
		c.def.EndSpan = sections.key("GAME").Span
		c.game(game)
	}
	c.warnOfConditionsNeverMet()
	c.warnOfUnreachableRooms()
}

func (c *checker) checkOrder(sections record) {
	order := []string{"GAME", "ROOMS", "ITEMS"}
	for i, name := range order {
		for _, earlier := range slices.Backward(order[:i]) {
			key, before := sections.key(name), sections.key(earlier)
			if key != nil && before != nil && key.Span.Start < before.Span.Start {
				c.warn(diag.Diagnostic{
					Code: code.SectionOrder, Span: before.Span,
					Message: plain.Quote(before.Text) + " should come before " + plain.Quote(key.Text),
					Help:    "the order is GAME, ROOMS, ITEMS",
				})
				return
			}
		}
	}
}

func (c *checker) game(node *document.Node) {
	game, ok := c.readMerged(node, gameForm)
	if !ok {
		return
	}
	game.span = c.def.EndSpan
	c.def.Start = c.roomNamed(c.require(game, "start"))
	c.def.Intro = c.description(game, "intro", maxLong)

	c.expect(game, "end")
	end := game.get("end")
	if end == nil {
		if game.key("end") != nil {
			c.warnOfMissing(game.key("end").Span, "`end` has no `in_room`, so the game cannot be won")
		}
		return
	}
	if end.Shape == document.Text {
		c.warnOfMissing(end.Span, "`end` should name its room with `in_room`")
	} else {
		ending, ok := c.readMerged(end, endForm)
		if !ok {
			return
		}
		end = ending.get("in_room")
	}
	if end == nil {
		c.warnOfMissing(game.key("end").Span, "`end` has no `in_room`, so the game cannot be won")
		return
	}
	c.def.End, c.def.EndSpan = c.roomNamed(end), end.Span
	if c.def.End != nil && c.def.End == c.def.Start {
		c.warn(diag.Diagnostic{
			Code: code.StartIsEnd, Span: end.Span,
			Message: "the game ends in the room where it starts",
			Notes:   []string{"it is won by entering that room, so the player has to leave and come back"},
		})
	}
}

func (c *checker) fail(d diag.Diagnostic) { c.problems.Add(d) }

func (c *checker) warn(d diag.Diagnostic) {
	d.Severity = diag.Warning
	c.problems.Add(d)
}
