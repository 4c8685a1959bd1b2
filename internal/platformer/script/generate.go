package script

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/parser"
)

// Code generation turns a checked tree into instructions for a stack machine.
//
// For an expression that is a walk in post-order: the code of the operands, which
// leaves their values on the stack, and then the operator, which replaces them
// with its result. A statement leaves the stack as it found it.
//
// Choices and loops become jumps. A jump forward is written before its target is
// known, so it is left open and filled in on getting there. That is backpatching:
//
//	IF (gems > 2) { Win () } ELSE { Hurt (1) }
//
//	0  LoadGlobal gems
//	1  Push 2
//	2  Greater
//	3  JumpIfFalse 6     filled in on reaching 6
//	4  Win
//	5  Jump 8            filled in on reaching 8
//	6  Push 1
//	7  Hurt
//
// Nothing here can go wrong: the earlier stages have refused whatever could.

// A generator writes one routine.
type generator struct {
	*assembler
	*unit
	routine bytecode.Routine
	locals  map[*Binding]int32
}

func (g *generator) run() {
	switch node := g.node.(type) {
	case *parser.Variable:
		g.expression(node.Value)
		g.store(g.binding, node)
	case *parser.Procedure:
		for _, parameter := range g.binding.parameters {
			g.locals[parameter] = g.newLocal(parameter.Name, parameter.typ)
		}
		g.routine.Params = len(g.binding.parameters)
		g.statement(node.Body)
	case *parser.Handler:
		g.statement(node.Body)
	case *parser.Block:
		g.statement(node)
	case parser.Expression:
		g.expression(node)
	}
	end := g.node.Span().End
	g.emitAt(diag.Span{Start: end - 1, End: end}, bytecode.Return, 0)
}

// emit adds an instruction that comes from a node, and returns its address.
func (g *generator) emit(node parser.Node, op bytecode.Op, a int32) int32 {
	return g.emitAt(node.Span(), op, a)
}

func (g *generator) emitAt(span diag.Span, op bytecode.Op, a int32) int32 {
	g.routine.Code = append(g.routine.Code, bytecode.Instruction{Op: op, A: a})
	g.routine.Spans = append(g.routine.Spans, bytecode.Span(span))
	return g.here() - 1
}

// here returns the address of the next instruction.
func (g *generator) here() int32 { return int32(len(g.routine.Code)) }

// patch makes an open jump lead to the next instruction.
func (g *generator) patch(jump int32) { g.routine.Code[jump].A = g.here() }

func (g *generator) newLocal(name string, typ bytecode.Type) int32 {
	g.routine.Locals = append(g.routine.Locals, bytecode.Variable{Name: name, Type: typ})
	return int32(len(g.routine.Locals) - 1)
}

func (g *generator) statement(statement parser.Statement) {
	switch s := statement.(type) {
	case *parser.Block:
		for _, inner := range s.Statements {
			g.statement(inner)
		}
	case *parser.Variable:
		if binding := g.fact(&s.Name).binding; binding.Sort != Const { // which has been folded into its uses
			g.locals[binding] = g.newLocal(binding.Name, binding.typ)
			g.expression(s.Value)
			g.store(binding, s)
		}
	case *parser.Assignment:
		g.assignment(s)
	case *parser.If:
		g.choice(s)
	case *parser.Wait:
		g.expression(s.Ticks)
		g.emit(s, bytecode.Wait, 0)
	case *parser.Repeat:
		g.repeat(s)
	case *parser.For:
		g.each(s)
	case *parser.Invocation:
		g.invocation(s)
	case *parser.Action:
		g.classicAction(s)
	}
}

// "n += e" is "n = n + e".
func (g *generator) assignment(s *parser.Assignment) {
	target := g.fact(s.Target).binding
	if s.Operator == parser.Assign {
		g.expression(s.Value)
	} else {
		g.load(target, s.Target)
		g.expression(s.Value)
		g.emit(s, binaryOps[s.Operator], 0)
	}
	g.store(target, s)
}

func (g *generator) choice(s *parser.If) {
	if test := g.fact(s.Test); test.isConstant { // so one branch is dead code
		if test.value != 0 {
			g.statement(s.Then)
		} else {
			g.statement(s.Else)
		}
		return
	}
	g.expression(s.Test)
	toElse := g.emit(s.Test, bytecode.JumpIfFalse, 0)
	g.statement(s.Then)
	if s.Else == nil {
		g.patch(toElse)
		return
	}
	toEnd := g.emit(s.Test, bytecode.Jump, 0)
	g.patch(toElse)
	g.statement(s.Else)
	g.patch(toEnd)
}

// repeat counts down in a local that has no name in the script.
func (g *generator) repeat(s *parser.Repeat) {
	left := g.newLocal("turns left", bytecode.Number)
	g.expression(s.Count)
	g.emit(s.Count, bytecode.StoreLocal, left)
	top := g.emit(s.Count, bytecode.LoadLocal, left)
	toEnd := g.emit(s.Count, bytecode.JumpIfFalse, 0)
	g.statement(s.Body)
	g.emit(s.Count, bytecode.LoadLocal, left)
	g.emit(s.Count, bytecode.Push, 1)
	g.emit(s.Count, bytecode.Subtract, 0)
	g.emit(s.Count, bytecode.StoreLocal, left)
	g.emit(s.Count, bytecode.Jump, top)
	g.patch(toEnd)
}

// each starts from Nothing, and asks for the next object until it gets Nothing again.
func (g *generator) each(s *parser.For) {
	object := g.newLocal(s.Name.Text, bytecode.Thing)
	g.locals[g.fact(&s.Name).binding] = object
	g.emit(s.Name, bytecode.Push, int32(bytecode.Nothing))
	g.emit(s.Name, bytecode.StoreLocal, object)
	top := g.emit(s.Name, bytecode.LoadLocal, object)
	g.emit(s.Subtype, bytecode.Next, g.subtype(&s.Subtype))
	g.emit(s.Name, bytecode.StoreLocal, object)
	g.emit(s.Name, bytecode.LoadLocal, object)
	toEnd := g.emit(s.Name, bytecode.JumpIfFalse, 0)
	g.statement(s.Body)
	g.emit(s.Name, bytecode.Jump, top)
	g.patch(toEnd)
}

func (g *generator) subtype(e parser.Expression) int32 {
	index, _ := g.fact(e).value.Subtype()
	return int32(index)
}

func (g *generator) classicAction(s *parser.Action) {
	switch {
	case schema.SameWord(s.Verb.Text, "Win"):
		g.emit(s, bytecode.Win, 0)
	case schema.SameWord(s.Verb.Text, "Lose"):
		g.emit(s, bytecode.Lose, 0)
	default:
		g.emit(s, bytecode.Do, int32(g.fact(&s.Verb).value))
	}
}

// invocation pushes the arguments in order. What is known now, such as the
// subtype to spawn, goes in the instruction instead.
func (g *generator) invocation(call *parser.Invocation) {
	callee := g.fact(call).binding
	op, operand, pushed := callee.op, int32(0), call.Arguments
	switch {
	case callee.Sort == Action:
		op, operand = bytecode.Call, int32(g.routineOf(callee.unit))
	case op == bytecode.Spawn || op == bytecode.Count:
		operand, pushed = g.subtype(pushed[0]), pushed[1:]
	case op == bytecode.Play:
		operand, pushed = int32(g.fact(pushed[0]).value), nil
	case op == bytecode.Do:
		operand, pushed = int32(g.fact(call).value), nil
	case op == bytecode.Say:
		operand, pushed = g.message(withoutBrackets(pushed[0]))
	}
	for _, argument := range pushed {
		g.expression(argument)
	}
	g.emit(call, op, operand)
}

// message adds what Say is given to the program's messages. It returns its
// number, and the values that fill its holes.
func (g *generator) message(text parser.Expression) (number int32, holes []parser.Expression) {
	var message bytecode.Message
	if template, isTemplate := text.(*parser.Template); isTemplate {
		message.Pieces, holes = template.Texts, template.Holes
	} else if fact := g.fact(text); fact.isConstant {
		message.Pieces = []string{g.texts.at(fact.value)}
	} else {
		message.Pieces, holes = []string{"", ""}, []parser.Expression{text}
	}
	for _, hole := range holes {
		message.Holes = append(message.Holes, g.fact(hole).typ)
	}
	g.Program.Messages = append(g.Program.Messages, message)
	return int32(len(g.Program.Messages) - 1), holes
}

func (g *generator) expression(e parser.Expression) {
	switch fact := g.fact(e); {
	case fact.isConstant:
		g.emit(e, bytecode.Push, int32(fact.value))
	case fact.conversion == buttonToTruth && fact.binding.Sort == Subtype:
		g.emit(e, bytecode.Collected, int32(fact.binding.part.Index))
	case fact.conversion == buttonToTruth:
		g.emit(e, bytecode.PickedUp, int32(g.texts.number(fact.binding.Name)))
	case fact.conversion == numberToSpeed:
		g.calculate(e)
		g.emit(e, bytecode.Push, bytecode.SpeedOne)
		g.emit(e, bytecode.Multiply, 0)
	default:
		g.calculate(e)
	}
}

func (g *generator) calculate(expression parser.Expression) {
	switch e := expression.(type) {
	case *parser.Name:
		g.load(g.fact(e).binding, e)
	case *parser.Field:
		if binding := g.fact(e).binding; binding == fieldX || binding == fieldY {
			g.load(g.fact(&e.Owner).binding, e.Owner)
			g.emit(e, binding.op, 0)
		} else {
			g.load(binding, e)
		}
	case *parser.Invocation:
		g.invocation(e)
	case *parser.Bracketed:
		g.expression(e.Inner)
	case *parser.Unary:
		g.expression(e.Operand)
		if e.Operator == parser.Not {
			g.emit(e, bytecode.Not, 0)
		} else {
			g.emit(e, bytecode.Negate, 0)
		}
	case *parser.Binary:
		g.binary(e)
	}
}

// AND and OR skip their right side when the left settles the matter: "a AND b"
// is "b if a, else no", and "a OR b" is "yes if a, else b".
func (g *generator) binary(e *parser.Binary) {
	g.expression(e.Left)
	if e.Operator != parser.And && e.Operator != parser.Or {
		g.expression(e.Right)
		g.emit(e, binaryOps[e.Operator], 0)
		return
	}
	toFalse := g.emit(e.Sign, bytecode.JumpIfFalse, 0)
	if e.Operator == parser.And {
		g.expression(e.Right)
	} else {
		g.emit(e.Sign, bytecode.Push, 1)
	}
	toEnd := g.emit(e.Sign, bytecode.Jump, 0)
	g.patch(toFalse)
	if e.Operator == parser.And {
		g.emit(e.Sign, bytecode.Push, 0)
	} else {
		g.expression(e.Right)
	}
	g.patch(toEnd)
}

func (g *generator) load(b *Binding, at parser.Node) {
	switch {
	case b.hasValue:
		g.emit(at, bytecode.Push, int32(b.value))
	case b.Sort == Self:
		g.emit(at, bytecode.Self, 0)
	case b.Sort == Object:
		g.emit(at, bytecode.Named, int32(g.texts.number(b.Name)))
	default:
		load, _, place := g.access(b)
		g.emit(at, load, place)
	}
}

func (g *generator) store(b *Binding, at parser.Node) {
	_, store, place := g.access(b)
	g.emit(at, store, place)
}

// access returns the instructions that read and write a variable, and their operand.
func (g *generator) access(b *Binding) (load, store bytecode.Op, place int32) {
	switch b.Sort {
	case GlobalVar:
		return bytecode.LoadGlobal, bytecode.StoreGlobal, g.slots[b]
	case LevelVar:
		return bytecode.LoadLevel, bytecode.StoreLevel, g.slots[b]
	case OwnVar:
		return bytecode.LoadOwn, bytecode.StoreOwn, g.slots[b]
	case Counter:
		return bytecode.Get, bytecode.Set, int32(b.builtin)
	default:
		return bytecode.LoadLocal, bytecode.StoreLocal, g.locals[b]
	}
}
