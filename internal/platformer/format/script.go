package format

import (
	"slices"

	"github.com/gregor-lang/gregor/parser"
)

func isScript(member parser.Member) bool {
	_, isVariable := member.(*parser.Variable)
	_, isHandler := member.(*parser.Handler)
	return isVariable || isHandler
}

func (f *formatter) use(*parser.Use) {
	f.token("Use")
	f.then()
	f.token("kit")
}

func (f *formatter) variable(variable *parser.Variable) {
	f.token("Var", "Const")
	f.then()
	f.token()
	f.assign(variable.Value)
}

// assign writes "=", "+=" or "-=", and a value.
func (f *formatter) assign(value parser.Expression) {
	f.then()
	f.token()
	f.then()
	f.depth++
	f.expression(value)
	f.depth--
}

func (f *formatter) procedure(procedure *parser.Procedure) {
	f.token("Action")
	f.then()
	f.token()
	f.then()
	f.begin()
	bracketed(f, inParentheses, procedure.Parameters, func(*parser.Parameter) {
		f.token()
		f.colon()
		f.then()
		f.token(typeNames...)
	})
	f.block(procedure.Body, false)
	f.end()
}

func (f *formatter) handler(handler *parser.Handler) {
	f.token("ON", "EVERY")
	f.then()
	f.begin()
	if handler.Period != nil {
		f.expression(handler.Period)
	} else {
		f.token(eventNames...)
	}
	f.block(handler.Body, false)
	f.end()
}

// block writes a block as part of the group that is open. It may stay on that
// group's line only if it is one statement, with no block of its own.
func (f *formatter) block(block *parser.Block, stacked bool) {
	stacked = stacked || len(block.Statements) > 1 || slices.ContainsFunc(block.Statements, hasBlock)
	f.then()
	brackets(f, inBraces.stackedIf(stacked), block.Statements, f.statement)
}

func hasBlock(statement parser.Statement) bool {
	switch statement.(type) {
	case *parser.If, *parser.Repeat, *parser.For:
		return true
	}
	return false
}

func (f *formatter) statement(statement parser.Statement) {
	switch s := statement.(type) {
	case *parser.Variable:
		f.variable(s)
	case *parser.Assignment:
		f.expression(s.Target)
		f.assign(s.Value)
	case *parser.If:
		f.choice(s, s.Else != nil)
	case *parser.Wait:
		f.word("WAIT")
		f.then()
		f.expression(s.Ticks)
	case *parser.Repeat:
		f.token("REPEAT")
		f.then()
		f.begin()
		f.expression(s.Count)
		f.block(s.Body, false)
		f.end()
	case *parser.For:
		f.each(s)
	case *parser.Invocation:
		f.expression(s)
	case *parser.Action:
		f.action(s)
	}
}

// choice stacks every branch of an IF that has an ELSE, so that they line up.
func (f *formatter) choice(choice *parser.If, stacked bool) {
	f.token("IF")
	f.then()
	f.begin()
	f.expression(choice.Test)
	f.block(choice.Then, stacked)
	f.end()
	if choice.Else == nil {
		return
	}
	f.comments()
	f.space(1)
	f.token("ELSE")
	switch other := choice.Else.(type) {
	case *parser.If:
		f.then()
		f.choice(other, stacked)
	case *parser.Block:
		f.begin()
		f.block(other, stacked)
		f.end()
	}
}

func (f *formatter) each(each *parser.For) {
	f.token("FOR")
	f.then()
	f.token()
	f.then()
	f.token("IN")
	f.then()
	f.token()
	f.begin()
	f.block(each.Body, false)
	f.end()
}
