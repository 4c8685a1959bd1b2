package sema

import (
	"fmt"
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// hasShape reports whether a tuple is near enough to its fields for each value
// to be judged alone. If not, it gives one message that shows the right shape.
func (c *checker) hasShape(tuple *parser.Tuple, fields []schema.Field, what string) bool {
	if !c.hasCount(tuple, fields, what) {
		return false
	}
	if c.misplaced(tuple.Items, fields) < 2 {
		return true
	}
	if !tuple.Broken {
		d := wrongTuple(tuple, fields)
		d.Message = "the values of " + what + " go in the order " + schema.Shape(fields)
		d.Label, d.Fix = "", c.reordered(tuple, fields)
		if d.Fix != nil {
			d.Help = "put them in that order"
		}
		c.report(d)
	}
	return false
}

// fieldsOf returns the fields that a tuple has values for. In one that had an
// error, a value too many is more likely a slip than an option.
func fieldsOf(tuple *parser.Tuple, required, optional []schema.Field) []schema.Field {
	extra := min(len(tuple.Items)-len(required), len(optional))
	if extra <= 0 || tuple.Broken {
		return required
	}
	return slices.Concat(required, optional[:extra])
}

func (c *checker) hasCount(tuple *parser.Tuple, fields []schema.Field, what string) bool {
	if len(tuple.Items) == len(fields) {
		return true
	}
	if tuple.Broken {
		return false
	}
	d := wrongTuple(tuple, fields)
	d.Message = fmt.Sprintf("%s takes %s, but this has %s", what, schema.Shape(fields), plain.Count(len(tuple.Items), "value"))
	if absent := absentFields(tuple.Items, fields); absent != nil {
		d.Label += "; there is no " + spelling.Alternatives(absent, "or")
	}
	c.report(d)
	return false
}

func wrongTuple(tuple *parser.Tuple, fields []schema.Field) diag.Diagnostic {
	return diag.Diagnostic{
		Code: code.WrongTuple, Span: tuple.Span(),
		Label: "expected " + plain.Count(len(fields), "value"),
		Help:  "write something like " + plain.Quote(schema.Example(fields)),
	}
}

func isNumber(node parser.Value) bool {
	literal, ok := node.(*parser.Literal)
	return ok && literal.Kind == lexer.Number
}

// isNumeric is isNumber for constants and formulas too.
func (c *checker) isNumeric(node parser.Value) bool {
	switch node := node.(type) {
	case *parser.Name:
		return c.isScriptValue(node, c.scripts.owner)
	case *parser.Formula, *parser.Tuple:
		return true
	}
	return isNumber(node)
}

// misplaced counts the names where numbers belong, and numbers where names do.
func (c *checker) misplaced(items []parser.Value, fields []schema.Field) int {
	count := 0
	for i, item := range items {
		_, isName := item.(*parser.Name)
		if fields[i].Value.IsNumber() && isName && !c.isNumeric(item) || !fields[i].Value.IsNumber() && isNumber(item) {
			count++
		}
	}
	return count
}

// absentFields names what a short tuple leaves out, where that is certain: all
// of its names, or all of its numbers.
func absentFields(items []parser.Value, fields []schema.Field) []string {
	numbers := 0
	for _, item := range items {
		if isNumber(item) {
			numbers++
		}
	}
	var absent []string
	for _, field := range fields {
		if field.Value.IsNumber() && numbers == 0 || !field.Value.IsNumber() && numbers == len(items) {
			absent = append(absent, field.Name)
		}
	}
	if len(items)+len(absent) != len(fields) {
		return nil
	}
	return absent
}

// reordered returns the fix for a tuple that has the right names and the right
// numbers, each in their order, but mixed with each other wrongly.
func (c *checker) reordered(tuple *parser.Tuple, fields []schema.Field) []diag.Edit {
	left := slices.Clone(tuple.Items)
	var fix []diag.Edit
	for i, field := range fields {
		next := slices.IndexFunc(left, func(v parser.Value) bool { return isNumber(v) == field.Value.IsNumber() })
		if next < 0 {
			return nil
		}
		fix = append(fix, replace(tuple.Items[i], c.text(left[next]))...)
		left = slices.Delete(left, next, next+1)
	}
	return fix
}
