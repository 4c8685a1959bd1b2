package sema

import (
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// wanted says what a name must refer to.
type wanted struct {
	typ       *schema.Type // nil for a subtype of any kind
	in        *level       // for an instance of that level; nil for a declaration
	orSubtype bool         // a subtype will do as well as an instance
	orScenery bool         // built-in scenery will do as well as a sprite
}

func (w wanted) accepts(symbol *Symbol) bool {
	switch {
	case w.typ == nil:
		return symbol.Level == nil && symbol.typ.IsKind()
	case w.typ == schema.Level:
		return symbol.typ.IsRoom()
	case symbol.typ != w.typ:
		return false
	case symbol.Level == nil:
		return w.in == nil || w.orSubtype
	}
	return w.in != nil && symbol.Level == w.in.symbol
}

// noun is what to call the thing that is wanted.
func (w wanted) noun() string {
	switch {
	case w.typ == nil:
		return "subtype"
	case w.in != nil:
		return w.typ.Name
	case w.typ.IsKind():
		return w.typ.Name + " subtype"
	}
	return strings.ToLower(w.typ.Name)
}

func (w wanted) describe() string {
	article := "a "
	if w.typ == schema.Enemy {
		article = "an "
	}
	return article + w.noun() + w.place()
}

func (w wanted) place() string {
	if w.in == nil || w.orSubtype {
		return ""
	}
	return " in level " + plain.Quote(w.in.Name)
}

// resolve returns the symbol that a name refers to. If there is none, it
// returns nil, and the name will be reported.
func (c *checker) resolve(name *parser.Name, w wanted) *Symbol {
	var symbol *Symbol
	if w.in != nil {
		symbol = w.in.names[w.typ][name.Text]
	} else {
		symbol = c.lookUp(namespaceOf(w.typ), name)
	}
	if !c.accept(name, w, symbol) {
		return nil
	}
	c.require(symbol)
	return symbol
}

// accept records a use of what a name was found to mean, if that is what is
// wanted. If not, the name will be reported.
func (c *checker) accept(name *parser.Name, w wanted, found *Symbol) bool {
	c.trace.lookUp(name, w, found)
	if found == nil || !w.accepts(found) {
		c.noteUnknown(name, w)
		return false
	}
	found.use(name.Span())
	return true
}

// isWord reports whether a value is something that an author may have meant as
// a name, legal or not.
func isWord(node parser.Value) bool {
	literal, isLiteral := asWord(node).(*parser.Literal)
	_, isName := node.(*parser.Name)
	return isName || isLiteral && literal.Kind != lexer.Colour
}

// asWord returns "my-ledge" as one word, though in a tuple it was parsed as a
// subtraction. Any other value is returned as it is.
func asWord(node parser.Value) parser.Value {
	if formula, ok := node.(*parser.Formula); ok && formula.AsWord() != nil {
		return formula.AsWord()
	}
	return node
}

// reference returns the name in a value that should be one. An illegal name
// passes, because its declaration is the place to say so.
func (c *checker) reference(field schema.Field, node parser.Value) (*parser.Name, bool) {
	if name, ok := node.(*parser.Name); ok {
		return name, true
	}
	node = asWord(node)
	text := c.unquoted(node)
	literal, _ := node.(*parser.Literal)
	switch {
	case literal != nil && !literal.Faulty && (literal.Kind == lexer.Bare || c.global(literal.Text) != nil):
		return literal.AsName(), true
	case lexer.IsName(text):
		c.wrongValue(field, node, text, "a name has no quotes")
	default:
		c.wrongValue(field, node, "")
	}
	c.suppress(text)
	return nil, false
}

// suppress keeps a name from being reported as unknown, missing or unused,
// because an error that has been reported may be the cause.
func (c *checker) suppress(name string) { c.suppressed[strings.ToLower(name)] = true }

func (c *checker) isSuppressed(name string) bool {
	return len(c.suppressed) > 0 && name != "" && c.suppressed[strings.ToLower(name)]
}

func (c *checker) suppressNames(tuple *parser.Tuple) {
	if tuple != nil && len(tuple.Items) > 0 {
		c.suppress(c.unquoted(tuple.Items[0]))
	}
}

func (c *checker) suppressInstances(group *parser.Group) {
	for _, tuple := range group.Instances {
		c.suppressNames(tuple)
	}
}

// suppressSkipped suppresses every name in the text that the parser passed over.
func (c *checker) suppressSkipped() {
	for _, file := range c.program.Files {
		for _, span := range file.Skipped {
			c.suppressAllIn(file.Source.Slice(span))
		}
	}
}

func (c *checker) suppressAllIn(text string) {
	source := &diag.Source{Text: text}
	for _, token := range lexer.Scan(source, func(diag.Diagnostic) {}) {
		if token.Kind == lexer.Name {
			c.suppress(source.Slice(token.Span))
		}
	}
}
