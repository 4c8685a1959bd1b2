package sema

import (
	"github.com/gregor-lang/gregor/internal/platformer/kit"
	"github.com/gregor-lang/gregor/internal/platformer/loader"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/parser"
)

// The names at the top of a game are in two nested scopes. The inner one is the
// author's, whichever file a name is in. The outer one is the kit's, so an
// author's name hides a part's.
//
// The kit is taken in on demand. A part gets a symbol when its name is first
// looked up, and is defined when a name or a map's character first resolves to
// it. So the definition holds only the parts that the game uses.

// A namespace is a set of types whose names may not clash. Sprites and tunes
// have their own, so that one may be named after what it is for.
type namespace uint8

const (
	general namespace = iota
	spriteNames
	tuneNames
	namespaces // how many there are
)

func namespaceOf(typ *schema.Type) namespace {
	switch typ {
	case schema.Sprite:
		return spriteNames
	case schema.Tune:
		return tuneNames
	}
	return general
}

// A scope holds the symbols of each namespace by name.
type scope [namespaces]map[string]*Symbol

func newScope() (s scope) {
	for i := range s {
		s[i] = map[string]*Symbol{}
	}
	return s
}

// global returns what a name means at the top of the author's files, or nil.
func (c *checker) global(name string) *Symbol { return c.inScope(general, name) }

// subtypeNamed is global for subtypes alone.
func (c *checker) subtypeNamed(name string) *Symbol {
	if symbol := c.global(name); symbol != nil && symbol.typ.IsKind() {
		return symbol
	}
	return nil
}

func (c *checker) inScope(space namespace, name string) *Symbol {
	if symbol := c.own[space][name]; symbol != nil {
		return symbol
	}
	return c.inKit(space, name)
}

// lookUp returns what a name means where it is written, or nil. Inside the kit
// it means the kit's own, or whatever the author has put in its place.
func (c *checker) lookUp(space namespace, name *parser.Name) *Symbol {
	if isInKit(name) {
		return c.replacement(c.inKit(space, name.Text))
	}
	return c.inScope(space, name.Text)
}

func isInKit(node parser.Node) bool { return node.Span().Start >= kit.Base }

// replacement returns the author's declaration that has a part's name and type,
// or else the part. So a lever swaps the author's redBlock, if there is one.
// A variable, constant or action of the kit is never replaced, since the
// author's may have the same name by chance.
func (c *checker) replacement(part *Symbol) *Symbol {
	if part == nil || part.typ.IsScript() {
		return part
	}
	if own := c.own[namespaceOf(part.typ)][part.Name]; own != nil && own.typ == part.typ {
		return own
	}
	return part
}

// inKit returns the kit's symbol of this name, or nil.
func (c *checker) inKit(space namespace, name string) *Symbol {
	if !c.program.UsesKit {
		return nil
	}
	if symbol := c.kit[space][name]; symbol != nil {
		return symbol
	}
	node := kitItem(space, name)
	if node == nil {
		return nil
	}
	c.kit[space][name] = c.newSymbol(node)
	return c.kit[space][name]
}

// kitItem returns the kit's declaration of a name, used or not, or nil.
func kitItem(space namespace, name string) parser.Node {
	for _, node := range loader.Kit().ByName[name] {
		if namespaceOf(loader.TypeOf(node)) == space {
			return node
		}
	}
	return nil
}

// require makes a symbol part of the game, as the author's own are from the start.
func (c *checker) require(symbol *Symbol) {
	if symbol.isInGame || symbol.Level != nil {
		return
	}
	c.list(symbol)
	c.addToGame(symbol)
	c.define(symbol)
}

// list puts a symbol in the table, once.
func (c *checker) list(symbol *Symbol) {
	if !symbol.isListed {
		symbol.isListed = true
		c.table = append(c.table, symbol)
		c.trace.declare(symbol)
	}
}

func (c *checker) addToGame(symbol *Symbol) {
	symbol.isInGame = true
	switch {
	case symbol.weapon != nil:
		c.def.Weapons = append(c.def.Weapons, symbol.weapon)
	case symbol.tune != nil:
		c.def.Tunes = append(c.def.Tunes, symbol.tune)
	case symbol.subtype != nil:
		c.def.Subtypes = append(c.def.Subtypes, symbol.subtype)
		c.subtypes = append(c.subtypes, symbol)
	}
}
