package edit

import (
	"cmp"
	"errors"
	"image"
	"strings"

	"github.com/gregor-lang/gregor/internal/platformer/schema"
)

// Link makes each of two doors lead to the other. They may be in one level or two.
func Link(here *Level, one Thing, there *Level, other Thing) (*Document, error) {
	if one.Kind() != schema.Door.Name || other.Kind() != schema.Door.Name {
		return nil, errors.New("only doors can be linked")
	}
	if one.Span == other.Span {
		return nil, errors.New("a door cannot be linked to itself")
	}
	d, err := here.setExit(one, there.Name, other.Name)
	if err != nil {
		return nil, err
	}
	there = d.level(there.Name)
	other, _ = there.Find(other, image.Point{}) // a new exit changes no door's place
	return there.setExit(other, here.Name, one.Name)
}

// exitOf returns the words that say where a door leads.
func (l *Level) exitOf(door Thing) (level, exitDoor string) {
	if door.IsListed() {
		at := door.index(schema.ExitTuple[0].Name)
		return door.items[at], door.items[at+1]
	}
	level, exitDoor, _ = strings.Cut(cmp.Or(l.At(door.cells[0]).Exit, l.doc.exitAfter(l.node)), ", ")
	return level, exitDoor
}

// setExit changes where one door leads. A drawn door gets a character of its own,
// unless it has one.
func (l *Level) setExit(door Thing, level, exitDoor string) (*Document, error) {
	if door.IsListed() {
		at := door.index(schema.ExitTuple[0].Name)
		return l.doc.apply(replace(door.tuple.Items[at], level), replace(door.tuple.Items[at+1], exitDoor))
	}
	character, count := l.Character(door.cells[0]), 0
	for _, row := range l.grid.rows {
		count += strings.Count(strings.Join(row, ""), character)
	}
	if entry := l.entries[character]; entry != nil && len(entry.Items) == len(schema.MapDoorTuple) && count == 1 {
		return l.doc.apply(replace(entry.Items[2], level), replace(entry.Items[3], exitDoor))
	}
	change, err := Paint(l, door.cells, Tile{Name: door.Subtype.Name, Exit: level + ", " + exitDoor})
	return change.Document, err
}
