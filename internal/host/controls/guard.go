package controls

import (
	"math"

	"github.com/gregor-lang/gregor/internal/game"
)

// How the guard looks ahead, in ticks.
const (
	lookahead   = 26  // running on; further than a slide on ice
	recheck     = 6   // a clear way is trusted for so long
	stopMargin  = 2   // it stops this far short of danger
	settleTime  = 12  // standing afterwards, in which nothing may hit the player
	longestFall = 150 // no trial is longer
	arrivalTime = 6   // from the edge of a ladder to about its middle
)

const never = math.MaxInt

// A guard stops a guessed key from leading the player off a ledge or into harm.
// It knows nothing of the rules: it tries the next moments on a copy of the run.
type guard struct {
	clearKeys  game.Keys
	clearTicks int // for which those need no trial

	hasLeft    bool // the player has been where Up does nothing, since the key went down
	ticksThere int  // since they came to where it does something
}

func (g *guard) forget() { *g = guard{} }

// hasArrived reports whether a run has brought the player well into a place
// where Up climbs or uses.
func (g *guard) hasArrived(player game.Player, isJustPressed bool) bool {
	switch isThere := player.TakesUp && player.OnFloor && !player.IsSwimming; {
	case !isThere:
		g.hasLeft, g.ticksThere = player.OnFloor, 0
	case isJustPressed && g.ticksThere > arrivalTime:
		g.hasLeft, g.ticksThere = false, 0
	case g.hasLeft:
		g.ticksThere++
	}
	return g.ticksThere > arrivalTime
}

// allows reports whether some keys may be held for one more tick. A key that
// has just been pressed may step off a ledge, if the fall does no harm.
func (g *guard) allows(run game.Run, keys game.Keys, isJustPressed bool) bool {
	copyable := run.Extras().Editable
	player := run.Player()
	inAir := isAirborne(player)
	if copyable == nil || inAir && (player.IsRising || isJustPressed) {
		return true
	}
	if keys == g.clearKeys && g.clearTicks > 0 {
		g.clearTicks--
		return true
	}
	t := trial{run: copyable, keys: keys, mayFall: inAir || isJustPressed}
	goingOn := t.troubleAt(lookahead)
	if goingOn == never {
		if !isJustPressed && !inAir {
			g.clearKeys, g.clearTicks = keys, recheck
		}
		return true
	}
	if t.troubleAt(stopMargin) == never {
		return true
	}
	// Stopping is no help on a floor that crumbles, or over the middle of a pit.
	stopping := t.troubleAt(0)
	return stopping <= goingOn || inAir && stopping != never
}

// A trial plays some keys on a copy of a run.
type trial struct {
	run     game.Editable
	keys    game.Keys
	mayFall bool // so that only harm is trouble
}

// troubleAt holds the keys for some ticks, lets go, and returns the tick of the
// first trouble before the player has come to rest. Keys that are held for the
// whole lookahead are held to the end of a fall, and no longer.
func (t trial) troubleAt(held int) int {
	run, level := t.run.Copy(), t.run.Level()
	goesOn, end := held == lookahead, min(held+settleTime, lookahead)
	for tick := range longestFall {
		if tick < held {
			run.Step(game.Input{Keys: t.keys})
		} else {
			run.Step(game.Input{})
		}
		switch player := run.Player(); {
		case player.IsHurt:
			return tick
		case run.Status() != game.Playing || run.Level() != level || player.IsRising && !t.mayFall && isAirborne(player):
			return never
		case isAirborne(player) && !t.mayFall:
			return tick
		case isAirborne(player) && goesOn:
			held, end = tick+2, tick+2+stopMargin
		case isAirborne(player) || tick >= held && player.Drift != 0:
			end = max(end, tick+2)
		}
		if tick+1 >= end {
			break
		}
	}
	return never
}
