package sema

import (
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/platformer/script"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// A property or a tuple may be given a constant expression in the place of a
// literal: "width: WIDE", "speed: (FAST / 2)" or "(ledge, GAP * 2, 50, 300)".

// asExpression returns a value as an expression to evaluate, or nil if it is a
// literal, or is more likely a wrong word than a misspelt constant.
func (c *checker) asExpression(node parser.Value) parser.Expression {
	switch node := node.(type) {
	case *parser.Name:
		if c.isScriptValue(node, c.scripts.owner) {
			return node
		}
	case *parser.Formula:
		first, _, _ := strings.Cut(node.Text, "-")
		isHyphenated := node.AsWord() != nil && lexer.IsName(strings.ReplaceAll(node.Text, "-", "_")) && first != ""
		if !isHyphenated || c.scripts.exist && c.compiler().IsMember(first, c.scripts.owner) || c.global(first) != nil {
			return node.Expression
		}
	case *parser.Tuple:
		if len(node.Items) == 1 && !node.Broken {
			if formula, isFormula := node.Items[0].(*parser.Formula); isFormula {
				return formula.Expression
			}
			e, _ := node.Items[0].(parser.Expression)
			return e
		}
	}
	return nil
}

// evaluate returns the value of an expression, which must have one of some types.
func (c *checker) evaluate(field schema.Field, e parser.Expression, types ...bytecode.Type) (script.Constant, bool) {
	value, ok := c.compiler().Evaluate(e, c.scripts.owner)
	if ok && !slices.Contains(types, value.Type) {
		c.report(diag.Diagnostic{
			Code: code.WrongType, Span: e.Span(),
			Message: plain.Quote(field.Name) + " takes " + field.Value.String() + ", but " + plain.Quote(c.text(e)) + " is " + script.InWords(value.Type),
			Label:   "a " + value.Type.String(),
		})
		return value, false
	}
	return value, ok
}

// calculated is number, for anything but a number that is written out.
func (c *checker) calculated(field schema.Field, node parser.Value) (int64, bool) {
	e := c.asExpression(node)
	if name, isName := node.(*parser.Name); isName && c.scripts.exist && !isNone(name.Text) {
		e = name // which may be a misspelt constant
	}
	if e == nil {
		text := c.unquoted(node)
		if meant := numberMeant(field, text); meant == "" && isCalculation(c.text(node)) {
			c.wrongValue(field, node, "("+text+")", "a calculation goes in round brackets")
		} else {
			c.wrongValue(field, node, meant)
		}
		return 0, false
	}
	types := []bytecode.Type{bytecode.Number}
	if field.Value.IsDecimal() {
		types = append(types, bytecode.Speed)
	}
	value, ok := c.evaluate(field, e, types...)
	if !ok {
		return 0, false
	}
	n := int64(value.Value)
	if field.Value.IsDecimal() && value.Type == bytecode.Number {
		n *= schema.Thousand
	}
	return c.inRange(field, node, n)
}

// isCalculation reports whether a word such as "GAP*2" would be an expression
// in brackets. A hyphen alone is no sign of that.
func isCalculation(word string) bool {
	var problems diag.List
	parser.Parse(&diag.Source{Text: "Const c = " + word}, &problems)
	return problems.Count(diag.Error) == 0 && (strings.ContainsAny(word, "*+/%") || strings.HasPrefix(word, "-") && lexer.IsName(word[1:]))
}
