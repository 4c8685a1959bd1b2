package value

import (
	"errors"
	"math"
	"math/big"
)

// The ways in which an operator fails.
var (
	ErrNotNumber      = errors.New("not a number")
	ErrDivisionByZero = errors.New("division by zero")
	ErrOverflow       = errors.New("the result does not fit in 64 bits")
)

// Add returns a + b.
func Add(a, b Value) (Value, error) {
	if !a.IsWhole() || !b.IsWhole() {
		return floatResult(a, b, a.Float()+b.Float())
	}
	return wholeResult(Sum(a.bits, b.bits))
}

// Sum adds two integers. It is small enough to inline, as Difference and
// OrderOf are, and so a machine's inner loop can do those without a call.
func Sum(a, b int64) (sum int64, fits bool) { return a + b, (a+b > a) == (b > 0) }

// Difference subtracts one integer from another.
func Difference(a, b int64) (difference int64, fits bool) { return a - b, (a-b < a) == (b > 0) }

// Subtract returns a - b.
func Subtract(a, b Value) (Value, error) {
	if !a.IsWhole() || !b.IsWhole() {
		return floatResult(a, b, a.Float()-b.Float())
	}
	return wholeResult(Difference(a.bits, b.bits))
}

// Multiply returns a * b.
func Multiply(a, b Value) (Value, error) {
	if !a.IsWhole() || !b.IsWhole() {
		return floatResult(a, b, a.Float()*b.Float())
	}
	product := a.bits * b.bits
	wrapsToItself := a.bits == -1 && b.bits == math.MinInt64
	return wholeResult(product, a.bits == 0 || product/a.bits == b.bits && !wrapsToItself)
}

// Divide returns a / b, which is always a float.
func Divide(a, b Value) (Value, error) {
	if err := checkDivision(a, b); err != nil {
		return Value{}, err
	}
	if needsExactDivision(a, b) {
		quotient, _ := big.NewRat(a.bits, b.bits).Float64()
		return OfFloat(quotient), nil
	}
	return OfFloat(a.Float() / b.Float()), nil
}

// needsExactDivision reports whether two integers would be rounded on their
// way to being floats, and so their quotient twice.
func needsExactDivision(a, b Value) bool {
	const exact = 1 << 53
	return a.IsWhole() && b.IsWhole() && a.bits != 0 && (max(a.bits, b.bits) > exact || min(a.bits, b.bits) < -exact)
}

// Modulo returns a % b, which has the sign of b.
func Modulo(a, b Value) (Value, error) {
	if err := checkDivision(a, b); err != nil {
		return Value{}, err
	}
	if a.IsWhole() && b.IsWhole() {
		rest := a.bits % b.bits
		if rest != 0 && (rest < 0) != (b.bits < 0) {
			rest += b.bits
		}
		return OfInt(rest), nil
	}
	rest := math.Mod(a.Float(), b.Float())
	if rest == 0 {
		rest = math.Copysign(0, b.Float())
	} else if (rest < 0) != (b.Float() < 0) {
		rest += b.Float()
	}
	return OfFloat(rest), nil
}

// DivisionEffort says about how many additions Divide or Modulo is worth, over
// the first. It is 0 but for extreme numbers, which take far longer.
func DivisionEffort(a, b Value) int {
	const ofFractions, ofUsualFloats = 100, 64
	if needsExactDivision(a, b) {
		return ofFractions
	}
	_, above := math.Frexp(a.Float())
	_, below := math.Frexp(b.Float())
	return max(above-below-ofUsualFloats, 0) // math.Mod takes a turn for each bit
}

// Negate returns (neg a).
func Negate(a Value) (Value, error) {
	if !a.IsWhole() {
		return floatResult(a, a, -a.Float())
	}
	return wholeResult(-a.bits, a.bits != math.MinInt64)
}

func checkDivision(a, b Value) error {
	switch {
	case !a.IsNumber() || !b.IsNumber():
		return ErrNotNumber
	case !b.IsTrue():
		return ErrDivisionByZero
	}
	return nil
}

func wholeResult(n int64, fits bool) (Value, error) {
	if !fits {
		return Value{}, ErrOverflow
	}
	return OfInt(n), nil
}

func floatResult(a, b Value, f float64) (Value, error) {
	if !a.IsNumber() || !b.IsNumber() {
		return Value{}, ErrNotNumber
	}
	return OfFloat(f), nil
}

// An Order is how one number stands to another. Orders are bits, so that
// Less|Same means "at most". Beside nan, a number has none of them.
type Order uint8

// The orders.
const (
	Less Order = 1 << iota
	Same
	Greater
)

// Compare orders two numbers exactly, even an integer and a float.
func Compare(a, b Value) (Order, error) {
	if a.IsWhole() && b.IsWhole() {
		return OrderOf(a.bits, b.bits), nil
	}
	switch x, y := a.Float(), b.Float(); {
	case !a.IsNumber() || !b.IsNumber():
		return 0, ErrNotNumber
	case math.IsNaN(x) || math.IsNaN(y):
		return 0, nil
	case x != y || a.kind == b.kind:
		return OrderOf(x, y), nil
	case x >= 1<<63 && a.IsWhole(): // it has been rounded up, past every integer
		return Less, nil
	case x >= 1<<63:
		return Greater, nil
	case a.IsWhole():
		return OrderOf(a.bits, int64(y)), nil
	default:
		return OrderOf(int64(x), b.bits), nil
	}
}

// OrderOf compares two numbers of one type, neither of which is nan.
func OrderOf[N int64 | float64](a, b N) Order {
	switch {
	case a < b:
		return Less
	case a > b:
		return Greater
	default:
		return Same
	}
}

// Equal returns a == b, for values of any kinds.
func Equal(a, b Value) bool {
	order, err := Compare(a, b)
	if err != nil {
		return a == b
	}
	return order == Same
}
