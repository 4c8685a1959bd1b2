package walkthrough

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// A graph holds the states of a slice and the moves between them, found breadth
// first. A state has the player in a [region], and a move is made in one room of it.
type graph struct {
	*slice
	state    *adventure.State
	regions  *regionFinder
	commands []graphCommand
	progress func(string)
	memory   int

	vertices []vertex
	index    map[string]int32
	edges    []edge // in the order of their sources
	expanded int    // the vertices before this one have all their edges
	key      []byte
}

type graphCommand struct {
	adventure.Command

	// A plain DROP can be undone on the spot. So it matters only in which region
	// the thing is left, and whether beside a partner that it can be used with.
	isPlainDrop bool
	partners    []*adventure.Stack
}

type vertex struct {
	key     string
	arrival int32 // the edge that first led here
	wins    bool  // by one move
}

// An edge's move is the index of a direction or, after those, of a command.
type edge struct{ from, to, room, move int32 }

const bytesPerVertex, bytesPerEdge = 130, 32

func newGraph(part *slice, withNeedlessDrops bool, options game.SolveOptions) *graph {
	g := &graph{
		slice: part, state: part.def.Begin(), regions: newRegionFinder(part.def), index: map[string]int32{},
		progress: options.Progress, memory: cmp.Or(options.Memory, game.DefaultSolveMemory) / 2,
	}
	for _, stack := range part.stacks {
		for _, verb := range part.verbs[stack] {
			c := graphCommand{isPlainDrop: verb == adventure.Drop && part.isPlainlyDropped(stack)}
			if c.isPlainDrop && part.isHindrance[stack] {
				c.partners = part.partnersOf(stack)
			} else if c.isPlainDrop && !withNeedlessDrops {
				continue
			}
			for _, c.Command = range part.commandsOn(stack, verb) {
				g.commands = append(g.commands, c)
			}
		}
	}
	return g
}

// explore reports whether it has found every state.
func (g *graph) explore(ctx context.Context) bool {
	g.vertexOfState()
	for ; g.expanded < len(g.vertices); g.expanded++ {
		if g.memory < g.regions.size || ctx.Err() != nil {
			return false
		}
		if g.progress != nil && g.expanded%(1<<14) == 0 {
			g.progress(fmt.Sprintf("looking for traps in %d states", len(g.vertices)))
		}
		g.expand(int32(g.expanded))
	}
	return true
}

func (g *graph) expand(from int32) {
	restore(g.state, g.variables, g.vertices[from].key)
	rooms := g.regions.around(g.state)
	for i, room := range rooms {
		g.state.Set(adventure.PlayerRoom, room.Number)
		for _, exit := range room.Exits {
			if isWalk := g.regions.lasting[exit] && rooms.has(exit.To); !isWalk {
				g.try(from, slices.Index(adventure.Directions, exit.Direction))
			}
		}
		for number, c := range g.commands {
			if i == 0 || g.dependsOnRoom(c) {
				g.try(from, len(adventure.Directions)+number)
			}
		}
	}
}

// dependsOnRoom reports whether a command might do here what it cannot in the region's first room.
func (g *graph) dependsOnRoom(c graphCommand) bool {
	switch {
	case c.isPlainDrop:
		return slices.ContainsFunc(c.partners, g.liesHere)
	case c.Second == c.First, c.Word == string(adventure.Drop), len(c.First.Items) > 1:
		return true
	}
	return g.liesHere(c.First) || c.Second != nil && g.liesHere(c.Second)
}

func (g *graph) liesHere(stack *adventure.Stack) bool {
	for _, item := range stack.Items {
		if g.state.Get(item.Place) == g.state.Get(adventure.PlayerRoom) {
			return true
		}
	}
	return false
}

// try adds the edge for one move, if it changes anything.
func (g *graph) try(from int32, number int) {
	before, room, m := g.state.Now(), g.state.Room(), g.moveNumbered(number)
	_, worked := m.play(g.state)
	switch {
	case !worked:
	case m.direction != "" && g.state.Room() == g.def.End:
		g.vertices[from].wins = true
	case g.state.Now() != before:
		if to := g.vertexOfState(); to != from {
			g.edges = append(g.edges, edge{from, to, int32(room.Number), int32(number)})
			g.memory -= bytesPerEdge
		}
	}
	g.state.Rewind(before)
}

// moveNumbered also finds a second item for a command that takes any. It must be
// none that another action of the stack names, since those are commands of their own.
func (g *graph) moveNumbered(number int) move {
	if number < len(adventure.Directions) {
		return move{direction: adventure.Directions[number]}
	}
	command := g.commands[number-len(adventure.Directions)].Command
	if stack := command.First; command.Second == stack && g.state.ReachesAny(stack) {
		actions := actionsOf(stack, adventure.VerbCalled(command.Word))
		for _, other := range g.def.Stacks {
			isNamed := func(action *adventure.Action) bool { return action.On == other.Name }
			if other != stack && g.state.ReachesAny(other) && !slices.ContainsFunc(actions, isNamed) {
				command.Second = other
				break
			}
		}
	}
	return move{command: command}
}

func appendValues(key []byte, state *adventure.State, variables []adventure.Variable) []byte {
	for _, variable := range variables {
		key = binary.AppendVarint(key, int64(state.Get(variable)))
	}
	return key
}

// keyOf puts the first room of the region for the player's, which is the first variable.
func (g *graph) keyOf(state *adventure.State) []byte {
	g.key = binary.AppendVarint(g.key[:0], int64(g.regions.around(state)[0].Number))
	g.key = appendValues(g.key, state, g.variables[1:])
	return g.key
}

// vertexOfState takes a new state to have come by the edge that is added next.
func (g *graph) vertexOfState() int32 {
	at, isKnown := g.index[string(g.keyOf(g.state))]
	if !isKnown {
		key := string(g.key)
		at = int32(len(g.vertices))
		g.index[key] = at
		g.vertices = append(g.vertices, vertex{key: key, arrival: int32(len(g.edges))})
		g.memory -= bytesPerVertex + len(key)
	}
	return at
}

// leadingTo returns which vertices have a path to one of some goals.
func (g *graph) leadingTo(isGoal func(v int) bool) []bool {
	// The edges into each vertex are a linked list, by their numbers plus one.
	lastInto, previous := make([]int32, len(g.vertices)), make([]int32, len(g.edges))
	for i, e := range g.edges {
		previous[i], lastInto[e.to] = lastInto[e.to], int32(i+1)
	}
	leads := make([]bool, len(g.vertices))
	var queue []int32
	for v := range g.vertices {
		if isGoal(v) {
			leads[v], queue = true, append(queue, int32(v))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for link := lastInto[queue[0]]; link != 0; link = previous[link-1] {
			if from := g.edges[link-1].from; !leads[from] {
				leads[from], queue = true, append(queue, from)
			}
		}
	}
	return leads
}
