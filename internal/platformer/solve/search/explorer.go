package search

import (
	"math/rand/v2"
	"slices"

	"github.com/gregor-lang/gregor/world"
)

// An Explorer keeps one state for each place and situation, and holds random keys
// from the one that it has tried least. It knows nothing of the game, so it finds
// the wins that need a trick that no map shows.
type Explorer struct {
	*Planner
	random *rand.Rand
	cells  map[cellKey]*cell
	crowds map[cellKey]int // how many situations have been met at each place
	known  map[situation]bool
	open   queue[*cell]
	trial  *world.State
	keys   []world.Input
	held   int
}

// NewExplorer starts a search that shares a planner's problem and meter.
func NewExplorer(p *Planner) *Explorer {
	e := &Explorer{
		Planner: p, random: rand.New(rand.NewPCG(1, 2)), trial: new(world.State),
		cells: map[cellKey]*cell{}, crowds: map[cellKey]int{}, known: map[situation]bool{},
	}
	e.trial.Set(p.Start)
	now := p.situation(e.trial)
	e.known[now] = true
	e.keep(now, nil)
	return e
}

// Step makes one rollout, and returns a whole winning run if that ends one.
func (e *Explorer) Step() (win []world.Input, ok bool) {
	const length = 120
	if n := e.newest; n != nil && n.state.Status() == world.Playing {
		e.trial.Set(n.state)
		e.keys, e.newest = e.keys[:0], nil
		e.keep(e.situation(e.trial), n.path)
	}
	c, priority := e.open.pop()
	e.open.push(c, priority+2)
	from := c.entries[e.random.IntN(len(c.entries))]
	e.trial.Set(from.state)
	e.keys = e.keys[:0]
	how, now := from.path, e.situation(e.trial)
	var input world.Input
	for tick, held := 0, 0; tick < length && e.meter.Spend(1); tick++ {
		level := e.LevelOf(e.trial)
		if level.Maze != nil {
			e.playMaze()
		} else {
			if held == 0 {
				input, held = e.randomKeys(e.random), 1+e.random.IntN(1+e.random.IntN(60))
				input.Fire = e.fire && e.random.IntN(3) > 0
			}
			held--
			e.play(input)
		}
		s := e.trial
		if s.Status() == world.Lost || e.isForbidden(s, e.Def) || s.Level() == level.Level && level.Maze != nil {
			break
		}
		if e.sought == nil && e.IsSolved(s, e.LevelOf(s).Number) {
			return how.then(e.keys).all(), true
		}
		isChanged := mayChangeSituation(s)
		if isChanged {
			e.Seen.Witness(s, level.Number, e.LevelOf(s).Number, e.Def)
			now = e.situation(s)
		}
		if s.Status() != world.Playing {
			break
		}
		if isChanged || tick%6 == 5 {
			how = e.keep(now, how)
		}
	}
	return nil, false
}

func (e *Explorer) play(input world.Input) {
	e.trial.Step(input)
	e.keys = append(e.keys, input)
}

func (e *Explorer) playMaze() {
	for _, input := range e.leaveMaze(e.trial) {
		e.play(input)
	}
}

// keep may store the trial's state, and returns the path that its keys go on from.
func (e *Explorer) keep(now situation, how *path) *path {
	const size = 100 * world.Unit
	s, body := e.trial, e.trial.Body()
	place := cellKey{x: int32(body.Box.X / size), y: int32(body.Box.Y / size), progress: int32(e.LevelOf(s).Number)}
	if body.OnFloor {
		place.air = -1
	}
	key := place
	key.situation, key.health = now, int32(s.Count(world.Health)+1000*min(s.Count(world.Lives), 1000))
	for foe := range s.Bosses(world.Box{X: body.Box.X - 10*size, Y: body.Box.Y - 10*size, W: 20 * size, H: 20 * size}) {
		key.situation += situation(foe.Health) * situation(foe.ID+1)
	}
	c, isFull := e.cells[key], e.held > e.meter.Room()/2
	if c == nil && isFull || c != nil && e.random.IntN(8) > 0 {
		return how
	}
	how = how.then(e.keys)
	bytes := 64 + 8*len(e.keys)
	e.keys = e.keys[:0]
	kept := &entry{state: s.Clone(), path: how}
	switch {
	case c == nil:
		c = new(cell)
		e.cells[key] = c
		e.crowds[place]++
		e.open.push(c, e.crowds[place]+int(place.air+1)*4+10*min(e.exitsToGoal[place.progress], 3))
		fallthrough
	case len(c.entries) < 2 && !isFull:
		c.entries, bytes = append(c.entries, kept), bytes+e.size
	case len(c.entries) > 1:
		c.entries[1], bytes = kept, 0 // what it replaces is mostly let go
	}
	e.held += bytes
	e.meter.Hold(bytes)
	if !e.known[now] && (body.OnFloor || slices.ContainsFunc(s.Events(), func(ev world.Event) bool { return ev.Kind == world.Arrived })) {
		e.known[now] = true
		e.adopt(kept.state, how)
	}
	return how
}
