//go:build exercise

package exercises

import "slices"

// An nfa is a nondeterministic automaton. It starts in state 0.
type nfa struct {
	edges     []edge
	accepting int
}

// An edge is taken on any one of some characters, or freely if it has none.
type edge struct {
	from int
	on   string
	to   int
}

const digits = "0123456789"

// numberNFA is [ "-" ] digits [ "." digits ].
var numberNFA = nfa{
	edges: []edge{
		{0, "-", 1}, {0, "", 1},
		{1, digits, 2}, {2, "", 1},
		{2, ".", 3}, {2, "", 5},
		{3, digits, 4}, {4, "", 3}, {4, "", 5},
	},
	accepting: 5,
}

// closure returns some states and all that can be reached from them freely, sorted.
func (n nfa) closure(states []int) []int {
	for i := 0; i < len(states); i++ {
		for _, e := range n.edges {
			if e.from == states[i] && e.on == "" && !slices.Contains(states, e.to) {
				states = append(states, e.to)
			}
		}
	}
	slices.Sort(states)
	return slices.Compact(states)
}

// step returns every state that the automaton can be in after one more character.
func (n nfa) step(states []int, c byte) []int {
	var next []int
	for _, e := range n.edges {
		if slices.Contains(states, e.from) && slices.Contains([]byte(e.on), c) {
			next = append(next, e.to)
		}
	}
	return n.closure(next)
}

// A dfa is a deterministic automaton, as a table of its states. It starts in the first.
type dfa []dfaState

type dfaState struct {
	next        map[byte]int // a character that is not here is refused
	isAccepting bool
}

func (d dfa) accepts(text string) bool {
	state := 0
	for _, c := range []byte(text) {
		next, ok := d[state].next[c]
		if !ok {
			return false
		}
		state = next
	}
	return d[state].isAccepting
}

// determinise returns a dfa that accepts the same texts over an alphabet.
func (n nfa) determinise(alphabet string) dfa {
	return dfa{{}}
}
