package absint

import (
	"math/rand/v2"
	"testing"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

func TestEveryResultIsInsideItsInterval(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func() (Interval, bytecode.Value) {
		scale := []int64{3, 50, bytecode.Limit}[random.IntN(3)]
		a, b := random.Int64N(2*scale+1)-scale, random.Int64N(2*scale+1)-scale
		return Exactly(a).Join(Exactly(b)), bytecode.Value(min(a, b) + random.Int64N(max(a-b, b-a)+1))
	}
	for range 5000 {
		for op := bytecode.Add; op <= bytecode.NotEqual; op++ {
			as, a := draw()
			bs, b := draw()
			if got := apply(op, as, bs); !got.Has(int64(op.Apply(a, b))) {
				t.Fatalf("%v of %v and %v is %v, which lacks that of %d and %d", op, as, bs, got, a, b)
			}
		}
	}
}

// A recorder is a game that knows nothing, and notes whether it is won.
type recorder struct{ isWon bool }

func (*recorder) Ask(Handler, bytecode.Instruction) Interval { return Any }
func (r *recorder) Do(_ Handler, e Effect)                   { r.isWon = r.isWon || e.Op == bytecode.Win }
func (*recorder) Spend(int) bool                             { return true }

// Each handler is run for three objects, until nothing grows.
func TestTheRangeOfAVariable(t *testing.T) {
	for _, c := range []struct {
		handler string
		want    Interval
		wins    bool
	}{
		{"n = 5", Interval{0, 5}, false},
		{"n += 1", Interval{0, Any.Hi}, false},
		{"n += 2  Hide (self)  IF (n > 6) { Win () }", Interval{0, 6}, false},
		{"Hide (self)  n -= 1  IF (n == -3) { Win () }", Interval{-3, 0}, true},
		{"n += 1  IF (MONEY > 0) { Hide (self) }", Interval{0, Any.Hi}, false},
		{"IF (MONEY > 0) { n += 1  Hide (self) }", Interval{0, 3}, false},
		{"REPEAT 2 { n += 1 }  Hide (self)", Interval{0, Any.Hi}, false},
		{"gain (2)  gain (3)  Hide (self)", Interval{0, 15}, false},
		{"IF (n > 0) { n = 9  Win () }", Interval{}, false},
		{"n = (n + 1) % 4", Interval{0, 3}, false},
		{"n = n * 2 + 1", Interval{0, Any.Hi}, false},
	} {
		def := gametest.Compile(t, `Game g: { edition: 2 }  Var n = 0  Action gain (by: Number) { n += by }
			Zone z: { symbol: "z"  ON touch { `+c.handler+` } }  Level one { Map: { rows: ["@z"] } }`)
		store, game := NewStore(func(Slot) Interval { return Interval{} }), new(recorder)
		in := NewInterpreter(NewProgram(def.Program), store, game)
		for before := -1; before != store.Changes(); {
			before = store.Changes()
			for object := range int32(3) {
				in.Run(Handler{Object: object, Routine: def.Levels[0].Objects[0].Subtype.Script.Handlers[0].Routine, EndsIfHides: true})
			}
		}
		if got := store.Read(Slot{Scope: Global}).Clamp(Any); got != c.want || game.isWon != c.wins {
			t.Errorf("%s: %v and wins %v, want %v and %v", c.handler, got, game.isWon, c.want, c.wins)
		}
	}
}
