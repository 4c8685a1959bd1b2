package check

import (
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
	"github.com/gregor-lang/gregor/internal/wdl/document"
)

func (c *checker) declareRoom(r record) {
	c.identify(&r)
	room := &adventure.Room{
		Number: adventure.Value(len(c.def.Rooms)), ID: r.id, Span: r.span,
		Short: c.description(r, "short_desc", maxShort), Long: c.description(r, "long_desc", maxLong),
	}
	c.expect(r, "connections")
	c.def.Rooms = append(c.def.Rooms, room)

	if first, isRepeated := c.rooms[strings.ToLower(room.ID)]; isRepeated {
		c.fail(diag.Diagnostic{
			Code: code.RepeatedRoom, Span: room.Span,
			Message: "two rooms have the id " + plain.Quote(room.ID),
			Related: []diag.Label{{Span: first.Span, Text: "the first is here"}},
			Help:    "give one of them another id; letter case does not tell ids apart",
		})
	} else if room.ID != "" {
		c.rooms[strings.ToLower(room.ID)] = room
	}
}

// roomNamed resolves a reference, which may be absent.
func (c *checker) roomNamed(node *document.Node) *adventure.Room {
	id := c.text(node, "a room's id", unlimited)
	if id == "" || len(c.def.Rooms) == 0 && c.problems.Count(diag.Error) > 0 { // no rooms is one mistake
		return nil
	}
	if room, ok := c.rooms[strings.ToLower(id)]; ok {
		c.checkCase(node, room.ID, "the id")
		room.Uses = append(room.Uses, node.Span)
		return room
	}
	d := diag.Diagnostic{Code: code.UnknownRoom, Span: node.Span, Message: "there is no room " + plain.Quote(id)}
	c.suggest(&d, node, c.nearest(id, len(c.def.Rooms), func(i int) string { return c.def.Rooms[i].ID }))
	c.fail(d)
	return nil
}

func (c *checker) connect(room *adventure.Room, r record) {
	var open []*adventure.Exit // the first without conditions in each direction
	for _, way := range c.choices(r.get("connections"), exitForm) {
		exit := &adventure.Exit{
			To:         c.roomNamed(c.require(way, "to")),
			Direction:  c.direction(c.require(way, "direction")),
			Conditions: c.conditions(way.get("conditions")),
			Effects:    c.effects(way.get("effects")),
			Refusal:    c.text(way.get("text_fail"), "`text_fail`", unlimited),
		}
		if door := c.text(way.get("through"), "`through`", unlimited); door != "" {
			exit.Through = adventure.Name(door)
		}
		if exit.Direction == "" {
			continue
		}
		exit.Span = way.get("direction").Span
		if at := slices.IndexFunc(open, func(e *adventure.Exit) bool { return e.Direction == exit.Direction }); at >= 0 {
			c.warn(diag.Diagnostic{
				Code: code.GivenTwice, Span: exit.Span,
				Message: "this room already has a way " + string(exit.Direction) + ", so this one is never taken",
				Related: []diag.Label{{Span: open[at].Span, Text: "the first is here"}},
			})
			continue
		}
		if exit.Conditions == nil {
			open = append(open, exit)
		}
		room.Exits = append(room.Exits, exit)
	}
}

func (c *checker) direction(node *document.Node) adventure.Direction {
	word := c.text(node, "a direction", unlimited)
	if word == "" {
		return ""
	}
	direction := adventure.Direction(strings.ToLower(word))
	if slices.Contains(adventure.Directions, direction) {
		c.checkCase(node, string(direction), "the direction")
		return direction
	}
	var names []string
	for _, known := range adventure.Directions {
		names = append(names, string(known))
	}
	d := diag.Diagnostic{
		Code: code.UnknownDirection, Span: node.Span,
		Message: plain.Quote(word) + " is not a direction",
		Notes:   []string{"the directions are " + spelling.Alternatives(names, "and")},
	}
	guess := spelling.Among(word, names...)
	if at := slices.IndexFunc(names, func(name string) bool { return name[:1] == string(direction) }); at >= 0 {
		guess = spelling.Guess{Word: names[at], Alone: true, Slip: true}
	}
	c.suggest(&d, node, guess)
	c.fail(d)
	return ""
}

// warnOfUnreachableRooms follows every connection, whatever its conditions.
// After an error, a connection may only be broken.
func (c *checker) warnOfUnreachableRooms() {
	if c.problems.Count(diag.Error) > 0 {
		return
	}
	reached := make([]bool, len(c.def.Rooms))
	reached[c.def.Start.Number] = true
	for queue := []*adventure.Room{c.def.Start}; len(queue) > 0; queue = queue[1:] {
		for _, exit := range queue[0].Exits {
			if !reached[exit.To.Number] {
				reached[exit.To.Number] = true
				queue = append(queue, exit.To)
			}
		}
	}
	for _, room := range c.def.Rooms {
		if reached[room.Number] {
			continue
		}
		d := diag.Diagnostic{
			Code: code.UnreachableRoom, Span: room.Span,
			Message: "room " + plain.Quote(room.ID) + " is unreachable: no connections lead to it from the start",
			Notes:   []string{"a connection goes one way only"},
		}
		if room == c.def.End {
			d.Message = "the end, " + d.Message
		}
		c.warn(d)
	}
}
