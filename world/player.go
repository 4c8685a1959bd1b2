package world

// Surroundings are what acts on the player's own moves in one tick.
type surroundings struct {
	isSlippery bool
	floorStep  Point

	ladder    sighting // the one that the player overlaps most
	hasLadder bool
	ladderTop Length // of the highest

	inWater, headUnder bool
	wind               Point
}

// heading returns -1 for left, 1 for right, and 0 for both or neither.
func (input Input) heading() Length { return axis(input.Left, input.Right) }

func axis(back, forth bool) Length {
	switch {
	case back == forth:
		return 0
	case back:
		return -1
	}
	return 1
}

func (s *State) movePlayer(input Input) (alive bool) {
	var around surroundings
	if !s.carryPlayer(&around) {
		return false
	}
	if s.room.layers&(ladders|currents) != 0 {
		s.holdLadder(input, &around)
		s.feelCurrents(&around)
	}
	isDashing := s.dash(input)
	if !isDashing {
		s.moveSideways(input, &around)
	}
	s.holdWall(input)
	if s.jump(input, &around) {
		isDashing = false
	}
	return s.moveVertically(s.verticalMove(input, &around, isDashing), &around)
}

func (s *State) moveSideways(input Input, around *surroundings) {
	body, speed := &s.body, s.abilities.Speed
	heading := input.heading()
	if s.reflexes.wallPush > 0 {
		s.reflexes.wallPush--
		heading = axis(!s.reflexes.wallIsLeft, s.reflexes.wallIsLeft)
	}
	if heading != 0 {
		body.FacesLeft = heading < 0
	}

	goal, inertia := heading*speed, s.abilities.Inertia
	switch {
	case body.Climbing:
		goal, inertia = goal/2, 0
	case body.Swimming:
		goal = goal * 3 / 4
	case around.isSlippery:
		inertia = max(inertia, iceInertia)
	}
	if inertia == 0 || speed == 0 {
		body.VX = goal
	} else {
		body.VX += towards(body.VX, goal, Length(divideUp(int64(speed), inertia)))
	}

	dx := body.VX + around.wind.X
	if body.Climbing {
		dx += s.ladderPull(input, around)
	}
	if dx == 0 {
		return
	}
	x := s.playerCollider().slide(body.Box, dx)
	if x != body.Box.X+dx && (dx > 0) == (body.VX > 0) {
		body.VX = 0
	}
	body.Box.X = x
}

// verticalMove updates the player's upward speed, and returns how far to move.
func (s *State) verticalMove(input Input, around *surroundings, isDashing bool) Length {
	body := &s.body
	boost := s.reflexes.boost
	s.reflexes.boost = 0
	switch {
	case isDashing:
		body.VY = 0
		return 0
	case body.Climbing:
		return s.climb(input, around)
	case body.Swimming && (!body.Jumping || around.headUnder):
		s.swim(input)
	case body.Sliding:
		body.VY = max(body.VY-s.abilities.Gravity, -wallSlideSpeed)
	default:
		body.VY = max(body.VY-s.abilities.Gravity, -TopFallingSpeed)
	}
	if body.VY <= 0 {
		body.Jumping = false
	}
	blown := s.blow(around.wind.Y)
	return body.VY + boost + blown
}

func (s *State) moveVertically(dy Length, around *surroundings) (alive bool) {
	body, c := &s.body, s.playerCollider()
	if body.Climbing {
		c.floors &^= ladders
	}
	var y Length
	var stopped bool
	if dy > 0 {
		y, stopped = s.risePlayer(dy)
	} else {
		y, stopped = c.fall(body.Box, -dy)
	}
	if y+body.Box.H < 0 {
		return false
	}
	body.Box.Y = y
	if stopped {
		body.VY, body.Jumping = 0, false
	}

	s.hasLanded = stopped && dy <= 0
	if body.Climbing && (s.hasLanded || y >= around.ladderTop) {
		body.Climbing, body.VY, s.hasLanded = false, 0, true
	}
	s.setOnFloor(s.hasLanded)
	if s.hasLanded && s.room.layers&surfaces != 0 {
		s.bounce()
	}
	return true
}

func (s *State) setOnFloor(onFloor bool) {
	body := &s.body
	if onFloor && !body.OnFloor {
		s.emit(Landed, nil, body.Box)
	}
	body.OnFloor = onFloor
	if onFloor || body.Climbing || body.Swimming {
		s.refresh()
	}
	if onFloor || body.Climbing {
		body.JumpGrace = JumpGraceTicks
	} else {
		body.JumpGrace = max(body.JumpGrace-1, 0)
	}
}

// refresh gives back what may be done once for each landing.
func (s *State) refresh() {
	s.body.AirJumpsUsed = 0
	s.body.DashSpent = s.body.DashLeft > 0
	s.reflexes.wallGrace, s.reflexes.wallPush = 0, 0
}

func (s *State) comeToRest() {
	s.body = Body{Box: s.body.Box, FacesLeft: s.body.FacesLeft, Invulnerable: s.body.Invulnerable}
	s.reflexes = reflexes{jumpHeld: s.reflexes.jumpHeld, dashHeld: s.reflexes.dashHeld}
}
