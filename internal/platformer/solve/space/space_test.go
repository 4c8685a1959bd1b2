package space

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gregor-lang/gregor/internal/platformer/solve/budget"
	"github.com/gregor-lang/gregor/world"
)

var classic = Motion{Speed: 10 * world.Unit, Jump: Launch{Speed: world.JumpSpeed}, Gravity: world.Gravity, IsFixed: true}

func TestTheCellsAreExactlyTheFreeSpace(t *testing.T) {
	random, bounds := rand.New(rand.NewPCG(1, 2)), Area{Span{0, 29}, Span{0, 29}}
	span := func() Span {
		from := world.Length(random.IntN(34) - 2)
		return Span{from, from + world.Length(random.IntN(8))}
	}
	for range 100 {
		var pieces []Piece
		for range 12 {
			pieces = append(pieces, Piece{Area: Area{span(), span()}}, Piece{Area: Area{span(), At(span().From)}, Role: OneWay})
		}
		m := NewMap(bounds, classic, pieces, budget.New(t.Context(), 0, 1<<20))
		for i := range world.Length(900) {
			at := world.Point{X: i % 30, Y: i / 30}
			isSolid := slices.ContainsFunc(pieces, func(p Piece) bool { return p.Role == Solid && p.X.Has(at.X) && p.Y.Has(at.Y) })
			if m.IsFree(at) == isSolid {
				t.Fatalf("%v is free: %v, among %v", at, !isSolid, pieces)
			}
		}
	}
}

func TestAnArcAddsUpItsJumps(t *testing.T) {
	for _, c := range []struct {
		airJumps          int
		dash, peak, reach world.Length
	}{{0, 0, 300, 500}, {1, 0, 600, 990}, {0, 200, 300, 790}} {
		m := classic
		m.AirJumps, m.Dash = c.airJumps, c.dash*world.Unit
		arc := newArc(m, m.Jump)
		if peak, reach := arc.Peak()/world.Unit, arc.Range(0)/world.Unit; peak != c.peak || reach != c.reach {
			t.Errorf("%+v: it rises %d and goes %d", c, peak, reach)
		}
	}
}

// A large map is flooded in one search, and a small one flight by flight.
func TestAFloodStopsAtTheFirstGapThatIsTooWide(t *testing.T) {
	for _, count := range []int{10, 2 * fewFootholds} {
		var pieces []Piece
		x := world.Length(0)
		for i := range count {
			pieces = append(pieces, Piece{Area: Area{At(x), At(0)}, Role: Support, Push: classic.Jump, IsFirm: true})
			x += 500 * world.Unit
			if i == count-3 {
				x++
			}
		}
		meter := budget.New(t.Context(), 0, 1<<24)
		m := NewMap(Area{Span{0, x}, Span{-world.PlayerSize, Far}}, classic, pieces, meter)
		flood := m.NewFlood()
		flood.Add(m.Enter(Start{}, meter))
		m.Spread(&flood, meter)
		misses := m.Misses(flood.Reached, &flood, meter)
		if len(flood.Reached) != count-2 || misses[0].Short != 1 {
			t.Errorf("%d of %d are reached, and the misses are %v", len(flood.Reached), count, misses)
		}
	}
}
