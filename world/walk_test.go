package world_test

import (
	"fmt"
	"testing"

	"github.com/gregor-lang/gregor/world"
)

// extent plays some ticks, and returns the bounds of where an enemy has been.
func extent(r *trial, subtype string, ticks int) string {
	first := r.boxOf(subtype)
	left, right, top := first.X, first.Right(), first.Y
	for range ticks {
		box := r.hold("1").boxOf(subtype)
		left, right, top = min(left, box.X), max(right, box.Right()), max(top, box.Y)
	}
	return fmt.Sprint(left, " ", right, " ", top)
}

func TestWalkersAndHoppersTurn(t *testing.T) {
	const enemies = `Enemy w: { symbol: "1" behaviour: WALK speed: 0.5 facing: RIGHT }
		Enemy edgy: { like: w symbol: "2" turnsAtEdges: yes }
		Enemy frog: { like: edgy symbol: "3" behaviour: HOP jump: 190 }`
	expect(t, "walls", extent(drawn(t, enemies, "@#..1..#", "########"), "w", 400), "200 700 100")
	expect(t, "edges", extent(drawn(t, enemies, "@...2....", "#.#####.#"), "edgy", 400), "200 700 100")
	expect(t, "hops", extent(drawn(t, enemies, "@...3....", "#.#####.#"), "frog", 400), "200 700 290")
	expect(t, "a fall", drawn(t, enemies, "@...1....", "#.####...").hold("200").Count(world.Enemies), 0)
}

func TestAWalkerWaitsUntilThePlayerIsNear(t *testing.T) {
	r := stage(t, "", "Terrain: ground: [(far, 2000, 0, 900, 100)] Enemy: walker: [(g, 2500, 100)]")
	expect(t, "far", r.hold("100").boxOf("walker").X, 2500*u)
	expect(t, "near", r.hold("50 right").boxOf("walker").X, 2475*u)
}

func TestEnemiesAreCarriedAndCrushed(t *testing.T) {
	const parts = "Enemy idle: { behaviour: WALK speed: 0 } Terrain press: { path: [(0, -300)] speed: 1 }"
	r := stage(t, parts, "Platform: hoist: [(m, 3000, 500, 200)] Enemy: idle: [(e, 3050, 525)]").hold("99")
	expect(t, "carried, however far away", r.boxOf("idle").Y, r.boxOf("hoist").Top())
	r = stage(t, parts, "Terrain: press: [(m, 800, 400, 300)] Enemy: idle: [(e, 900, 100)]").hold("40")
	expect(t, "crushed", r.Count(world.Enemies), 0)
}

// Whatever the speeds and the offset, coming down on an enemy never hurts.
func TestAStompNeverAlsoHurts(t *testing.T) {
	for _, enemy := range []string{"", "behaviour: WALK speed: 0.3", "behaviour: HOP jump: 600 speed: 0", "path: [(0, 200)] speed: 3"} {
		for x := 930; x <= 1180; x += 25 {
			for _, height := range []int{800, 913, 2500} {
				r := begin(t, fmt.Sprintf("%sPlayer p: { health: 9 } Enemy e: { stomp: yes health: 3 %s } Level a { player: (%d, %d) width: 3000 "+
					"Terrain: ground: [(floor, 0, 0, 3000, 100)] Enemy: e: [(a, 1000, 100), (b, 1100, 100)] }", edition2, enemy, x, height))
				r.until("", func() bool { return r.events[world.Stomped]+r.events[world.Hurt] > 0 || r.Body().OnFloor })
				if r.events[world.Stomped] == 0 && (enemy == "" || r.events[world.Hurt] > 0 && r.Body().Box.Y > 400*u) {
					t.Errorf("%q from (%d, %d): no stomp", enemy, x, height)
				}
				if r.events[world.Stomped] > 0 && r.hold("10").Count(world.Health) != 9 {
					t.Errorf("%q from (%d, %d): hurt", enemy, x, height)
				}
			}
		}
	}
}

func TestAStompCostsOneHealthAndBounces(t *testing.T) {
	r := drawn(t, `Enemy e: { symbol: "e" stomp: yes health: 2 points: 7 }`, "@", ".", "e", "#")
	r.until("", func() bool { return r.events[world.Stomped] == 1 })
	r.highest = 0
	expect(t, "alive", r.hold("20").Count(world.Enemies), 1)
	expect(t, "the bounce", r.highest, r.boxOf("e").Top()+150*u)
	expect(t, "score", r.hold("40").Count(world.Score), 7)
	expect(t, "deaths", r.Deaths(), 0)

	expect(t, "a spiky", drawn(t, "", "#@#", "#.#", "#y#", "###").hold("20").Deaths(), 1)
	expect(t, "from the side", drawn(t, "", "@..g", "####").hold("25 right").Deaths(), 1)
}
