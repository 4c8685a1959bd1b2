package reach

import (
	"github.com/gregor-lang/gregor/internal/platformer/solve/space"
	"github.com/gregor-lang/gregor/world"
)

// A roam is wherever the enemies of one subtype can walk, hop, fall or be carried.
type roam struct {
	areas     []space.Area
	mayBeLost bool // by falling out of the level, or being crushed
}

// mostRoamAreas bounds a roam. One with more is taken to be the whole level.
const mostRoamAreas = 600

// roamOf holds for every state of the game.
func (a *Analysis) roamOf(l *Level, subtype *world.Subtype) *roam {
	if r := l.roams[subtype]; r != nil {
		return r
	}
	r := &roamer{Analysis: a.Ever(a.meter), level: l, subtype: subtype, seen: map[space.Area]bool{}}
	for _, id := range l.bySubtype[subtype] {
		if enemy := l.All[id]; r.Is(l.Number, enemy, There) {
			r.size = world.Size{W: max(r.size.W, enemy.Box.W), H: max(r.size.H, enemy.Box.H)}
			r.isLoose = r.isLoose || r.Is(l.Number, enemy, Moved)
			for _, home := range r.sweep(l, enemy, space.AreaOf(enemy.Box)) {
				r.todo = append(r.todo, home)
				for e := range r.floors(l).Meeting(home.Grown(-1)) { // it would be lifted out
					r.isLoose = r.isLoose || l.All[e.ID].Subtype.Kind == world.Terrain
				}
			}
		}
	}
	r.run()
	if a.meter.Err() == nil {
		if l.roams == nil {
			l.roams = map[*world.Subtype]*roam{}
		}
		l.roams[subtype] = &r.roam
	}
	return &r.roam
}

// A roamer floods a level from floor to floor.
type roamer struct {
	*Analysis
	roam
	level   *Level
	subtype *world.Subtype
	size    world.Size
	todo    []space.Area // places from which an enemy may fall
	seen    map[space.Area]bool
	isLoose bool // something may put it anywhere
}

func (r *roamer) run() {
	for ; len(r.todo) > 0 && !r.isLoose && r.meter.Spend(4); r.todo = r.todo[1:] {
		if from := r.todo[0]; !r.seen[from] {
			r.seen[from] = true
			r.fall(from)
		}
		r.isLoose = r.isLoose || len(r.areas) > mostRoamAreas
	}
	if r.isLoose {
		r.roam = roam{[]space.Area{{X: space.Everywhere, Y: space.Everywhere}}, true}
	}
}

// drift returns how far sideways an enemy can get while it falls so far.
func (r *roamer) drift(fall world.Length) world.Length {
	const slowestFall, ticksToGetUpSpeed = 10 * world.Unit, 6
	ticks := fall/slowestFall + ticksToGetUpSpeed
	if r.subtype.Behaviour == world.Hop {
		ticks += 2*world.LaunchSpeed(r.subtype.Jump, world.Gravity)/world.Gravity + r.subtype.Jump/slowestFall
	}
	if r.subtype.Speed > 0 && ticks > space.Far/r.subtype.Speed {
		return space.Far
	}
	return ticks * r.subtype.Speed
}

// fall follows an enemy that is in some area, down to every floor that it may land on.
func (r *roamer) fall(from space.Area) {
	if r.landsAtOnce(from) {
		return
	}
	r.mayBeLost = true
	column := space.Area{X: from.X.Grown(r.drift(from.Y.To + r.size.H)), Y: space.Span{From: -r.size.H, To: from.Y.To + r.hop()}}
	r.areas = append(r.areas, column)
	for e := range r.floors(r.level).Meeting(column) {
		r.meter.Spend(1)
		r.isLoose = r.isLoose || r.mayLift(e)
		if e.Y.To <= column.Y.To-r.size.H || r.isMoving(r.level, r.level.All[e.ID]) {
			r.walk(e, column.X)
		}
	}
}

func (r *roamer) hop() world.Length {
	if r.subtype.Behaviour == world.Hop {
		return r.subtype.Jump + world.Unit
	}
	return 0
}

// mayLift reports whether terrain can come to be inside an enemy, which is then put on top.
func (r *roamer) mayLift(e space.Entry) bool {
	terrain := r.level.All[e.ID]
	return terrain.Subtype.Kind == world.Terrain && (r.Is(r.level.Number, terrain, Placed) || r.isMoving(r.level, terrain))
}

// landsAtOnce walks an enemy that starts on a floor that is always there.
func (r *roamer) landsAtOnce(from space.Area) bool {
	if from.Box().W != r.size.W || from.Box().H != r.size.H {
		return false
	}
	var floor *space.Entry
	for e := range r.floors(r.level).Meeting(from) {
		if r.mayLift(e) {
			return false
		}
		if r.isFirm(e) && e.Y.To == from.Y.From && e.X.Gap(from.X.Grown(-1)) == 0 {
			floor = &e
		}
	}
	if floor != nil {
		r.walk(*floor, from.X)
	}
	return floor != nil
}

func (r *roamer) isFirm(e space.Entry) bool {
	floor := r.level.All[e.ID]
	return r.IsSure(r.level.Number, floor) && !r.isMoving(r.level, floor) && floor.Subtype.Belt == 0 && IsFloor(floor)
}

// walk follows an enemy along a floor, from somewhere in a span of x.
func (r *roamer) walk(floor space.Entry, from space.Span) {
	standing := space.Area{X: floor.X.Grown(r.size.W), Y: space.Span{From: floor.Y.To, To: floor.Y.To + r.size.H}}
	if !r.isFirm(floor) {
		object := r.level.All[floor.ID]
		standing.X = standing.X.Grown(max(object.Subtype.Belt, -object.Subtype.Belt))
		r.todo = append(r.todo, standing)
		return
	}
	// The floors beside it are walked at once, so that a seam is no edge.
	for before := (space.Span{}); before != standing.X && r.meter.Spend(1); {
		before = standing.X
		for e := range r.floors(r.level).Meeting(space.Area{X: before.Grown(-r.size.W), Y: space.At(floor.Y.To)}) {
			if e.Y.To == floor.Y.To && r.isFirm(e) {
				standing.X = standing.X.With(e.X.Grown(r.size.W))
			}
		}
	}
	whole := standing.X
	if r.hop() == 0 {
		standing.X = r.betweenWalls(r.level, space.Area{X: from.Within(whole), Y: space.At(floor.Y.To + 1)}, whole)
	}
	if r.seen[standing] {
		return
	}
	r.seen[standing] = true
	r.areas = append(r.areas, space.Area{X: standing.X, Y: space.Span{From: standing.Y.From, To: standing.Y.To + r.hop()}})
	r.leaveFloor(standing, whole)
}

// leaveFloor follows an enemy off the ends of a floor that no wall guards.
func (r *roamer) leaveFloor(standing space.Area, whole space.Span) {
	staysOn := r.subtype.TurnsAtEdges && r.subtype.Behaviour == world.Walk
	for e := range r.floors(r.level).Meeting(space.Area{X: standing.X, Y: space.Span{From: standing.Y.From, To: standing.Y.To + r.hop()}}) {
		r.meter.Spend(1)
		switch {
		case r.mayLift(e):
			r.isLoose = true
		case !r.isFirm(e) && e.Y.To >= standing.Y.From:
			staysOn = false
			r.walk(e, standing.X)
		}
	}
	if r.hop() > 0 { // it may come down on anything within a hop, or miss
		r.todo = append(r.todo, space.Area{X: standing.X.Grown(1), Y: standing.Y})
		return
	}
	if standing.X.From == whole.From && whole.From+r.size.W > 0 && !staysOn {
		r.todo = append(r.todo, space.Area{X: space.Span{From: whole.From - 1, To: whole.From + r.size.W}, Y: standing.Y})
	}
	if standing.X.To == whole.To && whole.To-r.size.W < r.level.Width && !staysOn {
		r.todo = append(r.todo, space.Area{X: space.Span{From: whole.To - r.size.W, To: whole.To + 1}, Y: standing.Y})
	}
}
