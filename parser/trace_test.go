package parser_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

// traced writes rules as brackets, with "~" before what is skipped.
func traced(text string) string {
	source := &diag.Source{Text: text}
	var words []string
	for step := range parser.Trace(source) {
		token := source.Slice(step.Token.Span)
		words = append(words, map[parser.Move]string{
			parser.Enter: "<" + step.Call.Rule, parser.Leave: ">", parser.Take: token,
			parser.Report: "ERROR", parser.Skip: "~" + token, parser.PutBack: "BACK",
		}[step.Move])
	}
	return strings.Join(words, " ")
}

func TestTrace(t *testing.T) {
	const coin = "<file <declaration Coin c <body { %s } > > >"
	for text, want := range map[string]string{
		"Level l { a: [] b: [] }": "<file <declaration Level l <body { <member <category <group a : <tuples [ ] > > <group b : <tuples [ ] > > > > } > > >",
		"Coin c {} Coin d {}":     "<file <declaration Coin c <body { } > > <declaration Coin d <body { } > > >",
		"Coin c { a: 1 b: 2 }":    fmt.Sprintf(coin, "<member <property a : <value 1 > > > <member <property b : <value 2 > > >"),
		"Coin c { value 1 }":      fmt.Sprintf(coin, "<member <property value ERROR <value 1 > > >"),
		"Coin c { 7 8 a: (1) }":   fmt.Sprintf(coin, "<member ERROR ~7 ~8 > <member <property a : <value <tuple ( <value 1 > ) > > > >"),
	} {
		if got := traced(text); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, want)
		}
	}
	if got := traced("Level l { Coin: c: [(a, 1, 2, (b, 3, 4)] }"); !strings.Contains(got, "2 > , BACK ERROR > , <tuple") {
		t.Errorf("the comma is not put back in %s", got)
	}
}

// everyRule has what the samples may lack.
const everyRule = `Use kit Action f (n: Number) { Var a = -n a = PLAYER.x IF (a) { WAIT 1 } REPEAT 2 { FOR t IN c { f (1) } } }
Coin c { ON touch {} }`

func TestTraceEntersEveryRuleAndTakesEveryToken(t *testing.T) {
	entered := map[string]bool{"item": true, "operator": true} // which only choose, and take no token
	samples := gametest.Samples(t)
	samples["every rule"] = everyRule
	for name, text := range samples {
		source := &diag.Source{Text: text}
		left := slices.DeleteFunc(lexer.Scan(source, func(diag.Diagnostic) {}), func(t lexer.Token) bool { return t.Kind == lexer.Comment })
		var call *parser.Call
		for step := range parser.Trace(source) {
			switch {
			case step.Move == parser.Enter && step.Call.Caller == call:
				call, entered[step.Call.Rule] = step.Call, true
			case step.Move == parser.Leave && step.Call == call:
				call = call.Caller
			case step.Move == parser.Take && step.Call == call && step.Token.Span == left[0].Span:
				left = left[1:]
			default:
				t.Fatalf("%s: %+v is out of place", name, step)
			}
		}
		if call != nil || len(left) != 1 {
			t.Errorf("%s ends in %v with %d tokens left", name, call, len(left))
		}
	}
	for line := range strings.Lines(gametest.ReadFile(t, "grammar.txt")) {
		if rule, _, ok := strings.Cut(line, " = "); ok && !entered[strings.TrimSpace(rule)] {
			t.Errorf("the rule %s was never entered", rule)
		}
	}
}

func TestTraceCanBeLeftEarly(t *testing.T) {
	steps := 0
	for range parser.Trace(&diag.Source{Text: "Coin c { value: " + strings.Repeat("(", 300)}) {
		steps++
		if steps == 100 {
			break
		}
	}
	if steps != 100 {
		t.Errorf("%d steps", steps)
	}
}
