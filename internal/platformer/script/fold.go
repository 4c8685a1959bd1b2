package script

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// Constant folding works out now whatever does not depend on the running game.
//
// It goes up the tree. A literal is constant, and so is the name of a Const. An
// operator whose operands are constant is applied, and is then constant itself.
// So in "gems + GAP * 2" the product becomes 800, and the sum is left to run.
//
// The same stage gives each Const its value, and evaluates the formulas in
// tuples. To be sure that folding never changes a result, it applies operators
// with the machine's own function, [bytecode.Op.Apply].
//
// At run time nothing may fail: a number stops at the limit, and dividing by 0
// gives 0. Here there is someone to tell, so both are errors.

type folder struct {
	*Compiler
	*unit
}

// maxText bounds the text that folding can make, since each Const could double it.
const maxText = 10_000

// binaryOps gives the instruction for each operator but AND and OR.
var binaryOps = map[parser.Operator]bytecode.Op{
	parser.Plus: bytecode.Add, parser.Minus: bytecode.Subtract,
	parser.Times: bytecode.Multiply, parser.Divide: bytecode.Divide, parser.Remainder: bytecode.Remainder,
	parser.Less: bytecode.Less, parser.LessOrEqual: bytecode.LessEqual,
	parser.Greater: bytecode.Greater, parser.GreaterOrEqual: bytecode.GreaterEqual,
	parser.Equal: bytecode.Equal, parser.NotEqual: bytecode.NotEqual,
	parser.AddAssign: bytecode.Add, parser.SubtractAssign: bytecode.Subtract,
}

func (c *Compiler) fold(u *unit) {
	f := folder{c, u}
	switch node := u.node.(type) {
	case *parser.Variable:
		f.variable(u.binding, node.Value)
	case *parser.Procedure:
		f.statement(node.Body)
	case *parser.Handler:
		if node.Period != nil {
			f.atLeast(node.Period, 1, "`EVERY` takes 1 tick or more")
		}
		f.statement(node.Body)
	case *parser.Block:
		f.statement(node)
	case parser.Expression:
		f.expression(node)
	}
}

func (f folder) variable(binding *Binding, value parser.Expression) {
	if folded := f.expression(value); binding.Sort == Const {
		binding.value, binding.hasValue = folded.value, folded.isConstant
	}
}

func (f folder) statement(statement parser.Statement) {
	switch s := statement.(type) {
	case *parser.Block:
		for _, inner := range s.Statements {
			f.statement(inner)
		}
	case *parser.Variable:
		f.variable(f.fact(&s.Name).binding, s.Value)
	case *parser.Assignment:
		f.expression(s.Value)
	case *parser.If:
		f.expression(s.Test)
		f.statement(s.Then)
		f.statement(s.Else)
	case *parser.Wait:
		f.atLeast(s.Ticks, 0, "`WAIT` cannot go back in time")
	case *parser.Repeat:
		f.atLeast(s.Count, 0, "`REPEAT` takes a count of 0 or more")
		f.statement(s.Body)
	case *parser.For:
		f.subtype(&s.Subtype)
		f.statement(s.Body)
	case *parser.Invocation:
		f.arguments(s)
	}
}

func (f folder) arguments(call *parser.Invocation) {
	callee := f.fact(call).binding
	if callee == nil || len(call.Arguments) != len(callee.parameters) {
		return
	}
	for i, argument := range call.Arguments {
		template, isTemplate := withoutBrackets(argument).(*parser.Template)
		switch parameter := callee.parameters[i]; {
		case isTemplate && callee.Sort == Verb && callee.op == bytecode.Say:
			f.message(template)
		case parameter == subtype:
			f.subtype(argument)
		case parameter.typ != nameOnly:
			f.expression(argument)
		}
	}
}

// subtype folds what the type checker took for a subtype. A Const may still
// turn out to be "none".
func (f folder) subtype(e parser.Expression) {
	folded := f.expression(e)
	if b := folded.binding; b != nil && b.Sort == Const && b.unit == nil && folded.isConstant && folded.value == bytecode.Nothing && b.typ == bytecode.Thing {
		f.report(code.WrongType, e, "a subtype is needed here, but this is `none`", "")
	}
}

func (f folder) atLeast(e parser.Expression, least bytecode.Value, rule string) {
	if folded := f.expression(e); folded.isConstant && folded.typ == bytecode.Number && folded.value < least {
		f.report(code.OutOfRange, e, fmt.Sprintf("%s, but this is %d", rule, folded.value), "")
	}
}

// expression folds an expression and its parts, and returns its fact.
func (f folder) expression(e parser.Expression) *fact {
	fact := f.fact(e)
	value, isConstant := f.evaluate(e)
	switch {
	case !isConstant || fact.typ == invalid || fact.conversion == buttonToTruth:
	case fact.conversion == numberToSpeed:
		fact.value, fact.isConstant = f.inRange(e, int64(value)*bytecode.SpeedOne, bytecode.Speed)
	default:
		fact.value, fact.isConstant = value, true
	}
	return fact
}

func (f folder) evaluate(expression parser.Expression) (_ bytecode.Value, isConstant bool) {
	switch e := expression.(type) {
	case *parser.Literal:
		return f.literal(e)
	case *parser.Template:
		return f.template(e)
	case *parser.Name:
		if binding := f.fact(e).binding; binding != nil {
			return binding.value, binding.hasValue
		}
	case *parser.Invocation:
		f.arguments(e)
	case *parser.Bracketed:
		inner := f.expression(e.Inner)
		return inner.value, inner.isConstant
	case *parser.Unary:
		if f.fact(e).typ == invalid {
			return 0, false
		}
		operand := f.expression(e.Operand)
		if e.Operator == parser.Not {
			return bytecode.Bool(operand.value == 0), operand.isConstant
		}
		return -operand.value, operand.isConstant
	case *parser.Binary:
		return f.binary(e)
	}
	return 0, false
}

func (f folder) binary(e *parser.Binary) (_ bytecode.Value, isConstant bool) {
	typ := f.fact(e).typ
	if typ == invalid && (f.fact(e.Left).typ == bytecode.Text || f.fact(e.Right).typ == bytecode.Text) {
		return 0, false // its holes are no second mistake
	}
	left, right := f.expression(e.Left), f.expression(e.Right)
	if !left.isConstant || !right.isConstant || typ == invalid {
		return 0, false
	}
	a, b := int64(left.value), int64(right.value)
	switch e.Operator {
	case parser.And:
		return left.value & right.value, true
	case parser.Or:
		return left.value | right.value, true
	case parser.Plus:
		return f.inRange(e, a+b, typ)
	case parser.Minus:
		return f.inRange(e, a-b, typ)
	case parser.Times:
		return f.inRange(e, a*b, typ)
	case parser.Divide, parser.Remainder:
		if b == 0 {
			f.report(code.BadArithmetic, e, "this constant divides by 0", "")
			return 0, false
		}
	default:
	}
	return binaryOps[e.Operator].Apply(left.value, right.value), true
}

func (f folder) inRange(e parser.Expression, n int64, typ bytecode.Type) (_ bytecode.Value, ok bool) {
	if n < -bytecode.Limit || n > bytecode.Limit {
		limit := "±100,000,000"
		if typ == bytecode.Speed {
			limit = "±100,000 for a speed"
		}
		f.report(code.BadArithmetic, e, plain.Quote(f.game.Text(e.Span()))+" is past the limit of "+limit, "")
		return 0, false
	}
	return bytecode.Value(n), true
}

// literal reads a speed as thousandths. It uses no floating point, in which 0.1
// has no exact value.
func (f folder) literal(literal *parser.Literal) (_ bytecode.Value, ok bool) {
	digits, typ := literal.Text, f.fact(literal).typ
	switch typ {
	case invalid:
		return 0, false
	case bytecode.Text:
		return f.texts.number(lexer.Unquote(literal.Text)), true
	case bytecode.Speed:
		whole, decimals, _ := strings.Cut(digits, ".")
		digits = whole + (decimals + "000")[:3]
	default:
	}
	n, _ := strconv.ParseInt(digits, 10, 64) // too many digits give the largest int64, which is out of range
	return f.inRange(literal, n, typ)
}

// template folds text with holes that is not said at once. The machine makes no
// new texts, so its holes must be constant.
func (f folder) template(template *parser.Template) (_ bytecode.Value, isConstant bool) {
	var text strings.Builder
	for i, hole := range template.Holes {
		errors := f.errors
		folded := f.expression(hole)
		if folded.typ == invalid || f.errors > errors || folded.binding != nil && folded.binding.Sort == Const && !folded.isConstant {
			return 0, false
		}
		if !folded.isConstant || folded.typ == bytecode.Thing || folded.typ == bytecode.Weapon {
			f.report(code.BadTemplate, hole, "only the text that is given straight to `Say` can hold "+plain.Quote(f.game.Text(hole.Span())),
				"keep the value in a variable, and put it into the text where that is said")
			return 0, false
		}
		text.WriteString(template.Texts[i] + f.constant(folded.typ, folded.value).plain())
		if text.Len() > maxText {
			f.report(code.OutOfRange, template, "this text is longer than the limit of 10,000 bytes", "")
			return 0, false
		}
	}
	return f.texts.number(text.String() + template.Texts[len(template.Holes)]), true
}

// message folds the holes of the text that Say is given.
func (f folder) message(template *parser.Template) {
	for _, hole := range template.Holes {
		f.expression(hole)
	}
	if len(template.Holes) > bytecode.MaxHoles {
		f.report(code.BadTemplate, template.Holes[bytecode.MaxHoles],
			fmt.Sprintf("one text can hold at most %d values", bytecode.MaxHoles), "say the rest after a `WAIT`")
	}
}

func (f folder) report(c diag.Code, at parser.Node, message, help string) {
	f.errors++
	f.game.Report(diag.Diagnostic{Code: c, Span: at.Span(), Message: message, Help: help})
}

// String writes a Number, Speed, Truth or Text as a script would.
func (c Constant) String() string {
	if c.Type == bytecode.Text {
		return `"` + c.Text + `"`
	}
	return c.plain()
}

func (c Constant) plain() string {
	switch c.Type {
	case bytecode.Text:
		return c.Text
	case bytecode.Truth:
		return [...]string{"no", "yes"}[c.Value]
	case bytecode.Speed:
		text := fmt.Sprintf("%d.%03d", max(c.Value, -c.Value)/bytecode.SpeedOne, max(c.Value, -c.Value)%bytecode.SpeedOne)
		if c.Value < 0 {
			text = "-" + text
		}
		return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	default:
		return strconv.Itoa(int(c.Value))
	}
}
