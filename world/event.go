package world

// An Event is something that happened during a tick, for effects and sound.
type Event struct {
	Kind   EventKind
	Object *Object // what it happened to or with; nil for the player alone
	Box    Box     // where; empty in a maze
}

// An EventKind is a sort of Event.
type EventKind uint8

// The kinds of event.
const (
	Jumped    EventKind = iota
	Landed              // after at least one tick in the air
	Hurt                // by the enemy Object, or its bullet
	Died                // by a fall, a mummy, a check, or with no health left
	Took                // the coin or button Object
	Arrived             // in a level, through the door Object if by a door
	Escaped             // and won, through the door Object if by a door
	Added               // by a check
	Removed             // by a check
	Fired               // by the enemy Object or the player; Box is the bullet
	Blocked             // a bullet by terrain, or in a maze a step by a wall
	Wounded             // the enemy Object, which lives on
	Killed              // the enemy Object
	Respawned           // after Died, with a life to spare
)

func (s *State) emit(kind EventKind, object *Object, box Box) {
	s.events = append(s.events, Event{kind, object, box})
}
