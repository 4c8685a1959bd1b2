package parser

import (
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/lexer"
)

// drawnMap = "Map" [ ":" ] body .
func (p *parser) drawnMap() *Map {
	defer p.enter("drawnMap").leave()
	m := new(Map)
	if p.atMap() {
		m.Type = p.name()
	} else {
		m.Type = p.recoverMapHeading()
	}
	m.Name = Name{extent: extent{p.gap()}}
	p.optionalColon()
	m.Members, m.Broken = p.body(&mapBraces, schema.Map)
	m.extent = p.since(m.Type.Span())
	return m
}

// category = [ name ":" ] { group [ "," ] } .
func (p *parser) category() *Category {
	defer p.enter("category").leave()
	start := p.token.Span
	category := &Category{Kind: p.missingName()}
	if !p.moreGroups() {
		category.Kind = p.name()
		p.colon(category.Kind)
	}
	arity := arityOfKind(category.Kind)
	wrapper := p.skipCategoryOpener()
	for p.moreGroups() {
		category.Groups = append(category.Groups, p.group(arity))
		p.accept(lexer.Comma)
	}
	p.skipCategoryCloser(wrapper)
	category.extent = p.since(start)
	return category
}

// group = name ":" tuples .
func (p *parser) group(arity int) *Group {
	defer p.enter("group").leave()
	group := &Group{Subtype: p.nameBeforeColon()}
	p.colon(group.Subtype)
	group.Broken = !p.at(lexer.LeftBracket)
	group.Instances = p.tuples(arity)
	group.extent = p.since(group.Subtype.Span())
	return group
}

// checks = "Checks" ":" "[" { check [ "," ] } "]" .
func (p *parser) checks() *Checks {
	defer p.enter("checks").leave()
	start := p.token.Span
	checks := new(Checks)
	brackets := p.openChecks()
	for p.more(&brackets) {
		if p.isWord(0, "IF") || p.startsAnyCheck(0) {
			checks.List = append(checks.List, p.check())
		} else {
			p.expected("a check, such as `IF: (MONEY > 0) { ... }`", p.resumesChecks)
		}
		p.accept(lexer.Comma)
	}
	p.close(&brackets)
	checks.extent = p.since(start)
	return checks
}

// check = "IF" [ ":" ] test block .
func (p *parser) check() *Check {
	defer p.enter("check").leave()
	start := p.token.Span
	if !p.acceptWord("IF") {
		p.recoverCheckKeyword()
	}
	p.optionalColon()
	check := &Check{Test: p.test(), Body: p.block(&checkBraces)}
	check.Condition, check.Actions = asCondition(check.Test), asActions(check.Body)
	check.extent = p.since(start)
	return check
}
