package solve

import (
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// An exhaustion is a search of every state of a game. It finds a win that needs
// some trick, or by ending proves that there is none. It tries the least
// familiar places first, which finds a win far sooner than breadth first.
type exhaustion struct {
	*search
	*facts
	pared   *puzzle // the game that it plays
	crowds  map[neighbourhood]int
	options []world.Input
	ends    setbacks

	isAll      bool // it goes on past a win
	isHarmless bool
}

// A neighbourhood is states that are much alike.
type neighbourhood struct {
	x, y world.Length
	memo
	counters [world.Lives + 1]int64
}

// exhaust starts a search that notes what it sees in facts. With harmless, the
// game has no enemies. If some things are sought, it goes on past a win.
func (p *puzzle) exhaust(seen *facts, harmless bool, sought map[world.Origin]bool) *exhaustion {
	def := p.without(func(level int, object *world.Object) bool {
		return p.isDecoration(level, object) && !sought[object.Origin] || harmless && object.Subtype.Kind == world.Enemy
	})
	if harmless {
		def.Player.Weapon = nil
	}
	e := &exhaustion{facts: seen, pared: newPuzzle(def, world.New(def), p.meter), crowds: map[neighbourhood]int{}, isAll: sought != nil, isHarmless: harmless}
	e.ends = setbacks{}
	start := e.pared.world.Start(0)
	seen.witness(start, 0, 0)
	e.search = newSearch(start, e, p)
	return e
}

// goOn looks at so many more states, within so many bytes in all.
func (e *exhaustion) goOn(states, mostBytes int) (goal int32, wins bool) {
	return e.next(len(e.nodes)+states, mostBytes)
}

// isDecoration reports whether a pick-up makes no difference to anything. Each
// such would otherwise double the states.
func (p *puzzle) isDecoration(level int, object *world.Object) bool {
	kind := object.Subtype.Kind
	return (kind == world.Coin || kind == world.Button) && !p.matters(level, object) && p.bearers[nameOf(level, object)] == nil
}

// canDoWithoutEnemies reports whether enemies only ever get in the way.
func (p *puzzle) canDoWithoutEnemies() bool {
	return p.def.Player.Lives == 1 && !p.reads[world.Health] && !p.reads[world.Enemies] && !p.reads[world.Score] &&
		(p.def.Player.Weapon != nil || p.hasEnemies)
}

// without returns the game with some objects never there.
func (p *puzzle) without(isLeftOut func(level int, object *world.Object) bool) *world.Definition {
	def := *p.def
	def.Levels = make([]*world.Level, len(def.Levels))
	for number, original := range p.def.Levels {
		level := *original
		level.Objects, level.Checks = slices.Clone(level.Objects), slices.Clone(level.Checks)
		for i := range level.Objects {
			level.Objects[i].Added = level.Objects[i].Added || isLeftOut(number, &original.Objects[i])
		}
		for i := range level.Checks {
			level.Checks[i].Actions = slices.DeleteFunc(slices.Clone(level.Checks[i].Actions), func(action world.Action) bool {
				add, ok := action.(world.Add)
				return ok && isLeftOut(number, &original.Objects[add.Object])
			})
		}
		def.Levels[number] = &level
	}
	return &def
}

func (e *exhaustion) inputs(s *world.State, _ memo) []world.Input {
	isArmed := e.pared.def.Player.Weapon != nil
	switch {
	case s.Level().Maze != nil: // where a tick with no turn lets a weapon cool
		e.options = append(append(e.options[:0], turnInputs[:]...), world.Input{})
	case isArmed:
		e.options = append(append(e.options[:0], moves(s, false)...), moves(s, true)...)
	default:
		return moves(s, false)
	}
	return e.options
}

// appendKey merges no two states that differ, or ending would prove nothing.
func (e *exhaustion) appendKey(key []byte, s *world.State) []byte { return s.AppendKey(key) }

func (e *exhaustion) judge(s *world.State, m *memo) (judgement, int) {
	from := int(m.place)
	level := e.pared.numbers[s.Level()]
	e.witness(s, from, level)
	e.ends.witness(s, from, e.def.Levels[from])
	switch {
	case s.Status() == world.Won && !e.isAll:
		return arrived, 0
	case s.Status() != world.Playing:
		return drop, 0
	}
	m.place = int32(level)
	if _, turns := s.Turns(); s.Level().Maze != nil {
		return keep, 2 * turns // breadth first, for the shortest way
	}
	for _, event := range s.Events() {
		if event.Kind == world.Took || event.Kind == world.Wounded {
			m.progress++
		}
	}
	n := neighbourhood{x: s.Body().Box.X / world.PlayerSize, y: s.Body().Box.Y / world.PlayerSize, memo: *m}
	for counter := range n.counters {
		n.counters[counter] = s.Count(world.Counter(counter))
	}
	e.crowds[n]++
	return keep, e.crowds[n]
}
