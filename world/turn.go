package world

// Board returns where everyone is in the current maze. The next Step changes it.
func (s *State) Board() Board { return s.board }

// Moves lists the steps of the last tick's turn, if it had one. They are in the
// maze where the tick began, even if the player has left it or started again.
// The next Step reuses the slice.
func (s *State) Moves() []Move { return s.moves }

// Turns counts the turns of the whole run, and of this attempt at this maze.
func (s *State) Turns() (inAll, here int) { return s.turns, s.mazeTurns }

// direction returns the move that an input makes in a maze, if it makes one.
func (input Input) direction() (d Direction, ok bool) {
	switch {
	case input.Up:
		return Up, true
	case input.Down:
		return Down, true
	case input.Left:
		return Left, true
	case input.Right:
		return Right, true
	}
	return Stay, input.Wait
}

// takeTurn is a tick in a maze. One with no key does nothing.
func (s *State) takeTurn(input Input) {
	d, ok := input.direction()
	if !ok {
		return
	}
	s.turns++
	s.mazeTurns++
	maze := s.room.Maze
	if d != Stay && maze.IsBlocked(s.board.Player, d) {
		s.emit(Blocked, nil, Box{})
	}
	switch maze.Turn(&s.board, d, &s.moves) {
	case Won:
		s.leave(maze.Next, nil, s.body.Box)
	case Lost:
		s.die()
	case Playing:
	}
}
