package world_test

import (
	"fmt"
	"testing"

	"github.com/gregor-lang/gregor/world"
)

func TestAJumpRisesExactlyItsHeightUnderAnyGravity(t *testing.T) {
	for _, gravity := range []string{"0.05", "0.37", "1", "2.5", "20"} {
		for _, height := range []world.Length{1, 99, 300, 350, 1234} {
			player := fmt.Sprintf("Player p: { jump: %d gravity: %s }", int64(height), gravity)
			r := stage(t, player, "").hold("1 jump, 500")
			expect(t, player, r.highest, (100+height)*u)

			for extra, reaches := range []bool{true, false} {
				ledge := fmt.Sprintf("Terrain: ground: [(ledge, 180, 100, 4000, %d)]", int(height)+extra)
				r = stage(t, player, ledge).hold("1 jump right, 300 right")
				expect(t, player+ledge, r.Body().Box.X > 100*u, reaches)
			}
		}
	}
}

func TestHoldingJumpLongerGoesHigher(t *testing.T) {
	var last world.Length
	for held := 1; held <= 30; held++ {
		height := stage(t, "Player p: { jump: 350 hop: 150 }", "").hold(fmt.Sprint(held, " jump, 60")).highest - 100*u
		if height < last || held == 1 && height != 150*u || held == 30 && height != 350*u {
			t.Errorf("held for %d ticks it rises %v, and for one fewer %v", held, height, last)
		}
		last = height
	}
}

func TestInertia(t *testing.T) {
	r := stage(t, "Player p: { inertia: 10 }", "")
	expect(t, "after 9 ticks", r.hold("9 right").Body().VX, 9*u)
	expect(t, "after 20", r.hold("11 right").Body().VX, 10*u)
	expect(t, "coasting", r.hold("9").Body().VX, 1*u)
	expect(t, "at rest", r.hold("5").place(), "300 100")
}

func TestAirJumpsNeedNewPressesAndComeBackOnLanding(t *testing.T) {
	const player = "Player p: { airJumps: 1 }"
	expect(t, "held", stage(t, player, "").hold("45 jump").highest, 400*u)
	r := stage(t, player, "")
	for range 2 {
		r.hold("24 jump, 1, 24 jump, 1, 1 jump, 80")
	}
	expect(t, "height", r.highest, 700*u)
	expect(t, "air jumps", r.events[world.AirJumped], 2)
}

// Each sort of jump is tried with its press from six ticks early to five late.
func TestEveryJumpForgivesEarlyAndLatePresses(t *testing.T) {
	for _, test := range []struct {
		name, player, contents, before, keys string
		isPossible                           func(r *trial) bool
		after                                string // keys that lose the chance
		event                                world.EventKind
	}{
		{"floor", "", "Platform: ledge: [(l, 1600, -60, 100)]", "140 right", "right", func(r *trial) bool { return r.CanJump() && r.Body().Box.Y < 0 }, "right", world.Jumped},
		{"short hop", "hop: 100", "Platform: ledge: [(l, 1600, -60, 100)]", "140 right", "right", func(r *trial) bool { return r.CanJump() && r.Body().Box.Y < 0 }, "right", world.Jumped},
		{"wall", "wallJump: yes", "Terrain: ground: [(w, 400, 100, 100, 900)]", "1 jump right, 1 right", "right", func(r *trial) bool { return r.Body().Box.X == 320*u }, "left", world.WallJumped},
		{"ladder", "", "Zone: ladder: [(h, 400, 300, 100, 900)]", "1 jump right, 1 right", "right up", func(r *trial) bool { return r.Body().Climbing }, "left", world.Jumped},
		{"stomp", "", "Enemy: still: [(e, 500, 100)]", "1 jump right, 1 right", "right", func(r *trial) bool { return r.events[world.Stomped] > 0 }, "right", world.Jumped},
	} {
		declarations := "Enemy still: { stomp: yes } Player p: { " + test.player + " }"
		first := stage(t, declarations, test.contents).hold(test.before)
		began := first.Ticks()
		wait := first.until(test.keys, func() bool { return test.isPossible(first) }).Ticks() - began

		for early := range 6 {
			r := stage(t, declarations, test.contents).hold(test.before)
			r.hold(fmt.Sprint(wait-early, " ", test.keys))
			jumps := r.events[test.event]
			r.hold("1 jump " + test.keys + ", 8 " + test.keys)
			expect(t, fmt.Sprint(test.name, " jump, ", early, " early"), r.events[test.event], jumps+1)
		}
		for late := range 6 {
			r := stage(t, declarations, test.contents).hold(test.before).hold(fmt.Sprint(wait, " ", test.keys))
			r.until(test.after, func() bool { return !r.Body().OnFloor && !r.Body().Climbing }).hold(fmt.Sprint(max(late-1, 0), " ", test.after))
			jumps := r.events[test.event]
			r.hold("1 jump")
			expect(t, fmt.Sprint(test.name, " jump, ", late, " late"), r.events[test.event], jumps+1)
		}
	}
}

func TestAJumpTooLateIsNone(t *testing.T) {
	r := stage(t, "", "")
	r.until("right", func() bool { return !r.Body().OnFloor }).hold("5 right, 1 jump")
	expect(t, "jumps", r.events[world.Jumped], 0)
}

func TestAHeadSlidesPastACornerOnlyInEdition2(t *testing.T) {
	for x, want := range map[int]world.Length{170: 400, 150: 400, 149: 210} {
		r := stage(t, "", fmt.Sprintf("Terrain: ground: [(block, %d, 300, 100, 100)]", x)).hold("1 jump, 30")
		expect(t, fmt.Sprint("under a block at ", x), r.highest, want*u)
	}
	classic := play(t, twoLevels("1", "Terrain: rock: [(block, 195, 250, 100)]", ""), "1 -\n9 jump")
	expect(t, "classic", classic.Body().Box.X, 100*u)
}

func TestDash(t *testing.T) {
	const player = "Player p: { dash: 310 }"
	expect(t, "on the floor", stage(t, player, "").hold("60 dash").place(), "410 100")
	expect(t, "to the left", stage(t, player, "").hold("90 right, 1 left dash, 20").place(), "690 100")
	expect(t, "without the ability", stage(t, "", "").hold("20 dash").place(), "100 100")
	expect(t, "into a wall", stage(t, player, "Terrain: ground: [(w, 300, 100, 1, 300)]").hold("20 dash").place(), "220 100")
	expect(t, "over a low step", stage(t, player, "Terrain: ground: [(w, 300, 100, 500, 20)]").hold("20 dash").place(), "410 120")

	r := stage(t, player, "").hold("1 jump, 23, 11 dash")
	expect(t, "level, in the air", r.place(), "410 400")
	expect(t, "only once", r.hold("1, 5 dash").Body().Box.X, 410*u)
	expect(t, "held until the landing", r.hold("60 dash").place(), "720 100")
}

func TestWallSlideAndJump(t *testing.T) {
	const wall = "Terrain: ground: [(w, 180, 100, 100, 1500)]"
	r := stage(t, "Player p: { wallJump: yes }", wall).hold("1 jump, 40 right")
	expect(t, "sliding", r.Body().Sliding, true)
	expect(t, "its speed", r.Body().VY, -6*u)
	from := r.Body().Box.Y
	expect(t, "pushed away", r.hold("9 jump right").Body().Box.X, 20*u)
	expect(t, "height", r.hold("30").highest, from+300*u)

	expect(t, "without the ability", stage(t, "", wall).hold("1 jump, 30 right, 1 jump, 60").highest, 400*u)
	expect(t, "the level's side", stage(t, "Player p: { wallJump: yes }", "").hold("1 jump, 30 left, 1 jump, 60").highest, 400*u)
}

func TestDroppingThroughAPlatform(t *testing.T) {
	r := stage(t, "", "Platform: ledge: [(a, 0, 175, 400), (b, 0, 275, 400)]").hold("1 jump, 60")
	expect(t, "on top", r.place(), "100 300")
	expect(t, "one down", r.hold("2 down jump, 40").place(), "100 200")
	expect(t, "two down", r.hold("2 down jump, 40").place(), "100 100")
	expect(t, "terrain is jumped from", r.hold("1 down jump").place(), "100 124")
}

func TestTheWidestGap(t *testing.T) {
	for gap, isCrossed := range map[int]bool{620: true, 621: false} {
		r := stage(t, "", fmt.Sprintf("Terrain: ground: [(far, %d, 0, 900, 100)]", 1500+gap))
		expect(t, fmt.Sprint("a gap of ", gap), r.hold("145 right, 1 right jump, 90 right").Deaths() == 0, isCrossed)
	}
}
