package world

// An objectName is how Add, Remove and exits refer to an object. Several
// objects may bear one name in turn.
type objectName struct {
	room int
	kind Kind
	name string
}

func (r *room) nameOf(object *Object) objectName {
	return objectName{r.number, object.Subtype.Kind, object.Name}
}

// numberNames gives a slot to each name that a level's doors and actions use,
// and lists the objects that scripts name. No other name matters in play.
func (w *World) numberNames(r *room) {
	if r.Maze != nil {
		w.numberExit(r.Maze.Next)
	}
	r.byName = map[string][]ObjectID{}
	for id := range ObjectID(len(r.members)) {
		object := r.object(id)
		if object.Added && !r.isSpare(id) {
			w.numberName(r.nameOf(object))
		}
		if w.usage.named[object.Name] && !r.isSpare(id) {
			r.byName[object.Name] = append(r.byName[object.Name], id)
		}
		w.numberExit(object.Exit)
	}
	for _, check := range r.Checks {
		w.numberActions(r, check.Actions)
	}
	w.numberActions(r, r.Actions)
}

func (w *World) numberActions(r *room, actions []Action) {
	for _, action := range actions {
		switch action := action.(type) {
		case Remove:
			w.numberName(objectName{r.number, action.Kind, action.Name})
		case Goto:
			w.numberExit(action.Exit)
		}
	}
}

func (w *World) numberExit(exit *Exit) {
	if exit != nil && !exit.Win {
		w.numberName(objectName{exit.Level, Door, exit.Door})
	}
}

func (w *World) numberName(name objectName) {
	if _, ok := w.nameSlots[name]; !ok {
		w.nameSlots[name] = len(w.nameSlots)
	}
}

// find returns the object that has a name at this moment, hidden or not, or noObject.
func (s *State) find(name objectName) ObjectID {
	id := s.named[s.world.nameSlots[name]]
	if id == noObject || !s.existsIn(&s.world.rooms[name.room], id) {
		return noObject
	}
	return id
}

// claimName makes an object the one that its name refers to.
func (s *State) claimName(id ObjectID) {
	if slot, ok := s.world.nameSlots[s.room.nameOf(s.object(id))]; ok && !s.room.isSpare(id) {
		s.named[slot] = id
	}
}
