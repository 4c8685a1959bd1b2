package controls_test

import (
	"cmp"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// A hand's limits, in ticks.
const (
	sightLag     = 3  // of the picture; keys take as long, so a round trip is 100 ms
	timingError  = 3  // a finger is early or late by up to this
	thinkEvery   = 6  // how often it looks
	reactionTime = 15 // before it answers a run that it did not ask for, or one that has stopped

	restless = 2 * game.TicksPerSecond  // without progress, after which it tries anything safe
	patience = 20 * game.TicksPerSecond // and gives up

	// anticipation is how far ahead it must plan: from what it sees to where its keys arrive.
	anticipation = sightLag + timingError + sightLag
)

var fingers = []struct {
	does game.Keys
	key  terminal.Key
}{{game.Left, left}, {game.Right, right}, {game.Up, up}, {game.Down, down}, {game.Jump, space}, {game.Dash, 'c'}}

// A hand is a simulated newcomer who has read nothing. It knows the way and can
// judge a jump, and it believes that a key acts for just as long as it is held.
// It never presses Down to stop. It has two reflexes: to press a key again if the
// player has stopped, and to tap the other way if the player runs on.
type hand struct {
	*player
	random *rand.Rand
	route  route

	intended []game.Keys // for each tick of the game, planned some way ahead
	down     game.Keys   // as last intended
	strokes  []fingering // that are on their way to the keyboard
	seen     game.Editable

	furthest, furthestAt, deathsSeen int

	oddTicks int // for which the player has not done what the keys say
}

type fingering struct {
	tick   int
	key    terminal.Key
	isDown bool
}

// play reports whether the hand got out of the level with so few deaths.
func (h *hand) play(maxDeaths int) bool {
	level := h.run.Level()
	for h.run.Level() == level && h.run.Status() == game.Playing && h.deaths <= maxDeaths && h.stuckFor() < patience {
		now := len(h.played)
		switch now % thinkEvery {
		case 0:
			h.seen = h.run.Copy()
		case sightLag:
			if h.seen != nil {
				h.think(now - sightLag)
			}
		}
		h.moveFingers(now)
		h.wait(1)
	}
	return h.deaths <= maxDeaths && (h.run.Level() != level || h.run.Status() == game.Won)
}

func (h *hand) intendedAt(tick int) game.Keys {
	if tick < len(h.intended) {
		return h.intended[tick]
	}
	return 0
}

// think looks at the picture of a tick, and keeps or changes the plan.
func (h *hand) think(seenAt int) {
	h.route.keys = h.keysTaken
	h.route.follow(h.seen, h.stuckFor() > restless)
	if h.route.reached > h.furthest || h.deaths > h.deathsSeen {
		h.furthest, h.furthestAt, h.deathsSeen = h.route.reached, seenAt, h.deaths
	}
	h.noticeOddRun(seenAt)
	from, expected := seenAt+anticipation, h.seen
	for tick := seenAt; tick < from; tick++ {
		expected.Step(game.Input{Keys: h.intendedAt(tick)})
	}
	rest := h.intended[min(from, len(h.intended)):]
	isJumping := slices.ContainsFunc(rest[:min(len(rest), 20)], func(keys game.Keys) bool { return keys.Has(game.Jump) })
	if isJumping || isInAir(expected.Player()) && len(rest) > 0 {
		if _, isSafe := h.route.try(expected, rest); isSafe {
			return
		}
	}
	for len(h.intended) < from {
		h.intended = append(h.intended, 0)
	}
	whim := func() int { return 0 }
	if h.stuckFor() > restless {
		whim = func() int { return h.random.IntN(h.stuckFor() / 10) }
	}
	h.intended = append(h.intended[:from], h.route.choose(expected, h.intendedAt(from-1), whim)...)
}

func (h *hand) stuckFor() int { return len(h.played) - h.furthestAt }

func (h *hand) noticeOddRun(seenAt int) {
	const sideways = game.Left | game.Right
	meant, drift := h.intendedAt(seenAt)&sideways, h.seen.Player().Drift
	h.oddTicks += thinkEvery
	if meant == drift || meant != h.down&sideways || meant != 0 && drift != 0 {
		h.oddTicks = 0
	}
	if h.oddTicks < reactionTime {
		return
	}
	h.oddTicks = 0
	now, key := seenAt+sightLag, left
	if meant == game.Right || drift == game.Left {
		key = right
	}
	// If the key is down it comes up for a moment, and otherwise it is tapped.
	h.finger(now, key, meant == 0)
	h.finger(now+4, key, meant != 0)
}

func (h *hand) moveFingers(now int) {
	next := h.intendedAt(now + timingError + sightLag)
	for _, f := range fingers {
		if next.Has(f.does) != h.down.Has(f.does) {
			h.finger(now+h.random.IntN(2*timingError+1), f.key, next.Has(f.does))
		}
	}
	h.down = next
	h.strokes = slices.DeleteFunc(h.strokes, func(f fingering) bool {
		if f.tick <= now && f.isDown {
			h.press(f.key)
		} else if f.tick <= now {
			h.release(f.key)
		}
		return f.tick <= now
	})
}

// finger keeps the presses and releases of each key in their order.
func (h *hand) finger(tick int, key terminal.Key, isDown bool) {
	for _, f := range h.strokes {
		if f.key == key {
			tick = max(tick, f.tick+1)
		}
	}
	h.strokes = append(h.strokes, fingering{tick, key, isDown})
}

func isInAir(p game.Player) bool { return !p.OnFloor && !p.IsClimbing && !p.IsSwimming }

// A route is a run that gets through a level, tick by tick.
type route struct {
	steps   []routeStep
	reached int
	isLost  bool
	keys    int // that the hand has taken
}

type routeStep struct {
	place    image.Point
	keysHeld int
}

// add cuts out any loop that a step closes, such as a wait or a trip to a secret.
func (r *route) add(step routeStep) {
	const shortestLoop, same = 30, 40
	for i, earlier := range r.steps[:max(len(r.steps)-shortestLoop, 0)] {
		if d := earlier.place.Sub(step.place); earlier.keysHeld == step.keysHeld && max(d.X, -d.X, d.Y, -d.Y) < same {
			r.steps = r.steps[:i]
			break
		}
	}
	r.steps = append(r.steps, step)
}

// progressAt returns the nearest step that can be reached with so many keys, and
// how far along that is, less its distance.
func (r *route) progressAt(place image.Point, keys, from, to int) (index, worth int) {
	worth = -1 << 30
	for i := max(from, 0); i < min(to, len(r.steps)) && r.steps[i].keysHeld <= keys; i++ {
		d := r.steps[i].place.Sub(place)
		if w := i - (max(d.X, -d.X)+max(d.Y, -d.Y)+2*max(d.Y, 0))/4; w > worth {
			index, worth = i, w
		}
	}
	return index, worth
}

// follow finds the hand's place on the route. One that has strayed and is stuck
// makes for where it left the route.
func (r *route) follow(run game.Editable, isStuck bool) {
	const near = 150
	index, worth := r.progressAt(run.Place(), r.keys, 0, r.reached+150)
	hasStrayed := index-worth > near/4
	if !hasStrayed || index < r.reached {
		r.reached = index
	}
	r.isLost = isStuck && hasStrayed
}

// try plays a plan with perfect controls, until the player rests or bounces.
func (r *route) try(from game.Editable, plan []game.Keys) (worth int, isSafe bool) {
	const longestFall, safeRest, keyWorth = 120, 12, 100
	run, level, keys, rested, ticks := from.Copy(), from.Level(), r.keys, 0, 0
	for wasRising := true; ticks < len(plan)+longestFall && rested < safeRest; ticks++ {
		var input game.Input
		if ticks < len(plan) {
			input.Keys = plan[ticks]
		}
		run.Step(input)
		if run.Sounds()&game.KeySound != 0 {
			keys++
		}
		player := run.Player()
		switch {
		case player.IsHurt:
			return -1<<20 + ticks, false
		case run.Level() != level || run.Status() == game.Won:
			return 1<<20 - ticks, true
		case ticks >= len(plan) && player.IsRising && !wasRising:
			rested = safeRest
		case ticks < len(plan) || isInAir(player):
			rested = 0
		default:
			rested++
		}
		wasRising = player.IsRising
	}
	ahead := 400
	if r.isLost {
		ahead = 1
	}
	_, worth = r.progressAt(run.Place(), keys, r.reached-300, r.reached+ahead)
	return worth + keyWorth*min(keys-r.keys, 1) - ticks*2/5, true
}

// choose returns the plan that gets furthest, of those that a slip does not spoil.
func (r *route) choose(from game.Editable, held game.Keys, whim func() int) []game.Keys {
	type option struct {
		move
		worth int
	}
	var options []option
	for _, m := range movesOf(from.Player(), held) {
		worth, _ := r.try(from, m.keys(0, 0))
		options = append(options, option{m, worth - m.effort() + whim()})
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.worth, a.worth) })
	best := option{worth: -1 << 30}
	for _, o := range options {
		if o.worth <= best.worth {
			break
		}
		for _, slip := range [][2]int{{-timingError, -timingError}, {timingError, timingError}, {timingError, -timingError}} {
			if worth, isSafe := r.try(from, o.keys(slip[0], slip[1])); !isSafe || worth < o.worth-40 {
				o.worth = min(o.worth, max(worth, o.worth-60))
			}
		}
		if o.worth > best.worth {
			best = o
		}
	}
	return best.keys(0, 0)
}

// A move is a direction that is held for a time, with perhaps a jump and a second
// move in the air. Its times are in ticks.
type move struct {
	direction game.Keys
	from, to  int
	jumps     bool
	jumpAt    int
	second    game.Keys
}

func (m move) effort() int {
	if m.second != 0 {
		return 16
	} else if m.jumps {
		return 8
	}
	return 0
}

func (m move) keys(jumpSlip, endSlip int) []game.Keys {
	const fullJump, secondAt = 24, 30
	var plan []game.Keys
	hold := func(keys game.Keys, from, to int) {
		for tick := max(from, 0); tick < to; tick++ {
			for len(plan) <= tick {
				plan = append(plan, 0)
			}
			plan[tick] |= keys
		}
	}
	hold(m.direction, m.from, m.to+endSlip)
	if at := m.jumpAt + jumpSlip; m.jumps {
		hold(game.Jump, at, at+fullJump)
		if m.second != 0 {
			hold(m.second, at+secondAt, at+secondAt+fullJump/2)
		}
	}
	return plan
}

func movesOf(player game.Player, held game.Keys) []move {
	moves := []move{{to: 12}, {jumps: true, jumpAt: 3}}
	if player.TakesUp {
		moves = append(moves, move{direction: game.Up, to: 20}, move{direction: game.Up, to: 80}, move{direction: game.Down, to: 30})
	}
	for _, direction := range []game.Keys{game.Right, game.Left} {
		for _, to := range []int{6, 12, 20, 28, 38, 50, 64, 84, 110} {
			moves = append(moves, move{direction: direction, to: to})
		}
		if player.IsSwimming || player.IsRising {
			moves = append(moves, move{direction: direction, from: 14, to: 50})
		}
		if player.IsSwimming {
			for _, to := range []int{15, 40, 80} {
				moves = append(moves, move{direction: direction | game.Jump, to: to}, move{direction: direction | game.Down, to: to})
			}
		}
		if isInAir(player) && !player.CanJumpInAir {
			continue
		}
		for _, jumpAt := range []int{0, 5, 10, 16} {
			if jumpAt == 0 && held.Has(game.Jump) {
				continue // the finger has to come up first
			}
			for _, flight := range []int{16, 26, 36, 48, 70, 100} {
				moves = append(moves, move{direction: direction, to: jumpAt + flight, jumps: true, jumpAt: jumpAt})
			}
			if player.CanDash {
				moves = append(moves, move{direction: direction, to: jumpAt + 64, jumps: true, jumpAt: jumpAt, second: game.Dash})
			}
		}
		moves = append(moves, move{direction: direction, from: 14, to: 36, jumps: true, jumpAt: 2})
	}
	return moves
}
