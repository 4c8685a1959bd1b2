package wdl

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// randomGame has every sort of condition, effect and text, on a few things.
func randomGame(random *rand.Rand) string {
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	room := func() string { return pick("a", "b", "c", "d") }
	item := func() string { return pick("p", "q", "r", "s") }
	some := func(most int, one func() string) string {
		parts := make([]string, random.IntN(most+1))
		for i := range parts {
			parts[i] = one()
		}
		return strings.Join(parts, ", ")
	}
	fact := func() string {
		return fmt.Sprintf("{id: %s, attribute: %s, value: %s}", item(), pick("lit", "in inventory"), pick("yes", "yes", "no"))
	}
	action := func() string {
		return fmt.Sprintf("{action: %s, %s conditions: [%s], effects: [%s]}",
			pick("TAKE", "TAKE", "TAKE", "DROP", "EAT", "DRINK", "PUSH", "PULL", "USE", "PUT, on: "+item()),
			pick("", "", "text_success: y, text_fail: n,"), pick("", "", fact()), some(1, fact))
	}
	text := "GAME: {start: a, end: e}\nROOMS:\n- {id: e}\n"
	for _, way := range []string{"ab", "bc", "cd", "de"} {
		text += fmt.Sprintf("- {id: %c, connections: [{to: %s, direction: %s, conditions: [%s], effects: [%s]}, {to: %c, direction: up, conditions: [%s]}]}\n",
			way[0], room(), pick("down", "down", "down", "up"), some(1, fact), pick("", "", "", fact()), way[1], some(1, fact))
	}
	text += "ITEMS:\n"
	for _, id := range []string{"p", "q", "r", pick("s", "s", "p")} {
		text += fmt.Sprintf("- {id: %s, in: %s, state: lit, value: no, actions: [%s]}\n", id, pick("a", "a", room(), "npc"), some(4, action))
	}
	return text
}

// tryEverything is the plain model: every command in every state. It returns
// the fewest that win, or 0, and the rooms and items that were ever at hand.
func tryEverything(def *adventure.Definition) (fewest int, reached map[string]bool) {
	var moves []func(*adventure.State)
	for _, direction := range adventure.Directions {
		moves = append(moves, func(s *adventure.State) { s.Go(direction) })
	}
	for action := range def.Actions() {
		for _, second := range append([]*adventure.Stack{nil}, def.Stacks...) {
			if second == nil || action.Verb == adventure.Use || action.Verb == adventure.Put {
				moves = append(moves, func(s *adventure.State) {
					s.Execute(adventure.Command{Word: action.Word, First: action.Item.Stack, Second: second})
				})
			}
		}
	}
	state, seen, reached := def.Begin(), map[string]bool{}, map[string]bool{}
	for depth, layer := 0, [][]adventure.Value{def.Initial}; layer != nil; depth++ {
		var next [][]adventure.Value
		for _, values := range layer {
			for variable, value := range values {
				state.Set(adventure.Variable(variable), value)
			}
			reached[state.Room().ID] = true
			for _, stack := range def.Stacks {
				reached[stack.ID] = reached[stack.ID] || state.ReachesAny(stack)
			}
			if state.Room() == def.End {
				if fewest == 0 {
					fewest = depth
				}
				continue
			}
			next = append(next, successors(state, len(values), moves, seen)...)
		}
		layer = next
	}
	return fewest, reached
}

func successors(state *adventure.State, size int, moves []func(*adventure.State), seen map[string]bool) (all [][]adventure.Value) {
	before := state.Now()
	for _, move := range moves {
		move(state)
		if state.Now() == before {
			continue
		}
		values, key := make([]adventure.Value, size), make([]byte, size)
		for i := range values {
			values[i] = state.Get(adventure.Variable(i))
			key[i] = byte(values[i])
		}
		if !seen[string(key)] {
			seen[string(key)], all = true, append(all, values)
		}
		state.Rewind(before)
	}
	return all
}

func TestTheSolverAgreesWithTryingEverything(t *testing.T) {
	verdicts := map[game.Verdict]int{}
	for seed := range uint64(1500) {
		text := randomGame(rand.New(rand.NewPCG(seed, 0)))
		loaded := mustLoad(t, text)
		fewest, reached := tryEverything(loaded.def)
		got := loaded.Solve(t.Context(), game.SolveOptions{All: true})
		verdicts[got.Verdict]++
		if len(got.Inputs) != fewest || (got.Verdict == game.Unwinnable) != (fewest == 0) {
			t.Fatalf("%s by %v, want %d commands, in\n%s", got.Verdict, got.Inputs, fewest, text)
		}
		for name, isReached := range reached {
			isListed := slices.ContainsFunc(got.Unreachable, func(u game.Unreachable) bool { return u.Name == name })
			if stack := loaded.def.Named[name]; isListed == isReached && (stack == nil || len(stack.Items) == 1) {
				t.Fatalf("%s is reached: %v, but the list is %v, in\n%s", name, isReached, got.Unreachable, text)
			}
		}
	}
	if verdicts[game.Winnable] < 100 || verdicts[game.Unwinnable] < 100 {
		t.Errorf("the games are too alike: %v", verdicts)
	}
}

func TestThingsThatNeedNeverBeDroppedCostNoStates(t *testing.T) {
	got := mustLoad(t, corridor(60)).Solve(t.Context(), game.SolveOptions{Memory: 4 << 20})
	if len(got.Inputs) != 2*59 || got.Remark != "" {
		t.Errorf("%s in %v: %s", got.Verdict, got.Rank, got.Remark)
	}
}

func TestTooManyStatesGiveAWinWithARemark(t *testing.T) {
	var conditions, items string
	for i := range 30 {
		conditions += fmt.Sprintf("{type: INVENTORY, item_id: gem %d},", i)
		items += fmt.Sprintf("{id: gem %d, in: a, actions: [action: TAKE]},", i)
	}
	text := fmt.Sprintf("GAME: {start: a, end: b}\nROOMS: [{id: b}, {id: a, connections: [{to: b, direction: up, conditions: [%s]}]}]\nITEMS: [%s]", conditions, items)
	got := mustLoad(t, text).Solve(t.Context(), game.SolveOptions{Memory: 4 << 20})
	if len(got.Inputs) != 31 || !strings.Contains(got.Remark, "shorter") {
		t.Errorf("%s in %v: %s", got.Verdict, got.Rank, got.Remark)
	}
}
