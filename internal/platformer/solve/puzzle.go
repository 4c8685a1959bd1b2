package solve

import (
	"iter"
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/maze"
	"github.com/gregor-lang/gregor/world"
)

// A puzzle is a game, with what can be read off it before any search.
type puzzle struct {
	def   *world.Definition
	world *world.World
	meter *meter

	numbers   map[*world.Level]int
	removable map[objectName]bool
	bearers   map[objectName][]*world.Object // of the names that doors and checks use
	wanted    map[button]bool                // by a door or a condition
	reads     [world.Lives + 1]bool          // whether any condition does
	hasOwn    map[button]bool                // whether a level has buttons of a subtype
	ways      []way

	hasEnemies bool
	stateSize  int // in bytes, roughly

	sites []*site
	mazes map[int]maze.Solution
}

type objectName struct {
	level int
	kind  world.Kind
	name  string
}

func nameOf(level int, object *world.Object) objectName {
	return objectName{level, object.Subtype.Kind, object.Name}
}

// A button stands for those of a subtype or of a name, in a level or anywhere.
type button struct {
	level   int
	subtype *world.Subtype
	name    string
}

const anywhere = -1

// A thing is an object, a check, or with neither the level itself.
type thing struct {
	level  int
	object *world.Object
	check  *world.Check
}

// A way is an exit, and the door, check or maze that it belongs to.
type way struct {
	thing
	exit *world.Exit
}

func newPuzzle(def *world.Definition, w *world.World, m *meter) *puzzle {
	p := &puzzle{
		def: def, world: w, meter: m, stateSize: 800, sites: make([]*site, len(def.Levels)), mazes: map[int]maze.Solution{},
		numbers: map[*world.Level]int{}, removable: map[objectName]bool{}, bearers: map[objectName][]*world.Object{},
		wanted: map[button]bool{}, hasOwn: map[button]bool{},
	}
	for number, level := range def.Levels {
		p.numbers[level] = number
		p.stateSize += 16 + len(level.Objects)/8
		if level.Maze != nil {
			p.ways = append(p.ways, way{thing{level: number}, level.Maze.Next})
		}
		for i := range level.Checks {
			p.noteCheck(number, &level.Checks[i])
		}
		for i := range level.Objects {
			p.noteObject(number, &level.Objects[i])
		}
	}
	return p
}

func (p *puzzle) noteObject(level int, object *world.Object) {
	name := nameOf(level, object)
	if object.Exit != nil || object.Added || p.removable[name] {
		p.bearers[name] = append(p.bearers[name], object)
	}
	if object.Exit != nil {
		p.ways = append(p.ways, way{thing{level: level, object: object}, object.Exit})
	}
	if key := object.Subtype.Key; key != nil {
		p.wanted[button{level: anywhere, subtype: key}] = true
	}
	if object.Subtype.Kind == world.Button {
		p.hasOwn[button{level: level, subtype: object.Subtype}] = true
	}
	if object.Subtype.Kind == world.Enemy {
		p.hasEnemies, p.stateSize = true, p.stateSize+48
	}
}

func (p *puzzle) noteCheck(level int, check *world.Check) {
	for test := range tests(check.Condition) {
		switch test := test.(type) {
		case world.Compare:
			p.reads[test.Counter] = true
		case world.Collected:
			p.wanted[button{level: anywhere, subtype: test.Button}] = true
		case world.PickedUp:
			p.wanted[button{level: level, name: test.Name}] = true
		}
	}
	for _, action := range liveActions(check) {
		switch action := action.(type) {
		case world.Remove:
			p.removable[objectName{level, action.Kind, action.Name}] = true
		case world.Goto:
			p.ways = append(p.ways, way{thing{level: level, check: check}, action.Exit})
		}
	}
}

// tests yields the comparisons and buttons of a condition.
func tests(condition world.Condition) iter.Seq[world.Condition] {
	return func(yield func(world.Condition) bool) {
		for stack := []world.Condition{condition}; len(stack) > 0; {
			next := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			switch next := next.(type) {
			case world.All:
				stack = append(stack, next...)
			case world.Any:
				stack = append(stack, next...)
			default:
				if !yield(next) {
					return
				}
			}
		}
	}
}

// liveActions leaves out any after the one that ends the pass.
func liveActions(check *world.Check) []world.Action {
	for i, action := range check.Actions {
		switch action.(type) {
		case world.Goto, world.Lose:
			return check.Actions[:i+1]
		}
	}
	return check.Actions
}

// adder returns the check whose actions include an object's Add.
func (p *puzzle) adder(t thing) thing {
	level := p.def.Levels[t.level]
	at := slices.IndexFunc(level.Checks, func(check world.Check) bool {
		return slices.ContainsFunc(check.Actions, func(action world.Action) bool {
			add, ok := action.(world.Add)
			return ok && &level.Objects[add.Object] == t.object
		})
	})
	return thing{level: t.level, check: &level.Checks[at]}
}

func (p *puzzle) isRemovable(level int, object *world.Object) bool {
	return p.removable[nameOf(level, object)]
}

// matters reports whether picking something up can change how a run goes.
func (p *puzzle) matters(level int, object *world.Object) bool {
	switch object.Subtype.Kind {
	case world.Coin:
		return p.reads[world.Money] && object.Subtype.Value != 0
	case world.Button:
		return p.wanted[button{level: anywhere, subtype: object.Subtype}] || p.wanted[button{level: level, name: object.Name}]
	default:
		return false
	}
}

// keyFor returns the buttons that count for a subtype in a level.
func (p *puzzle) keyFor(level int, subtype *world.Subtype) button {
	if own := (button{level: level, subtype: subtype}); p.hasOwn[own] {
		return own
	}
	return button{level: anywhere, subtype: subtype}
}

func (p *puzzle) origin(t thing) world.Origin {
	switch {
	case t.object != nil:
		return t.object.Origin
	case t.check != nil:
		return t.check.Origin
	}
	return p.def.Levels[t.level].Origin
}

func (p *puzzle) site(level int) *site {
	if p.sites[level] == nil {
		p.sites[level] = newSite(p, level)
	}
	return p.sites[level]
}

// mazeEffort is about a second's work, and a quarter of the usual memory.
const mazeEffort = 20 * maze.QuickEffort

func (p *puzzle) wayOut(level int) maze.Solution {
	solution, ok := p.mazes[level]
	if !ok {
		m := p.def.Levels[level].Maze
		solution = maze.Solve(m, m.Start(), min(mazeEffort, p.meter.memoryLimit/100))
		p.mazes[level] = solution
		p.meter.states += solution.Boards
		p.meter.poll()
	}
	return solution
}
