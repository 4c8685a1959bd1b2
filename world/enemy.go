package world

const (
	enemyWidth        = 110 * Unit
	enemyHeight       = 100 * Unit
	enemyFallingSpeed = 10 * Unit
	followRange       = 960 * Unit
)

// meetEnemies moves the enemies, then lets them hurt the player.
func (s *State) meetEnemies() (alive bool) {
	s.body.Invulnerable = max(s.body.Invulnerable-1, 0)

	patrols := s.actorsOf(s.room.patrols)
	for i := range patrols {
		s.patrol(&patrols[i])
	}
	sortActors(patrols)

	x := s.body.Box.X
	inRange := between(s.actorsOf(s.room.others), x-followRange+1, x+followRange-1)
	for i := range inRange {
		s.follow(&inRange[i])
	}
	// Followers only ever come closer, so those out of range are still in order.
	sortActors(inRange)

	if s.body.Invulnerable > 0 {
		return true
	}
	id := s.touchedEnemy()
	return id == noObject || s.hurt(s.object(id), 1)
}

// patrol goes to each end exactly, with a short step if need be, and turns.
func (s *State) patrol(a *actor) {
	if !s.isThere(a.id) {
		return
	}
	object := s.object(a.id)
	at, home := &a.X, object.Box.X
	if object.Subtype.Axis == Vertical {
		at, home = &a.Y, object.Box.Y
	}
	goal := home + object.Subtype.Range
	if a.returning {
		goal = home
	}
	if *at += towards(*at, goal, object.Subtype.Speed); *at == goal {
		a.returning = !a.returning
	}
}

func (s *State) follow(a *actor) {
	subtype := s.object(a.id).Subtype
	if subtype.Behaviour != Follow || !s.isThere(a.id) {
		return
	}
	a.X = s.slide(&s.nearFoes, a.box(), towards(a.X, s.body.Box.X, subtype.Speed))
	a.Y, _ = s.fall(&s.nearFoes, a.box(), enemyFallingSpeed)
	if a.Y+enemyHeight/2 < 0 {
		s.takeAway(a.id)
	}
}

// towards returns a step of at most speed that does not pass its goal.
func towards(from, goal, speed Length) Length { return min(max(goal-from, -speed), speed) }

func (s *State) touchedEnemy() objectID {
	player := s.body.Box
	for a := range s.actorsBetween(player.X-enemyWidth, player.Right()) {
		if player.touches(a.box()) {
			return a.id
		}
	}
	for _, near := range s.nearPlayer.around(s.room, player) {
		if near.kind == Enemy && player.touches(near.box) && s.isThere(near.id) {
			return near.id
		}
	}
	return noObject
}
