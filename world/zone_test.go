package world_test

import (
	"testing"

	"github.com/gregor-lang/gregor/world"
)

var tower = []string{
	".....",
	"##H##",
	"..H..",
	"@.H..",
	"#####",
}

func TestALadderAndItsTop(t *testing.T) {
	r := drawn(t, "", tower...).hold("15 right")
	expect(t, "Up would climb", r.TakesUp(), true)
	expect(t, "hanging", r.hold("10 up, 30").place(), "210 160")
	expect(t, "at the top", r.hold("100 up").place(), "210 400")
	expect(t, "never above it", r.highest, 400*u)
	expect(t, "standing", r.Body().OnFloor && !r.Body().Climbing, true)
	expect(t, "Up would jump", r.TakesUp(), false)
	expect(t, "walking across", r.hold("15 right, 30 left").place(), "60 400")
	expect(t, "landing on it", r.hold("15 right, 1 jump, 60").place(), "210 400")
	expect(t, "down from the side of the hole", r.hold("5 right, 100 down").place(), "210 100")
	expect(t, "walking off at full speed", r.hold("5 down right").place(), "260 100")
}

func TestLaddersEndToEndAreOne(t *testing.T) {
	r := stage(t, "", "Zone: ladder: [(a, 100, 100, 100, 200), (b, 100, 300, 100, 200)]")
	expect(t, "jumping up them", r.hold("1 jump, 60").place(), "100 100")
	expect(t, "climbing", r.hold("100 up").place(), "110 500")
}

func TestSwimming(t *testing.T) {
	r := drawn(t, "", "@......", "#www###", "#www###", "#wwwwww", "#######").hold("20 right, 200")
	expect(t, "sunk", r.Body().Box.Y, 100*u)
	expect(t, "splashes", r.events[world.Splashed], 1)
	expect(t, "no jump under water", r.hold("10 jump").events[world.Jumped], 0)
	r.until("jump", func() bool { return r.events[world.Jumped] > 0 })
	expect(t, "out onto the bank", r.hold("60 right").place(), "620 400")
}

func TestWind(t *testing.T) {
	const winds = "Zone gale: { wind: (4, 0) } Zone draught: { wind: (0, 5) }"
	expect(t, "sideways", stage(t, winds, "Zone: gale: [(z, 0, 0, 900, 900)]").hold("9").place(), "140 100")
	expect(t, "upwards", stage(t, winds, "Zone: draught: [(z, 0, 0, 900, 900)]").hold("99").place(), "100 600")
}

func TestASignShowsWhileItIsTouched(t *testing.T) {
	r := drawn(t, `Zone sign: { symbol: "i" text: "Keep left" }`, "@.i..", "#####")
	expect(t, "before", r.Sign(), "")
	expect(t, "at it", r.hold("20 right").Sign(), "Keep left")
	expect(t, "after", r.hold("20 right").Sign(), "")
}

func TestWhatHurtsIsSmallerThanItLooks(t *testing.T) {
	const harmful = "Player p: { health: 5 } Zone fire: { damage: 2 } Terrain hot: { damage: 2 } Enemy biter: { damage: 2 } Enemy pet: { damage: 0 }"
	for _, thing := range []string{"Zone: fire: [(z, 300, 100, 100, 100)]", "Terrain: hot: [(z, 300, 50, 100)]", "Enemy: biter: [(z, 300, 100)]"} {
		r := stage(t, harmful, thing)
		expect(t, thing+" grazed", r.hold("13 right").Count(world.Health), 5)
		expect(t, thing+" touched", r.hold("1 right, 69").Count(world.Health), 3)
		expect(t, thing+" again", r.hold("1").Count(world.Health), 1)
	}
	expect(t, "harmless", stage(t, harmful, "Enemy: pet: [(z, 300, 100)]").hold("50 right").Count(world.Health), 5)
}

func TestADeathGoesBackToTheCheckpoint(t *testing.T) {
	r := drawn(t, "Player p: { health: 2 }", "@o.F.o.^...", "#########..").hold("70 right")
	expect(t, "before", r.Count(world.Money)*10+r.Count(world.Health), 21)
	r.until("right", func() bool { return r.Deaths() == 1 })
	expect(t, "place", r.place(), "310 100")
	expect(t, "money", r.Count(world.Money), 1)
	expect(t, "health", r.Count(world.Health), 2)
	expect(t, "the second coin", r.boxOf("coin").X, 525*u)
	expect(t, "invulnerable", r.Body().Invulnerable, 0)
	expect(t, "the run's clock", r.Ticks() > 100 && r.Time() < 40, true)
	expect(t, "lives", r.HasUnlimitedLives(), true)
	expect(t, "one checkpoint", r.hold("5").events[world.Saved], 1)
}

func TestLivesRunOutIfGiven(t *testing.T) {
	r := drawn(t, "Player p: { lives: 3 }", "@..", "#..").hold("200 right")
	expect(t, "status", r.Status(), world.Lost)
	expect(t, "deaths", r.Deaths(), 3)
}

func TestARespawnIsNeverInsideSomething(t *testing.T) {
	r := stage(t, "", "Zone: flag: [(f, 200, 0, 600, 400)] Terrain: ground: [(rock, 400, 100, 200, 150)]").hold("10 right")
	r.Die()
	expect(t, "terrain", r.place(), "460 250")

	r = stage(t, "", "Zone: flag: [(f, 200, 100, 600, 100)] Enemy: walker: [(g, 480, 100)]").hold("3 right")
	r.Die()
	expect(t, "an enemy", r.hold("60").Deaths(), 1)
}
