package world

// An Event is something that happened during a tick, for effects and sound.
type Event struct {
	Kind   EventKind
	Object *Object // what it happened to or with; nil for the player alone
	Box    Box     // where; empty in a maze

	Sound   string // of Played: the name of a tune or an effect
	Routine int    // of Handled: an index into the Program's Routines
}

// An EventKind is a sort of Event.
type EventKind uint8

// The kinds of event.
const (
	Jumped    EventKind = iota
	Landed              // after at least one tick in the air
	Hurt                // by the Object, its bullet or its script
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

	Bounced    // off the Object, or by its script
	Stomped    // on the enemy Object; Wounded or Killed follows
	Dashed     // at the start of a dash
	AirJumped  // in place of Jumped
	WallJumped // likewise
	Splashed   // into water
	Saved      // at a new checkpoint, the Object
	Shown      // by a script
	Concealed  // by a script's Hide or Toggle
	Spawned    // by a script
	Bumped     // the Object, from below
	Used       // the Object, with Up
	Said       // see [State.Message]
	Played     // a Sound, by a script
	Handled    // a handler of the Object, or of the level, began
)

func (s *State) emit(kind EventKind, object *Object, box Box) {
	s.events = append(s.events, Event{Kind: kind, Object: object, Box: box})
}
