package world

// An Event is something that happened during a tick, for effects and sound.
type Event struct {
	Kind   EventKind
	Object *Object // what it happened to or with; nil for the player alone
	Box    Box     // where
}

// An EventKind is a sort of Event.
type EventKind uint8

// The kinds of event.
const (
	Jumped  EventKind = iota
	Landed            // after at least one tick in the air
	Hurt              // by the enemy Object
	Died              // by a fall, or with no health left
	Took              // the coin or button Object
	Arrived           // through the door Object, which is in the level just left
	Escaped           // through the winning door Object
	Added             // by a check
	Removed           // by a check
)

func (s *State) emit(kind EventKind, object *Object, box Box) {
	s.events = append(s.events, Event{kind, object, box})
}
