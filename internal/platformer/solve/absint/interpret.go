package absint

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
)

// A Game is all that scripts can see and do, apart from their variables.
//
// A Thing is an interval too: object n of the level is n+1, and below 0 are the
// subtypes, as in [bytecode.AllOf]. It stands for any of those that it holds.
type Game interface {
	// Ask returns all that a Get, Named, Count, Collected or PickedUp can give.
	Ask(Handler, bytecode.Instruction) Interval
	// Do is told of each verb that may be reached.
	Do(Handler, Effect)
	// Spend counts instructions, and reports whether to go on.
	Spend(instructions int) bool
}

// A Handler is a routine that may start, and for whom.
type Handler struct {
	Level, Object int32 // the object is -1 if there is none
	Routine       int
	Own           []bytecode.Variable // of the object
	OfLevel       []bytecode.Variable

	IsOnce      bool // it starts at most once
	EndsIfHides bool // it never starts again once it has hidden its object
}

// An Effect is a verb, and all that its operands can be.
type Effect struct {
	bytecode.Instruction
	Operands  []Interval
	Site      Site
	IsOnce    bool
	HasWaited bool // so the player may be anywhere by now
}

// An Interpreter analyses the routines of one program.
type Interpreter struct {
	*Program

	// IgnoresTests makes it follow both branches of every IF, to see what a script
	// would do if only its tests let it.
	IgnoresTests bool

	store *Store
	game  Game
	paths map[[3]int32]int32
	tests map[testKey]Interval
}

// NewInterpreter returns an interpreter that reads and widens a store.
func NewInterpreter(program *Program, store *Store, game Game) *Interpreter {
	return &Interpreter{program, false, store, game, map[[3]int32]int32{}, map[testKey]Interval{}}
}

// With returns an interpreter that shares this one's store, but plays another game.
func (in *Interpreter) With(game Game) *Interpreter {
	return &Interpreter{in.Program, in.IgnoresTests, in.store, game, in.paths, in.tests}
}

// A value is what the abstract machine has in place of a bytecode.Value.
type value struct {
	Interval
	isThing bool // so it is no number, and comparing it tells nothing

	// If isOffset, the value is some variable as it is now, plus delta.
	isOffset bool
	slot     Slot
	delta    Interval
}

// A state is the machine before one instruction, on any path that gets there.
type state struct {
	stack     []value // the locals, and then the operands
	hasWaited bool
	joins     int
}

// A call is one activation of a routine.
type call struct {
	*Interpreter
	handler   Handler
	routine   int
	path      int32
	isOnce    bool
	states    map[int]*state // at the targets of jumps
	pending   []int
	result    Interval
	hasResult bool
	mayWait   bool
}

// Run follows a handler, and returns what it can give if it is a condition.
func (in *Interpreter) Run(h Handler) Interval {
	locals := make([]value, len(in.Routines[h.Routine].Locals))
	c := &call{Interpreter: in, handler: h, routine: h.Routine, isOnce: h.IsOnce}
	c.run(0, state{stack: locals})
	return c.result
}

// Resume follows a handler that is waiting at some instruction. Nothing is known
// of its locals, nor of who called its routine, so every caller is resumed too.
func (in *Interpreter) Resume(h Handler, pc int) {
	seen := map[int]bool{h.Routine: true}
	for places := []Place{{h.Routine, pc}}; len(places) > 0; places = places[1:] {
		at := places[0]
		var locals []value
		for _, local := range in.Routines[at.Routine].Locals {
			locals = append(locals, value{Interval: Any, isThing: local.Type == bytecode.Thing})
		}
		c := &call{Interpreter: in, handler: h, routine: at.Routine, path: -1}
		c.run(at.PC, state{stack: locals, hasWaited: true})
		if len(seen) == 1 && at.Routine == h.Routine || !seen[at.Routine] {
			seen[at.Routine] = true
			for _, caller := range in.callers[at.Routine] {
				places = append(places, Place{caller.Routine, caller.PC + 1})
			}
		}
	}
}

// run is the worklist algorithm: it follows straight runs of code from each
// instruction whose state has grown, until none has.
func (c *call) run(pc int, s state) {
	c.follow(pc, s)
	for len(c.pending) > 0 {
		pc, c.pending = c.pending[0], c.pending[1:]
		s := *c.states[pc]
		s.stack = slices.Clone(s.stack)
		c.follow(pc, s)
	}
}

func (c *call) follow(pc int, s state) {
	for code := c.Routines[c.routine].Code; c.game.Spend(1); pc++ {
		switch in := code[pc]; in.Op {
		case bytecode.Jump:
			c.flowTo(int(in.A), s)
			return
		case bytecode.JumpIfFalse:
			test := c.test(pc, s.pop())
			if test.Has(0) {
				c.flowTo(int(in.A), s)
			}
			if !test.MayBeTrue() {
				return
			}
		case bytecode.Return:
			c.finish(s)
			return
		case bytecode.Win, bytecode.Lose:
			c.do(pc, &s, 0)
			return
		default:
			c.step(pc, &s)
		}
	}
}

type testKey struct {
	Place
	level, object int32
}

// test returns the truth that a jump depends on, and notes it for explanations.
func (c *call) test(pc int, v value) Interval {
	truth, key := Truth(v.isThing || v.Has(0), v.isThing || v.MayBeTrue()), testKey{Place{c.routine, pc}, c.handler.Level, c.handler.Object}
	if c.IgnoresTests {
		return Maybe
	}
	old, ok := c.tests[key]
	if !ok {
		old = truth
	}
	c.tests[key] = old.Join(truth)
	return truth
}

// Tested returns all that the test of a JumpIfFalse has been, if it has been reached.
func (in *Interpreter) Tested(h Handler, at Place) (truth Interval, ok bool) {
	truth, ok = in.tests[testKey{at, h.Level, h.Object}]
	return truth, ok
}

// SlotOf returns the variable that an instruction of a handler loads or stores. A
// built-in value has no declaration.
func (p *Program) SlotOf(h Handler, in bytecode.Instruction) (slot Slot, declared bytecode.Variable) {
	var variables []bytecode.Variable
	switch in.Op {
	case bytecode.LoadGlobal, bytecode.StoreGlobal:
		slot, variables = Slot{Scope: Global}, p.Globals.Variables
	case bytecode.LoadLevel, bytecode.StoreLevel:
		slot, variables = Slot{Scope: OfLevel, Level: h.Level}, h.OfLevel
	case bytecode.LoadOwn, bytecode.StoreOwn:
		slot, variables = Slot{Scope: Own, Level: h.Level, Object: h.Object}, h.Own
	default:
		slot = Slot{Scope: Builtin}
	}
	slot.Index = in.A
	if int(in.A) < len(variables) {
		declared = variables[in.A]
	}
	return slot, declared
}

func (c *call) finish(s state) {
	c.mayWait = c.mayWait || s.hasWaited
	if len(s.stack) == len(c.Routines[c.routine].Locals) {
		return
	}
	result := s.pop().Interval
	if c.hasResult {
		result = result.Join(c.result)
	}
	c.result, c.hasResult = result, true
}

// flowTo joins a state into that of an instruction, and queues it if that grows.
func (c *call) flowTo(pc int, s state) {
	const joinsBeforeWidening = 4
	old := c.states[pc]
	if old == nil {
		if c.states == nil {
			c.states = map[int]*state{}
		}
		c.states[pc] = &state{stack: slices.Clone(s.stack), hasWaited: s.hasWaited}
		c.pending = append(c.pending, pc)
		return
	}
	hasGrown := s.hasWaited && !old.hasWaited
	old.hasWaited = old.hasWaited || s.hasWaited
	for i, v := range s.stack {
		was := old.stack[i]
		if v == was {
			continue
		}
		joined := value{Interval: was.Join(v.Interval), isThing: was.isThing || v.isThing}
		if old.joins >= joinsBeforeWidening {
			joined.Interval = was.widen(v.Interval, bytecode.Limit)
		}
		old.stack[i], hasGrown = joined, hasGrown || joined != was
	}
	if hasGrown {
		old.joins++
		c.pending = append(c.pending, pc)
	}
}

func (s *state) push(v value) { s.stack = append(s.stack, v) }

func (s *state) pop() value {
	top := s.stack[len(s.stack)-1]
	s.stack = s.stack[:len(s.stack)-1]
	return top
}

// step does an instruction that goes on to the next.
func (c *call) step(pc int, s *state) {
	switch in := c.Routines[c.routine].Code[pc]; in.Op {
	case bytecode.Push:
		s.push(value{Interval: Exactly(int64(in.A))})
	case bytecode.LoadLocal:
		s.push(s.stack[in.A])
	case bytecode.StoreLocal:
		v := s.pop()
		s.stack[in.A] = value{Interval: v.Interval, isThing: v.isThing}
	case bytecode.LoadGlobal, bytecode.LoadLevel, bytecode.LoadOwn, bytecode.Get:
		s.push(c.load(in))
	case bytecode.StoreGlobal, bytecode.StoreLevel, bytecode.StoreOwn, bytecode.Set:
		c.write(pc, s.pop())
	case bytecode.Negate:
		s.push(value{Interval: s.pop().negated()})
	case bytecode.Not:
		v := s.pop()
		s.push(value{Interval: Truth(v.isThing || v.MayBeTrue(), v.isThing || v.Has(0))})
	case bytecode.Call:
		c.call(pc, s)
	case bytecode.Wait:
		s.pop()
		s.hasWaited = true
	case bytecode.Self:
		s.push(value{Interval: Exactly(int64(c.handler.Object) + 1), isThing: true})
	case bytecode.Next: // one object of a subtype can do no more than all of them
		s.pop()
		s.push(value{Interval: Exactly(int64(bytecode.AllOf(int(in.A)))), isThing: true})
	case bytecode.X, bytecode.Y:
		thing := s.pop()
		s.push(value{Interval: c.game.Ask(c.about(thing), in).Clamp(Any)})
	case bytecode.Named, bytecode.Count, bytecode.Collected, bytecode.PickedUp:
		s.push(value{Interval: c.game.Ask(c.handler, in).Clamp(Any), isThing: in.Op == bytecode.Named})
	case bytecode.Play, bytecode.Do:
		c.do(pc, s, 0)
	case bytecode.Show, bytecode.Hide, bytecode.Toggle, bytecode.Hurt, bytecode.Launch:
		c.do(pc, s, 1)
	case bytecode.Spawn:
		c.do(pc, s, 2)
	case bytecode.Move:
		c.do(pc, s, 4)
	case bytecode.Say:
		c.do(pc, s, len(c.Messages[in.A].Holes))
	default:
		b, a := s.pop(), s.pop()
		s.push(operate(in.Op, a, b))
	}
}

// about returns the handler as if it were a thing's, or nobody's if it may be several.
func (c *call) about(thing value) Handler {
	h := c.handler
	h.Object = -1
	if thing.Lo == thing.Hi && thing.Lo > 0 {
		h.Object = int32(thing.Lo - 1)
	}
	return h
}

func operate(op bytecode.Op, a, b value) value {
	if a.isThing || b.isThing {
		return value{Interval: Maybe}
	}
	result := value{Interval: apply(op, a.Interval, b.Interval)}
	switch {
	case op == bytecode.Add && a.isOffset:
		result.isOffset, result.slot, result.delta = true, a.slot, a.delta.plus(b.Interval)
	case op == bytecode.Subtract && a.isOffset:
		result.isOffset, result.slot, result.delta = true, a.slot, a.delta.plus(b.negated())
	}
	// At a limit, a number stops, and a later operation starts from there.
	if a.delta != Exactly(0) && (a.Lo == Any.Lo || a.Hi == Any.Hi) {
		result.isOffset = false
	}
	return result
}

func (c *call) load(in bytecode.Instruction) value {
	slot, declared := c.SlotOf(c.handler, in)
	isThing := declared.Type == bytecode.Thing
	v := value{isThing: isThing, isOffset: !isThing, slot: slot}
	if in.Op == bytecode.Get {
		v.Interval = c.game.Ask(c.handler, in).Clamp(Any)
	} else {
		v.Interval = c.store.Read(slot).Clamp(Any)
	}
	return v
}

func (c *call) write(pc int, v value) {
	in := c.Routines[c.routine].Code[pc]
	slot, _ := c.SlotOf(c.handler, in)
	if v.isOffset && v.slot == slot {
		c.store.Add(c.site(pc), slot, v.delta, c.happensOnce(pc))
	} else {
		c.store.Assign(c.site(pc), slot, v.Interval)
	}
	if in.Op == bytecode.Set {
		c.game.Do(c.handler, Effect{Instruction: in, Operands: []Interval{v.Interval}, Site: c.site(pc)})
	}
}

func (c *call) do(pc int, s *state, operands int) {
	e := Effect{c.Routines[c.routine].Code[pc], make([]Interval, operands), c.site(pc), c.happensOnce(pc), s.hasWaited}
	for i := range slices.Backward(e.Operands) {
		e.Operands[i] = s.pop().Interval
	}
	c.game.Do(c.handler, e)
}

// call analyses an action afresh for each caller. There is no recursion.
func (c *call) call(pc int, s *state) {
	routine := int(c.Routines[c.routine].Code[pc].A)
	locals := make([]value, len(c.Routines[routine].Locals))
	for i := range slices.Backward(locals[:c.Routines[routine].Params]) {
		v := s.pop()
		locals[i] = value{Interval: v.Interval, isThing: v.isThing}
	}
	callee := &call{Interpreter: c.Interpreter, handler: c.handler, routine: routine, path: c.site(pc).Path, isOnce: c.happensOnce(pc)}
	callee.run(0, state{stack: locals, hasWaited: s.hasWaited})
	s.hasWaited = s.hasWaited || callee.mayWait
}

func (c *call) site(pc int) Site {
	key := [3]int32{c.path, int32(c.routine), int32(pc)}
	if c.paths[key] == 0 {
		c.paths[key] = int32(len(c.paths) + 1)
	}
	return Site{c.handler.Level, c.handler.Object, c.paths[key]}
}

// happensOnce reports whether an instruction runs at most once for its object.
func (c *call) happensOnce(pc int) bool {
	shape := c.shapes[c.routine]
	return !shape.isInLoop[pc] && (c.isOnce || c.path == 0 && c.handler.EndsIfHides && shape.hidesSelf[pc])
}
