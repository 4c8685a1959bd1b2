package walkthrough

import (
	"context"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// A search visits the states of an adventure by its real rules.
type search struct {
	*relevance
	state    *adventure.State
	memory   int
	progress func(string)

	// isGreedy goes on from the states in which most has changed. That soon
	// finds a way where breadth first runs out, but maybe not the shortest.
	isGreedy bool
	isDone   func() bool
	avoided  skippable // zero if the win may use anything

	nodes   []node
	seen    map[string]struct{}
	queues  [][]int32 // of nodes to visit, the last first; by the count of changes if isGreedy
	reached reach
	win     int32 // the node of the first, or 0
	key     []byte
}

// A node is a state, and the command that first led to it.
type node struct {
	key       string // the values of the relevant variables
	parent    int32
	direction adventure.Direction
	action    *adventure.Action
	second    *adventure.Stack
}

const bytesPerNode = 220 // with its share of the map, and of slices that have just grown

// run reports whether it ended by being done or by visiting every state, not
// for lack of time or memory.
func (s *search) run(ctx context.Context) bool {
	s.state, s.seen, s.reached = s.def.Begin(), map[string]struct{}{}, reach{}
	for variable, value := range s.def.Initial {
		s.reached[milestone{subject{variable: adventure.Variable(variable)}, value}] = true
	}
	s.notice(s.def.Start, nil)
	s.add(node{})
	for visited := 0; len(s.queues) > 0 && !s.isDone(); visited++ {
		if s.memory < 0 || ctx.Err() != nil {
			return false
		}
		if s.progress != nil && visited%(1<<14) == 0 {
			s.progress(fmt.Sprintf("%d states", len(s.nodes)))
		}
		last := len(s.queues) - 1
		if len(s.queues[last]) == 0 {
			s.queues = s.queues[:last]
			continue
		}
		next := s.queues[last][0]
		s.queues[last] = s.queues[last][1:]
		s.expand(next)
	}
	return true
}

func (s *search) expand(parent int32) {
	restore(s.state, s.variables, s.nodes[parent].key)
	before := s.state.Now()
	for _, direction := range adventure.Directions {
		exit, went := s.state.Go(direction)
		if went && !s.avoided.isUsed(s.state, adventure.Command{}) {
			n := node{parent: parent, direction: direction}
			s.notice(exit.To, exit.Effects)
			if exit.To != s.def.End {
				s.add(n)
			} else if s.win == 0 {
				s.win, s.nodes = int32(len(s.nodes)), append(s.nodes, n)
			}
		}
		s.state.Rewind(before)
	}
	hasSpare := s.carriesSpare()
	for _, action := range s.actions {
		if !s.state.ReachesAny(action.Item.Stack) || hasSpare && action.Verb == adventure.Take && s.spares[action.Item.Stack] {
			continue
		}
		n := node{parent: parent, action: action, second: s.secondFor(action)}
		outcome, done := s.state.Execute(n.command())
		if outcome == adventure.Done && !s.avoided.isUsed(s.state, n.command()) {
			s.notice(nil, done.Effects)
			s.noticeCarried(done.Item.Stack)
			s.add(n)
		}
		s.state.Rewind(before)
	}
}

// restore gives some variables the values in a key, and all others their first.
func restore(state *adventure.State, variables []adventure.Variable, key string) {
	state.Rewind(0)
	rest := []byte(key)
	for _, variable := range variables {
		value, size := binary.Varint(rest)
		state.Set(variable, adventure.Value(value))
		rest = rest[size:]
	}
}

func (n node) command() adventure.Command {
	return adventure.Command{Word: n.action.Word, First: n.action.Item.Stack, Second: n.second}
}

func (s *search) carriesSpare() bool {
	for stack, isSpare := range s.spares {
		if isSpare && slices.ContainsFunc(stack.Items, s.state.Carries) {
			return true
		}
	}
	return false
}

// secondFor chooses what to use an item on. Where anything will do, a thing
// that the action changes reads best.
func (s *search) secondFor(action *adventure.Action) *adventure.Stack {
	if action.On != "" || !action.NeedsSecond() {
		return s.def.Named[action.On]
	}
	suits := func(stack *adventure.Stack) bool {
		return stack != nil && stack != action.Item.Stack && stack != s.avoided.stack && s.state.ReachesAny(stack)
	}
	for _, effect := range action.Effects {
		if suits(effect.Subject) {
			return effect.Subject
		}
	}
	if at := slices.IndexFunc(s.def.Stacks, suits); at >= 0 {
		return s.def.Stacks[at]
	}
	return nil
}

func (s *search) add(n node) {
	s.key = s.key[:0]
	queue := 0
	for _, variable := range s.variables {
		value := s.state.Get(variable)
		s.key = binary.AppendVarint(s.key, int64(value))
		if s.isGreedy && variable != adventure.PlayerRoom && value != s.def.Initial[variable] {
			queue++
		}
	}
	if _, isSeen := s.seen[string(s.key)]; isSeen {
		return
	}
	n.key = string(s.key)
	s.seen[n.key] = struct{}{}
	s.memory -= bytesPerNode + len(n.key)
	for len(s.queues) <= queue {
		s.queues = append(s.queues, nil)
	}
	s.queues[queue] = append(s.queues[queue], int32(len(s.nodes)))
	s.nodes = append(s.nodes, n)
}

// notice records the milestones of entering a room, if any, and of some effects.
func (s *search) notice(room *adventure.Room, effects []adventure.Fact) {
	if room != nil && (len(s.nodes) == 0 || !s.reached[beingIn(room)]) {
		s.reached[beingIn(room)] = true
		for _, item := range room.Items {
			s.reached[finding(item.Stack)] = true
		}
	}
	for _, effect := range effects {
		if effect.Variable != adventure.InInventory {
			s.reached[milestoneOf(effect)] = true
		} else if effect.Subject != nil {
			s.noticeCarried(effect.Subject)
		}
	}
}

func (s *search) noticeCarried(stack *adventure.Stack) {
	if slices.ContainsFunc(stack.Items, s.state.Carries) {
		s.reached[milestone{carrying(stack), adventure.Yes}], s.reached[finding(stack)] = true, true
	}
}

// moves returns the way to the win.
func (s *search) moves() []move {
	var moves []move
	for at := s.win; at != 0; at = s.nodes[at].parent {
		if n := s.nodes[at]; n.action == nil {
			moves = append(moves, move{direction: n.direction})
		} else {
			moves = append(moves, move{command: n.command()})
		}
	}
	slices.Reverse(moves)
	return moves
}
