package sema

import (
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// propertyValues are the checked properties of one declaration. There are few,
// so a list is quicker to make and to search than a map.
type propertyValues []propertyValue

type propertyValue struct {
	name  string // as in the schema
	value *constant
}

// The values of a property that is missing or "none", and of one that is wrong.
// Neither has a node.
var noValue, wrongValue = &constant{}, &constant{isWrong: true}

func (v propertyValues) has(name string) bool {
	return slices.ContainsFunc(v, func(p propertyValue) bool { return p.name == name })
}

func (v propertyValues) of(name string) *constant {
	for _, p := range v {
		if p.name == name {
			return p.value
		}
	}
	return noValue
}

// properties checks a declaration's properties against the schema.
func (c *checker) properties(d declaration) propertyValues {
	values := make(propertyValues, 0, min(len(d.node.Members), len(d.typ.Properties)))
	given := map[*schema.Property]*parser.Property{}
	var unknown []*parser.Property
	for _, member := range d.node.Members {
		node, ok := member.(*parser.Property)
		if !ok {
			continue
		}
		property := d.typ.Property(node.Name.Text)
		if first, isRepeat := given[property]; isRepeat {
			c.repeatedProperty(node, first)
		} else if property == nil {
			unknown = append(unknown, node)
		} else {
			given[property] = node
			values = append(values, c.property(property, node.Value))
		}
	}
	for _, node := range unknown {
		if meant := c.unknownProperty(d, node, given); meant != nil {
			given[meant] = node
			values = append(values, c.property(meant, node.Value))
		}
	}
	c.missingProperties(d, given)
	return values
}

func (c *checker) property(property *schema.Property, node parser.Value) propertyValue {
	if name, ok := node.(*parser.Name); ok && isNone(name.Text) && property.DefaultIn(c.def.Edition).Exists() {
		return propertyValue{property.Name, noValue} // which overrides what would be inherited
	}
	value, ok := c.value(property.Field, node)
	if !ok {
		return propertyValue{property.Name, wrongValue}
	}
	return propertyValue{property.Name, &value}
}

func (c *checker) repeatedProperty(node, first *parser.Property) {
	c.report(givenTwice(node.Name.Text, node.Name, first.Name))
}

func givenTwice(name string, second, first parser.Node) diag.Diagnostic {
	return diag.Diagnostic{
		Code: code.RepeatedProperty, Span: second.Span(),
		Message: plain.Quote(name) + " is given twice",
		Label:   "given again here",
		Related: []diag.Label{{Span: first.Span(), Text: "first given here"}},
		Help:    "remove one of them",
	}
}

// mostAdvised is how many errors may come before the checker stops looking for
// what a property was meant to be, which is slow.
const mostAdvised = 5000

// unknownProperty reports a property that the type does not have, and returns
// the one that it stands for, if that is clear.
func (c *checker) unknownProperty(d declaration, node *parser.Property, given map[*schema.Property]*parser.Property) *schema.Property {
	if c.problems.Count(diag.Error) > mostAdvised {
		c.report(diag.Diagnostic{Code: code.UnknownProperty, Span: node.Name.Span(), Message: "there is no such property here"})
		return nil
	}
	var names, free []string
	for i := range d.typ.Properties {
		property := &d.typ.Properties[i]
		names = append(names, property.Name)
		if given[property] == nil {
			free = append(free, property.Name, property.Alias)
		}
	}
	problem := diag.Diagnostic{
		Code: code.UnknownProperty, Span: node.Name.Span(),
		Message: d.typ.WithArticle() + " has no property " + plain.Quote(node.Name.Text),
		Notes:   []string{"its properties are " + spelling.Alternatives(names, "and")},
	}
	guess := spelling.Among(node.Name.Text, free...)
	meant := d.typ.Property(guess.Word)
	owners, synonym := typesWith(node.Name.Text), synonymAmong(node.Name.Text, free)
	recipe, isMadeUp := recipeFor(node.Name.Text)
	switch missing := c.missing(d, given); {
	case isMadeUp && owners == nil:
		meant, problem.Help = nil, recipe.adviseIn(d)
	case meant != nil && owners == nil && (synonym == "" || synonym == meant.Name): // "jumps" is no misspelt "jump"
		guess = spelling.Among(node.Name.Text, slices.DeleteFunc(free, func(name string) bool {
			return name != guess.Word && d.typ.Property(name) == meant // its other spelling is no rival
		})...)
		guess.Word = meant.Name
		problem.Help, problem.Fix = respell(node.Name, guess)
	case synonym != "" && !slices.Contains(missing, d.typ.Property(synonym)):
		meant, problem.Help = nil, "did you mean "+plain.Quote(synonym)+"?"
	case synonym != "":
		missing = []*schema.Property{d.typ.Property(synonym)}
		fallthrough
	case len(missing) == 1:
		meant = nil // its value may not suit, so it is not checked
		given[missing[0]] = node
		problem.Help = "did you mean " + plain.Quote(missing[0].Name) + ", which is missing?"
	case owners != nil:
		meant = nil
		problem.Help = "remove it: " + plain.Quote(node.Name.Text) + " belongs to " + spelling.Alternatives(owners, "or")
	default:
		problem.Help = "remove it"
	}
	if meant == nil && synonym != "" {
		c.suppress(synonym)
	}
	if value, ok := node.Value.(*parser.Literal); ok && meant == nil && value.Kind == lexer.String {
		c.lostCharacter = true // this may have been "symbol"
	}
	if value, ok := node.Value.(*parser.Name); ok && meant == nil {
		c.suppress(value.Text)
	}
	c.report(problem)
	return meant
}

// typesWith describes the types that have a property.
func typesWith(property string) []string {
	var owners []string
	for _, typ := range schema.Owners(property) {
		owners = append(owners, typ.WithArticle())
	}
	return owners
}

func (c *checker) missing(d declaration, given map[*schema.Property]*parser.Property) []*schema.Property {
	var missing []*schema.Property
	for i := range d.typ.Properties {
		property := &d.typ.Properties[i]
		if property.Required && given[property] == nil && c.isRequired(d, property, given) && !c.isSuppressed(property.Name) && !c.isSuppressed(property.Alias) {
			missing = append(missing, property)
		}
	}
	return missing
}

func (c *checker) isRequired(d declaration, property *schema.Property, given map[*schema.Property]*parser.Property) bool {
	switch {
	case !property.IsRequiredIn(c.def.Edition), isInKit(d.node):
		return false
	case property.OnMap:
		return !d.level.isDrawing
	case property.Value == schema.MapLegend:
		return !c.hasCharacters()
	case d.typ == schema.Sprite && property.Value == schema.Rows:
		frames := given[d.typ.Property("frames")]
		return frames == nil || c.isNumeric(frames.Value)
	}
	return !d.typ.IsKind() || given[d.typ.Property("like")] == nil
}

// missingProperties gives one message for all that a declaration lacks.
func (c *checker) missingProperties(d declaration, given map[*schema.Property]*parser.Property) {
	missing := c.missing(d, given)
	if missing == nil || d.node.Broken {
		return
	}
	var names, lines, defaults []string
	for _, property := range missing {
		names = append(names, plain.Quote(property.Name))
		if !property.Default.Exists() {
			lines = append(lines, property.Name+": "+property.Example)
		} else {
			lines = append(lines, property.Name+": none")
			defaults = append(defaults, property.Name+": "+property.Default.String())
		}
	}
	problem := diag.Diagnostic{
		Code: code.MissingProperty, Span: d.header(),
		Message: d.title() + " is missing " + spelling.Alternatives(names, "and"),
		Help:    "add `" + strings.Join(lines, "` and `") + "`",
	}
	if defaults != nil {
		problem.Notes = []string{"`none` picks the default (" + strings.Join(defaults, "; ") + ")"}
	}
	problem.Notes = append(problem.Notes, c.editionNotes()...)
	if len(defaults) == len(missing) {
		problem.Fix = c.addLines(d.node, lines)
	}
	c.report(problem)
}

// addLines returns the edit that adds properties to a declaration, laid out
// like those that it has.
func (c *checker) addLines(node *parser.Declaration, lines []string) []diag.Edit {
	source := c.source(node)
	if len(node.Members) == 0 {
		closer := diag.Span{Start: node.Span().End - 1, End: node.Span().End}
		if source.Slice(closer) != "}" {
			return nil
		}
		return []diag.Edit{{Span: closer.Before(), Text: " " + strings.Join(lines, "  ") + " "}}
	}
	first := node.Members[0].Span().Before()
	separator := source.NewLineLike(first.Start)
	if source.Line(first.Start) == source.Line(node.Span().Start) {
		separator = "  "
	}
	if afterFirst := source.Text[node.Members[0].Span().End-source.Base:]; strings.HasPrefix(afterFirst, ",") {
		separator = "," + strings.TrimPrefix(separator, " ")
	}
	return []diag.Edit{{Span: first, Text: strings.Join(slices.Concat(lines, []string{""}), separator)}}
}
