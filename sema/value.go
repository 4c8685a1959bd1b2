package sema

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// maxText is the most characters in a sign or a title.
const maxText = 10_000

// A constant is a checked value, and where it was written.
type constant struct {
	schema.Constant
	node    parser.Value
	base    *Symbol // of "like"
	isWrong bool
}

// value checks a value against what its field takes.
func (c *checker) value(field schema.Field, node parser.Value) (value constant, ok bool) {
	value.node = node
	switch {
	case field.Value.IsNumber():
		value.Number, ok = c.number(field, node)
	case field.Value.Words() != nil:
		value.Number, ok = c.choice(field, node)
	case field.Value == schema.Base:
		value.base, ok = c.base(field, node), true
	default:
		value.Constant, ok = c.compound(field, node)
	}
	return value, ok
}

// compound is value for all but numbers and words.
func (c *checker) compound(field schema.Field, node parser.Value) (value schema.Constant, ok bool) {
	switch field.Value {
	case schema.Point:
		value.Point, ok = c.pair(field, node, schema.PointTuple, "a place")
	case schema.Extent:
		value.Point, ok = c.pair(field, node, schema.ExtentTuple, "a size")
	case schema.Push:
		value.Point, ok = c.pair(field, node, schema.PushTuple, "a push")
	case schema.Path:
		value.Path, ok = c.path(field, node)
	case schema.Text:
		value.Text, ok = c.prose(field, node)
	case schema.Character:
		value.Text, ok = c.character(field, node)
	case schema.Colour:
		value.Look.Colour, ok = c.colour(field, node)
	case schema.Image, schema.Background:
		value.Look, ok = c.image(field, node)
	case schema.Poses:
		value.Look.Poses, ok = c.poses(field, node)
	case schema.Backdrop:
		value.Layers, ok = c.backdrop(field, node)
	case schema.Key:
		value.Subtype, ok = c.named(field, node, schema.Button).subtype, true
	case schema.Armament:
		value.Weapon, ok = c.named(field, node, schema.Weapon).weapon, true
	case schema.Music:
		value.Tune, ok = c.named(field, node, schema.Tune).tune, true
	case schema.Cell, schema.WayOut, schema.Next:
		ok = true // they depend on the rest of the maze, which checks them
	default: // a list, whose items are checked by the declaration that it is in
		_, ok = node.(*parser.List)
		if field.Value == schema.Frames && !ok {
			value.Number, ok = c.number(schema.Field{Name: field.Name, Value: schema.Size, Example: "4"}, node)
		} else if !ok {
			c.wrongValue(field, node, "")
		}
	}
	return value, ok
}

// prose checks text that the player will read.
func (c *checker) prose(field schema.Field, node parser.Value) (string, bool) {
	if e := c.asExpression(node); e != nil {
		value, ok := c.evaluate(field, e, bytecode.Text)
		return value.Text, ok
	}
	literal, ok := node.(*parser.Literal)
	if !ok || literal.Kind != lexer.String {
		if name, isName := node.(*parser.Name); isName && c.scripts.exist && (scriptGame{c}).IsExcused(name.Text) {
			return "", false // it may be a constant whose declaration is broken
		}
		quoted := ""
		if text := c.text(node); isWord(node) && !strings.Contains(text, `"`) {
			quoted = `"` + text + `"`
		}
		c.wrongValue(field, node, quoted)
		return "", false
	}
	text := lexer.Unquote(literal.Text)
	if utf8.RuneCountInString(text) > maxText {
		c.report(diag.Diagnostic{
			Code: code.OutOfRange, Span: node.Span(),
			Message: plain.Quote(field.Name) + " is past the limit of 10,000 characters",
		})
	}
	return text, true
}

// wrongValue reports a value that does not suit its field. The replacement is
// empty unless it is sure to be what was meant.
func (c *checker) wrongValue(field schema.Field, node parser.Value, replacement string, notes ...string) {
	if isReported(node) {
		return
	}
	d := diag.Diagnostic{
		Code: code.WrongValue, Span: node.Span(),
		Message: plain.Quote(field.Name) + " takes " + field.Value.String() + ", not " + plain.Quote(c.text(node)),
		Notes:   notes,
		Help:    "write something like " + plain.Quote(field.Example),
	}
	if replacement != "" {
		d.Help, d.Fix = "write "+plain.Quote(replacement), replace(node, replacement)
	}
	c.report(d)
}

// isReported says whether an earlier stage has complained of a value.
func isReported(node parser.Value) bool {
	switch node := node.(type) {
	case *parser.Literal:
		return node.Faulty
	case *parser.Tuple:
		return node.Broken
	case *parser.List:
		return node.Broken
	case *parser.Bad:
		return true
	}
	return false
}

// unquoted returns the text of a value, without any quotes put round it.
func (c *checker) unquoted(node parser.Value) string {
	switch node := node.(type) {
	case *parser.Name:
		return node.Text
	case *parser.Literal:
		return lexer.Unquote(node.Text)
	}
	return c.text(node)
}

// noneIfMeant returns "none" for the ways in which other languages say it.
func noneIfMeant(text string) string {
	if slices.Contains([]string{"", "none", "null", "nil", "no", "false"}, strings.ToLower(text)) {
		return "none"
	}
	if spelling.Among(text, "none").Slip {
		return "none"
	}
	return ""
}

// choice checks one of a few words, and returns its place among them.
func (c *checker) choice(field schema.Field, node parser.Value) (int64, bool) {
	text, words := c.unquoted(node), field.Value.Words()
	_, isName := node.(*parser.Name)
	if at := slices.IndexFunc(words, func(word string) bool { return schema.SameWord(text, word) }); isName && at >= 0 && !c.scripts.exist {
		return int64(at), true // with scripts, a constant might hide the word
	}
	if e := c.asExpression(node); e != nil && slices.Contains(words, "yes") {
		value, ok := c.evaluate(field, e, bytecode.Truth)
		return int64(slices.Index(words, value.String())), ok
	}
	guess := spelling.Among(text, words...).Word
	if !isName || !strings.EqualFold(text, guess) {
		var notes []string
		if r, isMadeUp := recipeFor(text); isMadeUp && field.Value == schema.Behaviour && r.kind == schema.Enemy.Name {
			notes = append(notes, "for that, give it `"+r.property+"`")
		}
		meant := cmp.Or(synonymAmong(text, words), guess)
		if meant != "" && !slices.Contains(words, "yes") && !spelling.Among(text, words...).IsSure() {
			field.Example, meant, notes = meant, "", append(notes, "did you mean "+plain.Quote(meant)+"?")
		}
		c.wrongValue(field, node, meant, notes...)
		return 0, false
	}
	return int64(slices.Index(words, guess)), true
}

// named checks the name of a declaration. If it is wrong, the symbol is empty.
func (c *checker) named(field schema.Field, node parser.Value, typ *schema.Type) *Symbol {
	if text := c.unquoted(node); c.inScope(namespaceOf(typ), text) == nil && noneIfMeant(text) != "" {
		c.wrongValue(field, node, "none")
	} else if name, ok := c.reference(field, node); ok {
		return cmp.Or(c.resolve(name, wanted{typ: typ}), &Symbol{details: noDetails})
	}
	return &Symbol{details: noDetails}
}
