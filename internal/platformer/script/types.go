package script

import (
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// Type checking makes sure that each operator and verb is given the sort of value
// that it needs. The machine relies on that: its values carry no type.
//
// Types flow up the tree. A literal's is plain from its text, a name has that of
// its binding, and an operator's follows from its operands' by these rules:
//
//	Number + - * / % Number  →  Number     NOT Truth           →  Truth
//	Speed  + -       Speed   →  Speed      Truth AND OR Truth  →  Truth
//	Speed  * /       Number  →  Speed      Number < <= > >= Number  →  Truth, and so for Speed
//	Number *         Speed   →  Speed      T == != T           →  Truth, for any one type T
//
// A variable or constant takes the type of its first value. That is all the
// inference there is: "Var n = 0" is a Number for good.
//
// Two functions share the work. typeOf finds the type of an expression, and
// expect checks one against the type that its place needs. Only expect converts.

// Three types that no value has.
const (
	invalid  bytecode.Type = 255 - iota // of what has been reported as wrong
	noValue                             // of a verb or an Action
	nameOnly                            // of an argument that is a name and no value, as in "Play (coin)"
)

// A conversion changes a value's type without its being asked for.
type conversion uint8

const (
	asItIs        conversion = iota
	numberToSpeed            // "PLAYER.speed = 2"
	buttonToTruth            // "IF (lever)": has it been picked up?
)

type typeChecker struct {
	*Compiler
	*unit
}

func (c *Compiler) checkTypes(u *unit) {
	t := typeChecker{c, u}
	switch node := u.node.(type) {
	case *parser.Variable:
		t.variable(u.binding, node.Value)
	case *parser.Procedure:
		t.statement(node.Body)
	case *parser.Handler:
		if node.Period != nil {
			t.expect(node.Period, bytecode.Number, "`EVERY` takes")
		}
		t.statement(node.Body)
	case *parser.Block:
		t.statement(node)
	case parser.Expression:
		if u.check > 0 {
			t.expect(node, bytecode.Truth, "a check needs")
		} else {
			t.typeOf(node)
		}
	}
}

func (t typeChecker) variable(binding *Binding, value parser.Expression) {
	if binding.overrides == nil {
		binding.typ = t.typeOf(value)
		return
	}
	binding.typ = binding.overrides.typ
	t.expect(value, binding.typ, "in "+plain.Quote(binding.overrides.unit.owner.Name.Text)+", "+plain.Quote(binding.Name)+" holds")
}

func (t typeChecker) statement(statement parser.Statement) {
	switch s := statement.(type) {
	case *parser.Block:
		for _, inner := range s.Statements {
			t.statement(inner)
		}
	case *parser.Variable:
		t.variable(t.fact(&s.Name).binding, s.Value)
	case *parser.Assignment:
		t.assignment(s)
	case *parser.If:
		t.expect(s.Test, bytecode.Truth, "`IF` needs")
		t.statement(s.Then)
		t.statement(s.Else)
	case *parser.Wait:
		t.expect(s.Ticks, bytecode.Number, "`WAIT` takes")
	case *parser.Repeat:
		t.expect(s.Count, bytecode.Number, "`REPEAT` takes")
		t.statement(s.Body)
	case *parser.For:
		t.expectSubtype(&s.Subtype, "`FOR` goes through")
		t.fact(&s.Name).binding.typ = bytecode.Thing
		t.statement(s.Body)
	case *parser.Invocation:
		if typ := t.invocation(s); typ != noValue && typ != invalid {
			t.reportUnusedValue(s)
		}
	}
}

func (t typeChecker) assignment(s *parser.Assignment) {
	target := t.fact(s.Target).binding
	switch {
	case target == nil:
	case !isAssignable(target):
		t.reportNotAssignable(s.Target, target)
	case s.Operator != parser.Assign && !isNumeric(target.typ) && target.typ != invalid:
		t.reportNotNumeric(s, target)
	default:
		t.fact(s.Target).typ = target.typ
		t.expect(s.Value, target.typ, plain.Quote(t.game.Text(s.Target.Span()))+" holds")
		return
	}
	t.typeOf(s.Value) // which may have mistakes of its own
}

func isAssignable(b *Binding) bool {
	return b.Sort.isVariable() && b.Sort != LoopVar || b.Sort == Counter && b.builtin < bytecode.Time
}

func isNumeric(typ bytecode.Type) bool { return typ == bytecode.Number || typ == bytecode.Speed }

// expect checks that an expression has a type, or can be converted to it. The
// need starts the message if not, as in "`WAIT` takes".
func (t typeChecker) expect(e parser.Expression, want bytecode.Type, need string) (ok bool) {
	got := t.typeOf(e)
	if got == invalid || want == invalid {
		return false
	}
	if !t.convert(e, want) {
		t.reportMismatch(e, want, need)
		return false
	}
	return true
}

// convert gives an expression another type, if it can have it.
func (t typeChecker) convert(e parser.Expression, want bytecode.Type) (ok bool) {
	if brackets, isBracketed := e.(*parser.Bracketed); isBracketed {
		return t.convert(brackets.Inner, want)
	}
	switch f := t.fact(e); {
	case f.typ == want:
	case f.typ == bytecode.Number && want == bytecode.Speed:
		f.conversion = numberToSpeed
	case f.binding != nil && f.binding.part.IsButton && want == bytecode.Truth:
		f.conversion = buttonToTruth
	case f.binding != nil && f.binding.Sort == Literal && f.typ == bytecode.Thing && want == bytecode.Weapon:
		// "none" is 0 as a thing and as a weapon.
	default:
		return false
	}
	return true
}

// typeOf returns the type of an expression, and records it.
func (t typeChecker) typeOf(expression parser.Expression) bytecode.Type {
	typ := invalid
	switch e := expression.(type) {
	case *parser.Literal:
		typ = t.literal(e)
	case *parser.Template:
		typ = t.template(e)
	case *parser.Name:
		typ = t.name(e)
	case *parser.Field:
		typ = t.field(e)
	case *parser.Invocation:
		typ = t.invocation(e)
		if typ == noValue {
			t.reportNoValue(e)
			typ = invalid
		}
	case *parser.Bracketed:
		typ = t.typeOf(e.Inner)
	case *parser.Unary:
		typ = t.unary(e)
	case *parser.Binary:
		typ = t.binary(e)
	}
	t.fact(expression).typ = typ
	return typ
}

func (t typeChecker) literal(literal *parser.Literal) bytecode.Type {
	switch _, decimals, hasPoint := strings.Cut(literal.Text, "."); {
	case literal.Faulty:
		return invalid
	case literal.Kind == lexer.String:
		return bytecode.Text
	case len(decimals) > len("000"):
		t.reportDecimals(literal, len(decimals)-len("000"))
		return invalid
	case hasPoint:
		return bytecode.Speed
	}
	return bytecode.Number
}

// A hole may hold a value of any type.
func (t typeChecker) template(template *parser.Template) bytecode.Type {
	typ := bytecode.Text
	for _, hole := range template.Holes {
		if t.typeOf(hole) == invalid {
			typ = invalid
		}
	}
	return typ
}

func (t typeChecker) name(name *parser.Name) bytecode.Type {
	binding := t.fact(name).binding
	switch {
	case binding == nil:
		return invalid
	case binding.Sort == Other || binding.Sort == Action || binding.Sort == Player:
		t.reportNotAValue(name, binding)
		return invalid
	}
	return binding.typ
}

func (t typeChecker) field(field *parser.Field) bytecode.Type {
	binding := t.fact(field).binding
	if binding == nil {
		return invalid
	}
	if binding == fieldX || binding == fieldY {
		if owner := t.fact(&field.Owner).binding; owner.Sort == Subtype {
			t.reportManyPlaces(field)
			return invalid
		}
		t.expect(&field.Owner, bytecode.Thing, plain.Quote("."+binding.Name)+" is the place of")
	}
	return binding.typ
}

func (t typeChecker) unary(e *parser.Unary) bytecode.Type {
	if e.Operator == parser.Not {
		if !t.expect(e.Operand, bytecode.Truth, "`NOT` takes") {
			return invalid
		}
		return bytecode.Truth
	}
	typ := t.typeOf(e.Operand)
	if typ != invalid && !isNumeric(typ) {
		t.reportMismatch(e.Operand, bytecode.Number, "`-` takes")
		return invalid
	}
	return typ
}

func (t typeChecker) binary(e *parser.Binary) bytecode.Type {
	if e.Operator == parser.And || e.Operator == parser.Or {
		need := plain.Quote(string(e.Operator)) + " joins"
		isLeftRight := t.expect(e.Left, bytecode.Truth, need)
		if !t.expect(e.Right, bytecode.Truth, need) || !isLeftRight {
			return invalid
		}
		return bytecode.Truth
	}
	left, right := t.typeOf(e.Left), t.typeOf(e.Right)
	if left == invalid || right == invalid {
		return invalid
	}
	typ := t.applyRule(e, left, right)
	if typ == invalid {
		t.reportOperands(e, left, right)
	}
	return typ
}

// applyRule is the table at the top of this file.
func (t typeChecker) applyRule(e *parser.Binary, left, right bytecode.Type) bytecode.Type {
	isEquality := e.Operator == parser.Equal || e.Operator == parser.NotEqual
	if !isEquality && (!isNumeric(left) || !isNumeric(right)) {
		return invalid
	}
	switch e.Operator {
	case parser.Times:
		if left == bytecode.Number {
			return right
		}
		fallthrough
	case parser.Divide:
		if right == bytecode.Number {
			return left
		}
	case parser.Remainder:
		if left == bytecode.Number && right == bytecode.Number {
			return bytecode.Number
		}
	case parser.Plus, parser.Minus:
		return t.unify(e, left, right)
	default:
		if t.unify(e, left, right) != invalid {
			return bytecode.Truth
		}
	}
	return invalid
}

// unify converts one operand to the other's type, and returns that type.
func (t typeChecker) unify(e *parser.Binary, left, right bytecode.Type) bytecode.Type {
	switch {
	case t.convert(e.Right, left):
		return left
	case t.convert(e.Left, right):
		return right
	}
	return invalid
}

// invocation checks each argument against its parameter.
func (t typeChecker) invocation(call *parser.Invocation) bytecode.Type {
	callee := t.fact(call).binding
	switch {
	case callee == nil || call.Broken:
		return invalid
	case callee.Sort == Action && callee.unit.node.(*parser.Procedure).Broken:
		return invalid
	case len(call.Arguments) != len(callee.parameters):
		if !slices.ContainsFunc(call.Arguments, t.isUnknownCall) { // which may be two that lack a comma
			t.reportArgumentCount(call, callee)
		}
		return invalid
	}
	for i, parameter := range callee.parameters {
		need := plain.Quote(parameter.Name) + " of " + plain.Quote(callee.Name) + " is"
		switch {
		case parameter == subtype:
			t.expectSubtype(call.Arguments[i], plain.Quote(callee.Name)+" takes")
		case parameter.typ != nameOnly:
			t.expect(call.Arguments[i], parameter.typ, need)
		}
	}
	return callee.typ
}

// expectSubtype checks for a subtype that is known now: the instructions that
// take one have it built in.
func (t typeChecker) expectSubtype(e parser.Expression, need string) {
	if t.typeOf(e) == invalid {
		return
	}
	b := t.fact(e).binding
	isConst := b != nil && b.Sort == Const && b.typ == bytecode.Thing && (b.value < 0 || !b.hasValue)
	if b == nil || b.Sort != Subtype && !isConst {
		t.reportNotASubtype(e, need)
	}
}
