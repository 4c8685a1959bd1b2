package controls

import "github.com/gregor-lang/gregor/internal/game"

// In ticks.
const (
	jumpBuffer  = 6 // an early jump or dash waits so long for a floor
	takeOffTime = 3 // the rules may hold a jump back so long, for a floor that is near
)

// A height is how high a jump is to go, where the game has a choice.
type height uint8

const (
	whileHeld height = iota // the key's release is reported, and ends the rise
	highest
	lowest
)

// A jumper decides on which ticks jump is held.
type jumper struct {
	from, until int  // the ticks on which a press waits to be made
	isRepeat    bool // that press only jumps from a floor
	height      height

	swimsUntil int // without releases: the tick on which the key is taken to be up

	isCarried   bool // the key is held for the player, to the top of the jump
	madeAt      int
	wasDown     bool // on the last tick
	isTakingOff bool // a jump is wanted on this tick
}

func (j *jumper) press(tick int, h height) {
	j.from, j.until, j.isRepeat, j.height = tick, tick+jumpBuffer+1, false, h
}

// guess follows a keyboard that reports no releases. A key that is held to jump
// higher must not spend a jump in the air by repeating.
func (j *jumper) guess(now stroke, repeats autoRepeat, tick int) {
	j.press(tick, highest)
	j.isRepeat = now.isRepeat
	if repeats.mayBeFirstRepeat(now) && repeats.timing.interval > 0 {
		j.from += repeats.timing.interval + 1 // the next repeat will have come by then
		j.until += repeats.timing.interval + 1
	}
}

func (j *jumper) swim(until int) { j.swimsUntil = until }

// cutShort ends a jump's rise, as letting go of its key would.
func (j *jumper) cutShort() { j.isCarried, j.swimsUntil = false, 0 }

func (j *jumper) next(player game.Player, isHeld bool, tick int) game.Keys {
	if player.IsSwimming && tick < j.swimsUntil {
		j.press(tick, highest)
	}
	isWaiting := tick < j.until
	j.isTakingOff = isWaiting || isHeld
	isUnderWay := player.IsRising || tick < j.madeAt+takeOffTime
	j.isCarried = j.isCarried && isUnderWay && player.CanHop && !player.IsClimbing

	isDown := j.isCarried || isHeld && (player.CanJump || player.CanHop || player.IsSwimming)
	switch inAir := isWaiting && tick >= j.from && !j.isRepeat && player.CanJumpInAir; {
	case inAir && !player.CanJump && j.wasDown: // the rules want a new press
		isDown, j.isCarried = false, false
	case inAir, isWaiting && (player.CanJump || player.IsSwimming):
		isDown, j.isCarried, j.until, j.madeAt = true, j.height == highest, 0, tick
	}
	j.wasDown = isDown
	if isDown {
		return game.Jump
	}
	return 0
}
