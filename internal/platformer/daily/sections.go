package daily

import "strings"

// A heat is how far a level has come with a mechanic. It is first taught where a
// mistake costs little, then tested, and then twisted.
type heat int

const (
	taught heat = iota
	tested
	twisted
)

// A mechanic is a family of sections. Each section begins and ends on firm ground,
// and has no place that a player can neither leave nor die in.
//
// The kit's player jumps three cells high and six across. Sections ask for two and
// four, so that no jump has to be exact.
type mechanic struct {
	word   string // for a title
	phrase string // for a description
	build  func(*builder, heat)
}

// A day has one way of getting along, and one danger. The two counts have no
// common factor, so every pair comes up.
var (
	ways = []mechanic{
		{"Pillars", "narrow pillars", pillars}, {"Ledges", "high ledges", ledges}, {"Bridges", "crumbling bridges", bridges},
		{"Ferries", "moving platforms", lifts}, {"Cliffs", "hoists", hoists}, {"Springs", "springs", springs},
		{"Towers", "ladders", ladders}, {"Works", "conveyors", belts}, {"Glacier", "ice", ice},
		{"Lagoon", "deep water", water}, {"Canyon", "long jumps", gaps},
	}
	dangers = []mechanic{
		{"Crawling", "walkers", walkers}, {"Thorny", "spikes", spikes}, {"Burning", "lava", lava}, {"Booming", "cannons", cannons},
		{"Hopping", "hoppers", hoppers}, {"Buzzing", "flyers", flyers}, {"Prickly", "spiky beasts", spikies},
	}
	// One of these comes in the middle, as a change of pace.
	interludes = []func(*builder){lockedGate, leverGate, treasury, tunnel}
)

func gaps(b *builder, h heat) {
	for range b.between(2, 3) {
		width := min(b.between(2, 3)+int(h), 4)
		b.arc(width)
		b.drop(width, h)
		if h > taught {
			b.wander(1)
		}
		b.ground(b.between(3, 4) - int(h)/2)
	}
}

func pillars(b *builder, h heat) {
	for range b.between(3, 4) {
		b.drop(b.between(2, 2+min(int(h), 1)), h)
		if h > taught {
			b.wander(int(h))
		}
		b.put(0, 0, "o")
		b.ground(2)
	}
	b.ground(1)
}

func ledges(b *builder, h heat) {
	b.descend(lowFloor + 1)
	count, height := b.between(3, 4), 0
	for i := range count {
		if i <= count/2 {
			height += b.between(1, 2-min(i, 1))
		} else {
			height--
		}
		width, gap := 3-int(h)/2, 1+min(int(h)+b.between(0, 1), 2)
		b.put(gap, height-1, strings.Repeat("=", width))
		b.put(gap, height, strings.Repeat("o", width))
		b.drop(gap+width, h)
	}
	b.drop(1, h)
	b.floor = min(b.floor+height-1, highFloor)
	b.floor = max(b.floor, lowFloor)
	if h == taught { // the ditch must still be easy to leave, backwards or on
		b.ground(1)
	}
	b.ground(3)
}

func bridges(b *builder, h heat) {
	if h < twisted {
		width := b.between(7, 8+2*int(h))
		b.put(0, -1, strings.Repeat("%", width))
		b.put(1, 0, strings.Repeat("o ", width/2-1))
		b.drop(width, h)
		b.ground(3)
		return
	}
	for range b.between(3, 4) {
		dy := b.between(-1, 0)
		b.put(2, dy, "%%")
		b.put(2, dy+2, "oo")
		b.pit(4)
	}
	b.pit(2)
	b.ground(3)
}

func lifts(b *builder, h heat) {
	const travel = 4
	for range 1 + int(h)/2 {
		width := 3 - min(int(h), 1)
		b.put(1, -1, strings.Repeat("-", width))
		b.put(3, 1+b.between(0, 1), "ooo")
		b.drop(1+width+travel+1, h)
		if h > taught {
			b.floor = min(b.floor+b.between(0, 1), highFloor)
		}
		b.ground(b.between(2, 3))
	}
}

func hoists(b *builder, h heat) {
	b.descend(lowFloor)
	b.ground(1)
	approach := min(int(h), 1) * b.between(1, 2)
	b.put(approach, 0, "||")
	b.stack(approach, 2, 3, "o")
	if h == taught {
		b.ground(approach + 2)
	} else {
		b.pit(approach + 2 + int(h))
	}
	b.floor += 5
	b.ground(b.between(3, 4))
	descendAfterClimb(b, h)
}

// descendAfterClimb makes more of the way down, the hotter it is.
func descendAfterClimb(b *builder, h heat) {
	for h > taught && b.floor > highFloor-int(h) {
		b.put(1, 0, "o")
		b.pit(b.between(2, 3))
		b.floor -= b.between(1, 2)
		b.ground(b.between(2, 3))
	}
	b.descend(highFloor - 1)
}

func springs(b *builder, h heat) {
	b.descend(lowFloor)
	b.ground(1)
	for range int(h) {
		b.pit(2)
		b.stack(0, 3, 2, "o")
		b.paved(2, "s")
		b.pit(b.between(1, 2))
	}
	if h == taught {
		b.stack(0, 2, 4, "o")
		b.paved(2, "s")
		b.ground(1)
	}
	b.floor += 4
	b.ground(b.between(3, 4))
	descendAfterClimb(b, h)
}

func ladders(b *builder, h heat) {
	b.descend(lowFloor)
	b.ground(2)
	height := b.between(4, 5)
	b.stack(0, 0, height, "H")
	b.ground(1)
	for range int(h) { // ladders in the air, to jump between
		b.put(1, height, "o")
		b.pit(2)
		b.stack(0, b.between(1, 2), height-1, "H")
		b.pit(1)
	}
	b.pit(min(int(h), 1))
	b.floor += height
	b.put(1, 0, "oo")
	b.ground(4)
	descendAfterClimb(b, h)
}

func belts(b *builder, h heat) {
	for i := range 2 + int(h)/2 {
		width, symbol := b.between(4, 6), []string{">", "<"}[(i+int(h))%2]
		b.put(1, 0, "o o")
		b.paved(width, symbol)
		b.drop(2+int(h)/2, h)
		if h == twisted {
			b.wander(1)
		}
	}
	b.ground(3)
}

func ice(b *builder, h heat) {
	for range 2 + int(h)/2 {
		b.paved(b.between(5, 7)-int(h), "_")
		width := 2 + min(int(h), b.between(0, 1))
		b.arc(width)
		b.drop(width, h)
	}
	b.paved(3, "_")
	b.ground(2)
}

func water(b *builder, h heat) {
	const depth = 4
	for b.floor <= depth {
		b.floor++
		b.ground(2)
	}
	walls := 1 + int(h)
	width := 5*walls + 4
	b.pool(width, depth, "w")
	for i := range walls { // to dive under
		dx := -width + 4 + 5*i
		b.stack(dx, -2, 7, "#")
		b.put(dx+2, 1, "oo") // in the air, since a cell with a coin holds no water
		if h > taught && i > 0 {
			b.stack(dx-2, -depth, 2, "#") // to swim over
		}
	}
	b.ground(3)
}

// pen holds enemies in a dip, under a row of blocks.
func pen(b *builder, enemies string) {
	width := 6 + 3*len(enemies)
	for i, enemy := range enemies {
		b.put(5+3*i, -1, string(enemy))
	}
	blocks := []string{"B?B", "?B?", "BB?BB", "? ?"}[b.between(0, 3)]
	dx := b.between(2, width-len(blocks)-2)
	b.put(dx, 2, blocks)
	if b.coinToss() {
		b.put(dx, 3, strings.Repeat("o", len(blocks)))
	}
	b.ditch(width, 1)
	b.ground(2)
}

func walkers(b *builder, h heat) { pen(b, []string{"g", "gg", "ggh"}[h]) }

// islands puts an enemy that turns at edges on each of a few.
func islands(b *builder, h heat, enemy string) {
	for range 1 + int(h)/2 {
		b.drop(2, h)
		b.wander(min(int(h), 1))
		width := b.between(7, 9) - int(h)/2
		b.put(width-2, 0, enemy)
		b.put(width/2-1, 2, "ooo")
		b.ground(width)
	}
	b.drop(2, h)
	b.ground(3)
}

func hoppers(b *builder, h heat) { islands(b, h, "h") }
func spikies(b *builder, h heat) { islands(b, h, "y") }

func spikes(b *builder, h heat) {
	for range b.between(2, 3) {
		width := 1 + min(b.between(0, 1)+int(h), 2)
		b.arc(width)
		if h == twisted {
			b.put(0, -1, strings.Repeat("^", width))
			b.ditch(width, 1)
			b.wander(1)
		} else {
			b.put(0, 0, strings.Repeat("^", width))
			b.ground(width)
		}
		b.ground(b.between(3, 4))
	}
}

func lava(b *builder, h heat) {
	for range 2 + int(h) {
		width := 2 + min(b.between(0, 1)*int(h), 1) + int(h)/2
		b.arc(width)
		b.floor--
		b.pool(width, 1, "~")
		b.floor++
		b.ground(4 - int(h))
	}
	b.ground(1)
}

func cannons(b *builder, h heat) {
	b.ground(3)
	for range 1 + int(h)/2 {
		if h > taught {
			b.arc(2)
			b.pit(2)
		}
		b.put(1, 2, "ooo")
		b.ground(b.between(5, 7))
		b.put(0, 0, "C")
		b.ground(3)
		b.wander(1)
		b.ground(2)
	}
}

func flyers(b *builder, h heat) {
	for range 2 + int(h)/2 {
		b.put(1, b.between(0, 1), "f")
		b.put(1, 4, "o")
		b.drop(3, h)
		b.ground(b.between(3, 4))
	}
}

// gateHeight is more than anyone can jump, even from the ledges before it.
const gateHeight = 7

// shelves leads up two ledges to a thing, well short of a gate.
func shelves(b *builder, thing string) {
	b.descend(lowFloor)
	if b.coinToss() {
		b.put(1, 1, "===")
		b.put(5, 3, "===")
		b.put(6, 4, thing)
	} else {
		b.put(5, 1, "===")
		b.put(1, 3, "===")
		b.put(2, 4, thing)
	}
	b.ground(12)
}

func lockedGate(b *builder) {
	shelves(b, "k")
	b.put(0, 0, "K")
	b.stack(0, 1, gateHeight, "#")
	b.put(2, 0, "oo")
	b.ground(5)
}

func leverGate(b *builder) {
	shelves(b, "L")
	b.stack(0, 0, 2, "R")
	b.stack(0, 2, gateHeight-1, "#")
	b.ground(2)
	b.put(0, -1, "UUUUUUU")
	b.put(1, 0, "o o o")
	b.pit(7)
	b.ground(2)
}

// treasury has a heart on a high road, for those who take it.
func treasury(b *builder) {
	b.descend(lowFloor + 1)
	b.put(1, 1, "==")
	b.put(4, 3, "BB?BB  ===")
	b.put(4, 4, "ooooo   +")
	b.put(9, 0, "^")
	b.ground(15)
}

// tunnel forks: over a hill, or through it.
func tunnel(b *builder) {
	b.descend(lowFloor + 1)
	width := b.between(7, 9)
	b.put(1, 1, "==")
	b.put(4, 2, strings.Repeat("#", width))
	b.put(5, 3, strings.Repeat("#", width-2))
	b.put(6, 4, strings.Repeat("o", width-4))
	b.put(5, 0, strings.Repeat("o ", width/2-1)+"+")
	b.ground(width + 6)
}

// finale climbs to the goal.
func finale(b *builder) {
	b.descend(lowFloor + 1)
	for range b.between(2, 3) {
		b.floor++
		b.ground(b.between(1, 2))
	}
	b.ground(1)
	if b.coinToss() {
		b.arc(3)
		b.pit(3)
	}
	b.floor -= b.between(0, 2)
	b.put(3, 0, "D")
	b.ground(6)
}
