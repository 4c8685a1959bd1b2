package world

import "slices"

// What is here bends the rules for an author who is trying a level out. It is
// wrapped around Step, which knows nothing of it and pays nothing for it.

// Aids are rules to leave out.
type Aids struct {
	NoDamage bool // enemies and bullets do not hurt, and a fall or a mummy costs no life
	Fly      bool // in a platform level the four directions move the player, through anything
}

const flyingSpeed = 15 * Unit

// StepAided is [State.Step] with some aids.
func (s *State) StepAided(input Input, aids Aids) {
	if aids.Fly && s.status == Playing && s.room.Maze == nil {
		s.hover(input)
		input = Input{Fire: input.Fire}
	}
	if !aids.NoDamage {
		s.Step(input)
		return
	}

	const forOneTick = 2 // since it counts down before it is looked at
	lives := s.lives
	s.body.Invulnerable = forOneTick
	s.Step(input)
	if s.lives < lives && s.status == Lost { // die again, with a life to spare
		s.status, s.lives, s.events = Playing, lives+1, s.events[:len(s.events)-1]
		s.die()
	}
	s.lives, s.body.Invulnerable = lives, 0
}

func (s *State) hover(input Input) {
	along := func(back, forth bool) Length {
		switch {
		case back == forth:
			return 0
		case back:
			return -flyingSpeed
		}
		return flyingSpeed
	}
	body := &s.body
	body.Box.X = s.betweenSides(body.Box.X + along(input.Left, input.Right))
	body.Box.Y = max(body.Box.Y+along(input.Down, input.Up), min(body.Box.Y, 0))
	body.VY = Gravity // which Step takes away
	if input.Left != input.Right {
		body.FacesLeft = input.Left
	}
}

// Teleport puts the player at rest in the level with this index, and clear of
// terrain. In a maze, the place is a column and a row, in units. A run that
// has ended goes on.
func (s *State) Teleport(level int, at Point) {
	r := &s.world.rooms[level]
	if s.status == Lost {
		s.health, s.lives = s.world.player.Health, max(s.lives, 1)
	}
	if r != s.room || s.status != Playing {
		s.enter(r, r.Start)
	}
	s.status, s.events, s.moves = Playing, s.events[:0], s.moves[:0]
	s.comeToRest()
	if r.Maze == nil {
		s.putPlayer(at)
		s.shutDoorsInContact()
	} else if cell := (Cell{int(at.X / Unit), int(at.Y / Unit)}); r.Maze.Contains(cell) && !slices.Contains(s.board.Mummies, cell) {
		s.board.Player = cell
	}
}
