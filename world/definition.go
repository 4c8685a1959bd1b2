package world

import "github.com/gregor-lang/gregor/internal/platformer/bytecode"

// A Definition is a whole game as plain data, with every name resolved.
// Package sema makes one from source. Nothing may change it afterwards.
//
// Whatever a classic game does not use is zero, here and in the types below.
type Definition struct {
	Edition  Edition
	Player   Player
	Subtypes []*Subtype
	Weapons  []*Weapon
	Levels   []*Level          // play starts in the first
	Program  *bytecode.Program // nil if the game has no script

	// The rules never read these.
	Title, Author, Ending string
	Music                 *Tune
	Tunes                 []*Tune // all that the game declares
}

// An Edition is a set of default rules.
type Edition uint8

// The editions.
const (
	Classic Edition = iota
	Edition2
)

// An Origin is where something was declared, as byte offsets into its source.
// It converts to a diag.Span.
type Origin struct {
	Start, End int32
}

// Player is what the file declares about the player.
type Player struct {
	Name   string
	Speed  Length // per tick
	Health int64
	Lives  int64   // 0 for no limit
	Weapon *Weapon // nil if unarmed
	Look   Look
	Origin Origin

	Size     Size     // zero for PlayerSize each way
	Movement Movement // zero for [ClassicMovement]
}

// Movement is how the player can move, besides running.
type Movement struct {
	Jump     Length // the height of a full jump
	Hop      Length // the height if the key is held for one tick; 0 for as high as Jump
	Gravity  Length // per tick, each tick; above 0
	Inertia  int64  // ticks from rest to full speed, and back
	AirJumps int64
	Dash     Length // 0 if there is no dash
	WallJump bool
}

// ClassicMovement returns how a player moves of whom nothing else is said.
func ClassicMovement() Movement { return Movement{Jump: 300 * Unit, Gravity: Gravity} }

// A Size is a width and a height.
type Size struct {
	W, H Length
}

// A Weapon fires bullets, for the player or for enemies.
type Weapon struct {
	Name     string
	Speed    Length // of a bullet, per tick
	Damage   int64
	Cooldown int64 // ticks from one shot to the next
	Range    Length
	Look     Look // of a bullet
	Origin   Origin
}

// PlayerSize is a classic player's width and height.
const PlayerSize = 100 * Unit

// A Kind is one of the language's own sorts of object.
type Kind uint8

// The kinds.
const (
	Terrain Kind = iota
	Platform
	Enemy
	Door
	Coin
	Button
	Zone
)

var kinds = [...]struct {
	name          string
	width, height Length
}{
	Terrain:  {"Terrain", 0, 50 * Unit},
	Platform: {"Platform", 0, 25 * Unit},
	Enemy:    {"Enemy", 110 * Unit, 100 * Unit},
	Door:     {"Door", 110 * Unit, 170 * Unit},
	Coin:     {"Coin", 30 * Unit, 30 * Unit},
	Button:   {"Button", 50 * Unit, 50 * Unit},
	Zone:     {"Zone", 0, 0},
}

// String returns the kind as the language spells it.
func (k Kind) String() string { return kinds[k].name }

// Size returns the classic size of an object of this kind. A side is 0 where
// each object has its own.
func (k Kind) Size() (width, height Length) { return kinds[k].width, kinds[k].height }

// A Subtype is an author's own variety of a kind: the slime of "Enemy slime".
type Subtype struct {
	Name   string
	Kind   Kind
	Look   Look
	Origin Origin

	Size   Size             // of an object that Spawn makes; any other has its own Box
	Hidden bool             // its objects are not there until they are shown
	Path   *Path            // nil if it has none
	Speed  Length           // per tick, of an enemy or along a Path
	Script *bytecode.Script // nil if it has no variable or handler

	// Damage is the health that contact costs, for Terrain, an Enemy or a Zone.
	// An enemy's 0 stands for 1, unless it is Harmless.
	Damage   int64
	Harmless bool

	// Of Terrain or a Platform.
	Bounce   Length // how high it throws the player
	Belt     Length // per tick, negative for left
	Slippery bool

	// Of a Zone.
	Climb, Water, Checkpoint bool
	Wind                     Point // per tick
	Text                     string

	Value int64    // of a coin
	Key   *Subtype // of a door: the button that reveals it, or nil

	// Of an enemy.
	Behaviour    Behaviour
	Axis         Axis   // of a patrol
	Range        Length // of a patrol
	Health       int64
	Points       int64
	Weapon       *Weapon // nil if unarmed
	Stomp        bool    // landing on it wounds it
	FacesRight   bool    // at first, if it walks or hops
	TurnsAtEdges bool
	Jump         Length // the height of its hops
}

// ContactDamage returns the health that contact with one of its objects costs.
func (t *Subtype) ContactDamage() int64 {
	if t.Kind == Enemy && !t.Harmless {
		return max(t.Damage, 1)
	}
	return t.Damage
}

// A Path is a list of offsets from an object's place. The object moves through
// them and back again, or round and round if the last is (0, 0).
type Path struct {
	Offsets []Point
}

// A Behaviour is how an enemy moves.
type Behaviour uint8

// The behaviours.
const (
	Still Behaviour = iota
	Follow
	Patrol
	Walk
	Hop
)

// An Axis is the line along which an enemy patrols.
type Axis uint8

// The axes.
const (
	Horizontal Axis = iota
	Vertical
)

// A Level is one room of the game: a platform level or a maze.
type Level struct {
	Name          string
	Start         Point
	Width, Height Length
	Background    Look
	Origin        Origin

	// The rules never read these.
	Title    string
	Backdrop []Layer
	Music    *Tune // nil for the game's

	// Maze is nil in a platform level. A maze has no start, size, objects or
	// checks outside it.
	Maze *Maze

	// Objects holds all that is ever in the level: first what is listed, then
	// one object for each Add.
	Objects []Object
	Checks  []Check

	Script  *bytecode.Script // nil if it has no variable or handler
	Actions []Action         // that scripts do here, by number; nil for one that means nothing here
}

// An ObjectID tells an object from the others of its level. It is an index into
// the level's Objects, or beyond them for a thing that a script has spawned.
type ObjectID int32

// An Object is one instance of a subtype.
type Object struct {
	Name    string
	Subtype *Subtype
	Box     Box   // where it starts
	Exit    *Exit // of a door
	Added   bool  // it is not there until a check adds it
	Origin  Origin

	ID    ObjectID
	Shape *Shape // nil if it fills its Box; an enemy always does
}

// A Shape is an object that is no rectangle, as boxes that do not overlap. They
// are measured from the corner of the object's Box, which bounds them.
type Shape struct {
	Parts []Box
}

// An Exit is where a door, a Goto or the way out of a maze leads.
type Exit struct {
	Win   bool
	Level int    // an index into Definition.Levels
	Door  string // empty to arrive at the level's start
}

// A Check does its actions once, the first time that its condition holds.
type Check struct {
	Condition Condition
	Actions   []Action
	Origin    Origin
}

// An Action is an Add, Remove, Goto, Lose or Run.
type Action interface {
	run(*State) (endsPass bool)
}

// Add places an object, unless one of its kind and name is there.
type Add struct {
	Object int // an index into the level's Objects
}

// Remove takes away the object of this kind and name, if one is there.
type Remove struct {
	Kind Kind
	Name string
}

// Goto takes the player through an exit. "Game: Win" is a Goto whose exit wins.
type Goto struct {
	Exit *Exit
}

// Lose ends the run, however many lives are left.
type Lose struct{}

// Run starts a routine as a handler of the level.
type Run struct {
	Routine int // an index into the Program's Routines
}

// A Condition is an All, Any, Compare, Collected, PickedUp or Test.
type Condition interface {
	holds(*State) bool
}

// All holds when each of its conditions does.
type All []Condition

// Any holds when one of its conditions does.
type Any []Condition

// Compare holds while a counter is from Min to Max. Every comparison in the
// language is such a range: "MONEY > 3" runs from 4 to the largest int64.
type Compare struct {
	Counter  Counter
	Min, Max int64
}

// A Counter is a number that conditions can read.
type Counter uint8

// The counters.
const (
	Health Counter = iota
	Money
	Enemies // alive in the current level
	Score
	Lives
)

// Collected holds once a button subtype counts as collected in the level.
type Collected struct {
	Button *Subtype
}

// PickedUp holds once the level's button of this name has been picked up.
type PickedUp struct {
	Name string
}

// Test holds when a routine, which only reads, gives yes.
type Test struct {
	Routine int // an index into the Program's Routines
}
