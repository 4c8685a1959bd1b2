package schema

import (
	"strconv"
	"strings"

	"github.com/gregor-lang/gregor/world"
)

// Thousand is what a number with decimals is multiplied by. Nothing uses
// floating point, in which 0.1 has no exact value.
const Thousand = 1000

// A Constant is a checked value. Its field's Value says which part holds it.
type Constant struct {
	Number  int64       // a whole number, a decimal in thousandths, or the index of a word
	Point   world.Point // or a size
	Text    string
	Path    *world.Path
	Layers  []world.Layer
	Look    world.Look
	Subtype *world.Subtype
	Weapon  *world.Weapon
	Tune    *world.Tune
}

// Length converts a number of world units.
func (c *Constant) Length() world.Length { return world.Length(c.Number) * world.Unit }

// Speed converts a speed to a length for each tick. Speed 1 is 10 units a tick,
// which is a thousand Lengths, so the number is already right.
func (c *Constant) Speed() world.Length { return world.Length(c.Number) }

// Truth converts yes or no.
func (c *Constant) Truth() bool { return c.Number != 0 }

// Size converts a width and a height.
func (c *Constant) Size() world.Size { return world.Size{W: c.Point.X, H: c.Point.Y} }

// A Target is the part of a definition that a declaration or a tuple fills in.
// Only the pointers that its type's fields store through are set.
type Target struct {
	Game    *world.Definition
	Player  *world.Player
	Subtype *world.Subtype
	Weapon  *world.Weapon
	Level   *world.Level
	Object  *world.Object
	Look    *world.Look
	Sprite  *world.Sprite
	Tune    *world.Tune
	Layer   *world.Layer
}

// A Default is the value of a property that is left out, or is "none". The zero
// Default means that the property has none.
type Default struct {
	Constant
	words string
}

// Exists reports whether "none" is allowed.
func (d Default) Exists() bool { return d.words != "" }

// String describes the default to an author.
func (d Default) String() string { return d.words }

func whole(n int64) Default { return Default{Constant{Number: n}, strconv.FormatInt(n, 10)} }

func units(length world.Length) Default { return whole(int64(length / world.Unit)) }

func extent(width, height world.Length) Default {
	return Default{Constant{Point: world.Point{X: width, Y: height}}, "(" + width.String() + ", " + height.String() + ")"}
}

func decimal(thousandths int64) Default {
	return Default{Constant{Number: thousandths}, formatDecimal(thousandths)}
}

func word[Index ~uint8](words []string, index Index) Default {
	return Default{Constant{Number: int64(index)}, words[index]}
}

// unset is a default that stores the zero value, and says what that comes to.
func unset(meaning string) Default { return Default{words: meaning} }

func formatDecimal(thousandths int64) string {
	if thousandths < 0 {
		return "-" + formatDecimal(-thousandths)
	}
	decimals := strconv.FormatInt(Thousand+thousandths%Thousand, 10)[1:]
	return strings.TrimSuffix(strconv.FormatInt(thousandths/Thousand, 10)+"."+strings.TrimRight(decimals, "0"), ".")
}
