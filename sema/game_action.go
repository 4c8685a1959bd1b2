package sema

import (
	"slices"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/internal/text/code"
	"github.com/gregor-lang/gregor/internal/text/plain"
	"github.com/gregor-lang/gregor/internal/text/spelling"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/world"
)

// The words of the actions that are about the whole game.
const (
	wholeGame = "Game"
	win       = "Win"
	lose      = "Lose"
	goTo      = "Goto"
)

var gameVerbs = []string{win, lose, goTo}

func isGameVerb(text string) bool {
	return slices.ContainsFunc(gameVerbs, func(verb string) bool { return schema.SameWord(text, verb) })
}

// isGameAction knows one by either of its words.
func isGameAction(node *parser.Action) bool {
	return schema.SameWord(node.Kind.Text, wholeGame) || isGameVerb(node.Verb.Text)
}

func (c *checker) gameAction(l *level, node *parser.Action) world.Action {
	verb := spelling.Among(node.Verb.Text, gameVerbs...).Word
	d := diag.Diagnostic{Code: code.UnknownAction, Span: node.Verb.Span()}
	switch {
	case !isGameVerb(node.Verb.Text):
		d.Message = "`Game` has no action " + plain.Quote(node.Verb.Text)
		d.Help = "write `Game: Win`, `Game: Lose` or `Game: Goto (level, door)`"
		if verb != "" {
			d.Help, d.Fix = respell(node.Verb, spelling.Among(node.Verb.Text, gameVerbs...))
		} else if isScriptVerb(node.Verb.Text) {
			d.Help = "write " + plain.Quote(node.Verb.Text+" (...)") + " alone"
		}
	case !schema.SameWord(node.Kind.Text, wholeGame):
		d.Span = node.Span().Before().To(node.Verb.Span())
		d.Message = plain.Quote(verb) + " is an action of `Game`"
		d.Help = "write " + plain.Quote("Game: "+verb)
		if spelling.Among(node.Kind.Text, wholeGame).IsSure() {
			d.Fix = replace(node.Kind, wholeGame)
		}
	case verb == goTo && node.Arguments == nil:
		d.Code, d.Message = code.WrongTuple, "`Game: Goto` takes "+schema.Shape(schema.ExitTuple)
		d.Help = "write something like " + plain.Quote("Game: Goto "+schema.Example(schema.ExitTuple))
	case verb == goTo:
		return world.Goto{Exit: c.exitTuple(l, node.Arguments, "`Game: Goto`")}
	case node.Arguments != nil && !node.Arguments.Broken:
		d.Code, d.Span = code.WrongTuple, node.Arguments.Span()
		d.Message, d.Help = plain.Quote("Game: "+verb)+" takes no tuple", "remove it"
		if len(node.Arguments.Items) == 0 {
			d.Fix = []diag.Edit{{Span: node.Verb.Span().After().To(d.Span)}}
		}
	case verb == win:
		return world.Goto{Exit: l.knownExit(world.Exit{Win: true})}
	default:
		return world.Lose{}
	}
	c.report(d)
	return nil
}
