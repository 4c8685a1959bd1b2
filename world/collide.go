package world

// The player and the enemies move by the same four rules. Each looks at the
// whole path of a move, so that nothing passes through a wall at any speed.

// slide returns the x at which a sideways move ends: flush with terrain or the
// level's side, if it gets that far. Platforms never block it.
func (s *State) slide(n *neighbourhood, box Box, dx Length) Length {
	// An enemy placed beyond a side may come in, but goes no further out.
	leftmost, rightmost := min(0, box.X), max(s.room.Width-box.W, box.X)
	x := min(max(box.X+dx, leftmost), rightmost)

	for _, near := range n.around(s.room, box.swept(x-box.X, 0)) {
		if !box.overlapsInY(near.box) || !s.isSolid(near) {
			continue
		}
		if near.box.X >= box.Right() {
			x = min(x, near.box.X-box.W)
		} else if near.box.Right() <= box.X {
			x = max(x, near.box.Right())
		}
	}
	return x
}

// rise returns the y at which a move upwards ends, and whether the underside
// of terrain stopped it.
func (s *State) rise(n *neighbourhood, box Box, distance Length) (y Length, stopped bool) {
	head := box.Top() + distance
	for _, near := range n.around(s.room, box.swept(0, distance)) {
		if box.Top() <= near.box.Y && near.box.Y <= head && box.overlapsInX(near.box) && s.isSolid(near) {
			head, stopped = near.box.Y, true
		}
	}
	return head - box.H, stopped
}

// fall returns the y at which a move downwards ends, and whether it landed.
func (s *State) fall(n *neighbourhood, box Box, distance Length) (y Length, landed bool) {
	y = box.Y - distance
	path := box.swept(0, -distance)
	nearby := n.around(s.room, path)
	for _, near := range nearby {
		top := near.box.Top()
		if top < y || top > box.Y || !path.Meets(near.box) || !s.isFloor(near) {
			continue
		}
		if box.overlapsInX(near.box) || s.isLedge(nearby, box, near.box) {
			y, landed = top, true
		}
	}
	return y, landed
}

// isLedge reports whether a box that meets a floor only at its very edge can
// stand there. It cannot if terrain goes on upwards, or every seam of a
// stacked wall would be a step.
func (s *State) isLedge(nearby []entry, box, floor Box) bool {
	corner := Box{X: max(box.X, floor.X), Y: floor.Top()}
	for _, near := range nearby {
		if near.box.Meets(corner) && near.box.Top() > corner.Y && s.isSolid(near) {
			return false
		}
	}
	return true
}

// lift returns the lowest y, no lower than it is, where a box is clear of
// terrain.
func (s *State) lift(n *neighbourhood, box Box) Length {
	for {
		y := box.Y
		for _, near := range n.around(s.room, box) {
			if box.Overlaps(near.box) && s.isSolid(near) {
				y = max(y, near.box.Top())
			}
		}
		if y == box.Y {
			return y
		}
		box.Y = y
	}
}

func (s *State) isSolid(e entry) bool { return e.kind == Terrain && s.isThere(e.id) }

func (s *State) isFloor(e entry) bool {
	return (e.kind == Terrain || e.kind == Platform) && s.isThere(e.id)
}
