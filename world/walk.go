package world

// walk moves an enemy that walks or hops. It turns at walls, and at edges if it
// is that sort.
func (s *State) walk(e *entity, g *group) {
	if !s.carryEnemy(e) {
		return
	}
	dx := e.nextVX(g)
	box, c := e.box, s.enemyCollider()
	if g.TurnsAtEdges && s.isAtEdge(e, g, dx) {
		e.turned = !e.turned
	} else {
		box.X = c.slide(box, dx)
		e.turned = e.turned != (box.X != e.box.X+dx)
	}

	e.vy = e.nextVY(g)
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
		s.findWalkway(e, g)
	}
	s.loseIfFallen(e)
}

func (e *entity) nextVX(g *group) Length {
	if g.FacesRight == e.turned {
		return -g.Speed
	}
	return g.Speed
}

func (e *entity) nextVY(g *group) Length {
	if g.Behaviour == Hop && e.onFloor {
		return g.hopSpeed - Gravity
	}
	return max(e.vy-Gravity, -TopFallingSpeed)
}

// isAtEdge reports whether a step would take an enemy's front foot off its
// floor. A hopper looks down as far as it hops.
func (s *State) isAtEdge(e *entity, g *group, dx Length) bool {
	var depth Length
	if g.Behaviour == Hop {
		depth = g.Jump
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
func (s *State) walkInTheOpen(e *entity, g *group) bool {
	if s.walkways == nil || s.here().firstEnemy > 0 {
		return false
	}
	way := &s.walkways[uint32(e.id)%walkwayCount]
	box, space, dx, vy := &e.box, &way.space, e.nextVX(g), e.nextVY(g)
	x, y := box.X+dx, max(box.Y+vy, space.Y)
	isInside := space.X <= min(box.X, x) && max(box.X, x)+box.W <= space.X+space.W &&
		space.Y <= box.Y && box.Y <= space.Y+g.Jump && max(box.Y, y)+box.H < space.Y+space.H
	if !isInside || way.room != s.room || !s.isThere(way.floor) {
		return false
	}
	e.step.X += dx
	e.step.Y += y - box.Y
	box.X, box.Y, e.vy, e.onFloor = x, y, vy, y == space.Y
	if e.onFloor {
		e.vy = 0
	}
	return true
}

func (s *State) findWalkway(e *entity, g *group) {
	const active = onPaths | surfaces
	if s.walkways == nil {
		s.walkways = new([walkwayCount]walkway)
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
	space := Box{left, e.box.Y, right - left, e.box.H + g.Jump + 1}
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
