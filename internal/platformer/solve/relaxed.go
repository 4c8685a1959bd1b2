package solve

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/maze"
	"github.com/gregor-lang/gregor/world"
)

// A sweep explores the relaxed game, which allows all that the real one does:
//
//   - enemies never kill, and a counter may have any value that it could have;
//   - a door or a check may be used once it can be, but never has to be;
//   - what a check adds or removes is afterwards both there and not there;
//   - with a life to spare, the player may come into a level again at any time.
//
// Nothing is ever lost in it, so facts only grow, and a sweep repeats until
// they stop. What is then impossible in it is impossible.
type sweep struct {
	*facts
	visits   []*visit               // nil for a level that this sweep has not entered
	deadEnds map[*world.Object]bool // pick-ups that no winning run has
	wins     bool
	moved    int // grows with every new arrival
}

func (p *puzzle) relax(deadEnds map[*world.Object]bool) *sweep {
	s := &sweep{facts: newFacts(p), visits: make([]*visit, len(p.def.Levels)), deadEnds: deadEnds}
	s.counters[world.Lives].least = 1
	s.arrive(0, p.def.Levels[0].Start, atRest)
	s.run()
	return s
}

func (s *sweep) run() {
	for before := -1; before != s.learned+s.moved && s.meter.allows(0); {
		before = s.learned + s.moved
		for level, v := range s.visits {
			if v != nil && s.meter.stopped == nil {
				s.play(level, v)
			}
		}
	}
}

func (s *sweep) chart(level int) *chart {
	objects := s.def.Levels[level].Objects
	return s.site(level).chart(func(id int) presence { return s.presence(&objects[id]) })
}

func (s *sweep) play(number int, v *visit) {
	level := s.def.Levels[number]
	if level.Maze != nil {
		if s.wayOut(number).Outlook != maze.Hopeless {
			s.leave(level.Maze.Next, atRest)
		}
		return
	}
	v.explore(s.chart(number))
	for i := range v.chart.features {
		if f := &v.chart.features[i]; f.role != floor && s.isPlaced(f.Object) {
			s.meet(number, v, f)
		}
	}
	for i := range level.Checks {
		if s.mayHold(number, level.Checks[i].Condition) {
			s.fire(number, &level.Checks[i])
		}
	}
	s.countEnemies(number)
}

func (s *sweep) meet(level int, v *visit, f *feature) {
	motions, isTouched := v.touched[f]
	switch {
	case f.Subtype.Kind == world.Enemy:
		isTouched = isTouched || !v.chart.staysOnItsBeat(f.Object)
		if health := &s.counters[world.Health]; f.role == contact && (isTouched || f.Subtype.Weapon != nil) && health.least > 1 {
			health.least = 1
			s.learned++
		} else if f.role == target && isTouched && s.learn(f.Origin, used) {
			s.counters[world.Score].mayAdd(f.Subtype.Points)
		}
	case !isTouched || s.deadEnds[f.Object]:
	case f.Subtype.Kind != world.Door:
		if s.take(level, f.Object) {
			s.counters[world.Money].mayAdd(f.Subtype.Value)
		}
	case s.isUnlocked(level, f.Object):
		s.learn(f.Origin, used)
		s.leave(f.Exit, motions)
	}
}

func (b *bounds) mayAdd(n int64) { b.least, b.most = b.least+min(n, 0), b.most+max(n, 0) }

// mayGo reports whether an enemy can be got rid of. A follower may fall.
func (f *facts) mayGo(enemy *world.Object) bool {
	return enemy.Subtype.Behaviour == world.Follow || f.marks[enemy.Origin]&(used|removed) != 0
}

func (s *sweep) countEnemies(level int) {
	var count bounds
	for i := range s.def.Levels[level].Objects {
		if enemy := &s.def.Levels[level].Objects[i]; enemy.Subtype.Kind == world.Enemy && s.isPlaced(enemy) {
			count.most++
			if !enemy.Added && !s.mayGo(enemy) {
				count.least++
			}
		}
	}
	if count != s.enemies[level] {
		s.enemies[level] = count
		s.learned++
	}
}

func (s *sweep) fire(level int, check *world.Check) {
	s.learn(check.Origin, used)
	for _, action := range liveActions(check) {
		switch action := action.(type) {
		case world.Add:
			s.learn(s.def.Levels[level].Objects[action.Object].Origin, placed)
		case world.Remove:
			for _, object := range s.bearers[objectName{level, action.Kind, action.Name}] {
				s.learn(object.Origin, removed)
			}
		case world.Goto:
			s.leave(action.Exit, anyMotion)
		}
	}
}

func (s *sweep) leave(exit *world.Exit, motions motionSet) {
	if exit.Win {
		s.wins = true
		return
	}
	for _, at := range s.entrances(exit) {
		s.arrive(exit.Level, at, motions)
	}
}

// entrances lists where an exit may put the player.
func (f *facts) entrances(exit *world.Exit) (places []world.Point) {
	isSure := false
	for _, door := range f.bearers[objectName{exit.Level, world.Door, exit.Door}] {
		if f.presence(door) != absent {
			places = append(places, world.Point{X: door.Box.X, Y: door.Box.Y})
		}
		isSure = isSure || f.presence(door) == certain
	}
	if !isSure {
		places = append(places, f.def.Levels[exit.Level].Start)
	}
	return places
}

func (s *sweep) enter(level int) *visit {
	if s.visits[level] == nil {
		s.visits[level] = new(visit)
		s.learn(s.def.Levels[level].Origin, used)
		s.moved++
	}
	return s.visits[level]
}

func (s *sweep) arrive(level int, at world.Point, motions motionSet) {
	if s.def.Player.Lives > 1 {
		motions = motions.with(atRest)
	}
	if v := s.enter(level); s.def.Levels[level].Maze == nil && v.arrive(s.site(level), at, motions) {
		s.moved++
	}
}

// mostDeadEndTrials bounds the work on a game that is paved with coins.
const mostDeadEndTrials = 500

// withoutDeadEnds returns a sweep in which a pick-up counts only if the game can
// still be won from where it is taken. That rules out no winning run, and it
// catches a key at the bottom of a pit.
func (s *sweep) withoutDeadEnds() *sweep {
	deadEnds, trials := map[*world.Object]bool{}, 0
	for known := -1; s.wins && known < len(deadEnds); {
		known = len(deadEnds)
		for level, v := range s.visits {
			if v == nil || v.chart == nil {
				continue
			}
			for i := range v.chart.features {
				f := &v.chart.features[i]
				if !s.matters(level, f.Object) || s.marks[f.Origin]&used == 0 || trials == mostDeadEndTrials {
					continue
				}
				if trials++; !s.winsAfter(level, f) {
					deadEnds[f.Object] = true
				}
			}
		}
		if known < len(deadEnds) {
			s = s.relax(deadEnds)
		}
	}
	return s
}

// winsAfter sweeps again, with every fact known, from where a thing is touched.
func (s *sweep) winsAfter(level int, f *feature) bool {
	first := s.visits[level]
	var there []patch
	for _, e := range first.outings {
		if !slices.ContainsFunc(e.touches, func(t touch) bool { return t.feature == f }) {
			continue
		}
		for _, p := range first.patches(e) {
			if p.span = p.inZone(f.zone); !p.isEmpty() {
				there = append(there, p)
			}
		}
	}
	after := &sweep{facts: s.facts, visits: make([]*visit, len(s.visits)), deadEnds: s.deadEnds}
	v := after.enter(level)
	if s.def.Player.Lives > 1 {
		for _, a := range first.arrivals {
			after.arrive(level, world.Point{X: a.from, Y: a.y}, atRest)
		}
	}
	v.explore(after.chart(level))
	v.follow(excursion{outing: v.chart.outingOf(v.chart.fly(there, false, nil))})
	after.run()
	return after.wins
}
