package schema

import (
	"math"
	"strconv"

	"github.com/gregor-lang/gregor/internal/text/spelling"
)

// A Value is the sort of thing that a field holds.
type Value uint8

// The values.
const (
	Coordinate Value = iota // any whole number
	Size                    // a whole number above zero
	Amount                  // a whole number, zero or more
	Count                   // a small Amount
	Edition
	Tempo
	FrameRate
	Speed    // zero or more, with up to three decimals
	Velocity // a speed that may be negative
	Gravity
	ScrollRate

	Truth
	Behaviour
	Axis
	Facing
	MummyKind
	Side
	Pose

	Point  // two coordinates in a tuple
	Extent // a width and a height
	Push   // two velocities
	Path   // a list of offsets
	Text
	Character

	Colour
	Image      // a URL, a path or a sprite
	Background // an image or a colour
	Picture    // an image, or built-in scenery
	Poses      // a list of (pose, sprite)
	Backdrop   // a list of layers
	Frames     // a list of lists of rows, or a number
	Voices     // a list of strings

	Key        // a Button subtype
	Armament   // a Weapon
	Music      // a Tune
	SpriteName // a Sprite
	Base       // another subtype of the same kind

	Cell      // a column and a row in a tuple
	Mummies   // a list of cells, each perhaps with a kind
	WallCodes // a matrix, or a drawing
	WayOut    // a cell and a side, or a matrix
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
func (v Value) IsNumber() bool { return v <= ScrollRate }

// IsDecimal reports whether the value is a number that is kept in thousandths.
func (v Value) IsDecimal() bool { return Speed <= v && v <= ScrollRate }

// Limits returns what a number may be, where that is narrower than its sign says.
func (v Value) Limits() (allowed Range, ok bool) {
	switch v {
	case Count:
		return Range{0, 1000}, true
	case Edition:
		return Range{1, 2}, true
	case Tempo:
		return Range{20, 2000}, true
	case FrameRate:
		return Range{1, 60}, true
	case Gravity:
		return Range{50, 20 * Thousand}, true
	case ScrollRate:
		return Range{0, 2 * Thousand}, true
	default:
		return Range{}, false
	}
}

// Words lists the words that the value can be, if it is a choice of words.
func (v Value) Words() []string { return choices[v] }

var choices = [math.MaxUint8 + 1][]string{
	Truth: Truths, Behaviour: Behaviours, Axis: Axes, Facing: Facings, MummyKind: MummyKinds, Side: Sides, Pose: PoseNames,
}

// String describes the value to an author.
func (v Value) String() string {
	allowed, isLimited := v.Limits()
	switch {
	case descriptions[v] != "":
		return descriptions[v]
	case isLimited && v.IsDecimal():
		return "a number from " + formatDecimal(allowed.Min) + " to " + formatDecimal(allowed.Max)
	case isLimited:
		return "a whole number from " + strconv.FormatInt(allowed.Min, 10) + " to " + strconv.FormatInt(allowed.Max, 10)
	}
	return spelling.Alternatives(v.Words(), "or")
}

var descriptions = map[Value]string{
	Coordinate: "a whole number",
	Size:       "a whole number above 0",
	Amount:     "a whole number from 0",
	Edition:    "1 or 2",
	Speed:      "a number",
	Velocity:   "a number",
	Truth:      "yes or no",
	Point:      "a place",
	Extent:     "(width, height)",
	Push:       "(dx, dy)",
	Path:       "a list of (dx, dy)",
	Text:       "text in double quotes",
	Character:  "a character in double quotes",
	Colour:     "a colour",
	Image:      "a path, URL or sprite",
	Background: "a colour, path, URL or sprite",
	Picture:    "a path, URL, sprite or scenery",
	Poses:      "a list of (pose, sprite)",
	Backdrop:   "a list of layers",
	Frames:     "a list of lists of rows, or a number",
	Voices:     "a list of strings",
	Key:        "a Button subtype",
	Armament:   "a Weapon's name",
	Music:      "a Tune's name",
	SpriteName: "a Sprite's name",
	Base:       "a subtype of the same kind",
	Cell:       "a cell",
	Mummies:    "a list of cells",
	WallCodes:  "a drawing, or a matrix of wall codes",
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
