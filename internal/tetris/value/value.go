// Package value holds the values of a .tetris program and the operators on
// them, which follow Python 3 except that integers have 64 bits.
package value

import (
	"math"
	"strconv"
	"strings"
)

// A Value is a kind and 64 bits. It holds no pointer, so making one never
// allocates. The zero Value is that of a variable which has not been set.
type Value struct {
	kind Kind
	bits int64
}

// A Kind is a sort of value.
type Kind uint8

// The kinds.
const (
	Unset Kind = iota
	None
	Bool
	Int
	Float
	Function // of the program, by its number
	Builtin  // by the number of its name
	Object   // a part of the engine that programs cannot look into, likewise
)

var kindText = [...]string{
	Unset: "nothing", None: "None", Bool: "a truth value", Int: "an integer", Float: "a float",
	Function: "a function", Builtin: "a function", Object: "an object of the engine",
}

// String returns the kind as a message says it: "an integer".
func (k Kind) String() string { return kindText[k] }

// OfNone returns None.
func OfNone() Value { return Value{kind: None} }

// OfBool returns True or False.
func OfBool(b bool) Value {
	if b {
		return Value{Bool, 1}
	}
	return Value{Bool, 0}
}

// OfInt returns an integer.
func OfInt(n int64) Value { return Value{Int, n} }

// OfFloat returns a float.
func OfFloat(f float64) Value { return Value{Float, int64(math.Float64bits(f))} }

// Reference returns the Function, Builtin or Object with a number.
func Reference(kind Kind, number int) Value { return Value{kind, int64(number)} }

// Kind says what sort of value v is.
func (v Value) Kind() Kind { return v.kind }

// IsSet reports whether v is a value at all.
func (v Value) IsSet() bool { return v.kind != Unset }

// IsWhole reports whether v is an integer. True and False are 1 and 0.
func (v Value) IsWhole() bool { return v.kind == Int || v.kind == Bool }

// IsNumber reports whether v is whole or a float.
func (v Value) IsNumber() bool { return v.IsWhole() || v.kind == Float }

// Int returns a whole value, or the number of a reference.
func (v Value) Int() int64 { return v.bits }

// Float returns a number as a float.
func (v Value) Float() float64 {
	if v.kind == Float {
		return math.Float64frombits(uint64(v.bits))
	}
	return float64(v.bits)
}

// IsTrue reports whether v is anything but zero, False and None.
func (v Value) IsTrue() bool {
	if v.kind == Float {
		return v.Float() != 0
	}
	return v.bits != 0 || v.kind >= Function
}

// String returns a value as Print writes it. It cannot name a reference, as
// only the program knows the names.
func (v Value) String() string {
	switch v.kind {
	case Bool:
		return [...]string{"False", "True"}[v.bits]
	case Int:
		return strconv.FormatInt(v.bits, 10)
	case Float:
		return formatFloat(v.Float())
	default:
		return v.kind.String()
	}
}

// formatFloat writes the shortest digits that read back as the same float.
func formatFloat(f float64) string {
	switch size := math.Abs(f); {
	case math.IsNaN(f):
		return "nan"
	case math.IsInf(f, 1):
		return "inf"
	case math.IsInf(f, -1):
		return "-inf"
	case size != 0 && size < 1e-4, size >= 1e16:
		return strconv.FormatFloat(f, 'e', -1, 64)
	}
	text := strconv.FormatFloat(f, 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}
