package solve

import (
	"crypto/sha256"
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// A search steps the real game, a tick at a time, in the order that its guide
// prefers. It never looks at one state twice, so if it ends, it has seen all
// that the guide kept and told apart.
//
// To save memory it keeps only a few states whole, and replays to the others.
type search struct {
	guide
	meter *meter
	nodes []node
	seen  map[fingerprint]struct{}
	open  queue[int32]
	goals []int32

	spacing   int32 // ticks from one whole state to the next
	stateSize int
	bytes     int

	current   *world.State
	currentAt int32
	child     *world.State
	key       []byte
}

// A guide gives a search its purpose.
type guide interface {
	// inputs lists what to try from a state that is being expanded.
	inputs(*world.State, memo) []world.Input
	// appendKey appends what makes a state new.
	appendKey([]byte, *world.State) []byte
	// judge is given each new state, and its parent's memo to update.
	judge(*world.State, *memo) (judgement, int)
}

// A judgement comes with a priority, of which the lowest is expanded first.
type judgement uint8

const (
	keep judgement = iota
	drop
	arrived
)

// A memo is what a guide remembers along a path.
type memo struct {
	place, progress int32
	patience        uint8
}

type node struct {
	whole         *world.State // nil for most
	parent, depth int32
	memo
	input world.Input
}

// A fingerprint stands for a state's key. Nobody has ever found two keys with
// one fingerprint, even on purpose, in as many tries as a search can make.
type fingerprint [16]byte

const bytesPerNode = 160 // with its place in seen and in open, as those grow

func newSearch(from *world.State, g guide, p *puzzle) *search {
	s := &search{
		guide: g, meter: p.meter, seen: map[fingerprint]struct{}{},
		stateSize: p.stateSize, spacing: int32(min(8+p.stateSize/128, 256)),
		nodes: []node{{whole: from}}, current: from.Clone(), child: new(world.State),
	}
	s.isNew(from)
	s.open.push(0, 0)
	return s
}

func (s *search) isNew(state *world.State) bool {
	s.key = s.appendKey(s.key[:0], state)
	sum, before := sha256.Sum256(s.key), len(s.seen)
	s.seen[fingerprint(sum[:])] = struct{}{}
	return len(s.seen) > before
}

func (s *search) isExhausted() bool { return s.open.isEmpty() && len(s.goals) == 0 }

// next goes on to a goal, or until it has so many nodes, or so many bytes.
func (s *search) next(mostNodes, mostBytes int) (goal int32, ok bool) {
	for len(s.goals) == 0 {
		if s.open.isEmpty() || len(s.nodes) >= mostNodes || s.bytes >= mostBytes || !s.meter.allows(0) {
			return 0, false
		}
		at, _ := s.open.pop()
		s.expand(at)
	}
	goal, s.goals = s.goals[0], s.goals[1:]
	return goal, true
}

func (s *search) expand(at int32) {
	state := s.state(at)
	if n := &s.nodes[at]; n.depth%s.spacing == 0 && n.whole == nil {
		n.whole = state.Clone()
		s.bytes += s.stateSize + 4*len(s.key) // the key grows with the bullets
	}
	parent := s.nodes[at]
	for _, input := range s.inputs(state, parent.memo) {
		s.child.Set(state)
		s.child.Step(input)
		n := node{parent: at, depth: parent.depth + 1, memo: parent.memo, input: input}
		judgement, priority := s.judge(s.child, &n.memo)
		if judgement == drop || !s.isNew(s.child) {
			continue
		}
		if input != parent.input {
			priority++ // a steady hand makes a replay that can be read
		}
		if judgement == arrived {
			s.goals = append(s.goals, int32(len(s.nodes)))
		} else {
			s.open.push(int32(len(s.nodes)), priority)
		}
		s.nodes = append(s.nodes, n)
		s.bytes += bytesPerNode
		s.meter.states++
	}
}

// state returns a node's state, which the next call overwrites.
func (s *search) state(at int32) *world.State {
	switch n := &s.nodes[at]; {
	case at == s.currentAt:
	case n.whole != nil:
		s.current.Set(n.whole)
	default:
		s.state(n.parent).Step(n.input)
	}
	s.currentAt = at
	return s.current
}

func (s *search) path(to int32) []world.Input {
	var inputs []world.Input
	for ; to > 0; to = s.nodes[to].parent {
		inputs = append(inputs, s.nodes[to].input)
	}
	slices.Reverse(inputs)
	return inputs
}

// allMoves has the moves that do not fire, then those that do; and of each, those
// that do not jump, then those that do.
var allMoves = func() (moves [2][]world.Input) {
	for fire := range moves {
		for i := range 6 {
			moves[fire] = append(moves[fire], world.Input{Left: i%3 == 1, Right: i%3 == 2, Jump: i >= 3, Fire: fire == 1})
		}
	}
	return moves
}()

// moves lists the different things that can be done in a platform level.
func moves(s *world.State, fire bool) []world.Input {
	list := allMoves[0]
	if fire {
		list = allMoves[1]
	}
	if s.CanJump() {
		return list
	}
	return list[:3]
}

var turnInputs = [...]world.Input{
	world.Stay: {Wait: true}, world.Up: {Up: true}, world.Right: {Right: true}, world.Down: {Down: true}, world.Left: {Left: true},
}
