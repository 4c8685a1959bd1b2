package world_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

var mixedGames = flag.Int("mixed", 60, "how many random games of edition 2 to play")

// mixedGame draws two small levels that are crowded with the whole kit, and
// with terrain that moves in every way.
func mixedGame(random *rand.Rand) string {
	text := edition2 + "Weapon gun: { } Player p: { weapon: gun "
	for _, property := range schema.Player.Properties {
		if value, ok := property.Random(random); ok && random.IntN(2) == 0 && !slices.Contains([]string{"lives", "weapon"}, property.Name) {
			text += property.Name + ": " + value + " "
		}
	}
	text += fmt.Sprintf(`}
		Terrain ram: { symbol: "1" path: [(%d, %d)] speed: %d.3 }
		Terrain shy: { symbol: "2" ON touch { Move (self, 130, -70, 11) WAIT 40 Move (self, -130, 70, 0) } }
		Terrain blink: { symbol: "3" EVERY 50 { Toggle (self) } }
		Zone gust: { symbol: "4" wind: (-3, 7) }
		Enemy chaser: { symbol: "5" behaviour: FOLLOW health: 2 weapon: gun }
		Zone rope: { like: ladder symbol: "6" path: [(200, 100)] }
	`, random.IntN(600)-300, random.IntN(600)-300, random.IntN(4))
	const parts, floors = `#=_<>s-|%B?H^wFokKLRU+*ghyfC112345 6D`, "########_<>s"
	for level := range 2 {
		var rows []string
		for range 6 {
			row := []byte("..............")
			for range 4 {
				row[2+random.IntN(len(row)-2)] = parts[random.IntN(len(parts))]
			}
			rows = append(rows, string(row))
		}
		rows[5], rows = "@"+rows[5][1:], append(rows, "")
		for range 14 {
			rows[6] += string(floors[random.IntN(len(floors))])
		}
		text += fmt.Sprintf("Level l%d { Map: { rows: [\n\"%s\"] } }\n", level, strings.Join(rows, "\",\n\""))
	}
	return text
}

func mixedInputs(random *rand.Rand) (inputs []world.Input) {
	for len(inputs) < 600 {
		odds := func(n int) bool { return random.IntN(n) == 0 }
		input := world.Input{Right: !odds(3), Left: odds(4), Jump: odds(2), Up: odds(4), Down: odds(6), Dash: odds(4), Fire: odds(4)}
		inputs = append(inputs, slices.Repeat([]world.Input{input}, 1+random.IntN(20))...)
	}
	return inputs
}

// A fresh clone has none of the caches that a state builds up, and a state that
// has been through an edit has been rebuilt. Neither may play any differently.
func TestMixedGamesKeepTheirInvariants(t *testing.T) {
	for seed := range uint64(*mixedGames) {
		random := rand.New(rand.NewPCG(seed, 0))
		text := mixedGame(random)
		state, again := world.New(gametest.Compile(t, text)).Start(0), world.New(gametest.Compile(t, text))
		for tick, input := range mixedInputs(random) {
			others := map[string]*world.State{"a clone": state.Clone()}
			if tick%97 == 1 {
				others["an edit"] = again.Resume(state)
			}
			state.Step(input)
			for name, other := range others {
				other.Step(input)
				if other.Body() != state.Body() || name == "a clone" && !bytes.Equal(other.AppendKey(nil), state.AppendKey(nil)) {
					t.Fatalf("seed %d, tick %d: %s has %+v, and the state %+v\n%s", seed, tick, name, other.Body(), state.Body(), text)
				}
			}
			if inside := terrainAround(state); inside != nil {
				t.Fatalf("seed %d, tick %d: the player %v is inside %s %v\n%s", seed, tick, state.Body().Box, inside.Name, state.BoxOf(inside.ID), text)
			}
			if state.Status() != world.Playing {
				break
			}
		}
	}
}
