package search

import (
	"math"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/solve/reach"
	"github.com/gregor-lang/gregor/internal/platformer/solve/space"
	"github.com/gregor-lang/gregor/world"
)

// A pilot chooses keys that follow a route, by rules of thumb. It is often wrong,
// and the search around it makes up for that.
type pilot struct {
	*route
	task  task
	level *reach.Level
	shuns func(*world.Object) bool
	style
	bearing

	s     *world.State
	body  world.Body
	can   world.Abilities
	found []int32
}

// A bearing is what a pilot carries from tick to tick.
type bearing struct {
	foothold int32 // the last that it was on, or -1
	move     *move // nil if it knows of none
	cost     world.Length

	isSupported, hasLeft, hasTurned bool
	isWaiting                       bool
	takeOffY, lastX                 world.Length
	last                            world.Input
	held                            int // ticks of this jump
}

// A style is the ways in which pilots differ.
type style struct {
	early     world.Length // how much sooner to jump at something
	late      int          // ticks after an edge
	hold      int          // ticks of a jump, at most
	wariness  world.Length // the distance at which to jump over an enemy
	airSpeed  world.Length // to be falling at, for an air jump or a dash
	aimOffset world.Length
	holdsFire bool
}

var plainStyle = style{early: 20 * world.Unit, hold: math.MaxInt, wariness: 110 * world.Unit}

// look updates the bearing from a state.
func (p *pilot) look(s *world.State) {
	p.s, p.body = s, s.Body()
	at := world.Point{X: p.body.Box.X, Y: p.body.Box.Y}
	isStanding := p.body.OnFloor || p.body.Climbing || p.body.Swimming
	p.isSupported = isStanding
	if p.foothold >= 0 && p.move != nil && isStanding && !p.hasLeft {
		if f := &p.Footholds[p.foothold]; f.Piece.IsFirm && f.Y.From == at.Y && f.X.Has(at.X) && (p.move.piece == nil || p.move.piece.IsFirm || p.move.isLast) {
			p.cost = p.move.costFrom(at.X, at.Y)
			return
		}
	}
	if p.settle(at, isStanding) {
		return
	}
	if p.foothold >= 0 && reach.Tag(p.Footholds[p.foothold].Piece.Tag) == reach.Wall && p.move != nil && !p.hasLeft {
		return // on the way back to the wall
	}
	p.hasLeft = p.hasLeft || p.body.JumpGrace == 0
	if p.move != nil {
		p.cost = p.airCost(p.move)
	}
}

// settle takes the best foothold that holds the player, and reports whether there is one.
func (p *pilot) settle(at world.Point, isStanding bool) bool {
	p.found = p.AppendFootholdsAt(p.found[:0], at)
	best, bestCost, foothold := (*move)(nil), lost, int32(-1)
	for _, number := range p.found {
		if !p.holds(&p.Footholds[number], isStanding) {
			continue
		}
		if m, cost := p.best(number, at.X, at.Y); m != nil && cost < bestCost {
			best, bestCost, foothold = m, cost, number
		}
	}
	switch {
	case best == nil && isStanding && len(p.found) > 0 && p.body.OnFloor:
		p.move, p.cost = nil, lost
		return true
	case best == nil, !isStanding && p.hasLeft && p.move != nil && foothold == p.foothold && p.body.VY > 0:
		return false
	case !isStanding && p.move != nil && foothold != p.foothold && bestCost > p.airCost(p.move)+jumpCost && p.canReach(p.targetOf(p.move), true):
		return false
	}
	if foothold != p.foothold || p.hasLeft || p.move == nil {
		p.foothold, p.move, p.hasLeft, p.hasTurned = foothold, best, false, false
	}
	p.cost, p.takeOffY, p.isSupported = p.move.costFrom(at.X, at.Y), at.Y, true
	return true
}

// holds reports whether a foothold that the player is in can really be pushed off from.
func (p *pilot) holds(f *space.Foothold, isStanding bool) bool {
	switch reach.Tag(f.Piece.Tag) {
	case reach.Floor, reach.Carrier:
		return p.body.OnFloor
	case reach.Spring, reach.Head, reach.Thrown:
		for _, e := range p.s.Events() {
			if e.Kind == world.Bounced || e.Kind == world.Stomped {
				return true
			}
		}
		return false
	case reach.Wall:
		return !isStanding
	default:
		return true
	}
}

func (p *pilot) airCost(m *move) world.Length {
	return abs(p.body.Box.X-m.aim) + m.rest - abs(m.via-m.aim)
}

// targetOf returns where a move's target is at this moment.
func (p *pilot) targetOf(m *move) space.Area {
	size := world.Size{W: p.body.Box.W, H: p.body.Box.H}
	if m.piece == nil {
		return p.task.zone(p.s, p.can.Weapon)
	}
	if reach.Tag(m.piece.Tag) == reach.Head {
		return p.headNear(m)
	}
	if !p.isMobile(m.piece) {
		return m.Area
	}
	zone := space.AreaOf(p.s.BoxOf(world.ObjectID(m.piece.Object))).For(size)
	if tag := reach.Tag(m.piece.Tag); tag == reach.Carrier || tag == reach.Spring || tag == reach.Top {
		zone.Y.From = zone.Y.To
	}
	return zone
}

// headNear returns the top of the enemy that is best placed for a move onto one.
func (p *pilot) headNear(m *move) space.Area {
	head, nearest := m.Area, lost
	for object, box := range p.s.Objects(m.piece.Grown(p.body.Box.H).Box()) {
		if object.Subtype.Stomp && abs(box.X-m.aim) < nearest {
			head, nearest = space.AreaOf(box).For(world.Size{W: p.body.Box.W}), abs(box.X-m.aim)
			head.Y.From = head.Y.To
		}
	}
	return head
}

// isStomping reports whether the pilot is to come down on an enemy.
func (p *pilot) isStomping() bool {
	return reach.Tag(p.tagOfTarget()) == reach.Head || p.move.isLast && p.task.purpose == toDefeat && p.can.Weapon == nil
}

func (p *pilot) isMobile(piece *space.Piece) bool {
	if piece == nil || piece.Object < 0 || int(piece.Object) >= len(p.level.Objects) {
		return false
	}
	subtype := p.level.Objects[piece.Object].Subtype
	return reach.Tag(piece.Tag) == reach.Carrier || subtype.Path != nil || subtype.Behaviour == world.Patrol
}

// ticksAbove returns for how long a body with some speed stays above a height
// that is so far over it, or -1 if it never gets there.
func ticksAbove(speed, gravity, height world.Length) world.Length {
	v, g := float64(speed)-float64(gravity)/2, float64(gravity)
	square := v*v - 2*g*float64(height)
	if square < 0 || height > 0 && v <= 0 {
		return -1
	}
	ticks := world.Length((v + math.Sqrt(square)) / g)
	return max(ticks, -height/world.TopFallingSpeed)
}

// canReach says whether the player has the time to get to an area, if nothing is
// in the way. With tricks, it counts the air jumps and the dash that are left.
func (p *pilot) canReach(target space.Area, tricks bool) bool {
	height, gap := target.Y.From-p.body.Box.Y, target.X.Gap(space.At(p.body.Box.X))
	speed, extra := p.body.VY, world.Length(0)
	if p.body.JumpGrace > 0 {
		speed = max(speed, p.Jump.Speed)
	}
	if tricks {
		jumps := world.Length(min(p.can.AirJumps-p.body.AirJumpsUsed, 20))
		height, extra = height-jumps*p.can.Jump, jumps*p.Jump.Speed/p.can.Gravity
		if !p.body.DashSpent && p.can.Dash > 0 {
			gap, extra = gap-p.can.Dash, extra+p.Jump.Speed/p.can.Gravity/2
		}
	}
	ticks := ticksAbove(speed+1, p.can.Gravity, height)
	return ticks >= 0 && gap-p.body.DashLeft <= (ticks+extra+1)*p.can.Speed
}

// steer returns the keys for the next tick. The pilot must have looked at the state.
func (p *pilot) steer() world.Input {
	p.can, p.isWaiting = p.s.Abilities(), false
	var input world.Input
	switch {
	case p.move == nil:
	case p.hasLeft || p.foothold < 0:
		input = p.fly()
	default:
		input = p.pushOff()
	}
	if p.move != nil && p.move.isLast {
		p.finish(&input)
	}
	input.Fire = p.can.Weapon != nil && (p.task.purpose == toDefeat || p.task.purpose == toShoot || !p.holdsFire)
	return input
}

// note tells the pilot which keys were really held.
func (p *pilot) note(input world.Input) {
	p.last, p.lastX = input, p.body.Box.X
	p.held++
	if !input.Jump {
		p.held = 0
	}
}

// towards presses the key that goes to an x, and brakes in time.
func (p *pilot) towards(x world.Length) world.Input {
	dx, vx := x-p.body.Box.X, p.body.VX
	if p.can.Inertia > 0 && p.can.Speed > 0 {
		dx -= vx * (abs(vx) * world.Length(p.can.Inertia) / p.can.Speed) / 2
	}
	return world.Input{Left: dx < -p.can.Speed/2, Right: dx > p.can.Speed/2}
}

// heading returns the x to make for, on the way to a move's target.
func (p *pilot) heading(target space.Area) world.Length {
	m, x := p.move, p.body.Box.X
	if m.HasTurn && !p.hasTurned {
		beyond := p.can.Speed
		if m.Turn.X < m.aim {
			beyond = -beyond
		}
		isPast := (x-m.Turn.X)*beyond >= 0
		isClear := p.body.Box.Y < p.takeOffY-world.Unit
		if target.Y.From > p.takeOffY {
			isClear = p.body.Box.Y >= target.Y.From-p.body.Box.H || p.hasLeft && p.body.VY <= 0
		}
		p.hasTurned = isPast && isClear
		if !p.hasTurned {
			return m.Turn.X + beyond*2/3
		}
	}
	if p.isStomping() && p.body.Box.Y < target.Y.From-p.body.Box.H/4 { // keep clear of its side
		return target.X.Grown(p.body.Box.W * 3 / 4).Nearest(x + (x-target.X.Middle())*1000)
	}
	if m.piece == nil || p.isMobile(m.piece) || p.isStomping() {
		return target.X.Grown(-min(target.Box().W/2, p.body.Box.W)).Nearest(x) + p.aimOffset
	}
	if !target.X.Has(x) && abs(m.aim-x) <= p.can.Speed/2 { // a whole step must be taken
		return x + (target.X.Nearest(x)-x)*p.can.Speed
	}
	return m.aim + p.aimOffset
}

// pushOff steers on a foothold, and for the moment after it in which a jump still works.
func (p *pilot) pushOff() world.Input {
	m, from, x := p.move, &p.Footholds[p.foothold], p.body.Box.X
	target := p.targetOf(m)
	tag := reach.Tag(from.Piece.Tag)
	switch tag {
	case reach.Spring, reach.Head, reach.Thrown:
		p.hasLeft = true
		input := p.fly()
		input.Jump = tag == reach.Head
		return input
	case reach.Ladder, reach.Water, reach.Updraft, reach.Wall:
		return p.climb(from, target)
	default:
	}
	if input, isWaiting := p.await(from, target); isWaiting {
		return input
	}

	goal := m.via
	isInPlace := m.TakeOff.Grown(p.can.Speed/2).Has(x) || !p.body.OnFloor || tag == reach.Carrier
	if isInPlace || (m.via-x)*(m.aim-m.via) > 0 && !m.HasTurn {
		goal = p.heading(target)
	}
	input := p.towards(goal)
	switch {
	case target.Y.To < p.body.Box.Y && from.X.Has(goal) && !input.Left && !input.Right: // it is under the floor
		input.Down, input.Jump = true, !p.last.Jump
	case p.isStomping() && target.Y.From > p.body.Box.Y && target.X.Gap(space.At(x)) <= p.body.Box.W+p.early:
		input.Jump = true
	case m.IsJump || tag == reach.Carrier:
		input.Jump = p.isTimeToJump(from, target, goal, isInPlace)
	}
	if p.body.OnFloor && !input.Jump && p.seesDanger(goal) {
		input.Jump = true
	}
	return input
}

func (p *pilot) isTimeToJump(from *space.Foothold, target space.Area, goal world.Length, isInPlace bool) bool {
	x, y, speed := p.body.Box.X, p.body.Box.Y, p.can.Speed
	if goal < x {
		speed = -speed
	}
	arc, rise, gap := p.Arc(p.Jump), target.Y.From-y, target.X.Gap(space.At(x))
	reachable, floor := arc.Range(rise), p.floorOf(from)
	isLong := gap > reachable-abs(speed) || p.move.HasTurn
	switch {
	case !p.body.OnFloor:
		return p.body.JumpGrace == 1 || !isLong && world.JumpGraceTicks-p.body.JumpGrace >= p.late || p.move.HasTurn && (x-p.move.Turn.X)*speed >= 0
	case x == p.lastX && (p.last.Left || p.last.Right): // against a wall
		return true
	case !floor.Has(x+speed) && abs(goal-x) > abs(speed)/2:
		return !isLong && p.late == 0 || !p.IsFree(world.Point{X: x + speed, Y: y})
	case !isInPlace || isLong:
		return false
	case reach.Tag(p.tagOfTarget()) == reach.Underside:
		return gap == 0
	case rise > 0:
		return gap <= world.Length(arc.Rise(rise))*abs(speed)+p.early
	}
	ahead := x + 4*speed + p.early*speed/max(abs(speed), 1)
	return (goal-ahead)*speed > 0 && !p.IsFree(world.Point{X: ahead, Y: y})
}

func (p *pilot) tagOfTarget() uint8 {
	if p.move.piece == nil {
		return uint8(reach.Contact)
	}
	return p.move.piece.Tag
}

// floorOf returns how far a foothold can be walked at this moment.
func (p *pilot) floorOf(f *space.Foothold) space.Span {
	if p.isMobile(f.Piece) {
		return space.AreaOf(p.s.BoxOf(world.ObjectID(f.Piece.Object))).For(world.Size{W: p.body.Box.W}).X
	}
	return f.X
}

// await keeps the player on their floor while a jump to or from one that moves, or
// is not there yet, would fail.
func (p *pilot) await(from *space.Foothold, target space.Area) (world.Input, bool) {
	piece := p.move.piece
	isAbsent := piece != nil && !p.isStomping() && piece.Object >= 0 && int(piece.Object) < len(p.level.Objects) && !p.s.Has(p.level.Number, int(piece.Object))
	if !p.body.OnFloor || !isAbsent && !p.isMobile(from.Piece) && !p.isMobile(piece) && !p.isStomping() {
		return world.Input{}, false
	}
	const margin = 40 * world.Unit
	floor := p.floorOf(from)
	edge := floor.Grown(-min(margin, (floor.To-floor.From)/2)).Nearest(target.X.Middle())
	isRiding := piece != nil && piece.Object == from.Piece.Object
	rise := target.Y.From - p.body.Box.Y
	if rise > 0 && (p.isMobile(piece) || p.isStomping()) {
		rise += margin / 2
	}
	if !isAbsent && !isRiding && target.X.Gap(space.At(edge))+margin+p.early <= p.Arc(p.Jump).Range(rise) {
		return world.Input{}, false
	}
	p.isWaiting = true
	if p.isStomping() { // and not under it
		edge = floor.Grown(-min(margin, (floor.To-floor.From)/2)).Nearest(p.heading(target))
	}
	input := p.towards(edge)
	input.Jump = p.seesDanger(edge) && !p.isMobile(from.Piece)
	return input, true
}

// climb steers in a foothold that has height: a ladder, water, an updraft or a wall.
func (p *pilot) climb(from *space.Foothold, target space.Area) world.Input {
	m, box := p.move, p.body.Box
	tag := reach.Tag(from.Piece.Tag)
	isLow := box.Y < min(m.height, from.Y.To-world.ClimbSpeed) && !p.body.OnFloor || box.Y < m.height
	if tag != reach.Ladder && box.Y >= from.Y.To-world.JumpSpeed {
		isLow = false
	}
	stay := from.X.Grown(-min(box.W/2, (from.X.To-from.X.From)/2))
	input := p.towards(p.heading(target))
	if isLow {
		input = p.towards(stay.Nearest(m.via))
	}
	isAtEdge := !stay.Has(box.X) && stay.Nearest(m.aim) != m.aim && (box.X-stay.Middle())*(m.aim-stay.Middle()) > 0
	isInside := from.X.Grown(1).Gap(target.X) == 0 && target.Y.From <= from.Y.To
	switch tag {
	case reach.Wall:
		return p.climbWall(from, isLow, input)
	case reach.Updraft:
		p.isWaiting = isLow
	case reach.Water:
		input.Up = isLow || box.Y < target.Y.Nearest(box.Y)+world.SwimSpeed && target.Y.To >= box.Y
		input.Down = !input.Up && box.Y > target.Y.To
		input.Jump = !isLow && !isInside && m.IsJump && (isAtEdge || box.Y < target.Y.From)
	default:
		input.Up = isLow || isInside && box.Y < target.Y.From
		input.Down = !input.Up && isInside && box.Y > target.Y.To
		input.Jump = !isLow && !isInside && m.IsJump && p.s.CanJump()
		input.Up = input.Up || !isInside && m.IsJump && !p.s.CanJump() && p.body.VY <= 0
	}
	p.hasLeft = input.Jump && p.s.CanJump()
	return input
}

// climbWall jumps off a wall and comes back to it, until it is high enough to leave.
func (p *pilot) climbWall(wall *space.Foothold, isLow bool, onward world.Input) world.Input {
	x, y := p.body.Box.X, p.body.Box.Y
	isOnRight := !p.IsFree(world.Point{X: wall.X.To + 1, Y: wall.Y.Nearest(y)})
	input := world.Input{Right: isOnRight, Left: !isOnRight, Jump: p.last.Jump && p.body.VY > 0}
	if y > wall.Y.To || y < wall.Y.From && p.body.VY < 0 {
		p.hasLeft = y > wall.Y.To || x != wall.X.From
		return input
	}
	if !wall.X.Has(x) || p.body.VY > p.airSpeed/2+2*p.can.Gravity {
		return input
	}
	if !isLow && !p.move.IsJump {
		p.hasLeft = true
		return onward
	}
	input.Jump = !p.last.Jump
	p.hasLeft = input.Jump && !isLow
	return input
}

// fly steers in the air.
func (p *pilot) fly() world.Input {
	target := p.targetOf(p.move)
	if !p.canReach(target, true) {
		p.rethink()
		target = p.targetOf(p.move)
	}
	goal := p.heading(target)
	input := p.towards(goal)
	input.Jump = p.last.Jump && p.body.VY > 0 && p.held < p.hold
	switch reach.Tag(p.tagOfTarget()) {
	case reach.Ladder:
		input.Up = p.body.VY <= world.ClimbSpeed && target.X.Has(p.body.Box.X)
	case reach.Wall: // be sure to be right beside it
		if target.X.Gap(space.At(p.body.Box.X)) < p.can.Speed*3 {
			input.Right = !p.IsFree(world.Point{X: target.X.To + 1, Y: target.Y.Nearest(p.body.Box.Y)})
			input.Left = !input.Right
		}
	default:
	}
	if p.body.VY <= 0 && p.body.DashLeft == 0 && (p.can.AirJumps > 0 || p.can.Dash > 0) && !p.canReach(target.Grown(-min(target.Box().W, target.Box().H)/2), false) {
		p.useTricks(target, &input)
	}
	return input
}

// useTricks air-jumps or dashes, for a target that the player would fall short of.
func (p *pilot) useTricks(target space.Area, input *world.Input) {
	jumps := world.Length(min(p.can.AirJumps-p.body.AirJumpsUsed, 20))
	deficit, gap := target.Y.From-p.body.Box.Y, target.X.Gap(space.At(p.body.Box.X))
	isLastChance := deficit-2*p.body.VY+20*world.Unit >= jumps*p.can.Jump
	canDash := p.can.Dash > 0 && !p.body.DashSpent && (input.Left || input.Right)
	switch {
	case canDash && gap > 0 && (deficit <= 0 || gap > p.can.Dash) && -p.body.VY >= p.airSpeed/2 && (jumps == 0 || deficit <= 0):
		input.Dash = !p.last.Dash
	case jumps > 0:
		ticks := ticksAbove(p.Jump.Speed, p.can.Gravity, deficit)
		isEnough := ticks >= 0 && gap+easySlack/2 <= ticks*p.can.Speed
		if isLastChance || -p.body.VY >= p.Jump.Speed-p.airSpeed || isEnough && -p.body.VY >= p.airSpeed {
			input.Jump = !p.last.Jump
		}
	}
}

// rethink takes the best of the other moves that the player can still make.
func (p *pilot) rethink() {
	if p.foothold < 0 {
		return
	}
	from := &p.Footholds[p.foothold]
	if !p.isMobile(from.Piece) && p.canReach(from.Area, false) {
		return // it will come down where it was, and try again
	}
	others := p.alternatives(p.foothold)
	for i := range others {
		if m := &others[i]; !m.HasTurn && p.canReach(p.targetOf(m), true) {
			p.move = m
			return
		}
	}
}

// seesDanger reports whether something harmful is close ahead, at the player's height.
func (p *pilot) seesDanger(goal world.Length) bool {
	if p.wariness == 0 || p.task.purpose == toBeHurt {
		return false
	}
	ahead := p.body.Box
	ahead.Y, ahead.H, ahead.W = ahead.Y+1, ahead.H-2, ahead.W+p.wariness
	if goal < ahead.X {
		ahead.X -= p.wariness
	}
	for bullet := range p.s.Bullets() {
		gap := bullet.At.X - p.body.Box.Right()
		if !bullet.FliesLeft {
			gap = p.body.Box.X - bullet.At.X
		}
		const ticksToRise = 4
		if bullet.Hostile && ahead.Y <= bullet.At.Y && bullet.At.Y <= ahead.Top() && gap > 0 && gap < ticksToRise*(bullet.Weapon.Speed+p.can.Speed)+p.wariness/4 {
			return true
		}
	}
	for object := range p.s.Objects(ahead) {
		if object.Subtype.ContactDamage() > 0 || p.shuns(object) {
			return true
		}
	}
	return false
}

// finish adds what a task needs at its very end.
func (p *pilot) finish(input *world.Input) {
	object := p.task.object
	if object == nil {
		return
	}
	target := p.targetOf(p.move)
	isThere := target.X.Has(p.body.Box.X)
	switch {
	case p.task.purpose == toTouch:
		if isThere && handles(object, bytecode.Use) {
			input.Up = !p.last.Up
		}
	case p.task.purpose == toBeHurt:
		p.isWaiting = p.body.Invulnerable > 0
	case p.can.Weapon != nil && (isThere || p.body.OnFloor && target.Y.Has(p.body.Box.Y) && target.X.Gap(space.At(p.body.Box.X)) < p.early):
		isLeft := p.s.BoxOf(object.ID).X < p.body.Box.X
		input.Left, input.Right = isLeft && !p.body.FacesLeft, !isLeft && p.body.FacesLeft
		input.Jump = p.body.OnFloor && p.seesDanger(p.s.BoxOf(object.ID).X) || target.Y.From > p.body.Box.Y && p.body.VY >= 0
	}
}
