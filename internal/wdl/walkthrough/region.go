package walkthrough

import (
	"encoding/binary"
	"maps"
	"slices"

	"github.com/gregor-lang/gregor/internal/wdl/adventure"
)

// A region is the rooms that the player can walk about in for ever, by
// connections that go both ways, change nothing and can never shut again. States
// that differ only by such a walk lead to each other, so a search need keep
// only the one in which the player is in the region's first room.
type region []*adventure.Room

func (r region) has(room *adventure.Room) bool {
	_, found := slices.BinarySearchFunc(r, room, byNumber)
	return found
}

func byNumber(a, b *adventure.Room) int { return int(a.Number - b.Number) }

// A regionFinder remembers regions, which change only when a door opens for good.
type regionFinder struct {
	def     *adventure.Definition
	lasting map[*adventure.Exit]bool // it stays open once it is
	latches []adventure.Variable     // that those depend on
	known   map[string]region        // by a room and the latches
	size    int                      // of known, in bytes
	key     []byte
}

func newRegionFinder(def *adventure.Definition) *regionFinder {
	written := map[adventure.Variable][]adventure.Value{}
	note := func(effects []adventure.Fact) {
		for _, effect := range effects {
			written[effect.Variable] = append(written[effect.Variable], effect.Value)
		}
	}
	for action := range def.Actions() {
		note(action.Effects)
	}
	for _, room := range def.Rooms {
		for _, exit := range room.Exits {
			note(exit.Effects)
		}
	}
	mayBeUndone := func(condition adventure.Fact) bool {
		isOther := func(value adventure.Value) bool { return value != condition.Value }
		return condition.Variable == adventure.InInventory || slices.ContainsFunc(written[condition.Variable], isOther)
	}
	f := &regionFinder{def: def, lasting: map[*adventure.Exit]bool{}, known: map[string]region{}}
	for _, room := range def.Rooms {
		for i, exit := range room.Exits {
			isHidden := slices.ContainsFunc(room.Exits[:i], func(earlier *adventure.Exit) bool { return earlier.Direction == exit.Direction })
			if isHidden || len(exit.Effects) > 0 || exit.To == def.End || slices.ContainsFunc(exit.Conditions, mayBeUndone) {
				continue
			}
			f.lasting[exit] = true
			for _, condition := range exit.Conditions {
				f.latches = append(f.latches, condition.Variable)
			}
		}
	}
	return f
}

// around returns the player's region, in the order of the file.
func (f *regionFinder) around(state *adventure.State) region {
	f.key = binary.AppendVarint(f.key[:0], int64(state.Room().Number))
	f.key = appendValues(f.key, state, f.latches)
	found, isKnown := f.known[string(f.key)]
	if !isKnown {
		found = slices.SortedFunc(maps.Keys(f.walkFrom(state)), byNumber)
		f.known[string(f.key)] = found
		f.size += bytesPerVertex + len(f.key) + 8*cap(found)
	}
	return found
}

// A step is the way into a room.
type step struct {
	from      *adventure.Room
	direction adventure.Direction
}

// walkFrom returns the last step of a shortest walk to each room of the player's region.
func (f *regionFinder) walkFrom(state *adventure.State) map[*adventure.Room]step {
	isOpenForGood := func(exit *adventure.Exit) bool {
		return f.lasting[exit] && !slices.ContainsFunc(exit.Conditions, func(c adventure.Fact) bool { return !state.Holds(c) })
	}
	steps := map[*adventure.Room]step{state.Room(): {}}
	for queue := []*adventure.Room{state.Room()}; len(queue) > 0; queue = queue[1:] {
		leadsBack := func(exit *adventure.Exit) bool { return exit.To == queue[0] && isOpenForGood(exit) }
		for _, exit := range queue[0].Exits {
			if _, isFound := steps[exit.To]; !isFound && isOpenForGood(exit) && slices.ContainsFunc(exit.To.Exits, leadsBack) {
				steps[exit.To], queue = step{queue[0], exit.Direction}, append(queue, exit.To)
			}
		}
	}
	return steps
}

// walk takes the player to another room of their region.
func (f *regionFinder) walk(state *adventure.State, to *adventure.Room) (moves []move) {
	steps := f.walkFrom(state)
	for s := steps[to]; s.from != nil; s = steps[s.from] {
		moves = append(moves, move{direction: s.direction})
	}
	slices.Reverse(moves)
	state.Set(adventure.PlayerRoom, to.Number)
	return moves
}
