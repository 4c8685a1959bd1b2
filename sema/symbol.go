package sema

import (
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/world"
)

// A Symbol is a name that the author declared.
type Symbol struct {
	Name     string
	Declared diag.Span
	Uses     []diag.Span
	Level    *Symbol // the level that an instance is in; nil for all else

	typ     *schema.Type // nil if the declaration's type is unknown
	subtype *world.Subtype
	sprite  *world.Sprite
	weapon  *world.Weapon
	level   *level
	isDrawn bool // a map named it
}

// Type returns the language's word for what the symbol is, such as "Level" or
// "Coin". An instance has the type of its subtype. It is empty if not known.
func (s *Symbol) Type() string {
	if s.typ == nil {
		return ""
	}
	return s.typ.Name
}

// describe says what the symbol is, for a sentence.
func (s *Symbol) describe() string {
	switch {
	case s.Level != nil:
		return s.typ.WithArticle() + " in level `" + s.Level.Name + "`"
	case s.typ == schema.Terrain:
		return "a Terrain subtype"
	case s.typ.IsKind():
		return s.typ.WithArticle() + " subtype"
	}
	return s.typ.WithArticle()
}

func (s *Symbol) use(span diag.Span) { s.Uses = append(s.Uses, span) }

// A Table lists a file's symbols: the declarations in order, and then each
// level's instances.
type Table []*Symbol

// At returns the symbol that is declared or used at a byte offset, or nil.
func (t Table) At(offset int32) *Symbol {
	holds := func(span diag.Span) bool { return span.Start <= offset && offset < span.End }
	for _, symbol := range t {
		if holds(symbol.Declared) || slices.ContainsFunc(symbol.Uses, holds) {
			return symbol
		}
	}
	return nil
}
