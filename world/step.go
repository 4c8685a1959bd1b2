package world

import "slices"

// An Input is the keys that are held during one tick.
type Input struct {
	Left, Right    bool
	Jump, Fire     bool // in a platform level
	Up, Down, Wait bool // in a maze, and Up and Down in a platform level too
	Dash           bool
}

// The feel of the game. Speeds are per tick, and there are 60 ticks a second.
const (
	JumpSpeed       = 25 * Unit
	Gravity         = 1 * Unit
	TopFallingSpeed = 40 * Unit
	JumpGraceTicks  = 6 // how long after leaving a floor a jump still works
)

const invulnerableTicks = 70

// Step plays one tick. It does nothing once the run is won or lost.
// The order of its parts is part of the rules: see docs/rules.md.
func (s *State) Step(input Input) {
	s.events, s.moves = s.events[:0], s.moves[:0]
	if s.status != Playing {
		return
	}
	s.ticks++
	if s.room.Maze != nil {
		s.takeTurn(input)
		return
	}

	s.runChecks()
	if s.status == Lost || s.room.Maze != nil {
		return
	}
	s.moveSideways(input)
	if alive := s.moveVertically(input) && s.meetEnemies() && s.exchangeFire(input); !alive {
		s.die()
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

func (s *State) moveVertically(input Input) (alive bool) {
	body := &s.body
	if input.Jump && s.CanJump() {
		body.VY, body.JumpGrace = JumpSpeed, 0
		s.emit(Jumped, nil, body.Box)
	}
	body.VY = max(body.VY-Gravity, -TopFallingSpeed)

	rising := body.VY > 0
	var y Length
	var stopped bool
	if rising {
		y, stopped = s.rise(&s.nearPlayer, body.Box, body.VY)
	} else {
		y, stopped = s.fall(&s.nearPlayer, body.Box, -body.VY)
	}
	if y+PlayerSize < 0 {
		return false
	}
	body.Box.Y = y
	if stopped {
		body.VY = 0
	}
	s.setOnFloor(stopped && !rising)
	return true
}

func (s *State) setOnFloor(onFloor bool) {
	if onFloor && !s.body.OnFloor {
		s.emit(Landed, nil, s.body.Box)
	}
	s.body.OnFloor = onFloor
	if onFloor {
		s.body.JumpGrace = JumpGraceTicks
	} else {
		s.body.JumpGrace = max(s.body.JumpGrace-1, 0)
	}
}

func (s *State) hurt(by *Object, damage int64) (alive bool) {
	s.health = max(s.health-damage, 0)
	s.checksAreDue = true
	s.body.Invulnerable = invulnerableTicks
	s.emit(Hurt, by, s.body.Box)
	return s.health > 0
}

// die costs a life. With one to spare, the player comes into the level again.
func (s *State) die() {
	if s.status == Won {
		return // earlier in this tick
	}
	s.emit(Died, nil, s.body.Box)
	if s.lives--; s.lives <= 0 {
		s.status = Lost
		return
	}
	s.health = s.world.player.Health
	s.bullets = slices.DeleteFunc(s.bullets, func(b bullet) bool { return b.room == s.room })
	s.comeToRest()
	s.enter(s.room, s.entrance)
	s.shutDoorsInContact()
	if s.room.Maze == nil {
		s.body.Invulnerable = invulnerableTicks
	}
	s.emit(Respawned, nil, s.body.Box)
}

func (s *State) comeToRest() { s.body.VY, s.body.OnFloor, s.body.JumpGrace = 0, false, 0 }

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
