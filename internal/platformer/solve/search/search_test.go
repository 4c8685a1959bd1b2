package search

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/gregor-lang/gregor/internal/platformer/solve/reach"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/testkit/randomgame"
	"github.com/gregor-lang/gregor/world"
)

func TestAKeySetKnowsWhatItHolds(t *testing.T) {
	var set keySet
	for round := range 2 {
		for i := range 5000 {
			if isNew := set.add([]byte(strconv.Itoa(i))); isNew != (round == 0) {
				t.Fatalf("in round %d, %d is new: %v", round, i, isNew)
			}
		}
	}
	if !set.has([]byte("4999")) || set.has([]byte("5000")) {
		t.Error("it has the wrong keys")
	}
}

func TestAQueueGivesTheLowestFirstAndThenTheNewest(t *testing.T) {
	var q queue[string]
	for _, word := range []string{"ccc", "a", "bb", "b", "aa"} {
		q.push(word, len(word))
	}
	var got []string
	for !q.isEmpty() {
		word, _ := q.pop()
		got = append(got, word)
	}
	if want := []string{"b", "a", "aa", "bb", "ccc"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// An exhaustive search proves nothing unless its moves can do all that any keys can.
// So whatever place some keys take the player to, one of the moves must too.
func TestTheMovesLeaveNothingOut(t *testing.T) {
	keys := everyInput()
	for seed := range uint64(20) {
		def := gametest.Compile(t, randomgame.Write(seed, randomgame.Mix{Scripts: seed%2 == 0}))
		g := reach.NewGame(def, world.New(def))
		controls, random := NewControls(g), rand.New(rand.NewPCG(seed, 0))
		s, trial := g.World.Start(0), new(world.State)
		for tick := 0; tick < 400 && s.Status() == world.Playing; tick++ {
			moves, wanted := controls.AppendMoves(nil, s), s.Clone()
			wanted.Step(keys[random.IntN(len(keys))])
			if !slices.ContainsFunc(moves, func(move world.Input) bool {
				trial.Set(s)
				trial.Step(move)
				return trial.Body().Box == wanted.Body().Box && trial.Body().VY == wanted.Body().VY
			}) {
				t.Fatalf("seed %d: no move takes %+v to %+v", seed, s.Body(), wanted.Body())
			}
			for move, n := moves[random.IntN(len(moves))], 1+random.IntN(4); n > 0; n-- {
				s.Step(move)
			}
		}
	}
}
