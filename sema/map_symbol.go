package sema

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/loader"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// A subtype's "symbol" is its character in every map. Here it is called a
// character, since a Symbol is a declared name.

// character checks the value of "symbol".
func (c *checker) character(field schema.Field, node parser.Value) (string, bool) {
	literal := c.quoted(node, "a symbol", field.Example)
	if literal == nil || literal.Faulty {
		c.lostCharacter = true
		return "", false
	}
	character := lexer.Unquote(literal.Text)
	d := diag.Diagnostic{Code: code.BadSymbol, Span: node.Span(), Help: "choose another character"}
	switch _, invisible := plain.FirstInvisible(character); {
	case isBlank(character):
		d.Message = "`.` and space are always empty"
	case character == mapDrawing.reserved:
		d.Message = plain.Quote(character) + " is always the player"
	case invisible >= 0 || character == "\t":
		d.Message = "a symbol must be visible, and " + plain.Quote(literal.Text) + " is not"
	case !isOneCharacter(character):
		d.Message, d.Help = "a symbol is one character, not "+plain.Quote(literal.Text), "write something like "+plain.Quote(field.Example)
	default:
		return character, true
	}
	c.lostCharacter = true
	c.report(d)
	return "", false
}

// declareCharacters gives each of the author's subtypes its character.
func (c *checker) declareCharacters(declared []declaration) {
	for _, d := range declared {
		value := d.values.of("symbol")
		if value.node == nil {
			continue
		}
		character := plain.Canonical(value.Text)
		first := c.characters[character]
		if first == nil {
			c.characters[character] = d.Symbol
			continue
		}
		c.lostCharacter = true // a map may have the one that was meant
		c.report(diag.Diagnostic{
			Code: code.BadSymbol, Span: value.node.Span(),
			Message: plain.Quote(value.Text) + " is already the symbol of " + plain.Quote(first.Name),
			Related: []diag.Label{{Span: first.values.of("symbol").node.Span(), Text: "first given here"}},
			Help:    "choose another character for one of them",
		})
	}
}

// subtypeDrawnAs returns the subtype that has a character, or nil.
func (c *checker) subtypeDrawnAs(character string) *Symbol {
	character = plain.Canonical(character)
	if own := c.characters[character]; own != nil || !c.program.UsesKit {
		return own
	}
	if part := loader.Kit().BySymbol[character]; part != nil {
		return c.replacement(c.inKit(general, part.Name.Text))
	}
	return nil
}

// hasCharacters reports whether a map could do without a legend.
func (c *checker) hasCharacters() bool {
	return len(c.characters) > 0 || c.program.UsesKit || c.program.Incomplete || c.lostCharacter
}

// adviseSymbol rewords the message about a character that a map does not know,
// where a symbol would be the usual way to give it a meaning.
func (c *checker) adviseSymbol(dr *drawing, character string, d *diag.Diagnostic) {
	if dr.isGiven {
		return
	}
	d.Message = "no subtype has the symbol " + plain.Quote(character)
	d.Help = "give one " + plain.Quote(`symbol: "`+character+`"`) + ", or write `.` where the map is empty"
	if part := loader.Kit().BySymbol[character]; part != nil {
		d.Help = "add `Use kit` at the top, where it is " + plain.Quote(part.Name.Text) + "; or " + d.Help
		c.lacksKit = true
	}
}

// isExplained reports whether an earlier error may be why a character means
// nothing. Forgetting the kit is one mistake, however many parts are drawn.
func (c *checker) isExplained(character string) bool {
	return c.lostCharacter || c.program.Incomplete || c.isSuppressed("symbol") ||
		c.lacksKit && loader.Kit().BySymbol[character] != nil
}
