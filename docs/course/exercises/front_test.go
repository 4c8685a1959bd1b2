//go:build exercise

package exercises

import (
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/parser"
)

func TestTokens(t *testing.T) {
	for _, c := range []struct {
		text     string
		tokens   []string
		mistakes int
	}{
		{"a (* b *) c", []string{"name a", "comment (* b *)", "name c"}, 0},
		{"(* one\ntwo *)(x)", []string{"comment (* one\ntwo *)", "( (", "name x", ") )"}, 0},
		{"(* a (* b *) c *) d", []string{"comment (* a (* b *) c *)", "name d"}, 0},
		{"(**) 1", []string{"comment (**)", "number 1"}, 0},
		{"(*) 1", []string{"comment (*) 1"}, 1},
		{"a (* (* b *)", []string{"name a", "comment (* (* b *)"}, 1},
		{`"(* a *)" // (*`, []string{`string "(* a *)"`, "comment // (*"}, 0},
	} {
		source, mistakes := &diag.Source{Text: c.text}, 0
		var tokens []string
		for _, token := range lexer.Scan(source, func(diag.Diagnostic) { mistakes++ }) {
			if token.Kind != lexer.EOF {
				tokens = append(tokens, token.Kind.String()+" "+source.Slice(token.Span))
			}
		}
		if !slices.Equal(tokens, c.tokens) || mistakes != c.mistakes {
			t.Errorf("%q gives %q and %d mistakes, want %q and %d", c.text, tokens, mistakes, c.tokens, c.mistakes)
		}
	}
}

// texts returns every text of an alphabet up to a length.
func texts(alphabet string, length int) []string {
	all := []string{""}
	for i := 0; len(all[i]) < length; i++ {
		for _, c := range alphabet {
			all = append(all, all[i]+string(c))
		}
	}
	return all
}

func TestAutomata(t *testing.T) {
	numbers := numberNFA.determinise(digits + "-.x")
	for _, text := range texts("-.07x", 5) {
		tokens := lexer.Scan(&diag.Source{Text: text}, func(diag.Diagnostic) {})
		if isNumber := len(tokens) == 2 && tokens[0].Kind == lexer.Number; numbers.accepts(text) != isNumber {
			t.Fatalf("for the lexer, %q is a number: %v", text, isNumber)
		}
	}
	if len(numbers) != 5 {
		t.Errorf("numbers need 5 states, not %d", len(numbers))
	}

	// "The third letter from the end is an a" makes an automaton remember three letters.
	third := nfa{edges: []edge{{0, "ab", 0}, {0, "a", 1}, {1, "ab", 2}, {2, "ab", 3}}, accepting: 3}.determinise("ab")
	for _, text := range texts("ab", 6) {
		if want := len(text) >= 3 && text[len(text)-3] == 'a'; third.accepts(text) != want || len(third) != 8 {
			t.Fatalf("with %d states, it accepts %q: %v", len(third), text, !want)
		}
	}
}

func TestGrammar(t *testing.T) {
	expectSameCode(t, "UNLESS (n > 1) { n = 7 }", "IF (NOT (n > 1)) { n = 7 }")
	expectSameCode(t, "unless (n > 1 OR n < 0) { UNLESS (n == 1) { n = 7 } }", "IF (NOT (n > 1 OR n < 0)) { IF (NOT (n == 1)) { n = 7 } }")
	expectSameCode(t, "Var unless = 1  unless = 2  n = unless", "Var m = 1  m = 2  n = m")
	expectOne(t, script("UNLESS (n) { n = 7 }"))

	isEntered := false
	for step := range parser.Trace(&diag.Source{Text: script("UNLESS (n > 1) { n = 7 }")}) {
		isEntered = isEntered || step.Call != nil && step.Call.Rule == "unless"
	}
	if !isEntered {
		t.Error("the parser enters no rule `unless`: it needs a call of p.enter, and a line in grammar.txt")
	}
}

func TestPrecedence(t *testing.T) {
	for expression, want := range map[string]bytecode.Value{
		"yes XOR no":          1,
		"yes xor yes":         0,
		"yes XOR yes XOR yes": 1,
		"yes OR yes XOR yes":  1, // tighter than OR
		"yes XOR yes OR yes":  1,
		"yes XOR yes AND no":  1, // looser than AND
		"no AND yes XOR yes":  1,
		"1 < 2 XOR 2 < 3":     0,
	} {
		if got := firstValue(t, expression); got.Initial != want || got.Type != bytecode.Truth {
			t.Errorf("%s is the %v %d, want %d", expression, got.Type, got.Initial, want)
		}
	}
	expectOne(t, script("IF (n XOR n > 1) { n = 7 }"))
	if all, _ := diagnose(script("IF (n XOR n) { n = 7 }")); len(all) == 0 {
		t.Error("XOR takes two numbers")
	}
}

func TestRecovery(t *testing.T) {
	for wrong, right := range map[string]string{"SET n = 2": "n = 2", "n = 1  set   PLAYER.jump += n": "n = 1  PLAYER.jump += n"} {
		text := script(wrong)
		d := expectOne(t, text)
		if pointsAt := text[d.Span.Start:d.Span.End]; !strings.EqualFold(pointsAt, "set") {
			t.Fatalf("the error %q points at %q, not at the word that should go", d.Message, pointsAt)
		}
		if fixed, _ := diag.Apply(text, [][]diag.Edit{d.Fix}); fixed != script(right) {
			t.Errorf("the fix gives\n%s", fixed)
		}
	}
	// The assignment must still be parsed, and "set" must still be a name.
	if all, printed := diagnose(script("SET n = 1 +")); len(all) != 2 {
		t.Errorf("want an error for `SET` and one for the `+`, not\n%s", printed)
	}
	expectSameCode(t, "Var set = 1  set = 2  n = set", "Var m = 1  m = 2  n = m")
}

func TestScopes(t *testing.T) {
	for _, hiding := range []string{
		"Var m = 1  IF (n > m) { Var m = 2  n = m }",
		"Var m = 1  IF (n > m) { REPEAT 2 { Const m = 2  n += m } }",
	} {
		text := script(hiding)
		d := expectOne(t, text)
		outer, inner := strings.Index(text, "m = 1"), strings.Index(text, "m = 2")
		if d.Severity != diag.Warning || int(d.Span.Start) != inner || len(d.Related) != 1 || int(d.Related[0].Span.Start) != outer {
			t.Errorf("want a warning at the second m, with a label at the first, not %+v", d)
		}
	}
	for _, fine := range []string{
		"IF (n > 1) { Var m = 1  n = m } ELSE { Var m = 2  n = m }",
		"IF (n > 1) { Var m = 1  n = m }  Var m = 2  n = m",
	} {
		if all, printed := diagnose(script(fine)); len(all) > 0 {
			t.Errorf("nothing is hidden in %s\n%s", fine, printed)
		}
	}
	expectOne(t, script("Var m = 1  Var m = 2  n = m")) // the error, and no warning too
}

func TestTypes(t *testing.T) {
	for expression, want := range map[string]bytecode.Variable{
		"1.5 / 0.5":       {Type: bytecode.Number, Initial: 3},
		"1.7 % 0.5":       {Type: bytecode.Speed, Initial: 200},
		"1.5 / 2":         {Type: bytecode.Speed, Initial: 750},
		"1.5 / 0.5 * 0.1": {Type: bytecode.Speed, Initial: 300},
	} {
		if got := firstValue(t, expression); got.Type != want.Type || got.Initial != want.Initial {
			t.Errorf("%s is the %v %d, want the %v %d", expression, got.Type, got.Initial, want.Type, want.Initial)
		}
	}
	for _, wrong := range []string{"0.5 * 0.5", "3 / 0.5", "1.5 % 2", "3 % 0.5"} {
		expectOne(t, script("PLAYER.speed = "+wrong))
	}
}

func TestLowering(t *testing.T) {
	removing := func(actions string) string {
		return yardWith(t, "IF: (MONEY >= 5) { "+actions+" Game: Win }",
			"(shiny, 420, 90)", "(a, 300, 90), (b, 400, 90), (c, 500, 90)")
	}
	expectSame(t, removing("Coin: Remove (c, a, b)"), removing("Coin: Remove (c) Coin: Remove (a) Coin: Remove (b)"))

	text := removing("Coin: Remove (a, missing, b)")
	if d := expectOne(t, text); text[d.Span.Start:d.Span.End] != "missing" {
		t.Errorf("the error %q does not point at the name that is wrong", d.Message)
	}
	expectOne(t, removing("Coin: Remove ()"))
	expectOne(t, removing("Coin: Add (d, gem)"))
}
