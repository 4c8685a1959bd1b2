package solve

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/solve/reach"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/testkit/randomgame"
	"github.com/gregor-lang/gregor/world"
)

var (
	smallGames = flag.Uint64("games", 6, "how many random games of each mix to compare with a plain search")
	mostStates = flag.Int("states", 3000, "at which the plain search of a random game gives up")
)

var mixes = map[string]randomgame.Mix{"classic": {Classic: true}, "edition2": {}, "scripts": {Scripts: true}}

// everyInput lists the sets of keys that could do anything in a game.
func everyInput(def *world.Definition) []world.Input {
	inputs := []world.Input{{}, {Left: true}, {Right: true}}
	also := func(isUseful bool, press func(*world.Input)) {
		for _, input := range inputs {
			if isUseful {
				press(&input)
				inputs = append(inputs, input)
			}
		}
	}
	isScripted := def.Program != nil
	hasZones := slices.ContainsFunc(def.Subtypes, func(t *world.Subtype) bool { return t.Climb || t.Water })
	also(true, func(i *world.Input) { i.Jump = true })
	also(isScripted || def.Player.Weapon != nil, func(i *world.Input) { i.Fire = true })
	also(isScripted || def.Player.Movement.Dash > 0, func(i *world.Input) { i.Dash = true })
	also(isScripted || hasZones, func(i *world.Input) { i.Up = true })
	also(def.Edition == world.Edition2 || hasZones, func(i *world.Input) { i.Down = true })
	return inputs
}

// breadthFirst shows every state of a game to see, until that returns false. It
// shares nothing with the solver, and reports whether it ended within the limit.
func breadthFirst(def *world.Definition, limit int, see func(*world.State) bool) (states int, ended bool) {
	seen, key, inputs := map[string]bool{}, []byte(nil), everyInput(def)
	s := new(world.State)
	for queue := []*world.State{world.New(def).Start(0)}; len(queue) > 0; queue[0], queue = nil, queue[1:] {
		for _, input := range inputs {
			s.Set(queue[0])
			s.Step(input)
			if !see(s) {
				return len(seen), true
			}
			key = s.AppendKey(key[:0])
			if s.Status() == world.Playing && !seen[string(key)] {
				seen[string(key)], queue = true, append(queue, s.Clone())
			}
		}
		if len(seen) > limit {
			return len(seen), false
		}
	}
	return len(seen), true
}

// everythingIn returns where all that a plain search sees happen was declared, and
// whether it saw a win and every state.
func everythingIn(def *world.Definition) (happens map[diag.Span]bool, isWon, isWhole bool) {
	happens = map[diag.Span]bool{diag.Span(def.Levels[0].Origin): true}
	_, isWhole = breadthFirst(def, *mostStates, func(s *world.State) bool {
		happens[diag.Span(s.Level().Origin)] = true
		for _, e := range s.Events() {
			if e.Object != nil && (e.Kind == world.Took || e.Kind == world.Arrived || e.Kind == world.Escaped) {
				happens[diag.Span(e.Object.Origin)] = true
			}
		}
		for number, level := range def.Levels {
			for i, check := range level.Checks {
				if s.HasFired(number, i) {
					happens[diag.Span(check.Origin)], happens[diag.Span(level.Origin)] = true, true
				}
			}
		}
		isWon = isWon || s.Status() == world.Won
		return true
	})
	return happens, isWon, isWhole
}

// A plain search that gives up has still seen things that the solver must not rule out.
func TestTheSolverAgreesWithAPlainSearch(t *testing.T) {
	for name, mix := range mixes {
		mix.Coarse = true
		counts := map[string]int{}
		for seed := range *smallGames {
			text := randomgame.Write(seed, mix)
			def := gametest.Compile(t, text)
			happens, isWon, isWhole := everythingIn(def)
			result := solved(t, def, game.SolveOptions{All: isWhole, Work: 100 * *mostStates, OneCore: true})
			counts[fmt.Sprintf("%s, plain search whole %v", result.Verdict, isWhole)]++
			isUnexplained := result.Verdict == game.Unwinnable && result.Diagnostics[0].Severity != diag.Error
			if isWon && result.Verdict == game.Unwinnable || isWhole && !isWon && result.Verdict == game.Winnable || isUnexplained {
				t.Fatalf("%s seed %d is %s, and the plain search won: %v\n%s", name, seed, result.Verdict, isWon, text)
			}
			g := New(def, world.New(def)).Game
			for thing := range g.Things() {
				entry := entryOf(g, thing)
				isListed := slices.Contains(result.Unreachable, entry)
				if isListed && happens[entry.Span] || isWhole && result.Remark == "" && !isListed && !happens[entry.Span] {
					t.Fatalf("%s seed %d: %+v is listed as unreachable: %v\n%s", name, seed, entry, isListed, text)
				}
			}
		}
		t.Log(name, counts)
	}
}

// The exhaustive search relies on this, when it leaves hopeless states out.
func TestNoStateOfAWinIsHopeless(t *testing.T) {
	wins := 0
	for name, mix := range mixes {
		for seed := range *smallGames {
			def := gametest.Compile(t, randomgame.Write(seed, mix))
			solver := New(def, world.New(def))
			s, result := solver.World.Start(0), solver.Solve(t.Context(), Question{Work: 30_000, OneCore: true})
			for tick, input := range result.Inputs {
				if tick%4 == 0 && solver.IsHopeless(t.Context(), s, reach.Goal{}) {
					t.Fatalf("%s seed %d is called hopeless at tick %d of a win", name, seed, tick)
				}
				s.Step(input)
			}
			wins += min(len(result.Inputs), 1)
		}
	}
	if wins == 0 {
		t.Error("no game was won")
	}
}

// Each of these is won only by one trick, and is unwinnable with its means gone.
func TestWinsThatNeedATrick(t *testing.T) {
	const frame = `Player p: { speed: 20 health: 1 %s }
Weapon gun: { speed: 30 cooldown: 1 range: 300 }
Terrain rock: { colour: none image: none }
Enemy post: { behaviour: STILL speed: 0 points: 5 colour: none image: none }
Button brass: { image: none }
Door gate: { key: brass image: none }
Level one { player: (0, 750) width: 900 height: 900 background: none %s }`
	for name, trick := range map[string]struct{ means, level string }{
		"a score":     {"weapon: gun", "Terrain: rock: [(floor, 0, 0, 900)] Enemy: post: [(e, 700, 50)] Checks: [IF: (SCORE >= 5) { Game: Win }]"},
		"a lost life": {"lives: 3", "Terrain: rock: [(floor, 0, 0, 300)] Checks: [IF: (LIVES == 2) { Game: Win }]"},
		"a respawn": {"lives: 2", `Terrain: rock: [(top, 0, 700, 400), (pit, 0, 0, 300)]
			Button: brass: [(k, 100, 50)] Door: gate: [(out, win, win, 200, 750)]`},
	} {
		for means, want := range map[string]game.Verdict{trick.means: game.Winnable, "": game.Unwinnable} {
			def := gametest.Compile(t, fmt.Sprintf(frame, means, trick.level))
			if got := solved(t, def, game.SolveOptions{}).Verdict; got != want {
				t.Errorf("%s, with %q: %s; want %s", name, means, got, want)
			}
		}
	}
}
