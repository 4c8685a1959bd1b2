package assist

import (
	"slices"

	"golang.org/x/image/colornames"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/sema"
)

// A Completion is a word that may be typed next.
type Completion struct {
	Word   string
	Suffix string // that always follows it
	Class  Class
	Detail string
	Help   string // in Markdown
}

// Complete returns what may stand at an offset, most likely first, and the
// start of a word that it would replace. The editor does the filtering.
func (f *File) Complete(offset int32) (completions []Completion, replaced diag.Span) {
	replaced = diag.Span{Start: offset, End: offset}
	count, _ := slices.BinarySearchFunc(f.tokens, offset, func(t lexer.Token, offset int32) int { return int(t.Span.Start - offset) })
	typing := -1
	if count > 0 && touches(f.tokens[count-1].Span, offset) {
		switch token := f.tokens[count-1]; token.Kind {
		case lexer.Name:
			count--
			typing, replaced.Start = count, token.Span.Start
		case lexer.Comment, lexer.String, lexer.Number, lexer.Colour, lexer.Bare:
			return nil, replaced
		default:
		}
	}
	completions = f.contextAfter(count).completions(typing)
	if typing >= 0 && typing+1 < len(f.tokens) && f.tokens[typing+1].Kind == lexer.Colon {
		for i := range completions {
			completions[i].Suffix = "" // it is there already
		}
	}
	return completions, replaced
}

func (c *context) completions(typing int) []Completion {
	switch top := c.top(); top.inside {
	case inFile:
		if last := c.back(1).Kind; last == lexer.EOF || last == lexer.RightBrace {
			return types(schema.Types, " ")
		}
	case inBody:
		return c.inBody(typing)
	case inTuple:
		if field, previous := c.field(); field != nil && (len(top.seen) == 0 || c.back(1).Kind == lexer.Comma) {
			return c.values(field.Value, top.kind, previous)
		}
	case inChecks:
		return words(Keyword, ": ", "IF")
	case inCondition:
		return c.inCondition()
	case inActions:
		return c.inActions()
	case inList:
	}
	return nil
}

func (c *context) inBody(typing int) []Completion {
	body := c.top()
	if body.typ == nil {
		return nil
	}
	if property := body.typ.Property(c.key()); property != nil {
		values := c.values(property.Value, nil, "")
		if property.Default.Exists() {
			values = append(values, Completion{Word: "none", Class: Constant, Detail: property.Default.String()})
		}
		return values
	}
	var all []Completion
	if body.kind != nil && (c.key() == "" || schema.KindNamed(c.key()) != nil) {
		all = c.declared(": ", body.kind)
	}
	if c.key() != "" {
		return all
	}
	given := c.givenProperties(typing)
	for i := range body.typ.Properties {
		if p := &body.typ.Properties[i]; !slices.Contains(given, p) {
			all = append(all, Completion{p.Name, ": ", Property, p.Value.String(), aboutProperty(p)})
		}
	}
	if body.typ == schema.Level {
		all = slices.Concat(all, types(schema.Kinds, ":"), words(Keyword, ": ", schema.Map.Name, "Checks"))
	}
	return all
}

func (c *context) inCondition() []Completion {
	last := c.back(1)
	switch {
	case last.Kind == lexer.Operator:
		return nil
	case last.Kind != lexer.EOF && !schema.SameWord(c.text(last), "AND") && !schema.SameWord(c.text(last), "OR"):
		return words(Keyword, " ", "AND", "OR")
	}
	return slices.Concat(c.objects(c.level, schema.Button), c.declared("", schema.Button), words(Constant, " ", schema.Counters...))
}

func (c *context) inActions() []Completion {
	switch {
	case c.key() == "":
		return append(types(schema.Kinds, ": "), words(Keyword, ": ", "Game")...)
	case schema.SameWord(c.key(), "Game"):
		return words(Keyword, "", "Win", "Lose", "Goto")
	}
	return words(Keyword, " ", "Add", "Remove")
}

// values takes the kind of object that is meant, if any, and the value before.
func (c *context) values(value schema.Value, kind *schema.Type, previous string) []Completion {
	switch value {
	case schema.Colour:
		return words(Colour, "", colornames.Names...)
	case schema.Image:
		return c.declared("", schema.Sprite)
	case schema.Background:
		return append(c.declared("", schema.Sprite), words(Colour, "", colornames.Names...)...)
	case schema.Key:
		return c.declared("", schema.Button)
	case schema.Armament:
		return c.declared("", schema.Weapon)
	case schema.Subtype:
		if kind == nil { // in a map's legend
			return c.declared("", schema.Kinds...)
		}
		return c.declared("", kind)
	case schema.OldName:
		return c.objects(c.level, kind)
	case schema.Next:
		return append(c.declared("", schema.Maze), words(Constant, "", "win")...)
	case schema.ExitLevel:
		return append(c.declared("", schema.Level, schema.Maze), words(Constant, "", "win")...)
	case schema.ExitDoor:
		if schema.SameWord(previous, "win") {
			return words(Constant, "", "win")
		}
		return append(c.objects(previous, schema.Door), words(Constant, "", "none")...)
	default:
		return words(Constant, "", value.Words()...)
	}
}

func (c *context) declared(suffix string, among ...*schema.Type) []Completion {
	return c.names(suffix, func(s *sema.Symbol) bool {
		return s.Level == nil && slices.Contains(among, schema.TypeNamed(s.Type()))
	})
}

func (c *context) objects(level string, kind *schema.Type) []Completion {
	return c.names("", func(s *sema.Symbol) bool {
		return s.Level != nil && s.Level.Name == level && schema.TypeNamed(s.Type()) == kind
	})
}

func (c *context) names(suffix string, suits func(*sema.Symbol) bool) []Completion {
	var all []Completion
	for _, symbol := range c.symbols {
		if symbol.Name != "" && suits(symbol) {
			all = append(all, Completion{Word: symbol.Name, Suffix: suffix, Class: classOf(symbol), Detail: kindOf(symbol)})
		}
	}
	return all
}

func types(among []*schema.Type, suffix string) []Completion {
	var all []Completion
	for _, typ := range among {
		all = append(all, Completion{Word: typ.Name, Suffix: suffix, Class: Keyword, Help: aboutType(typ)})
	}
	return all
}

func words(class Class, suffix string, texts ...string) []Completion {
	var all []Completion
	for _, text := range texts {
		all = append(all, Completion{Word: text, Suffix: suffix, Class: class})
	}
	return all
}
