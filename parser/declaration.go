package parser

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
)

// file = { declaration } .
func (p *parser) file() {
	for !p.at(lexer.EOF) {
		if p.startsHeader(0) {
			p.tree.Declarations = append(p.tree.Declarations, p.declaration())
		} else {
			p.skipToDeclaration()
		}
	}
}

// declaration = name name [ ":" ] body .
func (p *parser) declaration() *Declaration {
	p.balance, p.abandoned = balance{from: p.next}, false
	start := p.token.Span
	d := new(Declaration)
	d.Type, d.Name = p.header()
	p.declaring = d.Name
	p.optionalColon()
	d.Members, d.Broken = p.body(p.likelyType(d.Type))
	d.extent = p.since(start)
	return d
}

// likelyType returns the type to parse a body as, even if its word is wrong.
func (p *parser) likelyType(word Name) *schema.Type {
	if typ := schema.TypeNamed(word.Text); typ != nil {
		return typ
	}
	if typ := schema.NearestType(word.Text, schema.Types); typ != nil {
		return typ
	}
	// The first property that only one type has settles it.
	for n := 0; n < 64 && !p.is(n, lexer.RightBrace); n++ {
		if p.startsMap(n) {
			break
		}
		if owners := schema.Owners(p.text(n)); len(owners) == 1 && p.is(n+1, lexer.Colon) {
			return owners[0]
		}
	}
	return schema.Level // whose body may hold the most
}

// header reads a declaration's type and name.
func (p *parser) header() (typ, name Name) {
	if !p.isWordLike(1) && !p.isType(0) {
		return p.missingName(), p.name() // the checker may work out the type
	}
	typ = p.name()
	if p.at(lexer.Colon) && p.isWordLike(1) && p.opensBody(2) {
		p.dropExtra("the colon goes after the name, not after the type")
	}
	if !p.isWordLike(0) {
		word := schema.TypeNamed(typ.Text).Name
		p.report(diag.Diagnostic{
			Code: code.MissingName, Span: typ.Span(),
			Message: "this " + word + " has no name",
			Help:    "give it a name of your own, as in " + plain.Quote(word+" my"+word+": {"),
		})
		return typ, p.missingName()
	}
	if words := p.wordsOnLine(0); words > 1 && p.opensBody(words) {
		return typ, p.spacedName(words)
	}
	return typ, p.name()
}

// body = "{" { member [ "," ] } "}" .
func (p *parser) body(typ *schema.Type) (members []Member, broken bool) {
	rule := &bodyBraces
	if typ == schema.Map {
		rule = &mapBraces
	}
	braces := p.open(rule)
	for p.more(&braces) && (typ != schema.Map || !p.endsMap()) {
		if member := p.member(typ); member != nil {
			members = append(members, member)
		} else {
			broken = true
		}
		p.accept(lexer.Comma)
	}
	p.close(&braces)
	return members, broken
}

// member = property | variable | category | checks | drawnMap .
func (p *parser) member(typ *schema.Type) Member {
	if typ == schema.Level {
		switch {
		case p.startsMap(0):
			return p.drawnMap()
		case p.startsChecks(0):
			return p.checks()
		case p.startsGroup(0), p.startsCategory(0):
			return p.category()
		case p.startsKnownAction(0):
			p.skip("an action goes inside a check, as in `Checks: [ IF: (MONEY > 0) { ... } ]`", p.startsMember)
			return nil
		}
	}
	if typ == schema.Maze && p.startsVariable(0) {
		return p.variable()
	}
	if typ == schema.Maze && p.isWord(0, "Checks") {
		p.report(diag.Diagnostic{
			Code: code.Unexpected, Span: p.token.Span,
			Message: "only a Level has checks",
			Help:    "remove them: a maze has its own rules, and `next` says where it leads",
		})
		p.checks()
		return nil
	}
	if p.startsProperty(0, typ) {
		return p.property(typ)
	}
	first := typ.Properties[0]
	p.expected("a property, such as "+plain.Quote(first.Name+": "+first.Example), p.startsMember)
	return nil
}

// property = name ":" value .
func (p *parser) property(typ *schema.Type) *Property {
	property := &Property{Name: p.name()}
	p.colon(property.Name)
	property.Value = p.propertyValue(property.Name, typ)
	property.extent = p.since(property.Name.Span())
	return property
}

// variable = "var" name "=" value .
func (p *parser) variable() *Property {
	start := p.advance()
	property := &Property{Name: p.name()}
	switch {
	case p.isColon(0):
		p.advance()
	case p.isWordLike(0):
		p.expected("`=`", p.startsMatrix)
	default:
		p.report(diag.Diagnostic{
			Code: code.MissingColon, Span: p.gap(),
			Message: "`=` is missing after " + plain.Quote("var "+property.Name.Text),
			Help:    "add `=`", Fix: []diag.Edit{{Span: p.gap(), Text: " ="}},
		})
	}
	property.Value = p.propertyValue(property.Name, schema.Maze)
	property.extent = p.since(start)
	return property
}

// propertyValue is value, helped by knowing what the property takes.
func (p *parser) propertyValue(name Name, typ *schema.Type) Value {
	var field schema.Field
	if known := typ.Property(name.Text); known != nil {
		field = known.Field
	}
	if !p.startsValue(0) || p.startsMember(0) || p.startsDeclaration(0) {
		return p.missingValue(name, field)
	}
	if value := p.bracketedValue(field); value != nil {
		return value
	}
	if extra := p.runOn(typ); extra > 0 {
		return p.phrase(1 + extra)
	}
	return p.value()
}

// bracketedValue reads a value that should be in brackets, so that wrong or
// missing ones can be repaired. It returns nil for any other value.
func (p *parser) bracketedValue(field schema.Field) Value {
	if !isOpener(p.token.Kind) && !p.is(1, lexer.Comma) && !p.at(lexer.String) || p.at(lexer.Name) && !p.is(3, lexer.RightParen) {
		return nil
	}
	switch field.Value {
	case schema.Point, schema.Cell, schema.Next:
		return p.tuple(2)
	case schema.Legend:
		return p.listOfTuples(len(schema.LegendTuple))
	case schema.Mummies, schema.MapLegend:
		return p.listOfTuples(0)
	case schema.Rows:
		return p.list()
	case schema.WallCodes:
		return p.matrix()
	case schema.WayOut:
		if p.startsMatrix(0) {
			return p.matrix()
		}
		return p.tuple(len(schema.WayOutTuple))
	default:
		return nil
	}
}

func (p *parser) missingValue(name Name, field schema.Field) Value {
	d := diag.Diagnostic{
		Code: code.MissingValue, Span: p.gap(),
		Message: plain.Quote(name.Text) + " has no value",
	}
	if field.Name != "" {
		d.Label = "expected " + field.Value.String()
		d.Help = "write one, as in " + plain.Quote(name.Text+": "+field.Example)
	}
	p.report(d)
	bad := &Bad{extent{p.gap()}}
	if !p.startsValue(0) && !p.token.StartsLine {
		p.skipQuietly(p.startsMember)
	}
	return bad
}
