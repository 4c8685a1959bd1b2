package wdl

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

func playtest(tb testing.TB, loaded adventureGame, options game.SolveOptions, needs ...string) game.Playtest {
	tb.Helper()
	report, err := loaded.Playtest(tb.Context(), game.PlaytestOptions{SolveOptions: options, Needs: needs})
	if err != nil {
		tb.Fatal(err)
	}
	return report
}

func linesOf(inputs []game.Input) (lines []string) {
	for _, input := range inputs {
		lines = append(lines, input.Line)
	}
	return lines
}

func TestEatingTheKeyIsTheOnlyTrap(t *testing.T) {
	text := gametest.ReadFile(t, "testdata/softlock-eat-key.wdl")
	report := playtest(t, mustLoad(t, text), game.SolveOptions{})
	if len(report.Traps) != 1 || !report.TrapsRuledOut || report.Skips != nil {
		t.Fatalf("%+v", report)
	}
	trap, source := report.Traps[0], &diag.Source{Text: text}
	line := source.Slice(source.Line(trap.Diagnostic.Span.Start))
	if trap.Level != "kitchen" || !slices.Equal(linesOf(trap.Inputs), []string{"go east", "eat brass key"}) || !strings.Contains(line, "EAT") {
		t.Errorf("%+v, at %s", trap, line)
	}
}

const chute = `GAME: {start: top, end: out}
ROOMS:
- {id: top, connections: [{to: side, direction: east}, {to: pit, direction: down, conditions: [{type: INVENTORY, item_id: %s}]}]}
- {id: side, connections: [{to: top, direction: west}]}
- {id: pit, connections: [{to: out, direction: up, conditions: [{id: gate, attribute: open, value: yes}]}]}
- {id: out}
ITEMS:
- {id: gate, in: pit}
- {id: daisy, in: top, actions: [action: TAKE]}
- {id: rope, in: top, actions: [action: TAKE]}
- {id: key, in: top, actions: [action: DROP, action: TAKE, {action: USE, on: gate, effects: [{id: gate, attribute: open, value: yes}]}]}
`

func TestAOneWayConnectionIsATrapUnlessItAsksForWhatIsNeeded(t *testing.T) {
	for item, traps := range map[string]int{"rope": 1, "key": 0} {
		if report := playtest(t, mustLoad(t, fmt.Sprintf(chute, item)), game.SolveOptions{}); len(report.Traps) != traps || !report.TrapsRuledOut {
			t.Errorf("with the %s: %+v", item, report)
		}
	}
}

func TestSkipsAndNeeds(t *testing.T) {
	loaded := mustLoad(t, fmt.Sprintf(chute, "key"))
	var got []string
	for _, skip := range playtest(t, loaded, game.SolveOptions{}, "DAISY", "key").Skips {
		got = append(got, fmt.Sprint(skip.Kind, " ", skip.Name, " ", skip.IsNeeded))
	}
	if !slices.Equal(got, []string{"item daisy true", "room side false"}) {
		t.Errorf("the skips are %q", got)
	}
	if _, err := loaded.Playtest(t.Context(), game.PlaytestOptions{Needs: []string{"dasiy"}}); err == nil || !strings.Contains(err.Error(), "`daisy`") {
		t.Error(err)
	}
}

func TestTooManyStatesRuleNothingOut(t *testing.T) {
	report := playtest(t, mustLoad(t, corridor(12)), game.SolveOptions{Memory: 1 << 20})
	if report.TrapsRuledOut || report.Traps != nil || len(report.LeftOpen) != 1 || !strings.Contains(report.LeftOpen[0], "dropped") {
		t.Errorf("%+v", report)
	}
}

var seeds = flag.Uint64("seeds", 300, "how many random games to playtest")

const mostPlainStates = 1500

// A plainGraph has every state of a game, and every command in each.
type plainGraph struct {
	edges map[string][]plainEdge
	start string
}

type plainEdge struct {
	to    string // empty for a win
	cause diag.Span
	uses  []string // the room that it ends in, and the items that it names or ends with
}

func keyOf(def *adventure.Definition, state *adventure.State) string {
	key := make([]byte, len(def.Initial))
	for i := range key {
		key[i] = byte(state.Get(adventure.Variable(i)))
	}
	return string(key)
}

func (g plainGraph) visit(def *adventure.Definition, state *adventure.State, commands []adventure.Command) string {
	key, before := keyOf(def, state), state.Now()
	if _, isSeen := g.edges[key]; isSeen || len(g.edges) > mostPlainStates {
		return key
	}
	g.edges[key] = nil
	follow := func(cause diag.Span, command adventure.Command) {
		e := plainEdge{cause: cause, uses: []string{state.Room().ID}}
		for _, stack := range def.Stacks {
			if stack == command.First || stack == command.Second || slices.ContainsFunc(stack.Items, state.Carries) {
				e.uses = append(e.uses, stack.ID)
			}
		}
		if state.Room() != def.End {
			e.to = g.visit(def, state, commands)
		}
		g.edges[key] = append(g.edges[key], e)
		state.Rewind(before)
	}
	for _, direction := range adventure.Directions {
		if exit, went := state.Go(direction); went {
			follow(exit.Span, adventure.Command{})
		}
	}
	for _, command := range commands {
		if outcome, action := state.Execute(command); outcome == adventure.Done {
			follow(action.Span, command)
		}
	}
	return key
}

func newPlainGraph(def *adventure.Definition) plainGraph {
	var commands []adventure.Command
	for _, first := range def.Stacks {
		for _, word := range []string{"take", "drop", "eat", "drink", "consume", "push", "pull", "use", "put"} {
			for _, second := range append([]*adventure.Stack{nil}, def.Stacks...) {
				if first.Lists(word) && (second == nil || word == "use" || word == "put") {
					commands = append(commands, adventure.Command{Word: word, First: first, Second: second})
				}
			}
		}
	}
	g := plainGraph{edges: map[string][]plainEdge{}}
	g.start = g.visit(def, def.Begin(), commands)
	return g
}

// winning returns the states that can win without a room or item.
func (g plainGraph) winning(without string) map[string]bool {
	wins := map[string]bool{"": true}
	for size := 0; size != len(wins); {
		size = len(wins)
		for from, edges := range g.edges {
			if !wins[from] && slices.ContainsFunc(edges, func(e plainEdge) bool { return wins[e.to] && !slices.Contains(e.uses, without) }) {
				wins[from] = true
			}
		}
	}
	return wins
}

func (g plainGraph) trapCauses(wins map[string]bool) map[diag.Span]bool {
	causes := map[diag.Span]bool{}
	for from, edges := range g.edges {
		for _, e := range edges {
			if wins[from] && !wins[e.to] {
				causes[e.cause] = true
			}
		}
	}
	return causes
}

func TestTrapsAndSkipsAgreeWithTryingEverything(t *testing.T) {
	games := map[bool]int{} // by whether they have a trap
	for seed := range *seeds {
		text := randomGame(rand.New(rand.NewPCG(seed, 1)))
		if seed%2 == 0 { // ways back, and things that are freely dropped
			text = strings.NewReplacer("{id: b, connections: [", "{id: b, connections: [{to: a, direction: west}, ",
				"{id: c, connections: [", "{id: c, connections: [{to: b, direction: west}, ",
				"{id: a, connections: [", "{id: a, connections: [{to: b, direction: east}, ",
				"value: no, actions: [", "value: no, actions: [action: TAKE, action: DROP, ").Replace(text)
		}
		loaded, names := mustLoad(t, text), []string{"b", "c", "d", "p", "q", "r"}
		if loaded.Solve(t.Context(), game.SolveOptions{}).Verdict != game.Winnable {
			continue
		}
		g := newPlainGraph(loaded.def)
		if len(g.edges) > mostPlainStates {
			continue
		}
		report := playtest(t, loaded, game.SolveOptions{}, names...)
		wins, causes := g.winning(""), map[diag.Span]bool{}
		for _, trap := range report.Traps {
			causes[trap.Diagnostic.Span] = true
			if r := loaded.play(linesOf(trap.Inputs)...); r.IsWon() || wins[keyOf(loaded.def, r.State())] {
				t.Fatalf("%v is no trap in\n%s", trap.Inputs, text)
			}
		}
		if want := g.trapCauses(wins); !report.TrapsRuledOut || !maps.Equal(causes, want) {
			t.Fatalf("the causes are %v, want %v; %v, in\n%s", causes, want, report.LeftOpen, text)
		}
		for _, name := range names {
			isListed := slices.ContainsFunc(report.Skips, func(skip game.Skip) bool { return skip.Name == name })
			if isListed != g.winning(name)[g.start] {
				t.Fatalf("%s is listed as a skip: %v, in\n%s", name, isListed, text)
			}
		}
		games[len(causes) > 0]++
	}
	if games[true] < 15 || games[false] < 15 {
		t.Errorf("the games are too alike: %v", games)
	}
}

func BenchmarkPlaytest(b *testing.B) {
	loaded := mustLoad(b, gametest.ReadFile(b, "../../examples/observatory.wdl"))
	for b.Loop() {
		if report := playtest(b, loaded, game.SolveOptions{}); !report.TrapsRuledOut {
			b.Fatal(report.LeftOpen)
		}
	}
}
