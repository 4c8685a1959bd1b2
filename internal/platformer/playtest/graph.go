package playtest

import (
	"hash/maphash"
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// A graph is every state that can be reached from one, and the ticks between them.
// With it, a trap is a question in temporal logic, answered as a model checker
// would, by two fixed points:
//
//   - A state can win if one that follows it can. This is the least such set: begin
//     with the wins, and work backwards.
//   - A state can live on if one that follows it, without a death, can. This is the
//     greatest such set: begin with all, and drop those that have none left.
//
// A trap is a state that can live on and cannot win.
type graph struct {
	nodes []node
	edges []edge // each node's in turn
}

type node struct {
	parent, firstEdge int32
	input             world.Input // from the parent
	cell              int32       // an index into the builder's cells; none if the player is not steady
	isWin             bool
}

type edge struct {
	to    int32
	cause int16 // an index into the builder's causes; none if the tick was an ordinary one
	input uint8 // an index into its inputs
	kind  edgeKind
}

const none = -1

type edgeKind uint8

const (
	byLiving edgeKind = iota
	byDeath
	byThinking // a tick with no turn, in a maze: to do that for ever is not to be stuck
)

func (g *graph) edgesOf(n int32) []edge {
	if int(n) == len(g.nodes)-1 {
		return g.edges[g.nodes[n].firstEdge:]
	}
	return g.edges[g.nodes[n].firstEdge:g.nodes[n+1].firstEdge]
}

func (g *graph) runTo(n int32) (inputs []world.Input) {
	for ; n > 0; n = g.nodes[n].parent {
		inputs = append(inputs, g.nodes[n].input)
	}
	slices.Reverse(inputs)
	return inputs
}

// A builder makes a graph breadth first, so the run to each node is a shortest one.
type builder struct {
	*tester
	graph
	oneLife bool // a death ends a run, and leaving the level counts as a win

	numbers map[[2]uint64]int32 // of the nodes, by a 128-bit hash of their keys
	seeds   [2]maphash.Seed     // new in each process, so that no file can be made to collide
	open    []*world.State      // of the nodes that have no edges yet, in order
	bytes   int                 // that one of those takes
	cells   numbering[cell]
	causes  numbering[cause]
	inputs  numbering[world.Input]
	key     []byte
}

// A numbering gives each new value the next number.
type numbering[T comparable] struct {
	values  []T
	numbers map[T]int32
}

func (n *numbering[T]) of(value T) int32 {
	number, ok := n.numbers[value]
	if !ok {
		if n.numbers == nil {
			n.numbers = map[T]int32{}
		}
		number = int32(len(n.values))
		n.values, n.numbers[value] = append(n.values, value), number
	}
	return number
}

// build reports whether it got to every state within some work, and the memory.
func (b *builder) build(from *world.State, work int) bool {
	const bytesPerNode, mostCauses = 130, 1 << 14
	b.numbers, b.seeds = map[[2]uint64]int32{}, [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}
	b.add(from, node{})
	controls, until := b.solver.Controls(), b.work+work
	child := from.Clone()
	var moves []world.Input
	for n := int32(0); int(n) < len(b.nodes); n++ {
		bytes := bytesPerNode*len(b.nodes) + b.bytes*len(b.open)
		if b.work > until || b.hasStopped || bytes > b.memory()/2 || len(b.causes.values) > mostCauses {
			return false
		}
		s := b.open[0]
		b.open, b.nodes[n].firstEdge = b.open[1:], int32(len(b.edges))
		if s == nil {
			continue
		}
		// The keys that are already held come first, so that a run to a node is easy to read.
		moves = controls.AppendMoves(moves[:0], s)
		if i := slices.Index(moves, b.nodes[n].input); i > 0 {
			moves[0], moves[i] = moves[i], moves[0]
		}
		for _, input := range moves {
			child.Set(s)
			b.link(n, child, input)
		}
		b.release(s)
	}
	return true
}

func (b *builder) link(from int32, s *world.State, input world.Input) {
	deaths, isMaze := s.Deaths(), s.Level().Maze != nil
	b.step(s, input)
	b.work += len(b.key) / 64 // a large state is dear to copy
	isDeath := s.Deaths() > deaths
	if s.Status() == world.Lost || isDeath && b.oneLife {
		return
	}
	e := edge{cause: none, input: uint8(b.inputs.of(input))}
	if isDeath {
		e.kind = byDeath
	} else if isMaze && input == (world.Input{}) {
		e.kind = byThinking
	}
	if c, ok := b.causeIn(s); ok {
		e.cause = int16(b.causes.of(c))
	}
	e.to = b.add(s, node{parent: from, input: input, isWin: b.isWin(s) || b.oneLife && happened(s, world.Arrived)})
	b.edges = append(b.edges, e)
}

func (b *builder) add(s *world.State, n node) int32 {
	if b.oneLife {
		b.key = s.AppendLifeKey(b.key[:0])
	} else {
		b.key = s.AppendKey(b.key[:0])
	}
	hash := [2]uint64{maphash.Bytes(b.seeds[0], b.key), maphash.Bytes(b.seeds[1], b.key)}
	if number, isOld := b.numbers[hash]; isOld {
		return number
	}
	n.cell = none
	if body := s.Body(); isSteady(&body) || s.Level().Maze != nil {
		n.cell = b.cells.of(cellOf(s))
	}
	var toExpand *world.State
	if !n.isWin {
		toExpand = b.copyOf(s)
	}
	b.numbers[hash], b.bytes = int32(len(b.nodes)), max(b.bytes, stateSize(b.key))
	b.nodes, b.open = append(b.nodes, n), append(b.open, toExpand)
	return int32(len(b.nodes) - 1)
}

// fixedPoints says of each node whether it can win, and whether it can live on.
func (g *graph) fixedPoints() (canWin, canLive []bool) {
	first, sources := g.reversed()
	canWin, canLive = make([]bool, len(g.nodes)), make([]bool, len(g.nodes))
	ways := make([]int32, len(g.nodes)) // to live on, that are not yet ruled out
	var winners, doomed []int32
	for n := range int32(len(g.nodes)) {
		for _, e := range g.edgesOf(n) {
			if e.kind == byLiving {
				ways[n]++
			}
		}
		canWin[n], canLive[n] = g.nodes[n].isWin, ways[n] > 0
		if canWin[n] {
			winners = append(winners, n)
		}
		if !canLive[n] {
			doomed = append(doomed, n)
		}
	}
	for i := 0; i < len(winners); i++ {
		for _, e := range sources[first[winners[i]]:first[winners[i]+1]] {
			if !canWin[e.to] {
				canWin[e.to], winners = true, append(winners, e.to)
			}
		}
	}
	for i := 0; i < len(doomed); i++ {
		for _, e := range sources[first[doomed[i]]:first[doomed[i]+1]] {
			if e.kind != byLiving {
				continue
			}
			ways[e.to]--
			if ways[e.to] == 0 {
				canLive[e.to], doomed = false, append(doomed, e.to)
			}
		}
	}
	return canWin, canLive
}

// reversed returns the edges turned round, with each node's from first[n] to first[n+1].
func (g *graph) reversed() (first []int32, edges []edge) {
	first, edges = make([]int32, len(g.nodes)+2), make([]edge, len(g.edges))
	for _, e := range g.edges {
		first[e.to+2]++
	}
	for n := 2; n < len(first); n++ {
		first[n] += first[n-1]
	}
	for n := range int32(len(g.nodes)) {
		for _, e := range g.edgesOf(n) {
			to := e.to
			e.to = n
			edges[first[to+1]] = e
			first[to+1]++
		}
	}
	return first, edges
}
