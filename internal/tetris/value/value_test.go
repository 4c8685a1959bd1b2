package value_test

import (
	"math"
	"math/big"
	"testing"

	"github.com/gregor-lang/gregor/internal/tetris/value"
)

func TestIntegersAreExactOrAnError(t *testing.T) {
	edges := []int64{0, 1, -1, 2, -7, 1 << 32, -1 << 31, 3037000500, math.MaxInt64, math.MinInt64}
	for name, operator := range map[string]struct {
		ours  func(a, b value.Value) (value.Value, error)
		exact func(z, a, b *big.Int) *big.Int
	}{"+": {value.Add, (*big.Int).Add}, "-": {value.Subtract, (*big.Int).Sub}, "*": {value.Multiply, (*big.Int).Mul}} {
		for _, a := range edges {
			for _, b := range edges {
				got, err := operator.ours(value.OfInt(a), value.OfInt(b))
				want := operator.exact(new(big.Int), big.NewInt(a), big.NewInt(b))
				if (err == nil) != want.IsInt64() || err == nil && got.Int() != want.Int64() {
					t.Errorf("%d %s %d is %v, %v", a, name, b, got, err)
				}
			}
		}
	}
}

func TestARemainderTakesTheDivisorsSign(t *testing.T) {
	for _, test := range [][3]int64{{-7, 3, 2}, {7, -3, -2}, {-6, 3, 0}, {math.MinInt64, -1, 0}} {
		if got, err := value.Modulo(value.OfInt(test[0]), value.OfInt(test[1])); err != nil || got != value.OfInt(test[2]) {
			t.Errorf("%d %% %d is %v, %v", test[0], test[1], got, err)
		}
	}
}

func TestAnIntegerIsComparedWithAFloatExactly(t *testing.T) {
	if !value.Equal(value.OfInt(1<<53), value.OfFloat(1<<53)) || value.Equal(value.OfInt(1<<53+1), value.OfFloat(1<<53)) {
		t.Error("the integer was rounded")
	}
}

func TestFloatsAreWrittenAsPythonDoes(t *testing.T) {
	for want, number := range map[string]float64{
		"6.0": 6, "0.0001": 1e-4, "1e-05": 1e-5, "1e+16": 1e16, "-0.0": math.Copysign(0, -1), "inf": math.Inf(1), "nan": math.NaN(),
	} {
		if got := value.OfFloat(number).String(); got != want {
			t.Errorf("%s is written %s", want, got)
		}
	}
}
