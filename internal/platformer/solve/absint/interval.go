// Package absint finds out what a game's scripts could ever do, without running
// them. The method is abstract interpretation, over the domain of intervals.
//
// The real machine runs a routine on values. This one runs it on intervals, each
// of which stands for every value between its ends. Take
//
//	IF (keys > 0) { Hide (self) }
//
// If keys is in [0, 0], the test is in [0, 0] too and the lock is never hidden. If
// keys is in [0, 2], the test is in [0, 1], and both branches are followed. Where
// branches meet, their intervals are joined. A loop is followed until nothing
// grows, and an end that keeps growing is widened to the limit, so that it stops.
//
// Within a routine (interpret.go) the analysis is flow-sensitive: a local has an
// interval at each instruction. Handlers run in any order, though, so a variable
// that outlives one has a single interval for the whole game (store.go). The caller
// runs every handler that it thinks can start, again and again, until none of those
// grows: a fixed point. Every value of every real run is then inside them.
package absint

import "github.com/gregor-lang/gregor/internal/platformer/bytecode"

// An Interval is every whole number from Lo to Hi.
type Interval struct {
	Lo, Hi int64
}

// Unbounded is past any count that a game can get to, and safe to add up.
const Unbounded = 1 << 61

var (
	// Any holds every value of a script.
	Any = Interval{-bytecode.Limit, bytecode.Limit}
	// Maybe is a truth that may be either.
	Maybe = Interval{0, 1}
)

// Exactly returns the interval of one number.
func Exactly(n int64) Interval { return Interval{n, n} }

// Join returns the smallest interval that holds both.
func (a Interval) Join(b Interval) Interval { return Interval{min(a.Lo, b.Lo), max(a.Hi, b.Hi)} }

// Clamp returns what the numbers become when they are kept within limits.
func (a Interval) Clamp(limits Interval) Interval {
	return Interval{min(max(a.Lo, limits.Lo), limits.Hi), min(max(a.Hi, limits.Lo), limits.Hi)}
}

// Has reports whether the interval holds a number.
func (a Interval) Has(n int64) bool { return a.Lo <= n && n <= a.Hi }

// MayBeTrue reports whether it holds any number but 0.
func (a Interval) MayBeTrue() bool { return a != Interval{} }

// widen is Join, but an end that moves goes all the way to a limit.
func (a Interval) widen(b Interval, limit int64) Interval {
	if b.Lo < a.Lo {
		a.Lo = min(b.Lo, -limit)
	}
	if b.Hi > a.Hi {
		a.Hi = max(b.Hi, limit)
	}
	return a
}

func (a Interval) negated() Interval { return Interval{-a.Hi, -a.Lo} }

func (a Interval) plus(b Interval) Interval {
	return Interval{a.Lo + b.Lo, a.Hi + b.Hi}.Clamp(Interval{-Unbounded, Unbounded})
}

// Truth returns the interval of a truth that may be false, true or both.
func Truth(mayBeFalse, mayBeTrue bool) Interval {
	return Interval{int64(bytecode.Bool(!mayBeFalse)), int64(bytecode.Bool(mayBeTrue))}
}

// apply is [bytecode.Op.Apply] for every pair of values from two intervals.
func apply(op bytecode.Op, a, b Interval) Interval {
	at := func(x, y int64) Interval { return Exactly(int64(op.Apply(bytecode.Value(x), bytecode.Value(y)))) }
	isDisjoint, size := a.Hi < b.Lo || b.Hi < a.Lo, max(-a.Lo, a.Hi)
	switch {
	case a.Lo == a.Hi && b.Lo == b.Hi:
		return at(a.Lo, b.Lo)
	case op == bytecode.Equal:
		return Truth(true, !isDisjoint)
	case op == bytecode.NotEqual:
		return Truth(!isDisjoint, true)
	case op == bytecode.Remainder:
		most := max(-b.Lo, b.Hi, 1) - 1
		return a.Join(Exactly(0)).Clamp(Interval{-most, most})
	case op == bytecode.Divide && b.Has(0):
		return Interval{-size, size}
	}
	// Each of the rest only rises or only falls with an operand, while the other is
	// held. So its extremes are at the corners.
	return at(a.Lo, b.Lo).Join(at(a.Lo, b.Hi)).Join(at(a.Hi, b.Lo)).Join(at(a.Hi, b.Hi))
}
