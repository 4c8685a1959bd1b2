package world

import (
	"slices"
	"strconv"
)

// Resume returns a state of this world that goes on from a state of another:
// the same game before an edit. The player keeps their place, their wounds and
// what they have collected, as far as the edit allows. Whatever the edit changed
// is as it now begins. A run that has ended goes on from the level's entrance.
func (w *World) Resume(old *State) *State {
	if old.world == w {
		return old.Clone()
	}
	s := w.initial.Clone()
	s.ticks, s.turns, s.readyAt, s.money, s.score = old.ticks, old.turns, old.readyAt, old.money, old.score
	if old.status == Playing {
		s.health = worn(w.player.Health, old.world.player.Health, old.health)
		s.lives = worn(w.player.Lives, old.world.player.Lives, old.lives)
	}

	var here *room
	successors := pair(old.world.rooms, w.rooms,
		func(r *room, _ int) trait { return trait{name: r.Name} },
		func(_ *room, number int) trait { return trait{number: number} }, // renamed
	)
	for number, successor := range successors {
		then, now := pastOf(old, &old.world.rooms[number]), (*room)(nil)
		if successor != unpaired {
			now = &w.rooms[successor]
			s.resumeRoom(now, then)
		}
		if then.room == old.room {
			here = now
		}
		s.money -= then.earnings()
	}
	s.money = max(s.money, 0)
	s.resumePlayer(old, here)
	return s
}

// worn returns what is left of a new supply, once as much is spent as was of an
// old one. That is never nothing.
func worn(supply, oldSupply, oldLeft int64) int64 { return max(supply-(oldSupply-oldLeft), 1) }

// A trait is something by which a thing may be known again after an edit.
type trait struct {
	kind   Kind
	name   string
	box    Box
	number int
}

const unpaired = -1

// pair returns, for each old thing, the index of the new thing that it has
// become. It tries one trait after another, on what the earlier ones left.
func pair[T any](olds, news []T, traits ...func(thing *T, index int) trait) []int {
	successors, isTaken := slices.Repeat([]int{unpaired}, len(olds)), make([]bool, len(news))
	for _, traitOf := range traits {
		waiting := map[trait][]int{}
		for i := range news {
			if !isTaken[i] {
				t := traitOf(&news[i], i)
				waiting[t] = append(waiting[t], i)
			}
		}
		for i := range olds {
			if t := traitOf(&olds[i], i); successors[i] == unpaired && len(waiting[t]) > 0 {
				successors[i], waiting[t] = waiting[t][0], waiting[t][1:]
				isTaken[successors[i]] = true
			}
		}
	}
	return successors
}

// A past is what has happened in one level of a run.
type past struct {
	*State
	room     *room
	expected []bool // for each object, whether it would be there but for the player
}

func pastOf(s *State, r *room) past {
	p := past{s, r, make([]bool, len(r.Objects))}
	removed := map[objectName]bool{}
	for i, check := range r.Checks {
		if !s.HasFired(r.number, i) {
			continue
		}
		for _, action := range check.Actions {
			switch action := action.(type) {
			case Add:
				p.expected[action.Object] = true
			case Remove:
				removed[objectName{r.number, action.Kind, action.Name}] = true
			}
		}
	}
	for id := range r.Objects {
		object := &r.Objects[id]
		p.expected[id] = (p.expected[id] || !object.Added) && !removed[r.nameOf(object)]
	}
	return p
}

// isSpent reports whether an object was collected or killed.
func (p past) isSpent(id int) bool { return p.expected[id] && !p.Has(p.room.number, id) }

func (p past) hasPickedUp(button *Object) bool {
	facts := p.room.factsOf(button)
	return !slices.ContainsFunc(facts[:], func(f fact) bool { return !p.knows(f) })
}

// earnings adds up the coins that were collected.
func (p past) earnings() (money int64) {
	for id, object := range p.room.Objects {
		if object.Subtype.Kind == Coin && p.isSpent(id) {
			money += object.Subtype.Value
		}
	}
	return money
}

// resumeRoom knows a check by its condition, so one whose actions were edited
// stays fired, and is seen to have done what it now says.
func (s *State) resumeRoom(r *room, then past) {
	s.room = r
	sameCondition := func(c *Check, _ int) trait { return trait{name: string(spell(nil, c.Condition))} }
	for check, successor := range pair(then.room.Checks, r.Checks, sameCondition) {
		if successor != unpaired && then.HasFired(then.room.number, check) {
			s.flags.set(r.firstCheckFlag + successor)
		}
	}

	// A drawn object's name changes when another is drawn before it.
	successors := pair(then.room.Objects, r.Objects,
		func(o *Object, _ int) trait { return trait{kind: o.Subtype.Kind, name: o.Name, box: o.Box} },
		func(o *Object, _ int) trait { return trait{kind: o.Subtype.Kind, name: o.Subtype.Name, box: o.Box} },
		func(o *Object, _ int) trait { return trait{kind: o.Subtype.Kind, name: o.Name} },
	)
	now := pastOf(s, r)
	isThere := slices.Clone(now.expected)
	for id, successor := range successors {
		if successor == unpaired {
			continue
		}
		wasThere, was := then.Has(then.room.number, id), &then.room.Objects[id]
		if then.expected[id] == now.expected[successor] {
			isThere[successor] = wasThere
		}
		if was.Subtype.Kind == Button && !wasThere && then.hasPickedUp(was) {
			isThere[successor] = false
			s.rememberButton(&r.Objects[successor])
		}
	}
	for id := range objectID(len(r.Objects)) {
		if isThere[id] && !s.isThere(id) {
			s.place(id)
		} else if !isThere[id] && s.isThere(id) {
			s.takeAway(id)
		}
	}
	s.money += now.earnings()
	s.resumeActors(then, successors)
	s.resumeBullets(then, successors)
}

// spell appends a text that only equal conditions share.
func spell(text []byte, condition Condition) []byte {
	var parts []Condition
	switch c := condition.(type) {
	case All:
		text, parts = append(text, "all"...), c
	case Any:
		text, parts = append(text, "any"...), c
	case Compare:
		for _, number := range [...]int64{int64(c.Counter), c.Min, c.Max} {
			text = append(strconv.AppendInt(text, number, 10), ' ')
		}
	case Collected:
		text = append(text, "collected "+c.Button.Name...)
	case PickedUp:
		text = append(text, "picked up "+c.Name...)
	}
	for _, part := range parts {
		text = spell(append(text, '('), part)
	}
	return append(text, ')')
}

// resumeActors leaves each enemy where it had got to, unless its route is new.
func (s *State) resumeActors(then past, successors []int) {
	r := s.room
	s.clocks[r.number] = then.clocks[then.room.number]
	predecessors, began := map[int]actor{}, map[objectID]Point{}
	for i := then.room.patrols.start; i < then.room.others.end; i++ {
		a, atFirst := then.actors[i], then.world.initial.actors[i]
		predecessors[successors[a.id]], began[atFirst.id] = a, atFirst.Point
	}
	for i := r.patrols.start; i < r.others.end; i++ {
		a := &s.actors[i]
		old, ok := predecessors[int(a.id)]
		if !ok {
			continue
		}
		is, was := s.object(a.id), &then.room.Objects[old.id]
		a.health, a.readyAt = worn(is.Subtype.Health, was.Subtype.Health, old.health), old.readyAt
		if old.Point != began[old.id] && is.Box == was.Box && is.Subtype.Behaviour == was.Subtype.Behaviour &&
			is.Subtype.Axis == was.Subtype.Axis && is.Subtype.Range == was.Subtype.Range {
			a.Point, a.returning = old.Point, old.returning
		}
	}
	sortActors(s.actorsOf(r.patrols))
	sortActors(s.actorsOf(r.others))
	s.liftActors(s.actorsOf(r.others))
}

// resumeBullets keeps those whose shooter is still in the game, and armed.
func (s *State) resumeBullets(then past, successors []int) {
	for _, b := range then.bullets {
		if b.room != then.room || b.Hostile && successors[b.shooter] == unpaired {
			continue
		}
		if b.room, b.Weapon = s.room, s.world.player.Weapon; b.Hostile {
			b.shooter = objectID(successors[b.shooter])
			b.Weapon = s.object(b.shooter).Subtype.Weapon
		}
		if b.Weapon != nil {
			s.bullets = append(s.bullets, b)
		}
	}
}

// resumePlayer is given the room that the player's has become, or nil.
func (s *State) resumePlayer(old *State, r *room) {
	isSameSort := r != nil && (r.Maze == nil) == (old.room.Maze == nil)
	if r == nil {
		r = &s.world.rooms[0]
	}
	cameByStart := old.entrance == old.room.Start
	if isSameSort && !cameByStart {
		s.enter(r, old.entrance)
	} else {
		s.enter(r, r.Start)
	}

	// Someone who has not left the start goes with it when it is moved.
	followsStart := cameByStart && old.body.Box.X == old.entrance.X && r.Start != old.entrance
	switch {
	case r.Maze != nil && isSameSort && old.status == Playing:
		s.resumeBoard(old)
	case isSameSort && old.status == Playing && !followsStart:
		s.body = old.body
		s.putPlayer(Point{old.body.Box.X, old.body.Box.Y})
	}
	if r.Maze != nil || s.ticks == 0 && len(old.shut) == 0 {
		return
	}
	// A door that the edit brought into contact must not take the player at once.
	s.shutDoorsInContact()
	s.shut = slices.DeleteFunc(s.shut, func(id objectID) bool { return old.wasFreeToUse(s.object(id)) })
	if !old.checksAreDue {
		s.runChecks()
	}
}

// wasFreeToUse reports whether a door like this one was in contact, and not shut.
func (s *State) wasFreeToUse(door *Object) bool {
	for id := range objectID(len(s.room.Objects)) {
		if old := s.object(id); old.Subtype.Kind == Door && old.Box == door.Box && old.Name == door.Name && s.isThere(id) {
			return s.status == Playing && s.body.Box.Meets(old.Box) && !slices.Contains(s.shut, id)
		}
	}
	return false
}

// resumeBoard leaves a maze as it starts if the old position no longer fits it.
func (s *State) resumeBoard(old *State) {
	maze, board := s.room.Maze, Board{old.board.Player, s.board.Mummies}
	if slices.Equal(maze.Mummies, old.room.Maze.Mummies) {
		board.Mummies = old.board.Mummies
	}
	isUnfit := func(mummy Cell) bool { return mummy == board.Player || !maze.Contains(mummy) }
	isUntouched := old.mazeTurns == 0 && board.Player == old.room.Maze.Player
	if !isUntouched && maze.Contains(board.Player) && !slices.ContainsFunc(board.Mummies, isUnfit) {
		s.board, s.mazeTurns = board.Clone(), old.mazeTurns
	}
}
