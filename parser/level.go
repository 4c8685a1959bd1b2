package parser

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
)

// drawnMap = "Map" [ ":" ] body .
func (p *parser) drawnMap() *Map {
	m := &Map{Declaration{Type: p.name(), Name: p.missingName()}}
	if !schema.SameWord(m.Type.Text, schema.Map.Name) {
		p.add(diag.Diagnostic{
			Code: code.UnknownType, Span: m.Type.Span(),
			Message: "a level's legend and rows go under `Map`, not " + plain.Quote(m.Type.Text),
			Help:    "write `Map`", Fix: []diag.Edit{{Span: m.Type.Span(), Text: schema.Map.Name}},
		})
	}
	if p.startsNamedMap(-1) {
		p.report(diag.Diagnostic{
			Code: code.ExtraSymbol, Span: p.token.Span,
			Message: "a map has no name of its own",
			Help:    "remove it", Fix: []diag.Edit{{Span: p.withSpaceBefore(p.token.Span)}},
		})
		p.advance()
	}
	p.optionalColon()
	m.Members, m.Broken = p.body(schema.Map)
	m.extent = p.since(m.Type.Span())
	return m
}

// category = name ":" { group [ "," ] } .
func (p *parser) category() *Category {
	start := p.token.Span
	category := &Category{Kind: p.missingName()}
	if !p.startsGroup(0) {
		category.Kind = p.name()
		p.colon(category.Kind)
	}
	arity := 0
	if kind := schema.KindNamed(category.Kind.Text); kind != nil {
		arity = len(kind.Tuple)
	}

	opener := p.token
	if isOpener(opener.Kind) {
		p.advance()
	}
	for p.startsGroup(0) {
		category.Groups = append(category.Groups, p.group(arity))
		p.accept(lexer.Comma)
	}
	if isOpener(opener.Kind) {
		p.unwrapCategory(opener)
	}
	category.extent = p.since(start)
	return category
}

// unwrapCategory reports brackets around a category's groups.
func (p *parser) unwrapCategory(opener lexer.Token) {
	fix := []diag.Edit{{Span: opener.Span}}
	closer := closerOf(opener.Kind)
	if !p.lacks(closer) && p.at(closer) {
		fix = append(fix, diag.Edit{Span: p.advance()})
	} else {
		p.tally(opener.Kind, -1)
	}
	p.report(diag.Diagnostic{
		Code: code.ExtraSymbol, Span: opener.Span,
		Message: "a category has no brackets of its own",
		Notes:   []string{"its groups just follow it, as in `Coin: gem: [...] penny: [...]`"},
		Help:    "remove them", Fix: fix,
	})
}

// group = name ":" tuples .
func (p *parser) group(arity int) *Group {
	group := new(Group)
	if words := p.wordsOnLine(0); words > 1 {
		group.Subtype = p.spacedName(words)
	} else {
		group.Subtype = p.name()
	}
	p.colon(group.Subtype)

	group.Broken = !p.at(lexer.LeftBracket)
	group.Instances = p.tuples(arity)
	group.extent = p.since(group.Subtype.Span())
	return group
}
