package world

// A Definition is a whole game as plain data, with every name resolved.
// Package sema makes one from source. Nothing may change it afterwards.
type Definition struct {
	Player   Player
	Subtypes []*Subtype
	Weapons  []*Weapon
	Levels   []*Level // play starts in the first
}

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
	Lives  int64
	Weapon *Weapon // nil if unarmed
	Look   Look
	Origin Origin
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

// PlayerSize is the player's width and height.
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
)

var kinds = [...]struct {
	name          string
	width, height Length
}{
	Terrain:  {"Terrain", 0, 50 * Unit},
	Platform: {"Platform", 0, 25 * Unit},
	Enemy:    {"Enemy", enemyWidth, enemyHeight},
	Door:     {"Door", 110 * Unit, 170 * Unit},
	Coin:     {"Coin", 30 * Unit, 30 * Unit},
	Button:   {"Button", 50 * Unit, 50 * Unit},
}

// String returns the kind as the language spells it.
func (k Kind) String() string { return kinds[k].name }

// Size returns the size of an object of this kind. The width is 0 where each
// object has its own.
func (k Kind) Size() (width, height Length) { return kinds[k].width, kinds[k].height }

// A Subtype is an author's own variety of a kind: the slime of "Enemy slime".
type Subtype struct {
	Name   string
	Kind   Kind
	Look   Look
	Origin Origin

	Value int64    // of a coin
	Key   *Subtype // of a door: the button that reveals it, or nil

	// Of an enemy.
	Behaviour Behaviour
	Speed     Length // per tick
	Axis      Axis   // of a patrol
	Range     Length // of a patrol
	Health    int64
	Points    int64
	Weapon    *Weapon // nil if unarmed
}

// A Behaviour is how an enemy moves.
type Behaviour uint8

// The behaviours.
const (
	Still Behaviour = iota
	Follow
	Patrol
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

	// Maze is nil in a platform level. A maze has no start, size, objects or
	// checks outside it.
	Maze *Maze

	// Objects holds all that is ever in the level: first what is listed, then
	// one object for each Add.
	Objects []Object
	Checks  []Check
}

// An Object is one instance of a subtype.
type Object struct {
	Name    string
	Subtype *Subtype
	Box     Box   // where it starts
	Exit    *Exit // of a door
	Added   bool  // it is not there until a check adds it
	Origin  Origin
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

// An Action is an Add, Remove, Goto or Lose.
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

// A Condition is an All, Any, Compare, Collected or PickedUp.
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
