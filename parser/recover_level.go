package parser

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
)

// recoverMapHeading reads "Mpa" or "Map cave" where "Map" should be.
func (p *parser) recoverMapHeading() Name {
	heading := p.name()
	if !schema.SameWord(heading.Text, schema.Map.Name) {
		p.add(diag.Diagnostic{
			Code: code.UnknownType, Span: heading.Span(),
			Message: "a level's legend and rows go under `Map`, not " + plain.Quote(heading.Text),
			Help:    "write `Map`", Fix: sureIf(isMisspelt(heading.Text, schema.Map.Name), diag.Edit{Span: heading.Span(), Text: schema.Map.Name}),
		})
	}
	if p.startsNamedMap(-1) {
		p.report(diag.Diagnostic{
			Code: code.ExtraSymbol, Span: p.token.Span,
			Message: "a map has no name of its own",
			Help:    "remove it",
		})
		p.skipToken()
	}
	return heading
}

// startsLooseRows recognises a map's rows straight in a level: `rows: ["@..D"]`.
func (p *parser) startsLooseRows() bool {
	return p.is(3, lexer.String) && p.is(2, lexer.LeftBracket) && p.is(1, lexer.Colon) && p.isOneOf(0, "rows", "map")
}

// looseRows reads them as the Map that they should be in.
func (p *parser) looseRows() *Map {
	name := p.name()
	p.advance()
	rows := &Property{Name: Name{name.extent, "rows"}, Value: p.list()}
	rows.extent = p.since(name.Span())
	fix := []diag.Edit{{Span: name.Span(), Text: "Map: { rows"}, {Span: p.gap(), Text: " }"}}
	p.add(diag.Diagnostic{
		Code: code.MissingOpener, Span: name.Span(),
		Message: "a level's rows go in a `Map`",
		Help:    "write `Map: { rows: [...] }`", Fix: sureIf(!p.isWord(0, "legend"), fix...),
	})
	missing := Name{extent: extent{name.Span().Before()}}
	return &Map{Declaration{extent: rows.extent, Type: missing, Name: missing, Members: []Member{rows}}}
}

// moreGroups reports whether a group comes next, right or nearly so.
func (p *parser) moreGroups() bool {
	if p.at(lexer.RightBrace) || p.atChecks() {
		return false
	}
	return p.atGroup() || !p.atCategory() && !p.atProperty(schema.Level) && !p.startsLooseRows() && p.startsGroup(0)
}

// nameBeforeColon takes a name, or several words that were meant as one.
func (p *parser) nameBeforeColon() Name {
	if words := p.wordsOnLine(0); words > 1 {
		return p.spacedName(words)
	}
	return p.name()
}

// skipCategoryOpener passes over a bracket before a category's groups, where
// none belongs. It returns that bracket, or else a token of kind EOF.
func (p *parser) skipCategoryOpener() lexer.Token {
	opener := p.token
	if !isOpener(opener.Kind) {
		return lexer.Token{}
	}
	p.skipToken()
	return opener
}

// skipCategoryCloser reports brackets around a category's groups, if it had any.
func (p *parser) skipCategoryCloser(opener lexer.Token) {
	if opener.Kind == lexer.EOF {
		return
	}
	fix := []diag.Edit{{Span: opener.Span}}
	closer := closerOf(opener.Kind)
	if !p.lacks(closer) && p.at(closer) {
		fix = append(fix, diag.Edit{Span: p.skipToken()})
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

// openChecks reads "Checks: [", of which any part may be wrong or missing.
func (p *parser) openChecks() bracket {
	if p.startsCheck(0) {
		return p.open(&headlessChecks)
	}
	keyword := p.keyword("Checks", "a level's checks are listed after")
	p.colon(keyword)
	return p.open(&checksBrackets)
}

func (p *parser) recoverCheckKeyword() {
	if p.isName(0) {
		p.keyword("IF", "a check starts with")
		return
	}
	p.report(diag.Diagnostic{
		Code: code.MissingName, Span: p.token.Span,
		Message: "a check starts with `IF`",
		Help:    "add it", Fix: []diag.Edit{{Span: p.token.Span.Before(), Text: "IF"}},
	})
}

// arityOfKind returns how many values an instance has, or 0 if that is not known.
func arityOfKind(word Name) int {
	if kind := schema.KindNamed(word.Text); kind != nil {
		return len(kind.Tuple)
	}
	return 0
}

// arityOf returns how many values an action takes, or 0 if that is not known.
func arityOf(action *Action) int {
	kind := schema.KindNamed(action.Kind.Text)
	switch {
	case schema.SameWord(action.Verb.Text, "Remove"):
		return len(schema.RemoveTuple)
	case schema.SameWord(action.Verb.Text, "Goto"):
		return len(schema.ExitTuple)
	case schema.SameWord(action.Verb.Text, "Add") && kind != nil:
		return len(kind.Tuple) + 1
	}
	return 0
}

// keyword takes a name that the rest of the text shows to stand for a word of
// the language.
func (p *parser) keyword(word, rule string) Name {
	if !p.isWord(0, word) {
		p.report(diag.Diagnostic{
			Code: code.Unexpected, Span: p.token.Span,
			Message: rule + " " + plain.Quote(word) + ", not " + p.found(),
			Help:    "write " + plain.Quote(word),
			Fix:     sureIf(isSurely(p.text(0), word), diag.Edit{Span: p.token.Span, Text: word}),
		})
	}
	return p.name()
}
