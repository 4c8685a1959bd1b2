package solve

import (
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// A leg guides a search of the real game along a route, to do one errand.
type leg struct {
	*puzzle
	errand
	temper
	route  *route
	level  int
	health int64
	crowds map[spot]int // how often each has been expanded
}

// A temper is a way to go about an errand. Where one fails, another may not.
type temper struct {
	hitCost  world.Length // the detour that is worth avoiding one hit
	isTidy   bool         // it picks up and shoots nothing that it was not sent for
	patience int          // nodes, beyond those for the distance
}

var tempers = [...]temper{
	{hitCost: 400 * world.Unit, patience: 20_000},
	{hitCost: 30 * world.Unit, isTidy: true, patience: 40_000},
	{hitCost: 5000 * world.Unit, patience: 250_000},
}

// A spot is states that differ only in what the enemies are doing. Coming back
// to one is dearer each time, or a search would wait there for ever.
type spot struct {
	x, y, vy world.Length
	health   int64
	wounds   int32
}

// Priorities are in quarters of a tick.
const (
	perTick      = 4
	crowdCost    = 6
	woundGain    = 150 * perTick
	aimGain      = 2
	longestAim   = 70
	nodesToSpare = 2000 // for a safer end than the first
)

// run returns the inputs that do an errand, or that change the level on the way.
func (p *puzzle) run(from *world.State, v *survey, e errand, t temper) (inputs []world.Input, ok bool) {
	l := &leg{puzzle: p, errand: e, temper: t, level: p.numbers[from.Level()], health: from.Count(world.Health), crowds: map[spot]int{}}
	l.route = v.route(func(s *station) *bearing { return e.bearing(v, s, p.def.Player.Weapon) })
	if len(l.route.bearings) == 0 || l.route.bearings[0] == nil {
		return nil, false
	}
	const nodesPerTick = 40
	budget := t.patience + nodesPerTick*min(l.ticks(l.route.bearings[0].costFrom(from.Body().Box.X)), 1_000_000)
	if e.purpose == toKill {
		budget += t.patience / 10 * int(min(e.object.Subtype.Health/p.def.Player.Weapon.Damage, 1000))
	}
	s := newSearch(from, l, p)
	for {
		goal, found := s.next(budget, p.meter.memoryLimit/4)
		if !found {
			return inputs, ok
		}
		if isSafe(s.state(goal)) {
			return s.path(goal), true
		}
		if !ok {
			inputs, ok, budget = s.path(goal), true, len(s.nodes)+nodesToSpare
		}
	}
}

// isSafe reports whether holding some keys from here gets to a floor unhurt.
func isSafe(s *world.State) bool {
	const briefest, longest = 40, 150
	if s.Status() == world.Won || s.Level().Maze != nil {
		return true
	}
	trial := new(world.State)
	return slices.ContainsFunc(allMoves[1], func(input world.Input) bool {
		trial.Set(s)
		hasStood := false
		for tick := 0; tick < longest && trial.Level().Maze == nil && trial.Status() == world.Playing; tick++ {
			trial.Step(input)
			if slices.ContainsFunc(trial.Events(), func(e world.Event) bool { return e.Kind == world.Hurt || e.Kind == world.Died }) {
				return false
			}
			if hasStood = hasStood || trial.Body().OnFloor; hasStood && tick >= briefest {
				return true
			}
			if trial.Body().OnFloor && tick > 0 && input.Jump {
				input = world.Input{Fire: true}
			}
		}
		return trial.Status() == world.Won || trial.Level().Maze != nil
	})
}

func (l *leg) ticks(cost world.Length) int { return l.priority(cost) / perTick }

func (l *leg) priority(cost world.Length) int { return int(cost * perTick / max(l.route.speed, 1)) }

func (l *leg) spot(s *world.State) spot {
	body := s.Body()
	at := spot{x: body.Box.X / max(l.route.speed, 1), y: body.Box.Y, vy: body.VY, health: s.Count(world.Health)}
	if l.purpose == toKill {
		for foe := range s.Bosses(l.box) {
			at.wounds += int32(foe.Health)
		}
	}
	return at
}

func (l *leg) inputs(s *world.State) []world.Input {
	l.crowds[l.spot(s)]++
	return moves(s, l.def.Player.Weapon != nil && (l.purpose == toKill || l.purpose == toTouch && !l.isTidy))
}

func (l *leg) judge(s *world.State, m *memo) (judgement, int) {
	if j := l.judgeEvents(s, m); j != keep {
		return j, 0
	}
	cost := l.route.cost(s.Body(), &m.place) + l.hitCost*world.Length(min(l.health-s.Count(world.Health), 1000))
	priority, crowd := l.priority(cost), crowdCost*l.crowds[l.spot(s)]
	switch l.purpose {
	case toKill:
		if m.patience < longestAim && l.isAimed(s) {
			m.patience++
			crowd = 0
		}
		priority -= woundGain*int(m.progress) + aimGain*int(m.patience)
	case toBeHurt:
		if invulnerable := s.Body().Invulnerable; invulnerable > 0 {
			priority, crowd = priority+2*invulnerable, 0
		}
	case toTouch, toFall:
	}
	return keep, priority + crowd
}

func (l *leg) judgeEvents(s *world.State, m *memo) judgement {
	switch {
	case s.Status() == world.Won:
		return arrived
	case s.Status() == world.Lost:
		return drop
	case slices.ContainsFunc(s.Events(), l.isDone):
		return arrived
	}
	j := keep
	for _, event := range s.Events() {
		switch event.Kind {
		case world.Respawned:
			return drop
		case world.Arrived:
			if event.Object != nil { // the wrong door
				return drop
			}
			j = arrived
		case world.Added, world.Removed:
			if isFloor(event.Object) || event.Object == l.object { // the route no longer holds
				j = arrived
			}
		case world.Took:
			if l.isTidy && l.matters(l.level, event.Object) {
				return drop
			}
		case world.Wounded:
			if event.Object == l.object {
				m.progress, m.patience = m.progress+1, 0
			}
		default:
		}
	}
	return j
}

// isAimed reports whether a shot now would fly at the enemy.
func (l *leg) isAimed(s *world.State) bool {
	body := s.Body()
	line := world.Box{X: body.Box.Right(), Y: body.Box.Y + world.MuzzleHeight, W: l.def.Player.Weapon.Range}
	if body.FacesLeft {
		line.X = body.Box.X - line.W
	}
	for object := range s.Objects(line) {
		if object == l.object {
			return true
		}
	}
	return false
}
