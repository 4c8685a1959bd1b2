// Package world holds the rules of a .gregor game.
//
// A [Definition] says what is in a game. [New] indexes it as a [World], which
// never changes and may be shared. A [State] is one moment of one run, and
// in play [State.Step] is the only thing that changes it.
//
// The package is pure. It has no I/O, clock, floating point or map order, so
// the same inputs give the same run on every machine. Replays rest on that.
package world

// A World is a Definition made ready to play.
type World struct {
	player Player
	rooms  []room

	// A State numbers its flags and name slots; these say which is which.
	facts     map[fact]int
	nameSlots map[objectName]int
	flagCount int

	initial State // what every run starts as a copy of
}

// A room is a level together with what New has worked out about it.
type room struct {
	*Level
	number int
	index  index  // of the objects that never move
	acts   []bool // for each object, whether it is an actor

	firstObjectFlag int // set while the object is there
	firstCheckFlag  int // set once the check has fired

	// Its parts of State.actors. Patrols move on every tick, wherever the player
	// is; keeping them apart lets a tick skip the others that are far away.
	patrols, others part
	gunRange        Length // the longest of its enemies' weapons; 0 if none
}

// An objectID is an index into a level's Objects.
type objectID int32

const noObject objectID = -1

// An objectName is how Add, Remove and exits refer to an object. Several
// objects may bear one name in turn.
type objectName struct {
	room int
	kind Kind
	name string
}

// New prepares a definition for play. The definition must be one that package
// sema could have made: it has a level, its indexes are in range, and healths
// and lives are above zero.
func New(def *Definition) *World {
	w := &World{
		player:    def.Player,
		rooms:     make([]room, len(def.Levels)),
		facts:     map[fact]int{},
		nameSlots: map[objectName]int{},
	}
	for number, level := range def.Levels {
		r := &w.rooms[number]
		*r = room{Level: level, number: number}
		r.firstObjectFlag = w.newFlags(len(level.Objects))
		r.firstCheckFlag = w.newFlags(len(level.Checks))
		r.separateActors()
		w.numberFacts(r)
		w.numberNames(r)
	}
	w.initial = State{
		world:   w,
		flags:   newBitset(w.flagCount),
		bearers: make([]objectID, len(w.nameSlots)),
		enemies: make([]int64, len(def.Levels)),
		clocks:  make([]int64, len(def.Levels)),
		health:  def.Player.Health,
		lives:   def.Player.Lives,
	}
	w.initial.furnish()
	return w
}

// Start begins a run in the level with this index: 0 for the whole game.
// A later level is entered as if through a door that names no exit door.
func (w *World) Start(level int) *State {
	s := w.initial.Clone()
	r := &w.rooms[level]
	s.enter(r, r.Start)
	if level > 0 {
		s.shutDoorsInContact()
	}
	return s
}

// newFlags reserves some of a State's flags and returns the first.
func (w *World) newFlags(count int) int {
	w.flagCount += count
	return w.flagCount - count
}

// numberNames gives a slot to each name that a level's doors and checks use.
// No other name matters once the game is running.
func (w *World) numberNames(r *room) {
	number := func(name objectName) {
		if _, ok := w.nameSlots[name]; !ok {
			w.nameSlots[name] = len(w.nameSlots)
		}
	}
	numberExit := func(exit *Exit) {
		if exit != nil && !exit.Win {
			number(objectName{exit.Level, Door, exit.Door})
		}
	}
	if r.Maze != nil {
		numberExit(r.Maze.Next)
	}
	for i := range r.Objects {
		object := &r.Objects[i]
		if object.Added {
			number(r.nameOf(object))
		}
		numberExit(object.Exit)
	}
	for _, check := range r.Checks {
		for _, action := range check.Actions {
			switch action := action.(type) {
			case Remove:
				number(objectName{r.number, action.Kind, action.Name})
			case Goto:
				numberExit(action.Exit)
			}
		}
	}
}

func (r *room) nameOf(object *Object) objectName {
	return objectName{r.number, object.Subtype.Kind, object.Name}
}

// furnish puts every level's listed objects in their places.
func (s *State) furnish() {
	for slot := range s.bearers {
		s.bearers[slot] = noObject
	}
	for number := range s.world.rooms {
		r := &s.world.rooms[number]
		s.room = r
		for id := range objectID(len(r.Objects)) {
			if !r.Objects[id].Added {
				s.place(id)
			}
		}
		r.patrols, r.others = s.enlist(true), s.enlist(false)
		s.liftActors(s.actorsOf(r.others))
	}
}
