package world_test

import (
	"cmp"
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// A model is docs/rules.md written out in the plainest way: lists that are
// searched whole, and every check looked at twice on every tick. The real
// State, with its indexes and short cuts, must always agree with it.
type model struct {
	def           *world.Definition
	rooms         []*modelRoom
	room          *modelRoom
	status        world.Status
	ticks         int
	box           world.Box
	vy            world.Length
	lastOnFloor   int // the tick, or long ago after a jump
	invulnerable  int
	health, money int64
	shut          []*world.Object

	lives, score int64
	entrance     world.Point
	facesLeft    bool
	reloading    int64
}

type modelRoom struct {
	*world.Level
	things []*thing
	fired  map[int]bool
	picked []*world.Object
	shots  []*shot
}

type thing struct {
	*world.Object
	box       world.Box
	damage    int64
	reloading int64
	returning bool
}

const (
	u       = world.Unit
	longAgo = -100
)

func newModel(def *world.Definition) *model {
	m := &model{def: def, health: def.Player.Health, lives: def.Player.Lives, lastOnFloor: longAgo}
	for _, level := range def.Levels {
		m.room = &modelRoom{Level: level, fired: map[int]bool{}}
		for i := range level.Objects {
			if object := &level.Objects[i]; !object.Added {
				m.room.things = append(m.room.things, &thing{Object: object, box: object.Box})
			}
		}
		m.liftAll()
		m.rooms = append(m.rooms, m.room)
	}
	m.enter(m.rooms[0], def.Levels[0].Start)
	return m
}

func (m *model) all(kinds ...world.Kind) []*thing {
	return slices.DeleteFunc(slices.Clone(m.room.things), func(t *thing) bool { return !slices.Contains(kinds, t.Subtype.Kind) })
}

func (m *model) find(kind world.Kind, name string) *thing {
	for _, t := range m.all(kind) {
		if t.Name == name {
			return t
		}
	}
	return nil
}

func (m *model) remove(gone *thing) {
	m.room.things = slices.DeleteFunc(m.room.things, func(t *thing) bool { return t == gone })
}

func (m *model) touches(o world.Box) bool {
	px, py := m.box.X, m.box.Y
	return px+100*u >= o.X+o.W/2 && px <= o.X+o.W && py <= o.Y+o.H/2 && py+100*u >= o.Y
}

func (m *model) inTerrain(box world.Box) bool {
	return slices.ContainsFunc(m.all(world.Terrain), func(t *thing) bool { return t.box.Overlaps(box) })
}

func (m *model) liftAll() {
	for m.inTerrain(m.box) {
		m.box.Y += u
	}
	for _, enemy := range m.all(world.Enemy) {
		for m.inTerrain(enemy.box) && enemy.Subtype.Behaviour != world.Patrol {
			enemy.box.Y += u
		}
	}
}

func (m *model) enter(room *modelRoom, at world.Point) {
	m.entrance = at
	m.room, m.box = room, world.Box{X: max(0, min(at.X, room.Width-100*u)), Y: at.Y, W: 100 * u, H: 100 * u}
	m.liftAll()
}

// slide creeps, half a unit at a time; the games of the test are no finer.
func (m *model) slide(box *world.Box, dx world.Length) {
	step := max(-u/2, min(dx, u/2))
	for ; dx != 0; dx -= step {
		next := *box
		next.X += step
		if m.inTerrain(next) || step < 0 && next.X < 0 || step > 0 && next.Right() > m.room.Width {
			return
		}
		*box = next
	}
}

func (m *model) standsOn(box world.Box, floor world.Box) bool {
	if floor.Top() != box.Y || floor.X > box.Right() || floor.Right() < box.X {
		return false
	}
	atEdge := floor.X == box.Right() || floor.Right() == box.X
	return !atEdge || !m.inTerrain(world.Box{X: max(box.X, floor.X) - 1, Y: box.Y, W: 2, H: 1})
}

func (m *model) fall(box *world.Box, distance world.Length) (landed bool) {
	floors := m.all(world.Terrain, world.Platform)
	for bottom := box.Y - distance; ; box.Y -= u {
		if slices.ContainsFunc(floors, func(t *thing) bool { return m.standsOn(*box, t.box) }) {
			return true
		}
		if box.Y == bottom {
			return false
		}
	}
}

func (m *model) step(input world.Input) {
	if m.status != world.Playing {
		return
	}
	m.ticks++
	if m.checks(); m.status == world.Lost {
		return
	}
	if input.Left != input.Right {
		m.facesLeft = input.Left
	}
	if input.Left && !input.Right {
		m.slide(&m.box, -m.def.Player.Speed)
	} else if input.Right && !input.Left {
		m.slide(&m.box, m.def.Player.Speed)
	}
	m.reloading--
	if !m.upAndDown(input.Jump) || !m.enemies() || !m.bullets(input.Fire) {
		m.die()
		return
	}
	m.doors()
	for _, t := range m.all(world.Coin, world.Button) {
		if m.touches(t.box) {
			m.money += t.Subtype.Value
			m.room.picked = append(m.room.picked, t.Object)
			m.remove(t)
		}
	}
	m.checks()
}

func (m *model) upAndDown(jump bool) (alive bool) {
	if jump && m.ticks-m.lastOnFloor <= 6 {
		m.vy, m.lastOnFloor = 25*u, longAgo
	}
	m.vy = max(m.vy-u, -40*u)
	next := m.box
	if m.vy <= 0 && m.fall(&next, -m.vy) {
		m.vy, m.lastOnFloor = 0, m.ticks
	}
	for top := next.Y + m.vy; m.vy > 0; next.Y += u {
		if m.inTerrain(world.Box{X: next.X, Y: next.Top(), W: next.W, H: 1}) {
			m.vy = 0
		}
		if m.vy == 0 || next.Y == top {
			break
		}
	}
	if next.Y+100*u < 0 {
		return false
	}
	m.box = next
	return true
}

func (m *model) enemies() (alive bool) {
	m.invulnerable = max(0, m.invulnerable-1)
	for _, e := range m.all(world.Enemy) {
		if e.Subtype.Behaviour == world.Patrol {
			e.patrol()
		}
		if dx := m.box.X - e.box.X; e.Subtype.Behaviour == world.Follow && -960*u < dx && dx < 960*u {
			m.slide(&e.box, max(-e.Subtype.Speed, min(dx, e.Subtype.Speed)))
			if m.fall(&e.box, 10*u); e.box.Y+50*u < 0 {
				m.remove(e)
				continue
			}
		}
		if m.invulnerable == 0 && m.touches(e.box) {
			m.health, m.invulnerable = m.health-1, 70
		}
	}
	return m.health > 0
}

func (m *model) doors() {
	m.shut = slices.DeleteFunc(m.shut, func(door *world.Object) bool { return !door.Box.Meets(m.box) })
	for i := range m.room.Objects {
		door := &m.room.Objects[i]
		if t := m.find(world.Door, door.Name); t == nil || t.Object != door ||
			m.isHidden(door) || !m.touches(door.Box) || slices.Contains(m.shut, door) {
			continue
		}
		m.leave(door.Exit)
		return
	}
}

func (m *model) leave(exit *world.Exit) {
	if m.status != world.Playing || exit.Win {
		m.status = cmp.Or(m.status, world.Won)
		return
	}
	m.room = m.rooms[exit.Level]
	at := m.room.Start
	if door := m.find(world.Door, exit.Door); door != nil {
		at = world.Point{X: door.box.X, Y: door.box.Y}
	}
	m.arrive(at)
}

func (m *model) arrive(at world.Point) {
	m.enter(m.room, at)
	m.shut = nil
	for _, t := range m.all(world.Door) {
		if t.box.Meets(m.box) {
			m.shut = append(m.shut, t.Object)
		}
	}
}

func (m *model) isHidden(object *world.Object) bool {
	return object.Subtype.Key != nil && !m.holds(world.Collected{Button: object.Subtype.Key})
}

func (m *model) holds(condition world.Condition) bool {
	switch c := condition.(type) {
	case world.All:
		return !slices.ContainsFunc(c, func(c world.Condition) bool { return !m.holds(c) })
	case world.Any:
		return slices.ContainsFunc(c, m.holds)
	case world.Compare:
		count := m.counters()[c.Counter]
		return c.Min <= count && count <= c.Max
	case world.PickedUp:
		return slices.ContainsFunc(m.room.picked, func(o *world.Object) bool { return o.Subtype.Kind == world.Button && o.Name == c.Name })
	case world.Collected:
		rooms := m.rooms
		if slices.ContainsFunc(m.room.Objects, func(o world.Object) bool { return o.Subtype == c.Button }) {
			rooms = []*modelRoom{m.room}
		}
		return slices.ContainsFunc(rooms, func(r *modelRoom) bool {
			return slices.ContainsFunc(r.picked, func(o *world.Object) bool { return o.Subtype == c.Button })
		})
	}
	panic("unknown condition")
}

func (m *model) checks() {
	for i, check := range m.room.Checks {
		if m.room.fired[i] || !m.holds(check.Condition) {
			continue
		}
		m.room.fired[i] = true
		for _, action := range check.Actions {
			switch a := action.(type) {
			case world.Remove:
				m.remove(m.find(a.Kind, a.Name))
			case world.Add:
				if object := &m.room.Objects[a.Object]; m.find(object.Subtype.Kind, object.Name) == nil {
					m.room.things = append(m.room.things, &thing{Object: object, box: object.Box})
					m.liftAll()
				}
			case world.Goto:
				m.leave(a.Exit)
				return
			case world.Lose:
				m.status = cmp.Or(m.status, world.Lost)
				return
			}
		}
	}
}
