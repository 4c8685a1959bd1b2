package controls

// hiddenFire is how long a fire key is taken to stay down, in ticks, after the
// last of the keys that have silenced its repeats. It outlasts a jump.
const hiddenFire = 90

// A trigger decides on which ticks fire is held.
type trigger struct {
	isPulled bool // since the last tick
	owesShot bool // a press waits for the weapon, however long its cooldown
	until    int  // without releases: the tick on which the key is taken to be up
}

func (t *trigger) pull() { t.isPulled = true }

// guess follows a keyboard that reports no releases.
func (t *trigger) guess(action Action, isRepeat bool, tick int) {
	switch {
	case action == Fire && isRepeat:
		t.until = tick + repeatGap
	case action == Fire:
		t.until = 0
	case tick <= t.until && t.until > 0:
		t.until = tick + hiddenFire
	}
}

func (t *trigger) next(hasFired, isHeld bool, tick int) bool {
	// The last tick's shot cannot pay for a press that has come since.
	t.owesShot = t.isPulled || t.owesShot && !hasFired
	t.isPulled = false
	return t.owesShot || isHeld || tick < t.until
}
