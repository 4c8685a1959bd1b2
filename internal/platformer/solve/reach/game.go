// Package reach finds out all that could ever happen in a game, by playing a
// relaxed one: a game that allows everything that the real one does, and more.
//
//   - The player moves as package space says, with the best abilities yet found.
//   - Whatever moves is everywhere on its way at once.
//   - Enemies are never in the way. Only what always kills, and never moves, is.
//   - A door, a check or a handler may be used once it can be, but never has to be.
//   - What may be added, shown, removed or hidden is both there and not there.
//   - A variable has, all at once, every value that package absint finds for it.
//
// Nothing is ever lost in this game, so what is known only grows, and the analysis
// repeats until it stops: a least fixed point. Planners call this the delete
// relaxation. What is impossible then is impossible in the real game.
//
// That holds only for the features listed in coverage.go. For a game with any
// other, the results are a guess, and prove nothing.
package reach

import (
	"iter"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/maze"
	"github.com/gregor-lang/gregor/internal/platformer/solve/absint"
	"github.com/gregor-lang/gregor/internal/platformer/solve/budget"
	"github.com/gregor-lang/gregor/internal/platformer/solve/space"
	"github.com/gregor-lang/gregor/world"
)

// A Game is a definition, with what can be read off it and what earlier analyses
// have left behind. It is for one goroutine at a time.
type Game struct {
	Def       *world.Definition
	World     *world.World
	Program   *absint.Program
	Levels    []*Level
	Uncovered []string // features that it uses and the relaxed game does not model
	Body      world.Size

	// DiesAtWill, if it is set before any analysis, lets the player die anywhere.
	DiesAtWill bool

	numbers map[*world.Level]int
	uses    uses
	ways    []Way
	ever    *Analysis // see Ever
	limits  *limits
}

// A Level is one level of a Game.
type Level struct {
	*world.Level
	Number int

	// All is the level's objects, and then one that stands for each subtype that a
	// script can spawn.
	All       []*world.Object
	bySubtype map[*world.Subtype][]world.ObjectID
	byName    map[string][]world.ObjectID // only the names that something refers to
	doors     []*world.Object
	floors    *space.Index // made when it is first needed
	entrances []space.Area
	shoves    bool
	roams     map[*world.Subtype]*roam
	maps      []*space.Map // the latest few, newest last
	wayOut    *maze.Solution
}

// A Thing is an object, a check, or with neither the level itself.
type Thing struct {
	Level  int
	Object *world.Object
	Check  *world.Check
}

// NewGame studies a game. The world must be that of the definition.
func NewGame(def *world.Definition, w *world.World) *Game {
	g := &Game{Def: def, World: w, Uncovered: uncovered(def), Body: def.Player.Size, numbers: map[*world.Level]int{}}
	if g.Body == (world.Size{}) {
		g.Body = world.Size{W: world.PlayerSize, H: world.PlayerSize}
	}
	g.Program = absint.NewProgram(def.Program)
	g.uses = usesOf(def, g.Program)
	for number, level := range def.Levels {
		g.numbers[level] = number
		g.Levels = append(g.Levels, g.newLevel(number))
	}
	g.ways = g.findWays()
	return g
}

func (g *Game) newLevel(number int) *Level {
	l := &Level{
		Level: g.Def.Levels[number], Number: number,
		bySubtype: map[*world.Subtype][]world.ObjectID{}, byName: map[string][]world.ObjectID{},
	}
	l.All = make([]*world.Object, len(l.Objects))
	for id := range l.Objects {
		l.All[id] = &l.Objects[id]
	}
	for _, subtype := range g.uses.spawned {
		l.All = append(l.All, &world.Object{
			Name: subtype.Name, Subtype: subtype, Box: world.Box{W: subtype.Size.W, H: subtype.Size.H},
			Origin: subtype.Origin, ID: world.ObjectID(len(l.All)),
		})
		if subtype.Kind == world.Door { // it leads on, as one drawn by its symbol does
			l.All[len(l.All)-1].Exit = &world.Exit{Win: number == len(g.Def.Levels)-1, Level: (number + 1) % len(g.Def.Levels)}
		}
	}
	for id, object := range l.All {
		if object.Exit != nil {
			l.doors = append(l.doors, object)
		}
		l.bySubtype[object.Subtype] = append(l.bySubtype[object.Subtype], world.ObjectID(id))
		if id < len(l.Objects) && (object.Exit != nil || g.uses.names[object.Name]) {
			l.byName[object.Name] = append(l.byName[object.Name], world.ObjectID(id))
		}
	}
	return l
}

// LevelOf returns the level that a state is in.
func (g *Game) LevelOf(s *world.State) *Level { return g.Levels[g.numbers[s.Level()]] }

// IsSpawned reports whether an object was made by a script, or stands for those that are.
func (l *Level) IsSpawned(object *world.Object) bool { return int(object.ID) >= len(l.Objects) }

// Listed returns the entry of All for an object of a real run. It is nil for one that
// the level cannot have.
func (l *Level) Listed(object *world.Object) *world.Object {
	if !l.IsSpawned(object) {
		return l.All[object.ID]
	}
	if ids := l.bySubtype[object.Subtype]; len(ids) > 0 && l.IsSpawned(l.All[ids[len(ids)-1]]) {
		return l.All[ids[len(ids)-1]]
	}
	return nil
}

// FirstOf returns the level's first object of a subtype that it has.
func (l *Level) FirstOf(subtype *world.Subtype) world.ObjectID { return l.bySubtype[subtype][0] }

// IndexOf returns the place of one of the level's checks in its list.
func (l *Level) IndexOf(check *world.Check) int {
	i := 0
	for &l.Checks[i] != check {
		i++
	}
	return i
}

// Named yields the objects of a kind that have a name.
func (l *Level) Named(kind world.Kind, name string) iter.Seq[*world.Object] {
	return func(yield func(*world.Object) bool) {
		for _, id := range l.byName[name] {
			if l.All[id].Subtype.Kind == kind && !yield(l.All[id]) {
				return
			}
		}
	}
}

// Origin returns where a thing was declared.
func (g *Game) Origin(t Thing) world.Origin {
	switch {
	case t.Object != nil:
		return t.Object.Origin
	case t.Check != nil:
		return t.Check.Origin
	}
	return g.Levels[t.Level].Origin
}

// Things yields each level, and then its coins, buttons, doors and checks.
func (g *Game) Things() iter.Seq[Thing] {
	return func(yield func(Thing) bool) {
		for number, l := range g.Levels {
			if !yield(Thing{Level: number}) {
				return
			}
			for _, object := range l.All[:len(l.Objects)] {
				if (IsPickUp(object) || object.Exit != nil) && !yield(Thing{Level: number, Object: object}) {
					return
				}
			}
			for i := range l.Checks {
				if !yield(Thing{Level: number, Check: &l.Checks[i]}) {
					return
				}
			}
		}
	}
}

// IsFloor reports whether an object is terrain or a platform.
func IsFloor(object *world.Object) bool {
	return object.Subtype.Kind == world.Terrain || object.Subtype.Kind == world.Platform
}

// IsPickUp reports whether an object is a coin or a button.
func IsPickUp(object *world.Object) bool {
	return object.Subtype.Kind == world.Coin || object.Subtype.Kind == world.Button
}

// Handlers returns the handlers of a script, which may be nil.
func Handlers(script *bytecode.Script) []bytecode.Handler {
	if script == nil {
		return nil
	}
	return script.Handlers
}

func variables(script *bytecode.Script) []bytecode.Variable {
	if script == nil {
		return nil
	}
	return script.Variables
}

// mazeEffort is about a second's work, and a quarter of the usual memory.
const mazeEffort = 20 * maze.QuickEffort

// WayOut searches the level's maze from its start, once.
func (l *Level) WayOut(meter *budget.Meter) maze.Solution {
	if l.wayOut != nil {
		return *l.wayOut
	}
	solution := SolveMaze(l.Maze, l.Maze.Start(), meter)
	if meter.Err() == nil {
		l.wayOut = &solution
	}
	return solution
}

// SolveMaze searches a maze from some board. It doubles its effort from try to
// try, so that the meter can stop it in between.
func SolveMaze(m *world.Maze, from world.Board, meter *budget.Meter) maze.Solution {
	most := min(mazeEffort, meter.Room()/100)
	for effort := min(maze.QuickEffort, most); ; effort = min(4*effort, most) {
		solution := maze.Solve(m, from, effort)
		if !meter.Spend(solution.Boards) || solution.Outlook != maze.TooLarge || effort == most {
			return solution
		}
	}
}
