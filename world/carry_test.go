package world_test

import (
	"fmt"
	"testing"

	"github.com/gregor-lang/gregor/world"
)

func TestPaths(t *testing.T) {
	for path, want := range map[string]string{
		"(300, 0), (300, 400)":         "0,0 300,0 300,300 300,200 200,0 100,0",
		"(300, 0), (300, 400), (0, 0)": "0,0 300,0 300,300 180,240 0,0 300,0",
	} {
		r := begin(t, stageText("Platform m: { path: ["+path+"] speed: 1 }", "Platform: m: [(p, 1000, 1000, 100)]"))
		got := ""
		for range 6 {
			box := r.boxOf("m")
			got += fmt.Sprint(" ", box.X-1000*u, ",", box.Y-1000*u)
			r.hold("30")
		}
		expect(t, path, got[1:], want)
	}
}

func TestARiderNeitherSlidesNorJitters(t *testing.T) {
	for _, kind := range []string{"Terrain", "Platform"} {
		for _, path := range []string{"(0, -700)", "(0, 700)", "(333, -701)", "(-777, 333), (100, 900), (0, 0)"} {
			for _, speed := range []string{"0.07", "1.3", "9"} {
				mover := fmt.Sprintf("%s m: { path: [%s] speed: %s }", kind, path, speed)
				top := map[string]int{"Terrain": 1050, "Platform": 1025}[kind]
				r := begin(t, fmt.Sprintf("%s%s Level a { player: (2030, %d) width: 5000 %s: m: [(a, 2000, 1000, 70), (b, 2070, 1000, 200)] }", edition2, mover, top, kind))
				for range 400 {
					r.hold("1")
					body, floor := r.Body(), r.BoxOf(0)
					if !body.OnFloor || body.Box.Y != floor.Top() || body.Box.X != floor.X+30*u {
						t.Fatalf("%s: after %d ticks the player is at %s, and the floor at %v", mover, r.Ticks(), r.place(), floor)
					}
				}
			}
		}
	}
}

func TestAFastLiftCatchesAFallingPlayer(t *testing.T) {
	r := begin(t, edition2+"Platform m: { path: [(0, 5000)] speed: 30 } Level a { player: (100, 2000) width: 900 Platform: m: [(m, 0, 0, 300)] }")
	expect(t, "on it", r.hold("12").Body().Box.Y, r.boxOf("m").Top())
}

func TestDroppingThroughASinkingLift(t *testing.T) {
	r := begin(t, edition2+"Platform m: { path: [(0, -900)] speed: 2 } Level a { player: (100, 1025) width: 900 Platform: m: [(m, 0, 1000, 300)] }")
	expect(t, "below it", r.hold("3, 1 down jump, 10").Body().Box.Y < r.boxOf("m").Top(), true)
}

func TestTerrainPushesAndCrushes(t *testing.T) {
	for _, test := range []struct {
		name, path, speed, more, want string
		deaths                        int
	}{
		{"pushed along", "(-600, 0)", "1", "(m, 1000, 100, 100, 300)]", "320 100", 0},
		{"at any speed", "(-600, 0)", "60", "(m, 1000, 100, 10, 300)]", "320 100", 0},
		{"into a wall", "(-600, 0)", "1", "(m, 1000, 100, 100, 300)] Terrain: ground: [(w, 350, 100, 50, 300)]", "", 1},
		{"into a wall at any speed", "(-900, 0)", "90", "(m, 1000, 100, 10, 300)] Terrain: ground: [(w, 350, 100, 50, 300)]", "", 1},
		{"into the level's side", "(-1000, 0)", "1", "(m, 1000, 100, 100, 300)]", "", 1},
		{"from above", "(0, -400)", "1", "(m, 400, 500, 300, 100)]", "", 1},
		{"a corner squeezes out", "(0, -400)", "1", "(m, 560, 500, 300, 100)]", "480 100", 0},
		{"against a ceiling", "(0, 400)", "1", "(m, 400, 0, 300, 100)] Terrain: ground: [(c, 300, 400, 500)]", "", 1},
	} {
		r := begin(t, edition2+"Terrain m: { path: ["+test.path+"] speed: "+test.speed+" }"+
			"Level a { player: (500, 100) width: 5000 Terrain: ground: [(floor, 0, 0, 1500, 100)] Terrain: m: ["+test.more+" }")
		for range 110 {
			if r.Deaths() == 0 {
				r.hold("1")
			}
		}
		expect(t, test.name+": deaths", r.Deaths(), test.deaths)
		if test.deaths == 0 {
			expect(t, test.name, r.place(), test.want)
		}
	}
}

func TestAPlatformNeverCrushes(t *testing.T) {
	r := stage(t, "Platform m: { path: [(0, 400)] speed: 1 }", "Platform: m: [(m, 0, 50, 300)] Terrain: ground: [(c, 0, 400, 500)]").hold("45")
	expect(t, "deaths", r.Deaths(), 0)
	expect(t, "as high as the ceiling lets", r.highest, 309*u)
}

func TestBeltsIceAndSprings(t *testing.T) {
	expect(t, "belt", drawn(t, "", "@.........", ">>>>>>>>>>").hold("39").place(), "200 100")
	expect(t, "against a belt", drawn(t, "", "@.........", "<<<<<<<<<<").hold("39 right").place(), "200 100")
	expect(t, "ice", drawn(t, "", "@.........", "__________").hold("40 right, 60").place(), "400 100")
	expect(t, "spring", drawn(t, "", "@..", "#s#").hold("9 right, 200").highest, 700*u)
	expect(t, "a held jump does not replace it", drawn(t, "", "@", "s").hold("200 jump").highest, 700*u)
}

func TestNoSeamBetweenCellsSnags(t *testing.T) {
	const cells = "Player p: { dash: 300 wallJump: yes } Terrain cell: { symbol: \"c\" ON bump { SCORE += 1 } }"
	expect(t, "floor", drawn(t, cells, "@.........", "c#c_c#cc#c").hold("20 right").place(), "200 100")
	expect(t, "low ceiling", drawn(t, cells, "cc#cc#cccc", "@.........", "cccccccccc").hold("60 right jump").Body().Box.X, 600*u)
	expect(t, "dash", drawn(t, cells, "@.........", "cc#ccc#ccc").hold("20 dash").place(), "300 100")
	expect(t, "wall", drawn(t, cells, "@c", ".#", ".c", ".c", "##").hold("120 right").place(), "20 100")
}

func TestNothingIsPassedThroughAtSpeed(t *testing.T) {
	const fast = "Player p: { speed: 60 health: 9 } Enemy dart: { path: [(-1000, 0)] speed: 50 size: (20, 50) } Terrain hot: { damage: 1 }"
	expect(t, "coins", drawn(t, fast, "@.o.o..o....", "############").hold("2 right").Count(world.Money), 3)
	expect(t, "door", drawn(t, fast, "@..D........", "############").hold("1 right").Status(), world.Won)
	expect(t, "spikes", drawn(t, fast, "@..^........", "############").hold("1 right").Count(world.Health), 8)
	expect(t, "a hot floor", stage(t, fast, "Terrain: hot: [(h, 400, 50, 50)]").hold("1 right").Count(world.Health), 8)
	expect(t, "a fast enemy", stage(t, fast, "Enemy: dart: [(d, 1000, 100)]").hold("1").Count(world.Health), 8)
}
