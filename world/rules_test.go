package world_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

const subtypes = `
	Terrain rock: { colour: none image: none }
	Platform plank: { colour: none image: none }
	Enemy spike: { behaviour: STILL speed: 1 colour: none image: none }
	Enemy hound: { behaviour: FOLLOW speed: 0.5 colour: none image: none }
	Door gate: { key: none image: none }
	Door vault: { key: lever image: none }
	Coin penny: { value: 1 image: none }
	Button lever: { image: none }
`

// twoLevels is a game with a floor in each level, and more in the first.
func twoLevels(speed, first, second string) string {
	const level = "Level %s { player: (100, 50) width: 2000 height: 900 background: none Terrain: rock: [(floor, 0, 0, 1500)] %s }\n"
	return "Player p: { speed: " + speed + " health: 2 }" + subtypes + fmt.Sprintf(level, "a", first) + fmt.Sprintf(level, "b", second)
}

// Each of these is one side of an edge of the rules, worked out from docs/rules.md.
func TestEdgesOfTheRules(t *testing.T) {
	for _, test := range []struct{ name, speed, first, second, inputs, want string }{
		{"nobody jumps on the first tick", "1", "", "", "1 jump", "playing 1 a 100 50 2 0"},
		{"left and right cancel", "1", "", "", "5 left right", "playing 5 a 100 50 2 0"},
		{"a held jump repeats on landing", "1", "", "", "51 jump", "playing 51 a 100 74 2 0"},
		{"no speed passes through a wall", "150", "Terrain: rock: [(w, 700, 50, 1)]", "", "1 right", "playing 1 a 600 50 2 0"},
		{"terrain just overhead does not block", "1", "Terrain: rock: [(w, 300, 150, 100)]", "", "40 right", "playing 40 a 500 50 2 0"},
		{"terrain a unit lower does", "1", "Terrain: rock: [(w, 300, 149, 100)]", "", "40 right", "playing 40 a 200 50 2 0"},
		{"edge contact does not stop a rise", "1", "Terrain: rock: [(w, 200, 500, 100), (v, 0, 420, 100)]", "", "1 -\n24 jump", "playing 25 a 100 350 2 0"},
		{"a roof reached exactly stops a rise", "1", "Terrain: rock: [(w, 0, 174, 300)]", "", "1 -\n1 jump\n1 -", "playing 3 a 100 73 2 0"},
		{"a ledge of exactly a jump's height", "1", "Platform: plank: [(p, 0, 325, 300)]", "", "1 -\n1 jump\n70 -", "playing 72 a 100 350 2 0"},
		{"a ledge a unit higher", "1", "Platform: plank: [(p, 0, 326, 300)]", "", "1 -\n1 jump\n70 -", "playing 72 a 100 50 2 0"},
		{"the very edge of a lone block is a ledge", "1", "Terrain: rock: [(w, 200, 200, 100)]", "", "1 -\n1 jump\n70 -", "playing 72 a 100 250 2 0"},
		{"a platform's edge in a wall is none", "1", "Platform: plank: [(p, 200, 200, 100)] Terrain: rock: [(w, 200, 210, 100), (v, 200, 260, 100), (u, 200, 310, 100)]", "", "1 -\n1 jump\n70 -", "playing 72 a 100 50 2 0"},
		{"a start in a stack is lifted clear", "1", "Terrain: rock: [(w, 150, 100, 100), (v, 0, 240, 150)]", "", "", "playing 0 a 100 290 2 0"},
		{"added terrain lifts the player", "1", "Checks: [ IF: (HEALTH > 0) { Terrain: Add (w, rock, 0, 60, 500) } ]", "", "1 right", "playing 1 a 110 110 2 0"},

		{"a coin is touched at its middle", "0.1", "Coin: penny: [(c, 190, 50)]", "", "5 right", "playing 5 a 105 50 2 1"},
		{"and not a unit before", "0.1", "Coin: penny: [(c, 190, 50)]", "", "4 right", "playing 4 a 104 50 2 0"},
		{"a follower 959 away moves", "1", "Enemy: hound: [(h, 1059, 50)]", "", "183 -", "playing 183 a 100 50 1 0"},
		{"a follower 960 away does not", "1", "Enemy: hound: [(h, 1060, 50)]", "", "400 -", "playing 400 a 100 50 2 0"},
		{"terrain stops a follower", "1", "Enemy: hound: [(h, 900, 50)] Terrain: rock: [(w, 400, 50, 10)]", "", "400 -", "playing 400 a 100 50 2 0"},
		{"a still enemy in terrain is lifted", "1", "Enemy: spike: [(s, 100, 0)]", "", "1 -", "playing 1 a 100 50 1 0"},
		{"two enemies at once cost one health", "1", "Enemy: spike: [(s, 100, 50), (z, 110, 50)]", "", "70 -", "playing 70 a 100 50 1 0"},
		{"dying comes before the door and the coin", "1", "Enemy: spike: [(s, 100, 50)] Checks: [ IF: (HEALTH == 0) { Coin: Add (c, penny, 100, 50) } ]", "", "99 -", "lost 71 a 100 50 0 0"},
		{"a winning tick runs to its end", "1", "Door: gate: [(d, win, win, 100, 50)] Coin: penny: [(c, 100, 50)]", "", "9 -", "won 1 a 100 50 2 1"},

		{"the first door listed is taken", "1", "Door: gate: [(d, b, none, 100, 50), (e, win, win, 100, 50)]", "", "1 -", "playing 1 b 100 50 2 0"},
		{"coins are collected on arrival", "1", "Door: gate: [(d, b, e, 100, 50)]", "Door: gate: [(e, a, d, 700, 50)] Coin: penny: [(c, 700, 50)]", "1 -", "playing 1 b 700 50 2 1"},
		{"a door stays shut while in contact", "1", "Door: gate: [(d, b, e, 100, 50)]", "Door: gate: [(e, win, win, 700, 50)]", "1 -\n11 right\n9 left", "playing 21 b 720 50 2 0"},
		{"and opens once contact ends", "1", "Door: gate: [(d, b, e, 100, 50)]", "Door: gate: [(e, win, win, 700, 50)]", "1 -\n12 right\n9 left", "won 14 b 810 50 2 0"},
		{"a hidden door can be arrived at, and is shut too", "1", "Door: gate: [(d, b, e, 100, 50)]", "Door: vault: [(e, win, win, 700, 50)] Button: lever: [(l, 700, 50)]", "9 -", "playing 9 b 700 50 2 0"},
		{"a late jump survives a door", "1", "Door: gate: [(d, b, e, 100, 50)]", "Door: gate: [(e, a, d, 700, 500)]", "1 -\n1 jump", "playing 2 b 700 524 2 0"},

		{"Add does nothing while the name is taken", "1", "Coin: penny: [(c, 900, 50)] Checks: [ IF: (HEALTH > 0) { Coin: Add (c, penny, 100, 50) } ]", "", "9 -", "playing 9 a 100 50 2 0"},
		{"but works once it is collected", "1", "Coin: penny: [(c, 100, 50)] Checks: [ IF: (MONEY > 0) { Coin: Add (c, penny, 100, 50) } ]", "", "9 -", "playing 9 a 100 50 2 2"},
		{"a removed button is not collected", "1", "Button: lever: [(l, 900, 50)] Checks: [ IF: (HEALTH > 0) { Button: Remove (l) } IF: (l OR lever) { Coin: Add (c, penny, 100, 50) } ]", "", "9 -", "playing 9 a 100 50 2 0"},
		{"a level that may add a key waits for its own", "1", "Button: lever: [(l, 100, 50)] Door: gate: [(d, b, none, 200, 50)]", "Door: vault: [(e, win, win, 300, 50)] Checks: [ IF: (MONEY > 0) { Button: Add (l, lever, 1, 50) } ]", "50 right", "playing 50 b 540 50 2 0"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := summary(play(t, twoLevels(test.speed, test.first, test.second), test.inputs)); got != test.want {
				t.Errorf("ended as %q, want %q", got, test.want)
			}
		})
	}
}

func TestEvents(t *testing.T) {
	state := world.New(gametest.Compile(t, twoLevels("1", `
		Coin: penny: [(c, 200, 50)]  Enemy: spike: [(s, 300, 50)]
		Checks: [ IF: (HEALTH == 1) { Enemy: Remove (s)  Door: Add (d, gate, b, none, 400, 50) } ]`,
		"Door: gate: [(e, win, win, 900, 50)]"))).Start(0)
	names := []string{"jumped", "landed", "hurt", "died", "took", "arrived", "escaped", "added", "removed"}
	var story []string
	for range 200 {
		state.Step(world.Input{Right: true, Jump: state.Ticks() == 30})
		for _, event := range state.Events() {
			story = append(story, names[event.Kind])
			if event.Object != nil {
				story = append(story, event.Object.Name+",")
			}
		}
	}
	const want = "landed took c, hurt s, removed s, added d, arrived d, jumped landed escaped e,"
	if got := strings.Join(story, " "); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALaterLevelIsEnteredAsByADoor(t *testing.T) {
	state := world.New(gametest.Compile(t, twoLevels("1", "", "Door: gate: [(back, a, none, 100, 50)]"))).Start(1)
	state.Step(world.Input{})
	if got := state.Level().Name; got != "b" {
		t.Errorf("the door at the start sent the player to %s", got)
	}
}

func TestObjectsInAnArea(t *testing.T) {
	state := play(t, twoLevels("1", `
		Coin: penny: [(taken, 100, 50), (near, 500, 50), (far, 1400, 50)]
		Door: vault: [(hidden, win, win, 400, 50)]  Enemy: hound: [(h, 900, 50)]`, ""), "40 -")
	var seen []string
	for object, box := range state.Objects(world.Box{W: 700 * world.Unit, H: 900 * world.Unit}) {
		seen = append(seen, fmt.Sprint(object.Name, " ", box.X))
	}
	slices.Sort(seen)
	if want := []string{"floor 0", "h 700", "near 500"}; !slices.Equal(seen, want) {
		t.Errorf("saw %v, want %v", seen, want)
	}
}

func TestLengthsPrintInUnits(t *testing.T) {
	for length, want := range map[world.Length]string{0: "0", 1: "0.01", 11250: "112.5", -5: "-0.05", -8600: "-86"} {
		if got := length.String(); got != want {
			t.Errorf("%d hundredths print as %s, want %s", length, got, want)
		}
	}
}
