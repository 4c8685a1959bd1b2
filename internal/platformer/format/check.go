package format

import (
	"slices"

	"github.com/gregor-lang/gregor/parser"
)

var (
	targetWords = slices.Concat(typeWords, []string{"Game"})
	verbWords   = []string{"Add", "Remove", "Win", "Lose", "Goto"}
)

func (f *formatter) checks(checks *parser.Checks) {
	f.token("Checks")
	f.colon()
	f.then()
	bracketed(f, inBraces.stackedIf(true), checks.List, f.check)
}

// The braces break with the whole check, so a lone action moves to a line of
// its own before the condition has to be broken.
func (f *formatter) check(check *parser.Check) {
	f.token("IF")
	f.colon()
	f.then()
	f.begin()
	f.expression(check.Test)
	f.block(check.Body, false)
	f.end()
}

// The parser leaves a missing kind or verb for the checker to report.
func (f *formatter) action(action *parser.Action) {
	if action.Kind.Text != "" {
		f.token(targetWords...)
		f.colon()
		f.then()
	}
	if action.Verb.Text != "" {
		f.token(verbWords...)
		if action.Arguments != nil {
			f.then()
		}
	}
	if action.Arguments != nil {
		f.value(action.Arguments, reservedWords)
	}
}
