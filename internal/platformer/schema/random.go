package schema

import (
	"math/rand/v2"
	"strconv"
)

// A Range is the numbers from Min to Max, in thousandths for a decimal.
type Range struct {
	Min, Max int64
}

// draw favours round numbers, as authors do. They make edges line up, which is
// where rules go wrong.
func (r Range) draw(random *rand.Rand) int64 {
	n := r.Min + random.Int64N(r.Max-r.Min+1)
	if round := n / 50 * 50; random.IntN(4) > 0 && r.Min <= round && round <= r.Max && r.Max-r.Min >= 100 {
		return round
	}
	return n
}

// Random writes a typical value of the field, as an author would. Tests make
// random games with it, so that a new property is tested as soon as it is in
// the table. It reports false for a value that names something else, and for
// one that the rules never read.
func (f Field) Random(random *rand.Rand) (text string, ok bool) {
	switch words := f.Value.Words(); {
	case words != nil:
		return words[random.IntN(len(words))], true
	case f.Typical == Range{}:
		return "", false
	case f.Value.IsDecimal():
		return formatDecimal(f.Typical.draw(random)), true
	case f.Value == Point || f.Value == Extent || f.Value == Push:
		return f.randomPair(random), true
	case f.Value == Path:
		return f.randomPath(random), true
	}
	return strconv.FormatInt(f.Typical.draw(random), 10), true
}

func (f Field) randomPair(random *rand.Rand) string {
	return "(" + strconv.FormatInt(f.Typical.draw(random), 10) + ", " + strconv.FormatInt(f.Typical.draw(random), 10) + ")"
}

// randomPath favours straight lines, and sometimes closes the loop.
func (f Field) randomPath(random *rand.Rand) string {
	distance := f.Typical.draw(random)
	if distance == 0 {
		distance = f.Typical.Max
	}
	straight := strconv.FormatInt(distance, 10)
	return [...]string{
		"[(" + straight + ", 0)]",
		"[(0, " + straight + ")]",
		"[(" + straight + ", 0), " + f.randomPair(random) + "]",
		"[(0, " + straight + "), " + f.randomPair(random) + ", (0, 0)]",
	}[random.IntN(4)]
}
