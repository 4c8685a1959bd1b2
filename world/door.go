package world

import "slices"

// useDoors takes the player through the first open door that they touch.
func (s *State) useDoors() {
	s.shut = slices.DeleteFunc(s.shut, func(id objectID) bool {
		return !s.body.Box.Meets(s.object(id).Box)
	})
	for _, near := range s.nearPlayer.around(s.room, s.body.Box) {
		if near.kind == Door && s.body.Box.touches(near.box) && s.isOpen(near.id) {
			door := s.object(near.id)
			s.leave(door.Exit, door)
			return
		}
	}
}

func (s *State) isOpen(door objectID) bool {
	_, shut := slices.BinarySearch(s.shut, door)
	return !shut && s.isThere(door) && !s.isLocked(s.object(door))
}

func (s *State) isLocked(object *Object) bool {
	key := object.Subtype.Key
	return key != nil && !s.HasCollected(key)
}

// leave takes the player through an exit. The door is nil if there is none.
func (s *State) leave(exit *Exit, door *Object) {
	if s.status != Playing {
		return // the first ending of a tick stands
	}
	if exit.Win {
		s.status = Won
		if door == nil {
			s.emit(Escaped, nil, s.body.Box)
		} else {
			s.emit(Escaped, door, door.Box)
		}
		return
	}
	r := &s.world.rooms[exit.Level]
	arrival := r.Start
	if id := s.find(objectName{exit.Level, Door, exit.Door}); id != noObject {
		arrival = Point{r.Objects[id].Box.X, r.Objects[id].Box.Y}
	}
	s.enter(r, arrival)
	s.shutDoorsInContact()
	s.emit(Arrived, door, s.body.Box)
}

// enter puts the player in a level: between its sides, and clear of terrain.
// A maze always starts afresh.
func (s *State) enter(r *room, at Point) {
	s.room, s.entrance, s.checksAreDue = r, at, true
	if r.Maze != nil {
		s.board, s.mazeTurns, s.body.Box = r.Maze.Start(), 0, Box{}
		s.comeToRest()
		return
	}
	s.putPlayer(at)
}

func (s *State) putPlayer(at Point) {
	s.body.Box = Box{s.betweenSides(at.X), at.Y, PlayerSize, PlayerSize}
	s.liftPlayer()
}

func (s *State) betweenSides(x Length) Length { return max(min(x, s.room.Width-PlayerSize), 0) }

func (s *State) liftPlayer() { s.body.Box.Y = s.lift(&s.nearPlayer, s.body.Box) }

// shutDoorsInContact keeps the player from being sent straight back.
func (s *State) shutDoorsInContact() {
	s.shut = s.shut[:0]
	for _, near := range s.nearPlayer.around(s.room, s.body.Box) {
		if near.kind == Door && s.body.Box.Meets(near.box) && s.isThere(near.id) {
			s.shut = append(s.shut, near.id)
		}
	}
}
