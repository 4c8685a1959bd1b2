package solve

import "github.com/gregor-lang/gregor/world"

// A motion is what the player carries from tick to tick, and through a door.
type motion struct {
	vy    world.Length
	grace int
}

func motionOf(body world.Body) motion { return motion{body.VY, body.JumpGrace} }

// A layer is everything about the player's body but x.
type layer struct {
	y world.Length
	motion
}

// A patch is many bodies at once, which differ only in x.
type patch struct {
	layer
	span
}

// inZone returns the part of a patch that is in a zone.
func (p patch) inZone(zone world.Box) span {
	if p.y < zone.Y || p.y > zone.Top() {
		return nowhere
	}
	return p.within(across(zone))
}

const (
	graces      = world.JumpGraceTicks + 1
	motionCount = int((world.JumpSpeed+world.TopFallingSpeed)/world.Gravity) * graces
)

// A motionSet has a bit for each motion.
type motionSet [motionCount/64 + 1]uint64

func only(m motion) (set motionSet) {
	bit := int((m.vy+world.TopFallingSpeed)/world.Gravity)*graces + m.grace
	set[bit/64] = 1 << (bit % 64)
	return set
}

func (set motionSet) with(other motionSet) motionSet {
	for i := range set {
		set[i] |= other[i]
	}
	return set
}

var atRest = only(motion{})

// anyMotion is every speed in the air, and each tick of grace after a ledge.
var anyMotion = func() (set motionSet) {
	for vy := -world.TopFallingSpeed; vy < world.JumpSpeed; vy += world.Gravity {
		set = set.with(only(motion{vy: vy}))
	}
	for late := range world.JumpGraceTicks {
		set = set.with(only(motion{-world.Length(late) * world.Gravity, world.JumpGraceTicks - late}))
	}
	return set
}()

// A takeOff is where a flight starts, and how.
type takeOff struct {
	y world.Length
	span
	motions   motionSet
	isArrival bool // so the place may be inside terrain
}

func (t takeOff) patches() []patch {
	var patches []patch
	for bit := range motionCount {
		if t.motions[bit/64]>>(bit%64)&1 != 0 {
			m := motion{world.Length(bit/graces)*world.Gravity - world.TopFallingSpeed, bit % graces}
			patches = append(patches, patch{layer{t.y, m}, t.span})
		}
	}
	return patches
}

// ticksAbove returns for how many more ticks a body with no jump left can end
// at a height or above it. It is -1 if the body is never there again.
func ticksAbove(body world.Body, height world.Length) int {
	const farEnough = 200
	last, y, vy := -1, body.Box.Y, body.VY
	for tick := 0; tick < farEnough && (y >= height || vy > 0); tick++ {
		if y >= height {
			last = tick
		}
		vy = max(vy-world.Gravity, -world.TopFallingSpeed)
		y += vy
	}
	if y >= height {
		return farEnough + int((y-height)/world.TopFallingSpeed)
	}
	return last
}
