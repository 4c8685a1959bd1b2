package schema

import (
	"github.com/gregor-lang/gregor/internal/text/spelling"
)

// A Value is the sort of thing that a field holds.
type Value uint8

// The values.
const (
	Coordinate Value = iota // any whole number
	Size                    // a whole number above zero
	Speed                   // zero or more, with up to three decimals
	Point                   // two coordinates in a tuple
	Colour
	Image      // a URL, a path or a sprite
	Background // an image or a colour
	Behaviour
	Key      // a Button subtype
	Armament // a Weapon
	Axis
	Cell    // a column and a row in a tuple
	Mummies // a list of cells, each perhaps with a kind
	MummyKind
	WallCodes // a matrix
	WayOut    // a cell and a side, or a matrix
	Side
	Next      // "win", a maze, or (level, door)
	Legend    // a list of (character, colour)
	MapLegend // a list of (character, subtype), with an exit after a door
	Rows      // a list of strings
	NewName   // of the instance
	Subtype   // of the instance's kind
	OldName   // of an instance in this level
	ExitLevel // a level, or "win"
	ExitDoor  // a door of that level, "none" or "win"
)

// IsNumber reports whether the value is written as a number.
func (v Value) IsNumber() bool { return v == Coordinate || v == Size || v == Speed }

// Words lists the words that the value can be, if it is a choice of words.
func (v Value) Words() []string { return choices[v] }

var choices = map[Value][]string{Behaviour: Behaviours, Axis: Axes, MummyKind: MummyKinds, Side: Sides}

// String describes the value to an author.
func (v Value) String() string {
	if words := v.Words(); words != nil {
		return spelling.Alternatives(words, "or")
	}
	return descriptions[v]
}

var descriptions = map[Value]string{
	Coordinate: "a whole number",
	Size:       "a whole number above 0",
	Speed:      "a number",
	Point:      "a place",
	Colour:     "a colour",
	Image:      "a path, URL or sprite",
	Background: "a colour, path, URL or sprite",
	Key:        "a Button subtype",
	Armament:   "a Weapon's name",
	Cell:       "a cell",
	Mummies:    "a list of cells",
	WallCodes:  "a matrix of wall codes",
	WayOut:     "a cell and a side, or a matrix",
	Next:       "win, a maze, or a level and a door",
	Legend:     "a list of characters and their colours",
	MapLegend:  "a list of characters and their subtypes",
	Rows:       "a list of strings",
	NewName:    "a name",
	Subtype:    "a subtype's name",
	OldName:    "a name",
	ExitLevel:  "a level's name or win",
	ExitDoor:   "a door's name, none or win",
}
