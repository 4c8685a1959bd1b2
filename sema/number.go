package sema

import (
	"math"
	"strconv"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

const (
	// maxNumber keeps every sum in the rules far inside an int64.
	maxNumber     = 100_000_000
	maxNumberText = "100,000,000"

	speedDecimals = 3
)

// length checks a number of world units.
func (c *checker) length(field schema.Field, node parser.Value) (world.Length, bool) {
	units, ok := c.number(field, node)
	if field.Value.IsDecimal() {
		return world.Length(units) * world.Unit / schema.Thousand, ok
	}
	return world.Length(units) * world.Unit, ok
}

// number checks a number, and returns a speed in thousandths. It uses no
// floating point, in which 0.1 has no exact value.
func (c *checker) number(field schema.Field, node parser.Value) (int64, bool) {
	literal, ok := node.(*parser.Literal)
	if !ok || literal.Kind != lexer.Number {
		return c.calculated(field, node)
	}
	if n, err := strconv.Atoi(literal.Text); err == nil && !field.Value.IsDecimal() { // as most are
		return c.inRange(field, node, int64(n))
	}
	whole, decimals, hasPoint := strings.Cut(literal.Text, ".")
	if hasPoint && !c.checkDecimals(field, literal, whole, decimals) {
		return 0, false
	}
	n, err := strconv.ParseInt(whole, 10, 64)
	if field.Value.IsDecimal() {
		n, err = strconv.ParseInt(whole+(decimals + "000")[:speedDecimals], 10, 64)
	}
	if err != nil {
		n = math.MaxInt64
	}
	return c.inRange(field, node, n)
}

// inRange checks the size and sign of a number, in thousandths for a decimal.
func (c *checker) inRange(field schema.Field, node parser.Value, n int64) (int64, bool) {
	limit := int64(maxNumber)
	if field.Value.IsDecimal() {
		limit *= schema.Thousand
	}
	var rule string
	switch allowed, isLimited := field.Value.Limits(); {
	case isLimited && (n < allowed.Min || n > allowed.Max):
		rule = "must be " + field.Value.String()
	case n > limit || n < -limit:
		rule = "is past the limit of ±" + maxNumberText
	case field.Value == schema.Size && n <= 0:
		rule = "must be above 0"
	case (field.Value == schema.Speed || field.Value == schema.Amount) && n < 0:
		rule = "cannot be negative"
	default:
		return n, true
	}
	c.report(diag.Diagnostic{
		Code: code.OutOfRange, Span: node.Span(),
		Message: plain.Quote(field.Name) + " " + rule,
		Help:    "write something like " + plain.Quote(field.Example),
	})
	return 0, false
}

func (c *checker) checkDecimals(field schema.Field, literal *parser.Literal, whole, decimals string) bool {
	allowed, note := 0, "only speeds take decimals"
	if field.Value.IsDecimal() {
		allowed, note = speedDecimals, "a number has at most three decimals"
	}
	if len(decimals) <= allowed {
		return true
	}
	shorter := strings.TrimSuffix(whole+"."+decimals[:allowed], ".")
	d := diag.Diagnostic{
		Code: code.WrongValue, Span: literal.Span(),
		Message: plain.Quote(field.Name) + " cannot be " + plain.Quote(literal.Text) + ": " + note,
		Help:    "write " + plain.Quote(shorter),
	}
	if field.Value == schema.Size && strings.Trim(whole, "0") == "" {
		d.Help = "write something like " + plain.Quote(field.Example)
	}
	// "1.000" may be a thousand, as much of Europe writes it.
	if strings.Trim(decimals[allowed:], "0") == "" && len(decimals) != len("000") {
		d.Fix = replace(literal, shorter)
	}
	c.report(d)
	return false
}

// numberMeant mends a number written in another style, or returns "".
func numberMeant(field schema.Field, text string) string {
	text = strings.TrimSpace(strings.TrimSuffix(strings.TrimPrefix(text, "+"), "px"))
	if field.Value.IsDecimal() {
		text = strings.Replace(text, ",", ".", 1)
		if strings.HasPrefix(text, ".") {
			text = "0" + text
		}
	} else if groups := strings.FieldsFunc(text, isDigitSeparator); areThousands(groups) {
		text = strings.Join(groups, "")
	}
	if _, err := strconv.ParseFloat(text, 64); err != nil || strings.Trim(text, "-.0123456789") != "" {
		return ""
	}
	return text
}

func isDigitSeparator(r rune) bool { return r == ',' || r == '_' || r == ' ' || r == '\'' }

// areThousands reports whether groups of digits are like "3", "000".
func areThousands(groups []string) bool {
	for i, group := range groups {
		if len(group) > len("000") || i > 0 && len(group) < len("000") {
			return false
		}
	}
	return true
}
