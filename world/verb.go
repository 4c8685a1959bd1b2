package world

import "github.com/gregor-lang/gregor/internal/platformer/bytecode"

// act does an instruction that changes the game, and reports whether it ends
// the handler.
func (s *State) act(in bytecode.Instruction, args []bytecode.Value) (endsHandler bool) {
	switch in.Op {
	case bytecode.Set:
		s.setBuiltin(bytecode.Builtin(in.A), args[0])
	case bytecode.Show, bytecode.Hide, bytecode.Toggle, bytecode.Move:
		s.actOnThing(in.Op, args)
	case bytecode.Spawn:
		s.spawn(s.groupNumbered(int(in.A)), pointOf(args[0], args[1]))
	case bytecode.Say:
		s.say(in.A, args)
	case bytecode.Play:
		s.events = append(s.events, Event{Kind: Played, Box: s.body.Box, Sound: s.world.def.Program.Texts[in.A]})
	case bytecode.Hurt:
		if args[0] > 0 {
			s.hurt(s.objectOrNil(s.machine.self), int64(args[0]))
		}
	case bytecode.Launch:
		if args[0] > 0 {
			s.throwOff(Length(args[0]) * Unit)
			s.emit(Bounced, s.objectOrNil(s.machine.self), s.body.Box)
		}
	case bytecode.Win:
		s.leave(&Exit{Win: true}, nil, s.body.Box)
		return true
	case bytecode.Lose:
		return Lose{}.run(s)
	case bytecode.Do:
		return int(in.A) < len(s.room.Actions) && s.do(s.room.Actions[in.A])
	default:
	}
	return false
}

func pointOf(x, y bytecode.Value) Point { return Point{Length(x) * Unit, Length(y) * Unit} }

// do leaves the level only once the handlers that are due in it have run.
func (s *State) do(action Action) (endsHandler bool) {
	if g, isGoto := action.(Goto); isGoto && !g.Exit.Win {
		if s.exit == nil {
			s.exit = g.Exit
		}
		return true
	}
	return action != nil && action.run(s)
}

// actOnThing applies a verb to one object, or to each object of a subtype.
func (s *State) actOnThing(op bytecode.Op, args []bytecode.Value) {
	subtype, isSubtype := args[0].Subtype()
	if !isSubtype {
		s.actOnObject(op, s.room.idOf(args[0]), args[1:])
	} else if g := s.groupNumbered(subtype); g != nil {
		for _, id := range g.objects {
			s.actOnObject(op, id, args[1:])
		}
	}
}

func (s *State) actOnObject(op bytecode.Op, id ObjectID, args []bytecode.Value) {
	switch {
	case id == noObject || !s.exists(id):
	case op == bytecode.Move:
		s.glide(id, pointOf(args[0], args[1]), int64(args[2]))
	case op == bytecode.Hide, op == bytecode.Toggle && s.isThere(id):
		s.hide(id)
	default:
		s.show(id)
	}
}

// glide begins a Move. What is left of an earlier one is added to it, so that
// moves always add up. With no ticks, the object is there at once.
func (s *State) glide(id ObjectID, by Point, ticks int64) {
	e := s.entityOf(id)
	e.glide, e.glideTicks = e.glide.plus(by), max(ticks, 0)
	if ticks > 0 {
		return
	}
	e.box, e.glide, e.step = e.box.moved(e.glide), Point{}, Point{}
	if s.isThere(id) {
		s.makeRoomFor(id)
	}
}
