package bytecode

// A Value is what a variable or a place on the stack holds. It carries no type:
// the compiler has checked that every instruction is given the right one.
type Value int32

// A Type says how to read a Value.
type Type uint8

// The types.
const (
	Number Type = iota
	Speed       // in thousandths, so that speed 1 is 1000
	Truth       // 0 or 1
	Text        // an index into Program.Texts
	Thing       // Nothing, an object (above 0), or a subtype (see [AllOf])
	Weapon      // 0 for none, or 1 + an index into the definition's weapons
)

// String returns the type as the language spells it.
func (t Type) String() string {
	return [...]string{"Number", "Speed", "Truth", "Text", "Thing", "Weapon"}[t]
}

// SpeedOne is the Value of the speed 1, and of the gravity 1.
const SpeedOne = 1000

// Limit is where numbers stop, on both sides of zero.
const Limit = 100_000_000

// Clamp returns the Value nearest to n.
func Clamp(n int64) Value { return Value(min(max(n, -Limit), Limit)) }

// Bool returns the Value of a truth.
func Bool(truth bool) Value {
	if truth {
		return 1
	}
	return 0
}

// Nothing is the Thing that every verb ignores.
const Nothing Value = 0

// AllOf returns the Thing that stands for every object of a subtype, given as
// an index into the definition's subtypes.
func AllOf(subtype int) Value { return Value(-1 - subtype) }

// Subtype undoes [AllOf].
func (v Value) Subtype() (index int, ok bool) { return int(-1 - v), v < 0 }
