package world

import "slices"

// resumePlayer is given what has become of the level that the player was in.
func (s *State) resumePlayer(old *State, re *roomEdit) {
	r := re.now
	isSameSort := r != nil && (r.Maze == nil) == (old.room.Maze == nil)
	if r == nil {
		r = &s.world.rooms[0]
	}
	cameByStart := old.entrance == old.room.Start
	if isSameSort && !cameByStart {
		s.enter(r, old.entrance)
		if old.checkpoint != noObject {
			s.checkpoint = ObjectID(re.objects[old.checkpoint])
		}
	} else {
		s.enter(r, r.Start)
	}

	// Someone who has not left the start goes with it when it is moved.
	followsStart := cameByStart && old.body.Box.X == old.entrance.X && r.Start != old.entrance
	switch {
	case r.Maze != nil && isSameSort && old.status == Playing:
		s.resumeBoard(old)
	case isSameSort && old.status == Playing && !followsStart:
		s.body, s.reflexes = old.body, old.reflexes
		s.body.Climbing = s.body.Climbing && r.layers&ladders != 0
		s.body.Swimming = s.body.Swimming && r.layers&currents != 0
		s.putPlayer(old.body.Box.corner())
		s.resumeContacts(old, re)
	}
	if r.Maze != nil || s.ticks == 0 && len(old.shut) == 0 {
		return
	}
	// A door that the edit brought into contact must not take the player at once.
	s.shutDoorsInContact()
	s.shut = slices.DeleteFunc(s.shut, func(id ObjectID) bool { return old.wasFreeToUse(s.object(id)) })
	if !old.checksAreDue && !r.hasTests {
		s.runChecks()
		s.tidy()
	}
}

// resumeContacts keeps a save from starting the handlers of what is being touched.
func (s *State) resumeContacts(old *State, re *roomEdit) {
	for _, c := range old.contacts {
		if successor := re.objects[c.id]; successor != unpaired && s.room.hasContacts {
			s.contacts = append(s.contacts, contact{ObjectID(successor), c.event})
		}
	}
	slices.SortFunc(s.contacts, compareContacts)
}

// wasFreeToUse reports whether a door like this one was in contact, and not shut.
func (s *State) wasFreeToUse(door *Object) bool {
	for id := range ObjectID(len(s.room.Objects)) {
		if old := s.object(id); old.Subtype.Kind == Door && old.Box == door.Box && old.Name == door.Name && s.isThere(id) {
			return s.status == Playing && s.body.Box.Meets(s.BoxOf(id)) && !slices.Contains(s.shut, id)
		}
	}
	return false
}

// resumeBoard leaves a maze as it starts if the old position no longer fits it.
func (s *State) resumeBoard(old *State) {
	maze, board := s.room.Maze, Board{old.board.Player, s.board.Mummies}
	if slices.Equal(maze.Mummies, old.room.Maze.Mummies) {
		board.Mummies = old.board.Mummies
	}
	isUnfit := func(mummy Cell) bool { return mummy == board.Player || !maze.Contains(mummy) }
	isUntouched := old.mazeTurns == 0 && board.Player == old.room.Maze.Player
	if !isUntouched && maze.Contains(board.Player) && !slices.ContainsFunc(board.Mummies, isUnfit) {
		s.board, s.mazeTurns = board.Clone(), old.mazeTurns
	}
}
