package world

import (
	"cmp"
	"slices"
)

const (
	enemyWidth        = 110 * Unit
	enemyHeight       = 100 * Unit
	enemyFallingSpeed = 10 * Unit
	followRange       = 960 * Unit
)

// A mover is an enemy whose place can change. Each level's movers are kept in
// order of x, so that a tick looks only at those near the player.
type mover struct {
	id objectID
	Point
}

func (m mover) box() Box { return Box{m.X, m.Y, enemyWidth, enemyHeight} }

func sortMovers(movers []mover) {
	slices.SortFunc(movers, func(a, b mover) int {
		return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.id, b.id))
	})
}

func (s *State) roomMovers() []mover {
	return s.movers[s.room.firstMover:][:s.room.moverCount]
}

// moversBetween returns the movers whose x is from left to right, inclusive.
func (s *State) moversBetween(left, right Length) []mover {
	movers := s.roomMovers()
	first, _ := slices.BinarySearchFunc(movers, left, func(m mover, x Length) int {
		return cmp.Compare(m.X, x)
	})
	last := first
	for last < len(movers) && movers[last].X <= right {
		last++
	}
	return movers[first:last]
}

// meetEnemies moves the followers, then lets the enemies hurt the player.
func (s *State) meetEnemies() {
	s.body.Invulnerable = max(s.body.Invulnerable-1, 0)

	x := s.body.Box.X
	inRange := s.moversBetween(x-followRange+1, x+followRange-1)
	for i := range inRange {
		s.follow(&inRange[i])
	}
	// Followers only ever come closer, so those out of range are still in order.
	sortMovers(inRange)

	if s.body.Invulnerable == 0 {
		if id := s.touchedEnemy(inRange); id != noObject {
			s.hurt(s.object(id))
		}
	}
}

func (s *State) follow(m *mover) {
	subtype := s.object(m.id).Subtype
	if subtype.Behaviour != Follow || !s.isThere(m.id) {
		return
	}
	dx := min(max(s.body.Box.X-m.X, -subtype.Speed), subtype.Speed)
	m.X = s.slide(&s.nearFoes, m.box(), dx)
	m.Y, _ = s.fall(&s.nearFoes, m.box(), enemyFallingSpeed)
	if m.Y+enemyHeight/2 < 0 {
		s.takeAway(m.id)
	}
}

func (s *State) touchedEnemy(movers []mover) objectID {
	for _, m := range movers {
		if s.body.Box.touches(m.box()) && s.isThere(m.id) {
			return m.id
		}
	}
	for _, near := range s.nearPlayer.around(s.room, s.body.Box) {
		if near.kind == Enemy && s.body.Box.touches(near.box) && s.isThere(near.id) {
			return near.id
		}
	}
	return noObject
}

func (s *State) liftMovers(movers []mover) {
	for i, m := range movers {
		if s.isThere(m.id) {
			movers[i].Y = s.lift(&s.nearFoes, m.box())
		}
	}
}

// boxOf returns where an object of the current level is now.
func (s *State) boxOf(id objectID) Box {
	if s.room.moves[id] {
		movers := s.roomMovers()
		return movers[slices.IndexFunc(movers, func(m mover) bool { return m.id == id })].box()
	}
	return s.object(id).Box
}
