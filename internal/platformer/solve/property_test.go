package solve

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

var smallGames = flag.Int("games", 12, "how many random games to compare with a plain search")

// breadthFirst shows every state of a game to see, until that returns false. It
// shares nothing with the solver, and reports whether it ended within the limit.
func breadthFirst(def *world.Definition, limit int, see func(*world.State) bool) (states int, ended bool) {
	start := world.New(def).Start(0)
	seen, key := map[string]bool{}, []byte(nil)
	inputs := 6
	if def.Player.Weapon != nil {
		inputs = 12
	}
	s := new(world.State)
	for queue := []*world.State{start}; len(queue) > 0; queue[0], queue = nil, queue[1:] {
		for i := range inputs {
			s.Set(queue[0])
			s.Step(world.Input{Left: i%3 == 1, Right: i%3 == 2, Jump: i%6 >= 3, Fire: i >= 6})
			if !see(s) {
				return len(seen), true
			}
			if key = s.AppendKey(key[:0]); s.Status() == world.Playing && !seen[string(key)] {
				seen[string(key)], queue = true, append(queue, s.Clone())
			}
		}
		if len(seen) > limit {
			return len(seen), false
		}
	}
	return len(seen), true
}

// smallGame returns a game of few states: the player takes long strides.
func smallGame(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	x := func() int { return 50*random.IntN(16) + random.IntN(3)/2*(random.IntN(3)-1) }
	y := func() int { return 50*random.IntN(1+random.IntN(14)) + random.IntN(4)/3 }
	some := func(section string, most int, tuple func(int) string) string {
		var tuples []string
		for i := range random.IntN(most + 1) {
			tuples = append(tuples, tuple(i))
		}
		return section + ": [" + strings.Join(tuples, ", ") + "]\n"
	}
	weapon := pick("", "", "weapon: gun")
	level := func(name, other string) string {
		check := func() string {
			return fmt.Sprintf("IF: (%s) { %s }", pick(
				"MONEY >= 1", "MONEY < 0", "brass", "brass AND MONEY == 0", "HEALTH == 1", "SCORE > 0", "LIVES == 1", "ENEMIES == 0", "brass OR LIVES < 2",
			), pick(
				fmt.Sprintf("Terrain: Add (a, rock, %d, %d, 200)", x(), y()), fmt.Sprintf("Platform: Add (b, shelf, %d, %d, 200)", x(), y()),
				"Terrain: Remove (floor)", "Game: Win", "Game: Lose", fmt.Sprintf("Game: Goto (%s, none)", other),
				fmt.Sprintf("Door: Add (late, open, win, win, %d, %d)", x(), y()), fmt.Sprintf("Coin: Add (gift, gold, %d, %d)", x(), y()),
			))
		}
		return fmt.Sprintf("Level %s { player: (%d, 50) width: 800 height: 900 background: none\n", name, 100*random.IntN(3)) +
			fmt.Sprintf("Terrain: rock: [(floor, 0, 0, %s)]\n", pick("300", "300", "800")) +
			some("stone", 4, func(i int) string { return fmt.Sprintf("(t%d, %d, %d, %s)", i, x(), y(), pick("50", "200", "500")) }) +
			some("Platform: shelf", 1, func(int) string { return fmt.Sprintf("(p, %d, %d, 150)", x(), y()) }) +
			some("Enemy: "+pick("post", "post", "hound", "guard"), 1, func(int) string { return fmt.Sprintf("(e, %d, %d)", x(), y()) }) +
			some("Coin: "+pick("gold", "gold", "debt"), 1, func(int) string { return fmt.Sprintf("(c, %d, %d)", x(), y()) }) +
			fmt.Sprintf("Button: brass: [(k, %d, %d)]\n", x(), y()) +
			fmt.Sprintf("Door: %s: [(d, %s, %d, %d)]\n", pick("open", "gate"), pick("win, win", other+", d", other+", none"), x(), y()) +
			"Checks: [" + pick("", check(), check(), check()+check()) + "] }\n"
	}
	levels := level("one", "one")
	if random.IntN(4) == 0 {
		levels = level("one", "two") + level("two", "one")
	}
	return fmt.Sprintf(`Player p: { speed: %s health: %s lives: %s %s }
Weapon gun: { speed: 30 cooldown: 1 range: 300 }
Terrain rock: { colour: none image: none }
Terrain stone: { colour: none image: none }
Platform shelf: { colour: none image: none }
Enemy post: { behaviour: STILL speed: 0 points: 5 colour: none image: none }
Enemy hound: { behaviour: FOLLOW speed: 10 points: 5 colour: none image: none }
Enemy guard: { behaviour: PATROL speed: 10 range: 100 points: 5 colour: none image: none }
Coin gold: { value: 1 image: none }
Coin debt: { value: -1 image: none }
Button brass: { image: none }
Door open: { key: none image: none }
Door gate: { key: brass image: none }
`, pick("10", "20", "40"), pick("1", "1", "1", "1", "2"), pick("1", "1", "1", "2"), weapon) + levels
}

// everythingIn returns where all that ever happens in a game was declared.
func everythingIn(def *world.Definition) (happens map[diag.Span]bool, verdict game.Verdict) {
	happens, verdict = map[diag.Span]bool{diag.Span(def.Levels[0].Origin): true}, game.Unwinnable
	_, ended := breadthFirst(def, 60_000, func(s *world.State) bool {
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
		if s.Status() == world.Won {
			verdict = game.Winnable
		}
		return true
	})
	if !ended {
		return nil, game.Unknown
	}
	return happens, verdict
}

func TestTheSolverAgreesWithAPlainSearch(t *testing.T) {
	counts := map[game.Verdict]int{}
	for seed := range *smallGames {
		text := smallGame(rand.New(rand.NewPCG(uint64(seed), 0)))
		def := gametest.Compile(t, text)
		happens, want := everythingIn(def)
		if counts[want]++; want == game.Unknown {
			continue
		}
		result := solved(t, def, game.SolveOptions{All: true})
		if result.Verdict != want || result.Remark != "" || want == game.Unwinnable && result.Diagnostics[0].Severity != diag.Error {
			t.Fatalf("seed %d is %s, want %s: %s\n%s", seed, result.Verdict, want, result.Remark, text)
		}
		p := New(def, world.New(def)).Game
		for thing := range p.Things() {
			entry := entryOf(p, thing)
			if isListed := slices.Contains(result.Unreachable, entry); isListed == happens[entry.Span] {
				t.Fatalf("seed %d: %s is listed as unreachable: %v\n%s", seed, entry.Name, isListed, text)
			}
		}
	}
	if least := *smallGames / 6; counts[game.Winnable] < least || counts[game.Unwinnable] < least {
		t.Errorf("too few games of some verdict: %v", counts)
	}
	t.Log(counts)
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
			plain := game.Unwinnable
			breadthFirst(def, math.MaxInt, func(s *world.State) bool {
				if s.Status() == world.Won {
					plain = game.Winnable
				}
				return plain != game.Winnable
			})
			if got := solved(t, def, game.SolveOptions{}).Verdict; got != want || plain != want {
				t.Errorf("%s, with %q: %s, and by a plain search %s; want %s", name, means, got, plain, want)
			}
		}
	}
}
