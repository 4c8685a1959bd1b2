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
	crumbleTime = 45  // standing, to see whether the floor will last
	longestFall = 150 // no trial is longer
	arrivalTime = 6   // from the edge of a ladder to about its middle
)

const never = math.MaxInt

// A guard stops a guessed key from leading the player off a ledge or into harm.
// It knows nothing of the rules: it tries the next moments on a copy of the run.
type guard struct {
	clearKeys  game.Keys
	clearTicks int // for which those need no trial
	wasInAir   bool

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

// allows reports whether a guessed key may be held for one more tick, along with
// any jump that is under way. A key that has just been pressed may step off a
// ledge, if the fall does no harm.
func (g *guard) allows(run game.Run, guessed, jump game.Keys, isJustPressed bool) bool {
	copyable := run.Extras().Editable
	player := run.Player()
	inAir := isAirborne(player)
	// A jump that seems too short may be meant to go on with a dash.
	if copyable == nil || inAir && (isJustPressed || player.IsRising && player.HasAirMoves) {
		return true
	}
	if guessed|jump == g.clearKeys && g.clearTicks > 0 && inAir == g.wasInAir {
		g.clearTicks--
		return true
	}
	t := trial{run: copyable, keys: guessed, jump: jump, mayFall: inAir || isJustPressed}
	goingOn := t.troubleAt(lookahead)
	if goingOn == never {
		if !isJustPressed {
			g.clearKeys, g.clearTicks, g.wasInAir = guessed|jump, recheck, inAir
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

// isSafeToDrop reports whether a player in the air would come down unharmed.
func isSafeToDrop(run game.Run, jump game.Keys) bool {
	copyable := run.Extras().Editable
	return copyable == nil || trial{run: copyable, jump: jump, mayFall: true}.troubleAt(0) == never
}

// isSaferToGoOn reports whether standing still would bring trouble sooner than
// running on, as it does on a floor that crumbles.
func isSaferToGoOn(run game.Run, keys game.Keys) bool {
	copyable := run.Extras().Editable
	if copyable == nil {
		return false
	}
	standing := trial{run: copyable, settle: crumbleTime}.troubleAt(0)
	return standing != never && trial{run: copyable, keys: keys}.troubleAt(lookahead) > standing
}

// A trial plays some keys on a copy of a run.
type trial struct {
	run     game.Editable
	keys    game.Keys
	jump    game.Keys // held to the top of the jump
	mayFall bool      // so that only harm is trouble
	settle  int       // ticks of standing, if more than settleTime
}

// troubleAt holds the keys for some ticks, lets go, and returns the tick of the
// first trouble before the player has come to rest or bounced. Keys that are held
// for the whole lookahead are held to the end of a fall, and no longer.
func (t trial) troubleAt(held int) int {
	run, level := t.run.Copy(), t.run.Level()
	goesOn, end := held == lookahead, max(min(held+settleTime, lookahead), t.settle)
	before := run.Player()
	for tick := 0; tick < end && tick < longestFall; tick++ {
		if !before.IsRising {
			t.jump = 0
		}
		if tick < held {
			run.Step(game.Input{Keys: t.keys | t.jump})
		} else {
			run.Step(game.Input{Keys: t.jump})
		}
		player := run.Player()
		hasBounced := isAirborne(player) && player.IsRising && !before.IsRising
		switch {
		case player.IsHurt:
			return tick
		case run.Status() != game.Playing || run.Level() != level || hasBounced:
			return never
		case isAirborne(player) && !player.IsRising && !t.mayFall:
			return tick
		case isAirborne(player) && goesOn:
			held, end = tick+2, tick+2+stopMargin
		case isAirborne(player) || tick >= held && player.Drift != 0:
			end = max(end, tick+2)
		}
		before = player
	}
	return never
}
