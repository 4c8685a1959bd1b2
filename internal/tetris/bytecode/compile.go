package bytecode

import (
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/tetris/check"
	"github.com/gregor-lang/gregor/internal/tetris/prelude"
	"github.com/gregor-lang/gregor/internal/tetris/syntax"
	"github.com/gregor-lang/gregor/internal/tetris/value"
)

// Compile translates a program without errors, in one pass over its tree. An
// expression's code leaves one more value on the stack, and a statement's none.
func Compile(file *syntax.File, info *check.Info) *Program {
	c := &compiler{Program: &Program{Source: file.Source}, info: info, constants: map[value.Value]int{}}
	for _, symbol := range info.Symbols {
		c.Names = append(c.Names, symbol.Text)
	}
	c.sections(file)
	for _, function := range file.Functions {
		c.beginFunction(function.Name.Text, info.Locals[function])
		c.block(function.Body)
		c.endFunction(function.Span())
	}
	return c.Program
}

type compiler struct {
	*Program
	info      *check.Info
	constants map[value.Value]int

	function Function // being compiled
	depth    int      // of its stack, after the last instruction
}

func (c *compiler) sections(file *syntax.File) {
	c.beginFunction("(sections)", nil)
	for _, setting := range file.Settings {
		c.expression(setting.Value)
		c.emit(StoreEngine, c.number(setting.Target), setting.Span())
	}
	for i, function := range file.Functions {
		c.constant(value.Reference(value.Function, 1+i), function.Name.Span())
		c.emit(StoreEngine, c.number(function.Name), function.Name.Span())
	}
	for _, argument := range file.Play.Arguments {
		c.expression(argument.Value)
		c.emit(Override, c.number(argument.Name), argument.Span())
	}
	c.endFunction(file.Play.Span())
}

func (c *compiler) beginFunction(name string, locals []*check.Local) {
	c.function = Function{Name: name, Entry: len(c.Code)}
	for _, local := range locals {
		c.function.Locals = append(c.function.Locals, local.Symbol.Name)
	}
}

// endFunction emits the implicit "return None", placed at the closing bracket.
func (c *compiler) endFunction(whole diag.Span) {
	closer := diag.Span{Start: whole.End - 1, End: whole.End}
	c.constant(value.OfNone(), closer)
	c.emit(Return, 0, closer)
	c.function.End = len(c.Code)
	c.Functions = append(c.Functions, c.function)
}

func (c *compiler) block(block *syntax.Block) {
	for _, statement := range block.Statements {
		c.statement(statement)
	}
}

func (c *compiler) statement(statement syntax.Statement) {
	switch s := statement.(type) {
	case *syntax.Assignment:
		c.expression(s.Value)
		c.access(s.Target, StoreLocal, StoreEngine, s.Span())
	case *syntax.Evaluation:
		c.expression(s.Value)
		c.emit(Pop, 0, s.Span())
	case *syntax.Return:
		c.expression(s.Value)
		c.emit(Return, 0, s.Span())
	case *syntax.If:
		c.expression(s.Condition)
		skip := c.emit(JumpIfFalse, 0, s.Condition.Span())
		c.block(s.Then)
		if s.Else != nil {
			toElse := skip
			skip = c.emit(Jump, 0, s.Then.Span().After())
			c.patch(toElse)
			c.block(s.Else)
		}
		c.patch(skip)
	case *syntax.While:
		top := len(c.Code)
		c.expression(s.Condition)
		leave := c.emit(JumpIfFalse, 0, s.Condition.Span())
		c.block(s.Body)
		c.emit(Jump, top, s.Head)
		c.patch(leave)
	}
}

func (c *compiler) expression(expression syntax.Expression) {
	switch e := expression.(type) {
	case *syntax.Literal:
		c.constant(e.Value, e.Span())
	case *syntax.Name:
		c.access(e, LoadLocal, LoadEngine, e.Span())
	case *syntax.Group:
		c.expression(e.Inner)
	case *syntax.Unary:
		c.expression(e.Operand)
		c.emit(operations[e.Operator.Kind], 0, e.Span())
	case *syntax.Call:
		c.call(e)
	case *syntax.Chain:
		switch e.Precedence() {
		case syntax.Disjunction, syntax.Conjunction:
			c.logic(e)
		case syntax.Comparison:
			c.comparison(e)
		default:
			c.arithmetic(e)
		}
	}
}

var operations = map[syntax.Kind]Op{
	syntax.Plus: Add, syntax.Minus: Subtract, syntax.Star: Multiply, syntax.Slash: Divide, syntax.Percent: Modulo,
	syntax.Less: Less, syntax.LessOrEqual: LessOrEqual, syntax.Greater: Greater, syntax.GreaterOrEqual: GreaterOrEqual,
	syntax.Equal: Equal, syntax.NotEqual: NotEqual,
	syntax.AndWord: And, syntax.OrWord: Or, syntax.NegWord: Negate, syntax.NotWord: Not,
}

func (c *compiler) arithmetic(chain *syntax.Chain) {
	c.expression(chain.Operands[0])
	for i, operator := range chain.Operators {
		c.expression(chain.Operands[i+1])
		c.emit(operations[operator.Kind], 0, chain.Span().To(chain.Operands[i+1].Span()))
	}
}

// logic leaves the first operand that decides the result, and skips the rest.
func (c *compiler) logic(chain *syntax.Chain) {
	var exits []int
	c.expression(chain.Operands[0])
	for i, operator := range chain.Operators {
		exits = append(exits, c.emit(operations[operator.Kind], 0, operator.Span))
		c.expression(chain.Operands[i+1])
	}
	c.patch(exits...)
}

// comparison compiles a < b < c as a < b and b < c. To work b out only once,
// it keeps a copy under the first result.
func (c *compiler) comparison(chain *syntax.Chain) {
	var failures []int
	c.expression(chain.Operands[0])
	for i, operator := range chain.Operators {
		span := chain.Operands[i].Span().To(chain.Operands[i+1].Span())
		c.expression(chain.Operands[i+1])
		if i == len(chain.Operators)-1 {
			c.emit(operations[operator.Kind], 0, span)
			break
		}
		c.emit(Tuck, 0, span)
		c.emit(operations[operator.Kind], 0, span)
		failures = append(failures, c.emit(And, 0, span))
	}
	if failures != nil {
		done := c.emit(Jump, 0, chain.Span())
		c.patch(failures...)
		c.depth++ // on those jumps, the copy of b is still on the stack
		c.emit(Nip, 0, chain.Span())
		c.patch(done)
	}
}

func (c *compiler) call(call *syntax.Call) {
	site := CallSite{Function: c.name(call.Function)}
	for _, argument := range call.Arguments {
		c.expression(argument.Value)
		site.Arguments = append(site.Arguments, c.name(argument.Name))
	}
	c.Calls = append(c.Calls, site)
	c.depth -= len(site.Arguments)
	c.emit(Call, len(c.Calls)-1, call.Span())
}

// access emits one of two operations, by where a variable lives.
func (c *compiler) access(name *syntax.Name, ofLocal, ofEngine Op, span diag.Span) {
	if slot, isLocal := slices.BinarySearch(c.function.Locals, c.name(name)); isLocal && !name.OfEngine {
		c.emit(ofLocal, slot, span)
	} else {
		c.emit(ofEngine, c.number(name), span)
	}
}

func (c *compiler) name(name *syntax.Name) prelude.Name { return c.info.Lookup(name.Text).Name }

func (c *compiler) number(name *syntax.Name) int { return int(c.name(name)) }

func (c *compiler) constant(v value.Value, span diag.Span) {
	index, isKnown := c.constants[v]
	if !isKnown {
		index = len(c.Constants)
		c.Constants, c.constants[v] = append(c.Constants, v), index
	}
	c.emit(Constant, index, span)
}

func (c *compiler) emit(op Op, operand int, span diag.Span) (address int) {
	c.Code, c.Spans = append(c.Code, Instruction{op, int32(operand)}), append(c.Spans, span)
	c.depth += ops[op].growth
	c.function.MaxStack = max(c.function.MaxStack, c.depth)
	return len(c.Code) - 1
}

// patch makes earlier jumps come to the next instruction. This is backpatching:
// a forward jump is emitted before its target is known.
func (c *compiler) patch(jumps ...int) {
	for _, address := range jumps {
		c.Code[address].Operand = int32(len(c.Code))
	}
}
