package sema

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/parser"
)

// "like" is inheritance. A subtype's base is defined first, so defining is a
// depth-first search, and a base that is still on its stack closes a cycle.

// maxLikes bounds a chain of bases, each of which adds to those after it.
const maxLikes = 100

// base checks the value of "like" in the subtype that is being defined, and
// defines what it names. It returns nil if that is wrong.
func (c *checker) base(field schema.Field, node parser.Value) *Symbol {
	child := c.defining[len(c.defining)-1]
	name, ok := c.reference(field, node)
	if !ok {
		return nil
	}
	// A part's base is always the kit's own. And an author's "ground" may start
	// from the ground that it hides.
	base := c.inKit(general, name.Text)
	if base == nil || !isInKit(name) && name.Text != child.Name {
		base = c.global(name.Text)
	}
	if !c.accept(name, wanted{typ: child.typ}, base) {
		return nil
	}
	if first := slices.Index(c.defining, base); first >= 0 {
		c.likeCycle(name, c.defining[first:])
		return nil
	}
	if len(c.defining) <= maxLikes {
		c.list(base)
		c.define(base)
	}
	if len(c.defining) > maxLikes || len(base.lineage()) > maxLikes {
		c.report(diag.Diagnostic{
			Code: code.LikeCycle, Span: name.Span(),
			Message: fmt.Sprintf("this chain of `like` is past the limit of %d subtypes", maxLikes),
		})
		return nil
	}
	child.base = base // now, so that the properties after this one can use its constants
	return base
}

func (c *checker) likeCycle(name *parser.Name, cycle []*Symbol) {
	d := diag.Diagnostic{
		Code: code.LikeCycle, Span: name.Span(),
		Message: plain.Quote(name.Text) + " cannot be like itself",
		Help:    "name another subtype, or remove `like`",
	}
	if len(cycle) > 1 {
		var chain []string
		for _, symbol := range slices.Concat(cycle[1:], cycle[:1]) {
			chain = append(chain, plain.Quote(symbol.Name))
		}
		if len(chain) > maxListed {
			chain = slices.Replace(chain, maxListed-1, len(chain)-1, "others")
		}
		d.Message = "`like` goes in a circle: " + plain.Quote(name.Text) + " is like " + strings.Join(chain, ", which is like ")
		d.Help = "remove `like` from one of them"
	}
	c.report(d)
}

// inherit adds to a subtype's own values those of its base that it does not give.
func inherit(values, base propertyValues) propertyValues {
	hasImage := values.has("image")
	for _, p := range base {
		// Poses belong with the image that they were drawn for.
		if !values.has(p.name) && p.name != "symbol" && (p.name != "poses" || !hasImage) {
			values = append(values, p)
		}
	}
	return values
}

// lineage returns a subtype's bases, the furthest first, and last itself.
func (s *Symbol) lineage() []*Symbol {
	var lineage []*Symbol
	for ; s != nil; s = s.base {
		lineage = append(lineage, s)
	}
	slices.Reverse(lineage)
	return lineage
}

// hasHandlers reports whether a subtype has a handler, its own or inherited.
func (s *Symbol) hasHandlers() bool {
	return s != nil && (s.base.hasHandlers() || slices.ContainsFunc(s.declaration().node.Members, func(member parser.Member) bool {
		_, isHandler := member.(*parser.Handler)
		return isHandler
	}))
}
