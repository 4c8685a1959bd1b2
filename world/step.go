package world

// An Input is the keys that are held during one tick.
type Input struct {
	Left, Right, Jump bool
}

// The feel of the game. Speeds are per tick, and there are 60 ticks a second.
const (
	jumpSpeed         = 25 * Unit
	gravity           = 1 * Unit
	topFallingSpeed   = 40 * Unit
	jumpGraceTicks    = 6 // how long after leaving a floor a jump still works
	invulnerableTicks = 70
)

// Step plays one tick. It does nothing once the run is won or lost.
// The order of its parts is part of the rules: see docs/rules.md.
func (s *State) Step(input Input) {
	s.events = s.events[:0]
	if s.status != Playing {
		return
	}
	s.ticks++

	s.runChecks()
	s.moveSideways(input)
	s.moveVertically(input)
	if s.status == Lost {
		return
	}
	s.meetEnemies()
	if s.status == Lost {
		return
	}
	s.useDoors()
	s.collect()
	s.runChecks()
}

func (s *State) moveSideways(input Input) {
	if input.Left == input.Right {
		return
	}
	s.body.FacesLeft = input.Left
	dx := s.world.player.Speed
	if input.Left {
		dx = -dx
	}
	s.body.Box.X = s.slide(&s.nearPlayer, s.body.Box, dx)
}

func (s *State) moveVertically(input Input) {
	body := &s.body
	if input.Jump && s.CanJump() {
		body.VY, s.jumpGrace = jumpSpeed, 0
		s.emit(Jumped, nil, body.Box)
	}
	body.VY = max(body.VY-gravity, -topFallingSpeed)

	rising := body.VY > 0
	var y Length
	var stopped bool
	if rising {
		y, stopped = s.rise(&s.nearPlayer, body.Box, body.VY)
	} else {
		y, stopped = s.fall(&s.nearPlayer, body.Box, -body.VY)
	}
	if y+PlayerSize < 0 {
		s.die()
		return
	}
	body.Box.Y = y
	if stopped {
		body.VY = 0
	}
	s.setOnFloor(stopped && !rising)
}

func (s *State) setOnFloor(onFloor bool) {
	if onFloor && !s.body.OnFloor {
		s.emit(Landed, nil, s.body.Box)
	}
	s.body.OnFloor = onFloor
	if onFloor {
		s.jumpGrace = jumpGraceTicks
	} else {
		s.jumpGrace = max(s.jumpGrace-1, 0)
	}
}

func (s *State) hurt(enemy *Object) {
	s.health--
	s.checksAreDue = true
	s.body.Invulnerable = invulnerableTicks
	s.emit(Hurt, enemy, s.body.Box)
	if s.health <= 0 {
		s.die()
	}
}

func (s *State) die() {
	s.status = Lost
	s.emit(Died, nil, s.body.Box)
}

// collect picks up the coins and buttons that the player touches.
func (s *State) collect() {
	for _, near := range s.nearPlayer.around(s.room, s.body.Box) {
		if near.kind != Coin && near.kind != Button || !s.body.Box.touches(near.box) || !s.isThere(near.id) {
			continue
		}
		object := s.object(near.id)
		if near.kind == Coin {
			s.money += object.Subtype.Value
		} else {
			s.rememberButton(object)
		}
		s.takeAway(near.id)
		s.checksAreDue = true
		s.emit(Took, object, near.box)
	}
}
