package solve

import (
	"math/rand/v2"
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// A scramble does a leg's errand by trial and error. From a promising place it
// holds random keys for a while, and keeps a new place only if the player lives
// on well past it. That gets through fights and round corners where a search a
// tick at a time drowns in states that are all alike, or already doomed.
type scramble struct {
	*leg
	random *rand.Rand
	open   queue[*foothold]
	kept   map[spot]int
	trial  *world.State
	began  int // the tick
	keys   []world.Input
	unsafe []world.Input // does the errand, but may end badly
}

type foothold struct {
	stop
	memo
}

const (
	longestStride = 40 // ticks from one foothold to the next
	livesOnFor    = 25
	retryCost     = 4 * perTick
	sameSpotCost  = 8 * perTick
	dawdleCost    = perTick * 3 / 4 // of a tick; under perTick, so that running ahead still gains
)

func (l *leg) scramble(from *world.State) (inputs []world.Input, ok bool) {
	s := &scramble{
		leg: l, began: from.Ticks(), kept: map[spot]int{}, trial: new(world.State),
		random: rand.New(rand.NewPCG(uint64(from.Ticks()), uint64(l.patience))),
	}
	s.open.push(&foothold{stop{state: from}, l.first}, 0)
	const ticksPerState = 8 // a tick is that much cheaper than a state of a search
	for spare := 20; l.stalled < l.patience*ticksPerState && spare > 0 && l.meter.allows(len(s.open.heap)*2*l.stateSize); {
		f, priority := s.open.pop()
		if f.parent == nil {
			priority = max(priority, l.best)
		}
		s.open.push(f, priority+retryCost)
		isDone := s.stride(f)
		l.meter.states += len(s.keys)/ticksPerState + 1
		if isDone && isSafe(s.trial) {
			return l.shorten(from, append(f.path(), s.keys...)), true
		}
		if isDone && s.unsafe == nil {
			s.unsafe = append(f.path(), s.keys...)
		}
		if isDone {
			spare--
		}
	}
	return s.unsafe, s.unsafe != nil
}

// stride reports whether the keys that it tried do the errand.
func (s *scramble) stride(from *foothold) bool {
	s.trial.Set(from.state)
	s.keys = s.keys[:0]
	length, m := 5+s.random.IntN(longestStride-4), from.memo
	var input world.Input
	var next *foothold
	var priority int
	for tick, held := 1, 0; tick <= length+livesOnFor; tick, held = tick+1, held-1 {
		if held == 0 {
			input, held = s.pick(m), 1+s.random.IntN(1+s.random.IntN(longestStride))
		}
		health := s.trial.Count(world.Health)
		s.trial.Step(input)
		s.keys = append(s.keys, input)
		if j := s.judgeEvents(s.trial, &m); j != keep {
			s.stalled += tick
			return j == arrived
		}
		if cost := s.rate(s.trial, &m); tick == length {
			next, priority = &foothold{stop{state: s.trial.Clone(), parent: &from.stop}, m}, cost
		} else if tick > length && s.trial.Count(world.Health) < health {
			priority += s.priority(s.hitCost) / 2
		}
	}
	s.stalled += len(s.keys)
	if priority < s.best {
		s.best, s.stalled = priority, 0
	}
	body := next.state.Body().Box
	at := spot{x: body.X / world.PlayerSize, y: body.Y / world.PlayerSize, health: next.state.Count(world.Health), wounds: next.progress}
	s.kept[at]++
	next.inputs = slices.Clone(s.keys[:length])
	s.open.push(next, priority+sameSpotCost*s.kept[at]+dawdleCost*(next.state.Ticks()-s.began))
	return false
}

// pick leans towards the way that the route goes.
func (s *scramble) pick(m memo) world.Input {
	input := world.Input{Jump: s.random.IntN(4) == 0, Fire: s.shoots()}
	switch way, b := s.random.IntN(4), s.route.bearings[m.place]; {
	case way == 0:
	case way == 1 && b != nil:
		input.Left, input.Right = b.x < s.trial.Body().Box.X, b.x > s.trial.Body().Box.X
	default:
		input.Left, input.Right = way == 2, way != 2
	}
	return input
}
