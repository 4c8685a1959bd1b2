package parser

import (
	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/lexer"
)

// checks = "Checks" ":" "[" { check [ "," ] } "]" .
func (p *parser) checks() *Checks {
	start := p.token.Span
	checks := new(Checks)
	brackets := p.openChecks()
	for p.more(&brackets) && !p.endsChecks() {
		if p.startsAnyCheck(0) {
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

func (p *parser) openChecks() bracket {
	if p.startsCheck(0) {
		return p.open(&headlessChecks)
	}
	keyword := p.keyword("Checks", "a level's checks are listed after")
	p.colon(keyword)
	return p.open(&checksBrackets)
}

// check = "IF" [ ":" ] "(" condition ")" "{" { action [ "," ] } "}" .
func (p *parser) check() *Check {
	start := p.token.Span
	if p.isName(0) {
		p.keyword("IF", "a check starts with")
	} else {
		p.report(diag.Diagnostic{
			Code: code.MissingName, Span: start,
			Message: "a check starts with `IF`",
			Help:    "add it", Fix: []diag.Edit{{Span: start.Before(), Text: "IF"}},
		})
	}
	p.optionalColon()
	check := &Check{Condition: p.wholeCondition()}

	braces := p.open(&checkBraces)
	for p.more(&braces) && !p.endsActions() {
		switch {
		case p.startsAction(0):
			check.Actions = append(check.Actions, p.action())
		case p.isWord(0, "Win"), p.isWord(0, "Lose"):
			p.expected(plain.Quote("Game: "+p.text(0)), p.resumesActions)
		default:
			p.expected("an action, such as `Enemy: Remove (guard)`", p.resumesActions)
		}
		p.accept(lexer.Comma)
	}
	p.close(&braces)
	check.extent = p.since(start)
	return check
}

// action = name ":" name [ tuple ] .
//
// Whichever of the three parts is missing, the checker can say more about it.
func (p *parser) action() *Action {
	start := p.token.Span
	action := &Action{Kind: p.missingName()}
	if p.peek(1).Kind != lexer.LeftParen || schema.KindNamed(p.text(0)) != nil {
		action.Kind = p.name()
		p.colon(action.Kind)
	}
	action.Verb = p.missingName()
	if p.isName(0) {
		action.Verb = p.name()
		if p.at(lexer.Colon) {
			p.dropExtra("there is no colon after " + plain.Quote(action.Verb.Text))
		}
	}
	if isOpener(p.token.Kind) || p.isWordLike(0) && !p.token.StartsLine && !p.startsAction(0) {
		action.Arguments = p.tuple(arityOf(action))
	}
	action.extent = p.since(start)
	return action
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
			Fix:     sureIf(isMisspelt(p.text(0), word), diag.Edit{Span: p.token.Span, Text: word}),
		})
	}
	return p.name()
}
