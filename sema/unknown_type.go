package sema

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/parser"
)

// unknownType reports the word that starts a declaration. It returns the type
// that was most likely meant, or nil.
func (c *checker) unknownType(node *parser.Declaration) *schema.Type {
	word := node.Type.Text
	d := diag.Diagnostic{
		Code: code.UnknownType, Span: node.Type.Span(),
		Message: "there is no type " + plain.Quote(word),
		Notes:   []string{"the types are " + spelling.Alternatives(schema.Names(schema.Types), "and")},
	}
	typ := typeMeant(node)
	if typ == nil && (declaration{node: node}).property("edition") != nil {
		typ = schema.Game
	}
	switch {
	case word == "":
		d.Span, d.Message = node.Name.Span(), plain.Quote(node.Name.Text)+" has no type before it"
		if typ != nil {
			d.Help, d.Fix = "write "+plain.Quote(typ.Name+" "+node.Name.Text), replace(node.Type, typ.Name+" ")
		}
	case typ != nil && spelling.Among(word, typ.Name).IsSure() && synonymAmong(word, schema.Names(schema.Types)) == "":
		d.Help, d.Fix = "write "+plain.Quote(typ.Name), replace(node.Type, typ.Name)
	case typ != nil: // which its properties suggest, but the word may stand for more
		d.Help = "did you mean " + plain.Quote(typ.Name) + "?"
		if advice := c.adviseMadeUp(word, cmp.Or(node.Name.Text, "it")); advice != "" {
			d.Help += " Or " + advice
		}
	case c.madeUp[strings.ToLower(word)]:
		return nil // one message for the word, however often it is used
	default:
		c.madeUp[strings.ToLower(word)] = true
		d.Help = c.adviseMadeUp(word, cmp.Or(node.Name.Text, "it"))
		if synonym := synonymAmong(word, schema.Names(schema.Types)); d.Help == "" && synonym != "" {
			d.Help = "did you mean " + plain.Quote(synonym) + "?"
		}
		d.Help = cmp.Or(d.Help, "choose the nearest type, or start from a part of the kit, which `gregor inspect kit` shows")
	}
	c.report(d)
	return typ
}

// typeMeant lets the body decide, since "Spike" is near to "Sprite", and "Lever"
// to "Level".
func typeMeant(node *parser.Declaration) *schema.Type {
	word := node.Type.Text
	if _, isMadeUp := recipeFor(word); isMadeUp {
		return typeWithProperties(node.Members) // the word is no slip
	}
	if typ := schema.TypeNamed(synonymAmong(word, schema.Names(schema.Types))); typ != nil && (len(node.Members) == 0 || fits(typ, node.Members)) {
		return typ
	}
	if typ := schema.NearestType(word, schema.Types); typ != nil && !isForeign(typ, node.Members) {
		return typ
	}
	return typeWithProperties(node.Members)
}

// isForeign reports whether there are members, and the type has none of them.
func isForeign(typ *schema.Type, members []parser.Member) bool {
	return len(members) > 0 && !slices.ContainsFunc(members, func(member parser.Member) bool {
		property, ok := member.(*parser.Property)
		return !ok || typ.Property(property.Name.Text) != nil
	})
}

// typeWithProperties returns the only type that these members would complete.
// One that requires little is too easily completed to be sure of.
func typeWithProperties(members []parser.Member) *schema.Type {
	var found *schema.Type
	for _, typ := range schema.Types {
		if fits(typ, members) && countRequired(typ) > 1 {
			if found != nil {
				return nil
			}
			found = typ
		}
	}
	return found
}

func countRequired(typ *schema.Type) (count int) {
	for _, property := range typ.Properties {
		if property.Required {
			count++
		}
	}
	return count
}

func fits(typ *schema.Type, members []parser.Member) bool {
	given := map[*schema.Property]bool{}
	for _, member := range members {
		if property, ok := member.(*parser.Property); ok {
			given[typ.Property(property.Name.Text)] = true
		}
	}
	for i := range typ.Properties {
		if property := &typ.Properties[i]; property.Required && !given[property] {
			return false
		}
	}
	return len(given) > 0 && !given[nil]
}
