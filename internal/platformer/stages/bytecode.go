package stages

import (
	"fmt"
	"strings"
	"sync"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/world"
)

// A listing is a program, with what it takes to put names back into it.
type listing struct {
	*bytecode.Program
	def    *world.Definition
	text   func(diag.Span) string
	world  func() *world.World
	sites  []site // by routine
	firsts []int  // for each routine, the index of its item in the stage
}

// A site says where a routine belongs. It is zero for an Action.
type site struct {
	script     *bytecode.Script // whose variables it can name, besides the game's
	isRoot     bool             // an event or a check starts it, and no Call
	event      bytecode.Event
	level      int           // in which it can be run
	self       *world.Object // for which it can be run; nil if it is the level's
	isUnplaced bool          // it is a subtype's, and no level lists one of those
}

func newListing(def *world.Definition, text func(diag.Span) string) *listing {
	l := &listing{Program: def.Program, def: def, text: text, world: sync.OnceValue(func() *world.World { return world.New(def) })}
	if l.Program == nil {
		l.Program = new(bytecode.Program)
	}
	l.sites = make([]site, len(l.Routines))
	item := 0
	for _, routine := range l.Routines {
		l.firsts = append(l.firsts, item)
		item += 1 + len(routine.Code)
	}
	l.assign(&l.Globals, site{})
	for _, subtype := range def.Subtypes {
		l.assign(subtype.Script, site{isUnplaced: true})
	}
	for number, level := range def.Levels {
		l.assign(level.Script, site{level: number})
		l.assignChecks(level, number)
		for i := range level.Objects {
			if object := &level.Objects[i]; !object.Added {
				l.assign(object.Subtype.Script, site{level: number, self: object})
			}
		}
	}
	return l
}

// assign gives a script's handlers a site, unless they have one where they can run.
func (l *listing) assign(script *bytecode.Script, where site) {
	if script == nil {
		return
	}
	for _, handler := range script.Handlers {
		if old := l.sites[handler.Routine]; !old.isRoot || old.isUnplaced {
			where.script, where.isRoot, where.event = script, true, handler.Event
			l.sites[handler.Routine] = where
		}
	}
}

func (l *listing) assignChecks(level *world.Level, number int) {
	where := site{script: level.Script, isRoot: true, level: number}
	for _, check := range level.Checks {
		if test, isScript := check.Condition.(world.Test); isScript {
			l.sites[test.Routine] = where
		}
		for _, action := range check.Actions {
			if run, isScript := action.(world.Run); isScript {
				l.sites[run.Routine] = where
			}
		}
	}
}

// items yields each routine, and under it its instructions.
func (l *listing) items(yield func(game.Item) bool) {
	for number, routine := range l.Routines {
		whole := diag.Span(routine.Spans[0])
		for _, span := range routine.Spans {
			whole = diag.Span{Start: min(whole.Start, span.Start), End: max(whole.End, span.End)}
		}
		if !yield(game.Item{
			Kind: "routine", Text: routine.Name, Span: whole, Tone: game.KeywordTone,
			Fields: []game.Field{game.LiteralField("locals", len(routine.Locals)), game.LiteralField("cost", routine.Cost)},
		}) {
			return
		}
		for pc, in := range routine.Code {
			if !yield(game.Item{
				Kind: in.Op.String(), Text: l.operand(number, pc), Address: new(pc),
				Depth: 1, Span: diag.Span(routine.Spans[pc]), Tone: game.StringTone,
			}) {
				return
			}
		}
	}
}

// operand says what an instruction's operand stands for, or "" if it has none.
func (l *listing) operand(routine, pc int) string {
	in := l.Routines[routine].Code[pc]
	var name string
	switch in.Op {
	case bytecode.Jump, bytecode.JumpIfFalse, bytecode.Do:
		return fmt.Sprint(in.A)
	case bytecode.Push: // a subtype, for one, is a number that only its name explains
		name = l.text(diag.Span(l.Routines[routine].Spans[pc]))
		if in.A >= 0 || !lexer.IsName(name) {
			return fmt.Sprint(in.A)
		}
	case bytecode.Get, bytecode.Set:
		return bytecode.Builtin(in.A).String()
	case bytecode.LoadGlobal, bytecode.StoreGlobal:
		name = l.Globals.Variables[in.A].Name
	case bytecode.LoadLevel, bytecode.StoreLevel, bytecode.LoadOwn, bytecode.StoreOwn:
		name = l.sites[routine].script.Variables[in.A].Name
	case bytecode.LoadLocal, bytecode.StoreLocal:
		name = l.Routines[routine].Locals[in.A].Name
	case bytecode.Call:
		name = l.Routines[in.A].Name
	case bytecode.Named, bytecode.PickedUp, bytecode.Play:
		name = l.Texts[in.A]
	case bytecode.Next, bytecode.Count, bytecode.Collected, bytecode.Spawn:
		name = l.def.Subtypes[in.A].Name
	case bytecode.Say:
		name = `"` + strings.Join(l.Messages[in.A].Pieces, "{}") + `"`
	default:
		return ""
	}
	return fmt.Sprintf("%d (%s)", in.A, name)
}

// meanings say what each instruction does, to someone who is stepping through.
var meanings = map[bytecode.Op]string{
	bytecode.Push:       "put a constant on the stack",
	bytecode.LoadGlobal: "push one of the game's variables", bytecode.StoreGlobal: "pop into one of the game's variables",
	bytecode.LoadLevel: "push one of the level's variables", bytecode.StoreLevel: "pop into one of the level's variables",
	bytecode.LoadOwn: "push one of this object's variables", bytecode.StoreOwn: "pop into one of this object's variables",
	bytecode.LoadLocal: "push a local", bytecode.StoreLocal: "pop into a local",
	bytecode.Get: "push a built-in value", bytecode.Set: "pop into a built-in value",

	bytecode.Add: "pop two, and push their sum", bytecode.Subtract: "pop two, and push their difference",
	bytecode.Multiply: "pop two, and push their product", bytecode.Divide: "pop two, and push their quotient",
	bytecode.Remainder: "pop two, and push the remainder",
	bytecode.Less:      "pop two, and push whether a < b", bytecode.LessEqual: "pop two, and push whether a <= b",
	bytecode.Greater: "pop two, and push whether a > b", bytecode.GreaterEqual: "pop two, and push whether a >= b",
	bytecode.Equal: "pop two, and push whether a == b", bytecode.NotEqual: "pop two, and push whether a != b",
	bytecode.Negate: "change the sign of the top", bytecode.Not: "turn yes on top to no, and no to yes",

	bytecode.Jump: "go on at that address", bytecode.JumpIfFalse: "pop, and go on at that address if it is 0",
	bytecode.Call: "run an Action, whose parameters are the values on top", bytecode.Return: "end this routine",
	bytecode.Wait: "pop a number of ticks, and keep the stack until they have passed",

	bytecode.Self: "push the object whose handler this is", bytecode.Named: "push the object of that name",
	bytecode.Next: "replace the top with the subtype's next object, or with 0", bytecode.Count: "push how many there are",
	bytecode.X: "replace a thing with its left edge", bytecode.Y: "replace a thing with its bottom edge",
	bytecode.Collected: "push whether such a button is collected", bytecode.PickedUp: "push whether that button is picked up",

	bytecode.Show: "pop a thing, and show it", bytecode.Hide: "pop a thing, and hide it", bytecode.Toggle: "pop a thing, and show or hide it",
	bytecode.Move: "pop a thing, dx, dy and ticks, and start it moving", bytecode.Spawn: "pop x and y, and make an object there",
	bytecode.Say: "pop a value for each hole, and show the text", bytecode.Play: "play a sound",
	bytecode.Hurt: "pop a damage, and hurt the player", bytecode.Launch: "pop a height, and throw the player",
	bytecode.Win: "win the game", bytecode.Lose: "lose the game", bytecode.Do: "do one of the level's classic actions",
}
