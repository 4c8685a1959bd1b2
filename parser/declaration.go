package parser

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/code"
	"github.com/gregor-lang/gregor/internal/plain"
	"github.com/gregor-lang/gregor/internal/schema"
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
	for _, typ := range schema.Types {
		if typ.Property(p.text(1)) != nil {
			return typ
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
	braces := p.open(&bodyBraces)
	for p.more(&braces) {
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

// member = property | category | checks .
func (p *parser) member(typ *schema.Type) Member {
	if typ == schema.Level {
		switch {
		case p.startsChecks(0):
			return p.checks()
		case p.startsGroup(0), p.startsCategory(0):
			return p.category()
		case p.startsKnownAction(0):
			p.skip("an action goes inside a check, as in `Checks: [ IF: (MONEY > 0) { ... } ]`", p.startsMember)
			return nil
		}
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

// propertyValue is value, helped by knowing what the property takes.
func (p *parser) propertyValue(name Name, typ *schema.Type) Value {
	var field schema.Field
	if known := typ.Property(name.Text); known != nil {
		field = known.Field
	}
	switch {
	case !p.startsValue(0) || p.startsMember(0) || p.startsDeclaration(0):
		return p.missingValue(name, field)
	case field.Value == schema.Point && (p.at(lexer.Number) || isOpener(p.token.Kind)):
		return p.tuple(len(schema.PointTuple))
	case field.Value == schema.Legend && isOpener(p.token.Kind):
		return p.listOfTuples(len(schema.LegendTuple))
	case field.Value == schema.Rows && !p.at(lexer.Name):
		return p.list()
	}
	if extra := p.runOn(typ); extra > 0 {
		return p.phrase(1 + extra)
	}
	return p.value()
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
