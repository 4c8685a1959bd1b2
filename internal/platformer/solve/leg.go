package solve

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"

	"github.com/gregor-lang/gregor/world"
)

// A leg guides a search of the real game along a route, to do one errand.
type leg struct {
	*puzzle
	errand
	temper
	route   *route
	level   int
	health  int64
	hitCost world.Length
	crowds  map[spot]int // how often each has been expanded

	first    memo         // of the stretch
	waypoint world.Length // the cost at which the stretch ends, or 0

	best, stalled int // the best priority so far, and the states judged since
}

// A temper is a way to go about an errand. Where one fails, another may not.
type temper struct {
	hitCost  world.Length // the detour that is worth avoiding one hit
	isTidy   bool         // it picks up and shoots nothing that it was not sent for
	patience int          // states without getting any nearer
}

var tempers = [...]temper{
	{hitCost: 400 * world.Unit, patience: 2000},
	{hitCost: 100 * world.Unit, isTidy: true, patience: 15_000},
	{hitCost: 5000 * world.Unit, patience: 100_000},
}

// A spot is states that differ only in what the enemies are doing. Coming back
// to one is dearer each time, or a search would wait there for ever.
type spot struct {
	x, y, vy world.Length
	health   int64
	wounds   int32
	tick     int // where there is a reason to wait
}

// Priorities are in quarters of a tick.
const (
	perTick      = 4
	crowdCost    = 6
	woundGain    = 50 * perTick
	aimGain      = 2
	longestAim   = 70
	nodesToSpare = 1000 // for a safer end than the first
)

// run returns the inputs that do an errand, or that change the level on the way.
func (p *puzzle) run(from *world.State, v *survey, e errand, t temper) (inputs []world.Input, ok bool) {
	r := v.route(func(s *station) *bearing { return e.bearing(v, s, p.def.Player.Weapon) })
	if len(r.bearings) == 0 || r.bearings[0] == nil {
		return nil, false
	}
	l := &leg{puzzle: p, errand: e, temper: t, route: r, level: p.numbers[from.Level()]}
	for from = from.Clone(); ; {
		stretch, ok := l.stretch(from)
		if !ok {
			return nil, false
		}
		for _, input := range stretch {
			from.Step(input)
		}
		if inputs, l.waypoint = append(inputs, stretch...), 0; l.judgeEvents(from, new(memo)) == arrived {
			return inputs, true
		}
	}
}

// stretchCost is how much of a long route is searched at a time, which keeps
// the searches small.
const stretchCost = 8000 * world.Unit

// stretch goes to the end of the errand, or to a safe place well on the way.
func (l *leg) stretch(from *world.State) (inputs []world.Input, ok bool) {
	l.health = from.Count(world.Health)
	if cost := l.route.cost(from.Body(), &l.first.place); cost > 2*stretchCost {
		l.waypoint = cost - stretchCost
	}
	afresh := func(hitCost world.Length) *leg {
		l.hitCost, l.crowds, l.best, l.stalled = hitCost, map[spot]int{}, math.MaxInt, 0
		return l
	}
	if inputs, ok = afresh(l.temper.hitCost).search(from); !ok {
		inputs, ok = afresh(l.temper.hitCost).scramble(from)
	}
	if !ok && l.hasEnemies && l.health > 1 {
		inputs, ok = afresh(0).search(from) // the only way may be through an enemy
	}
	return inputs, ok
}

func (l *leg) search(from *world.State) (inputs []world.Input, ok bool) {
	const nodesAtOnce = 200
	s, mostNodes := newSearch(from, l, l.puzzle), math.MaxInt
	s.nodes[0].memo = l.first
	for before := 0; len(s.nodes) > before || len(s.goals) > 0; {
		if before = len(s.nodes); before > mostNodes || l.stalled > l.patience {
			break
		}
		for {
			goal, found := s.next(before+nodesAtOnce, l.meter.memoryLimit/4)
			if !found {
				break
			}
			if isSafe(s.state(goal)) {
				return s.path(goal), true
			}
			if !ok {
				inputs, ok, mostNodes = s.path(goal), true, len(s.nodes)+nodesToSpare
			}
		}
	}
	return inputs, ok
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

func (l *leg) priority(cost world.Length) int { return int(cost * perTick / max(l.route.speed, 1)) }

func (l *leg) spot(s *world.State, m memo) spot {
	body := s.Body()
	at := spot{x: body.Box.X / max(l.route.speed, 1), y: body.Box.Y, vy: body.VY, health: s.Count(world.Health), wounds: m.progress}
	if l.purpose == toKill && m.patience > 0 && m.patience < longestAim || l.purpose == toBeHurt && body.Invulnerable > 0 {
		at.x, at.tick = body.Box.X/world.PlayerSize, s.Ticks()
	}
	return at
}

func (l *leg) inputs(s *world.State, m memo) []world.Input {
	l.crowds[l.spot(s, m)]++
	return moves(s, l.shoots())
}

// appendKey leaves out what is far away, so that a state costs no more in a
// long level. A leg proves nothing, so it may merge states that differ.
func (l *leg) appendKey(key []byte, s *world.State) []byte {
	const sight = 1200 * world.Unit
	body := s.Body()
	add := func(a, b int64) { key = binary.AppendVarint(binary.AppendVarint(key, a), b) }
	add(int64(body.Box.X), int64(body.Box.Y))
	add(int64(body.VY), int64(body.JumpGrace))
	add(s.Count(world.Health), int64(body.Invulnerable))
	if l.def.Player.Weapon != nil { // which may be cooling
		add(int64(s.Ticks()), s.Count(world.Score))
		key = strconv.AppendBool(key, body.FacesLeft)
	}
	for object, box := range s.Objects(world.Box{X: body.Box.X - sight, Y: body.Box.Y - sight, W: 2 * sight, H: 2 * sight}) {
		if object.Subtype.Kind == world.Enemy || l.matters(l.level, object) {
			add(int64(box.X), int64(box.Y))
		}
	}
	for bullet := range s.Bullets() {
		add(int64(bullet.At.X), int64(bullet.At.Y))
	}
	return key
}

func (l *leg) shoots() bool {
	return l.def.Player.Weapon != nil && (l.purpose == toKill || l.purpose == toTouch && !l.isTidy)
}

func (l *leg) judge(s *world.State, m *memo) (judgement, int) {
	l.stalled++
	if j := l.judgeEvents(s, m); j != keep {
		return j, 0
	}
	priority := l.rate(s, m)
	if priority < l.best {
		l.best, l.stalled = priority, 0
	}
	return keep, priority + crowdCost*l.crowds[l.spot(s, *m)]
}

// rate estimates how far a state is from doing the errand.
func (l *leg) rate(s *world.State, m *memo) int {
	priority := l.priority(l.route.cost(s.Body(), &m.place) + l.hitCost*world.Length(min(l.health-s.Count(world.Health), 1000)))
	switch l.purpose {
	case toKill:
		if m.patience < longestAim && l.isAimed(s) {
			m.patience++
		}
		priority -= woundGain*int(m.progress) + aimGain*int(m.patience)
	case toBeHurt:
		priority += 2 * s.Body().Invulnerable
	case toTouch, toFall:
	}
	return priority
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
	if l.waypoint > 0 && s.Body().OnFloor && l.route.cost(s.Body(), &m.place) <= l.waypoint {
		j = arrived
	}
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
