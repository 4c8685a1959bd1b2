package sema

import (
	"math"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// condition translates a condition. Any part of it that is wrong becomes nil.
func (c *checker) condition(l *level, node parser.Condition) world.Condition {
	switch node := node.(type) {
	case *parser.Parenthesised:
		return c.condition(l, node.Inner)
	case *parser.Junction:
		operands := make([]world.Condition, len(node.Operands))
		for i, operand := range node.Operands {
			operands[i] = c.condition(l, operand)
		}
		if node.IsAnd {
			return world.All(operands)
		}
		return world.Any(operands)
	case *parser.Comparison:
		return c.comparison(node)
	case *parser.Name:
		return c.buttonTest(l, node)
	}
	return nil
}

func counterNamed(text string) (counter world.Counter, ok bool) {
	at := slices.IndexFunc(schema.Counters, func(name string) bool { return strings.EqualFold(name, text) })
	return world.Counter(at), at >= 0
}

func (c *checker) comparison(node *parser.Comparison) world.Condition {
	counter, ok := counterNamed(node.Counter.Text)
	if !ok {
		c.unknownCounter(node)
		return nil
	}
	n, ok := c.number(schema.Field{Name: node.Counter.Text, Value: schema.Coordinate, Example: "3"}, node.Value)
	if !ok {
		return nil
	}
	compare := world.Compare{Counter: counter, Min: math.MinInt64, Max: math.MaxInt64}
	switch node.Operator {
	case parser.Less:
		compare.Max = n - 1
	case parser.LessOrEqual:
		compare.Max = n
	case parser.Greater:
		compare.Min = n + 1
	case parser.GreaterOrEqual:
		compare.Min = n
	default: // equal, as a classic check has no other operator
		compare.Min, compare.Max = n, n
	}
	return compare
}

func (c *checker) unknownCounter(node *parser.Comparison) {
	name := node.Counter
	d := diag.Diagnostic{
		Code: code.UnknownCounter, Span: name.Span(),
		Message: "there is no counter " + plain.Quote(name.Text),
		Help:    "compare " + spelling.Alternatives(schema.Counters, "or"),
	}
	if symbol := c.global(name.Text); symbol != nil && symbol.typ == schema.Button {
		d.Help = "a button is tested by its name alone: " + plain.Quote("IF: ("+name.Text+")")
	} else if symbol != nil && symbol.typ == schema.Coin {
		d.Help = "coins add their value to MONEY, so compare that"
	} else if guess := spelling.Among(name.Text, schema.Counters...); guess.Word != "" {
		d.Help, d.Fix = respell(name, guess)
	}
	c.report(d)
}

// buttonTest resolves a name that stands alone: a Button subtype, or else a
// button of this level.
func (c *checker) buttonTest(l *level, name *parser.Name) world.Condition {
	if symbol := c.global(name.Text); symbol != nil && symbol.typ == schema.Button {
		return world.Collected{Button: c.resolve(name, wanted{typ: schema.Button}).subtype}
	}
	if _, isCounter := counterNamed(name.Text); isCounter && l.names[schema.Button][name.Text] == nil {
		c.report(diag.Diagnostic{
			Code: code.BadCondition, Span: name.Span(),
			Message: plain.Quote(name.Text) + " is a counter, and must be compared with a number",
			Help:    "write something like " + plain.Quote(name.Text+" > 0"),
		})
		return nil
	}
	if c.resolve(name, wanted{typ: schema.Button, in: l, orSubtype: true}) == nil {
		return nil
	}
	return world.PickedUp{Name: name.Text}
}
