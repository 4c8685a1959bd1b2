package world_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

// A generator writes small, crowded games, on a grid coarse enough that edges
// often meet exactly.
type generator struct {
	*rapid.T
}

const (
	levelCount = 2
	nameCount  = 6 // of each kind, in each level
)

var subtypesOf = [][]string{
	world.Terrain: {"rock"}, world.Platform: {"plank"}, world.Enemy: {"spike", "hound", "drone", "lift", "turret"},
	world.Door: {"gate", "vault"}, world.Coin: {"penny"}, world.Button: {"lever"},
}

func (g generator) number(low, high int) int { return rapid.IntRange(low, high).Draw(g.T, "n") }

func (g generator) oneOf(choices ...string) string { return choices[g.number(0, len(choices)-1)] }

func (g generator) name() string { return fmt.Sprint("n", g.number(0, nameCount-1)) }

func (g generator) place() string { return fmt.Sprint(50*g.number(-1, 40), ", ", 25*g.number(-2, 16)) }

// rest writes the part of a tuple that follows the name and subtype.
func (g generator) rest(kind world.Kind) string {
	switch kind {
	case world.Terrain, world.Platform:
		return fmt.Sprint(g.place(), ", ", 50*g.number(1, 8))
	case world.Door:
		level := fmt.Sprint("l", g.number(0, levelCount-1))
		return g.oneOf(level+", "+g.name(), level+", "+g.name(), level+", none", "win, win") + ", " + g.place()
	default:
		return g.place()
	}
}

func (g generator) condition() string {
	return g.oneOf("lever", g.name(), fmt.Sprint("MONEY >= ", g.number(0, 3)), fmt.Sprint("HEALTH == ", g.number(6, 9)),
		fmt.Sprint("ENEMIES == ", g.number(3, 6)), fmt.Sprint("SCORE > ", g.number(0, 20)), fmt.Sprint("LIVES == ", g.number(1, 3)))
}

func (g generator) level(number int) string {
	text := fmt.Sprintf("Level l%d { player: (%s) width: 2000 height: 900 background: none\n", number, g.place()) +
		"Terrain: rock: [(floor, 0, -50, 1900)]\n"
	for kind := world.Terrain; kind <= world.Button; kind++ {
		for n := range nameCount {
			text += fmt.Sprintf("%s: %s: [(n%d, %s)]\n", kind, g.oneOf(subtypesOf[kind]...), n, g.rest(kind))
		}
	}
	for range g.number(0, 8) {
		text += "Checks: [ IF: (" + g.condition() + g.oneOf("", " OR "+g.condition(), " AND "+g.condition()) + ") {\n"
		for range g.number(1, 3) {
			kind, name := world.Kind(g.number(0, int(world.Button))), g.name()
			remove := fmt.Sprintf("%s: Remove (%s)\n", kind, name)
			add := fmt.Sprintf("%s: Add (%s, %s, %s)\n", kind, name, g.oneOf(subtypesOf[kind]...), g.rest(kind))
			text += g.oneOf(remove+add, remove, add)
		}
		if g.number(0, 5) == 5 {
			text += "Game: " + g.oneOf("Goto (l0, none)", "Goto (l1, "+g.name()+")", "Win", "Lose")
		}
		text += "} ]\n"
	}
	return text + "}\n"
}

func (g generator) game(t *testing.T) *world.Definition {
	t.Helper()
	text := "Player p: { speed: " + g.oneOf("1", "0.35", "2.5", "14") + " health: 9 lives: 3 weapon: " + g.oneOf("pistol", "railgun", "none") + "}" +
		subtypes + armoury
	for number := range levelCount {
		text += g.level(number)
	}
	g.Log(text)
	return gametest.Compile(t, text)
}

func (g generator) inputs() []world.Input {
	var inputs []world.Input
	for range 20 {
		keys := g.number(0, 15)
		input := world.Input{Right: keys&1 == 0, Left: keys&2 != 0, Jump: keys&4 != 0, Fire: keys&8 == 0}
		inputs = append(inputs, slices.Repeat([]world.Input{input}, 1+g.number(0, 7)*5)...)
	}
	return inputs
}

func forGames(t *testing.T, property func(t *rapid.T, def *world.Definition, inputs []world.Input)) {
	t.Helper()
	rapid.Check(t, func(rt *rapid.T) { property(rt, generator{rt}.game(t), generator{rt}.inputs()) })
}

var everywhere = world.Box{X: -1e9, Y: -1e9, W: 2e9, H: 2e9}

// Counters are the five that the model knows.
type counters [5]int64

// A snapshot is all that can be seen of a run at one moment.
type snapshot struct {
	status   world.Status
	level    *world.Level
	box      world.Box
	counters counters
	bullets  []world.Bullet
	objects  map[*world.Object]world.Box
}

func snapshotOf(s *world.State) snapshot {
	objects := maps.Collect(s.Objects(everywhere))
	counts := counters{
		world.Health: s.Count(world.Health), world.Money: s.Count(world.Money), world.Enemies: s.Count(world.Enemies),
		world.Score: s.Count(world.Score), world.Lives: s.Count(world.Lives),
	}
	return snapshot{s.Status(), s.Level(), s.Body().Box, counts, slices.Collect(s.Bullets()), objects}
}

func (m *model) snapshot() snapshot {
	objects := map[*world.Object]world.Box{}
	for _, t := range m.room.things {
		if !m.isHidden(t.Object) {
			objects[t.Object] = t.box
		}
	}
	var bullets []world.Bullet
	for _, s := range m.room.shots {
		bullets = append(bullets, s.Bullet)
	}
	return snapshot{m.status, m.room.Level, m.box, m.counters(), bullets, objects}
}

func (s snapshot) equal(o snapshot) bool {
	return s.status == o.status && s.level == o.level && s.box == o.box &&
		s.counters == o.counters && slices.Equal(s.bullets, o.bullets) && maps.Equal(s.objects, o.objects)
}

func (s snapshot) String() string {
	var objects []string
	for object, box := range s.objects {
		objects = append(objects, fmt.Sprint(object.Subtype.Name, " ", object.Name, box))
	}
	slices.Sort(objects)
	return fmt.Sprintln(s.status, s.level.Name, s.box, s.counters, s.bullets, strings.Join(objects, "; "))
}

func TestStepAgreesWithThePlainModel(t *testing.T) {
	forGames(t, func(t *rapid.T, def *world.Definition, inputs []world.Input) {
		state, plain := world.New(def).Start(0), newModel(def)
		for tick, input := range inputs {
			if got, want := snapshotOf(state), plain.snapshot(); !got.equal(want) {
				t.Fatalf("after %d ticks:\n got %v want %v", tick, got, want)
			}
			state.Step(input)
			plain.step(input)
		}
	})
}

func TestAReplayAlwaysRepeats(t *testing.T) {
	forGames(t, func(t *rapid.T, def *world.Definition, inputs []world.Input) {
		shared := world.New(def)
		first := shared.Start(0)
		for _, input := range inputs {
			first.Step(input)
		}
		for _, again := range []*world.State{shared.Start(0), world.New(def).Start(0)} {
			for _, input := range inputs {
				again.Step(input)
			}
			if !snapshotOf(again).equal(snapshotOf(first)) || again.Body() != first.Body() || again.Ticks() != first.Ticks() {
				t.Fatalf("got %v, then %v", snapshotOf(first), snapshotOf(again))
			}
		}
	})
}

func TestACopyNeverAffectsItsSource(t *testing.T) {
	forGames(t, func(t *rapid.T, def *world.Definition, inputs []world.Input) {
		source, undisturbed := world.New(def).Start(0), world.New(def).Start(0)
		for tick, input := range inputs {
			faithful, wanderer := source.Clone(), source.Clone()
			for _, other := range inputs[tick/2:][:min(40, len(inputs)/2)] {
				wanderer.Step(other)
			}
			for _, state := range []*world.State{source, undisturbed, faithful} {
				state.Step(input)
			}
			if want := snapshotOf(undisturbed); !snapshotOf(source).equal(want) || !snapshotOf(faithful).equal(want) {
				t.Fatalf("at tick %d:\nsource %v  copy %v  want %v", tick, snapshotOf(source), snapshotOf(faithful), want)
			}
		}
	})
}

func TestThePlayerIsNeverInsideTerrain(t *testing.T) {
	forGames(t, func(t *rapid.T, def *world.Definition, inputs []world.Input) {
		state := world.New(def).Start(0)
		for tick, input := range inputs {
			player := state.Body().Box
			for object, box := range state.Objects(everywhere) {
				if object.Subtype.Kind == world.Terrain && box.Overlaps(player) {
					t.Fatalf("after %d ticks the player %v is inside %s %v", tick, player, object.Name, box)
				}
			}
			if player.X < 0 || player.Right() > state.Level().Width {
				t.Fatalf("after %d ticks the player %v is past a side", tick, player)
			}
			state.Step(input)
		}
	})
}
