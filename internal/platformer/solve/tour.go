package solve

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/maze"
	"github.com/gregor-lang/gregor/world"
)

// A tour plays as a person would: it picks something to do, goes and does it,
// and looks again. It is quick, but proves nothing when it fails.
//
// First it always takes its best choice. Then it tries every way of choosing
// otherwise just once, then twice, and so on: limited discrepancy search.
type tour struct {
	*facts     // what it has seen happen
	doorsToWin []int
	open       queue[choice]
	visited    map[fingerprint]bool
	doubts     int // the discrepancies of the last choice
	states     int // that its searches have looked at
	bytes      int

	// If this is set, the tour is after these things, and not after a win.
	sought map[world.Origin]bool
}

// A stop is a state between two errands.
type stop struct {
	state   *world.State
	parent  *stop
	inputs  []world.Input // from the parent
	by      errand
	isHasty bool // it takes a door as soon as it can, and comes back if it must
	errands []errand
}

// A choice counts through a stop's errands, once for each temper.
type choice struct {
	*stop
	number int
}

func (p *puzzle) newTour(seen *facts, sought map[world.Origin]bool) *tour {
	t := &tour{facts: seen, doorsToWin: p.doorsToWin(), visited: map[fingerprint]bool{}, sought: sought}
	start := p.world.Start(0)
	seen.witness(start, 0, 0)
	t.open.push(choice{stop: &stop{state: start}}, 0)
	if sought == nil && len(p.def.Levels) > 1 {
		t.open.push(choice{stop: &stop{state: start, isHasty: true}}, 0)
	}
	return t
}

func (t *tour) isCurious(about thing) bool { return t.sought[t.origin(about)] && !t.isUsed(about) }

func (t *tour) isOver() bool { return t.open.isEmpty() || t.bytes > t.meter.memoryLimit/8 }

// walk goes on for about so many states, and then for as long as it has no more
// doubts than before. It returns a winning run if it comes to one.
func (t *tour) walk(states int) (win []world.Input) {
	for until := t.states + states; win == nil && !t.isOver() && t.meter.allows(0); {
		if t.states >= until && t.open.heap[0].priority > t.doubts {
			break
		}
		if t.sought != nil && !t.isAfterAnything() {
			break
		}
		before := t.meter.states
		win = t.step()
		t.states += t.meter.states - before + statesPerStep
		if states > 0 && t.states >= until {
			break
		}
	}
	return win
}

func (t *tour) isAfterAnything() bool {
	for origin := range t.sought {
		if t.marks[origin]&used == 0 {
			return true
		}
	}
	return false
}

// statesPerStep stands for the work of choosing, in a step that searches little.
const statesPerStep = 200

// step makes one choice, and returns a whole winning run if that ends one.
func (t *tour) step() (win []world.Input) {
	c, doubts := t.open.pop()
	t.doubts = doubts
	inputs, by, ok := t.attempt(c)
	var next *stop
	if ok {
		next = t.arrive(c.stop, inputs, by)
	}
	if c.number+1 < len(c.errands)*len(tempers) {
		switch {
		case next == nil && c.number+1 < 2*len(c.errands): // passing over what failed is no doubt
		case c.isHasty:
			doubts += 3
		default:
			doubts++
		}
		t.open.push(choice{c.stop, c.number + 1}, doubts)
	}
	switch {
	case next == nil:
	case next.state.Status() == world.Won:
		return next.path()
	default:
		t.open.push(choice{stop: next}, t.doubts)
	}
	return nil
}

func (t *tour) attempt(c choice) (inputs []world.Input, by errand, ok bool) {
	if c.state.Level().Maze != nil {
		solution := t.wayOut(t.numbers[c.state.Level()])
		for _, turn := range solution.Turns {
			inputs = append(inputs, turnInputs[turn])
		}
		return inputs, errand{}, solution.Outlook == maze.Escapable
	}
	if c.state.Ticks() == 0 && len(c.state.Level().Checks) > 0 {
		return []world.Input{{}}, errand{}, true // the first checks may change everything
	}
	v := t.survey(c.state)
	if c.number == 0 {
		c.errands = t.errands(c.stop, v)
	}
	if len(c.errands) == 0 {
		return nil, errand{}, false
	}
	by = c.errands[c.number%len(c.errands)]
	inputs, ok = t.run(c.state, v, by, tempers[c.number/len(c.errands)])
	return inputs, by, ok
}

// arrive returns nil for a stop that is no use.
func (t *tour) arrive(from *stop, inputs []world.Input, by errand) *stop {
	next := &stop{state: from.state.Clone(), parent: from, inputs: inputs, by: by, isHasty: from.isHasty}
	for _, input := range inputs {
		level := t.numbers[next.state.Level()]
		next.state.Step(input)
		t.witness(next.state, level, t.numbers[next.state.Level()])
	}
	key := t.situation(next)
	if next.state.Status() == world.Lost || t.visited[key] {
		return nil
	}
	t.visited[key] = true
	t.bytes += t.stateSize + 8*len(inputs)
	return next
}

// situation is the same for two stops that differ only in fine detail.
func (t *tour) situation(at *stop) fingerprint {
	s := at.state
	var key []byte
	add := func(n int64) { key = binary.AppendVarint(key, n) }
	for counter := range world.Lives + 1 {
		if t.reads[counter] || counter == world.Health || counter == world.Lives {
			add(s.Count(counter))
		}
	}
	add(int64(t.numbers[s.Level()]))
	add(int64(s.Status()))
	add(int64(at.by.purpose))
	if at.by.object != nil {
		add(int64(at.by.object.Origin.Start))
	}
	if at.isHasty {
		add(-1)
	}
	for number, level := range t.def.Levels {
		for id := range level.Objects {
			if object := &level.Objects[id]; s.Has(number, id) == object.Added && t.isWorthTelling(number, object) {
				add(int64(object.Origin.Start))
			}
		}
	}
	sum := sha256.Sum256(key)
	return fingerprint(sum[:])
}

// isWorthTelling reports whether it matters that an object has come or gone.
func (t *tour) isWorthTelling(level int, object *world.Object) bool {
	if object.Subtype.Kind == world.Enemy {
		return t.reads[world.Enemies] || t.reads[world.Score]
	}
	return !t.isDecoration(level, object) || t.sought[object.Origin]
}

func (s *stop) timesThrough(door *world.Object) (times int) {
	for ; s != nil; s = s.parent {
		if s.by.object == door {
			times++
		}
	}
	return times
}

func (s *stop) path() []world.Input {
	var legs [][]world.Input
	for ; s != nil; s = s.parent {
		legs = append(legs, s.inputs)
	}
	slices.Reverse(legs)
	return slices.Concat(legs...)
}
