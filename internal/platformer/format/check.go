package format

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/schema"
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
	f.condition(check.Condition)
	f.then()
	brackets(f, inBraces.stackedIf(len(check.Actions) > 1), check.Actions, f.action)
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

func (f *formatter) condition(condition parser.Condition) {
	switch condition := condition.(type) {
	case *parser.Parenthesised:
		bracketed(f, inParentheses, []parser.Condition{condition.Inner}, f.condition)
	case *parser.Junction:
		f.junction(condition)
	case *parser.Comparison:
		f.token(schema.Counters...)
		f.then()
		f.token()
		f.then()
		f.value(condition.Value, nil)
	case *parser.Name:
		f.token()
	}
}

// A long junction breaks before each AND or OR.
func (f *formatter) junction(junction *parser.Junction) {
	f.comments()
	f.begin()
	for i, operand := range junction.Operands {
		if i > 0 {
			f.mayBreak(" ")
			f.token("AND", "OR")
			f.then()
		}
		if inner, isTighter := operand.(*parser.Junction); isTighter {
			f.depth++
			f.junction(inner)
			f.depth--
		} else {
			f.condition(operand)
		}
	}
	f.end()
}
