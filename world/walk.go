package world

// walk moves an enemy that walks or hops. It turns at walls, and at edges if it
// is that sort.
func (s *State) walk(e *entity, subtype *Subtype) {
	dx := subtype.Speed
	if subtype.FacesRight == e.turned {
		dx = -dx
	}
	if s.walkInTheOpen(e, subtype, dx) || !s.carryEnemy(e) {
		return
	}

	box, c := e.box, s.enemyCollider()
	if subtype.TurnsAtEdges && s.isAtEdge(e, subtype, dx) {
		e.turned = !e.turned
	} else {
		box.X = c.slide(box, dx)
		e.turned = e.turned != (box.X != e.box.X+dx)
	}

	if subtype.Behaviour == Hop && e.onFloor {
		e.vy = LaunchSpeed(subtype.Jump, Gravity)
	}
	e.vy = max(e.vy-Gravity, -TopFallingSpeed)
	var stopped bool
	if e.vy > 0 {
		box.Y, stopped = c.rise(box, e.vy)
	} else {
		box.Y, stopped = c.fall(box, -e.vy)
	}
	e.onFloor = stopped && e.vy <= 0
	if stopped {
		e.vy = 0
	}
	e.moveTo(box)
	if e.onFloor {
		s.findWalkway(e, subtype)
	}
	s.loseIfFallen(e)
}

// isAtEdge reports whether a step would take an enemy's front foot off its
// floor. A hopper looks down as far as it hops.
func (s *State) isAtEdge(e *entity, subtype *Subtype, dx Length) bool {
	var depth Length
	if subtype.Behaviour == Hop {
		depth = subtype.Jump
	} else if !e.onFloor {
		return false
	}
	foot := Box{X: e.box.X + dx, Y: e.box.Y - depth, H: depth}
	if dx > 0 {
		foot.X += e.box.W
	}
	return !s.enemyCollider().meets(foot, floors)
}

// A walkway is a stretch of one plain floor with nothing in the space above it,
// nor anything that could ever be. Most steps of a walker are inside one, and
// need no search. It only saves time: the moves are the same without it.
type walkway struct {
	room  *room
	floor ObjectID
	space Box
}

const (
	walkwayCount = 64 // that a state remembers; enemies share them by id
	walkwayReach = 600 * Unit
)

// walkInTheOpen makes an enemy's move if it is inside a walkway, and reports whether it did.
func (s *State) walkInTheOpen(e *entity, subtype *Subtype, dx Length) bool {
	if len(s.walkways) == 0 || s.here().firstEnemy > 0 {
		return false
	}
	way := &s.walkways[e.id%walkwayCount]
	if way.room != s.room || !way.space.contains(e.box) || !s.isThere(way.floor) {
		return false
	}
	var vy Length
	if subtype.Behaviour == Hop {
		vy = max(e.vy-Gravity, -TopFallingSpeed)
		if e.onFloor || e.box.Y+vy <= way.space.Y || e.box.Y-way.space.Y > subtype.Jump {
			return false
		}
	} else if !e.onFloor || e.box.Y != way.space.Y {
		return false
	}
	to := e.box.moved(Point{dx, vy})
	if !way.space.contains(to) || to.Top() == way.space.Top() {
		return false
	}
	e.vy = vy
	e.moveTo(to)
	return true
}

func (s *State) findWalkway(e *entity, subtype *Subtype) {
	const active = onPaths | surfaces
	if len(s.walkways) == 0 {
		s.walkways = make([]walkway, walkwayCount)
	}
	way := &s.walkways[e.id%walkwayCount]
	if way.room == s.room && way.space.Y == e.box.Y && way.space.contains(e.box) || s.here().firstEnemy > 0 {
		return
	}
	floor, found := s.enemyCollider().support(e.box)
	if !found || floor.layers&(active|ladders) != 0 || floor.box.widthShared(e.box) < e.box.W {
		return
	}

	left := max(floor.box.X, e.box.X-walkwayReach, 0)
	right := min(floor.box.Right(), e.box.Right()+walkwayReach, s.room.Width)
	space := Box{left, e.box.Y, right - left, e.box.H + 1}
	if subtype.Behaviour == Hop {
		space.H += subtype.Jump
	}
	isOpen := s.room.index.search(space, floors, func(other *entry) bool {
		switch {
		case other.layers&active == 0 && !other.box.overlapsInY(space):
		case other.box.X > e.box.Right():
			right = min(right, other.box.X-1)
		case other.box.Right() < e.box.X:
			left = max(left, other.box.Right()+1)
		default:
			return false
		}
		return true
	})
	if isOpen {
		*way = walkway{s.room, floor.id, Box{left, space.Y, right - left, space.H}}
	}
}
