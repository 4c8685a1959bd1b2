package world

import "github.com/gregor-lang/gregor/internal/platformer/bytecode"

// A level has some spare objects for each subtype that its scripts can spawn.
// So a spawned thing has an id, flags and variables like any other, and a spawn
// allocates nothing.

func (w *World) addSpares(r *room) {
	if w.def.Program == nil || r.Maze != nil {
		return
	}
	search := spawnSearch{def: w.def, subtypes: map[*Subtype]bool{}, routines: map[int]bool{}, spawned: map[*Subtype]bool{}}
	search.script(r.Script)
	for i := range r.Objects {
		search.subtype(r.Objects[i].Subtype)
	}
	for _, check := range r.Checks {
		for _, action := range check.Actions {
			if run, ok := action.(Run); ok {
				search.routine(run.Routine)
			}
		}
	}
	for _, subtype := range search.found {
		spare := Object{Name: subtype.Name, Subtype: subtype, Box: Box{W: subtype.Size.W, H: subtype.Size.H}, Added: true, Origin: subtype.Origin}
		if subtype.Kind == Door { // it leads on, as one drawn by its symbol does
			spare.Exit = &Exit{Win: r.number == len(w.rooms)-1, Level: (r.number + 1) % len(w.rooms)}
		}
		for range bytecode.MaxSpawned {
			spare.ID = ObjectID(len(r.Objects) + len(r.spares))
			r.spares = append(r.spares, spare)
		}
	}
}

// A spawnSearch finds what a level can spawn, and what that can spawn in turn.
type spawnSearch struct {
	def               *Definition
	subtypes, spawned map[*Subtype]bool
	routines          map[int]bool
	found             []*Subtype
}

func (x *spawnSearch) subtype(t *Subtype) {
	if t.Script != nil && !x.subtypes[t] {
		x.subtypes[t] = true
		x.script(t.Script)
	}
}

func (x *spawnSearch) script(script *bytecode.Script) {
	if script != nil {
		for _, handler := range script.Handlers {
			x.routine(handler.Routine)
		}
	}
}

func (x *spawnSearch) routine(number int) {
	if x.routines[number] {
		return
	}
	x.routines[number] = true
	for _, in := range x.def.Program.Routines[number].Code {
		if in.Op == bytecode.Call {
			x.routine(int(in.A))
		}
		if in.Op == bytecode.Spawn && !x.spawned[x.def.Subtypes[in.A]] {
			t := x.def.Subtypes[in.A]
			x.spawned[t] = true
			x.found = append(x.found, t)
			x.subtype(t)
		}
	}
}

// spawn does nothing while all of a group's spares are in use.
func (s *State) spawn(g *group, at Point) {
	if g == nil || g.firstSpare == noObject {
		return
	}
	for id := g.firstSpare; id < g.firstSpare+bytecode.MaxSpawned; id++ {
		if s.isAwake(id) {
			continue
		}
		s.create(id)
		e := s.entityOf(id)
		e.box, e.step, e.route = s.object(id).Box.moved(at), Point{}, 0
		s.mustTidy = s.mustTidy || g.Hidden
		if s.isThere(id) {
			s.makeRoomFor(id)
			s.emit(Spawned, s.object(id), s.BoxOf(id))
		}
		s.raise(bytecode.Init, id)
		s.raise(bytecode.Start, id)
		return
	}
}
