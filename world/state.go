package world

import "iter"

// A Status says whether a run has ended, and how.
type Status uint8

// The statuses.
const (
	Playing Status = iota
	Won
	Lost
)

// String returns "playing", "won" or "lost".
func (s Status) String() string { return [...]string{"playing", "won", "lost"}[s] }

// A State is one moment of a run: the player, a bit for each object and
// check, the enemies that move or fight, and the bullets.
// Copy it with [State.Clone].
// It is for one goroutine at a time.
type State struct {
	world *World
	room  *room

	status                      Status
	ticks                       int
	health, money, score, lives int64
	body                        Body
	entrance                    Point // where the player came into the level
	readyAt                     int64 // the tick of the player's next shot, at the earliest
	checksAreDue                bool  // something that conditions read has changed

	flags   bitset
	bearers []objectID // for each name slot, the object that bore the name last
	enemies []int64    // for each level, how many are alive
	clocks  []int64    // for each level with armed enemies, the ticks played there
	actors  []actor    // of every level
	bullets []bullet   // of every level, oldest first
	shut    []objectID // doors that the player arrived on and has not yet left

	board            Board // in a maze
	turns, mazeTurns int   // in the whole run, and in this attempt at this maze

	// Working space, which is no part of the state's meaning.
	events               []Event
	moves                []Move
	nearPlayer, nearFoes neighbourhood
}

// A Body is the player's place and motion.
type Body struct {
	Box          Box
	VY           Length // upward speed, per tick
	OnFloor      bool
	FacesLeft    bool
	JumpGrace    int // ticks left in which a jump is allowed
	Invulnerable int // ticks left
}

// Status says whether the run has ended.
func (s *State) Status() Status { return s.status }

// Ticks counts the ticks stepped.
func (s *State) Ticks() int { return s.ticks }

// Level returns the level that the player is in.
func (s *State) Level() *Level { return s.room.Level }

// Body returns the player's place and motion in a platform level.
func (s *State) Body() Body { return s.body }

// CanJump reports whether holding jump would jump on the next tick.
func (s *State) CanJump() bool { return s.body.JumpGrace > 0 }

// Has reports whether an object is there, by its indexes in the definition.
// A door is there even while it is hidden.
func (s *State) Has(level, object int) bool {
	return s.isThereIn(&s.world.rooms[level], objectID(object))
}

// HasFired reports whether a check has fired, by its indexes in the definition.
func (s *State) HasFired(level, check int) bool {
	return s.flags.has(s.world.rooms[level].firstCheckFlag + check)
}

// Count returns the value of a counter.
func (s *State) Count(counter Counter) int64 {
	return [...]int64{
		Health: s.health, Money: s.money, Enemies: s.enemies[s.room.number], Score: s.score, Lives: s.lives,
	}[counter]
}

// Events lists what happened in the last tick. The next Step reuses the slice.
func (s *State) Events() []Event { return s.events }

// Objects yields what can be seen in an area of the current level, each with
// the box where it is now. Doors whose key is not yet collected are left out.
// The order is no drawing order, but it is the same on every run.
func (s *State) Objects(area Box) iter.Seq2[*Object, Box] {
	return func(yield func(*Object, Box) bool) {
		show := func(id objectID, box Box) bool {
			object := s.object(id)
			return !s.isThere(id) || s.isLocked(object) || !box.Meets(area) || yield(object, box)
		}
		if !s.room.index.search(area, func(e entry) bool { return show(e.id, e.box) }) {
			return
		}
		for a := range s.actorsBetween(area.X-enemyWidth, area.Right()) {
			if !show(a.id, a.box()) {
				return
			}
		}
	}
}

func (s *State) object(id objectID) *Object { return &s.room.Objects[id] }

func (s *State) isThere(id objectID) bool { return s.isThereIn(s.room, id) }

func (s *State) isThereIn(r *room, id objectID) bool {
	return s.flags.has(r.firstObjectFlag + int(id))
}

// place puts an object in the current level.
func (s *State) place(id objectID) {
	s.flags.set(s.room.firstObjectFlag + int(id))
	s.countEnemy(id, 1)
	if slot, ok := s.world.nameSlots[s.room.nameOf(s.object(id))]; ok {
		s.bearers[slot] = id
	}
}

// takeAway removes an object from the current level.
func (s *State) takeAway(id objectID) {
	s.flags.clear(s.room.firstObjectFlag + int(id))
	s.countEnemy(id, -1)
}

func (s *State) countEnemy(id objectID, change int64) {
	if s.object(id).Subtype.Kind == Enemy {
		s.enemies[s.room.number] += change
		s.checksAreDue = true
	}
}

// find returns the object that bears a name at this moment, or noObject.
func (s *State) find(name objectName) objectID {
	id := s.bearers[s.world.nameSlots[name]]
	if id == noObject || !s.isThereIn(&s.world.rooms[name.room], id) {
		return noObject
	}
	return id
}
