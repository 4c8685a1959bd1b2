//go:build exercise

package exercises

import (
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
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

func TestGrammar(t *testing.T) {
	when := func(condition string) string { return yardWith(t, "IF: ("+condition+") { Game: Win }") }
	expectSame(t, when("MONEY BETWEEN 3 AND 5"), when("MONEY >= 3 AND MONEY <= 5"))
	expectSame(t, when("HEALTH > 1 OR MONEY between 3 and 5"), when("HEALTH > 1 OR MONEY >= 3 AND MONEY <= 5"))
	expectSame(t, when("MONEY BETWEEN 3 AND 5 AND HEALTH > 0"), when("(MONEY >= 3 AND MONEY <= 5) AND HEALTH > 0"))
	for _, wrong := range []string{"MONEY BETWEEN 3", "MONEY BETWEEN 3 AND", "MONEY BETWEEN AND 5", "MONEY BETWEEN"} {
		expectOne(t, when(wrong))
	}

	isEntered := false
	for step := range parser.Trace(&diag.Source{Text: when("MONEY BETWEEN 3 AND 5")}) {
		isEntered = isEntered || step.Call.Rule == "between"
	}
	if !isEntered {
		t.Error("the parser enters no rule `between`: it needs a method of that name, and a line in grammar.txt")
	}
}

func TestRecovery(t *testing.T) {
	for _, c := range []struct{ wrong, right string }{
		{"IF: (MONEY >= 5) THEN { Game: Win }", "IF: (MONEY >= 5) { Game: Win }"},
		{"if (MONEY >= 5) then\n{ Game: Win }", "if (MONEY >= 5)\n{ Game: Win }"},
	} {
		text := yardWith(t, c.wrong)
		d := expectOne(t, text)
		if pointsAt := text[d.Span.Start:d.Span.End]; !strings.EqualFold(pointsAt, "then") {
			t.Fatalf("the error %q points at %q, not at the word that should go", d.Message, pointsAt)
		}
		if fixed, _ := diag.Apply(text, [][]diag.Edit{d.Fix}); fixed != yardWith(t, c.right) {
			t.Errorf("the fix gives\n%s", fixed)
		}
	}
	// The actions must still reach the checker.
	if all, printed := diagnose(yardWith(t, "IF: (MONEY >= 5) THEN { Coin: Remove (shinny) }")); len(all) != 2 {
		t.Errorf("want an error for `THEN` and one for `shinny`, not\n%s", printed)
	}
}

func TestNames(t *testing.T) {
	withButtons := func(first, second, tested string) string {
		return yardWith(t, "IF: ("+tested+") { Game: Win }",
			"Level yard", "Button lever: { image: none }\nLevel yard",
			"    Coin: gem:", "    Button: lever: [("+first+", 200, 50), ("+second+", 300, 50)]\n    Coin: gem:")
	}
	text := withButtons("lever", "other", "lever")
	at := func(context string) int32 {
		return int32(strings.Index(text, context) + strings.Index(context, "lever"))
	}
	d := expectOne(t, text)
	if d.Severity != diag.Warning || d.Span.Start != at("(lever)") {
		t.Errorf("want a warning at the name in the condition, not %+v", d)
	}
	for _, declaration := range []string{"Button lever", "(lever, 200"} {
		if !slices.ContainsFunc(d.Related, func(label diag.Label) bool { return label.Span.Start == at(declaration) }) {
			t.Errorf("no label points at the name in %q", declaration)
		}
	}
	for _, fine := range []string{withButtons("one", "other", "lever"), withButtons("lever", "other", "other")} {
		if all, printed := diagnose(fine); len(all) > 0 {
			t.Errorf("nothing is hidden in\n%s\n%s", fine, printed)
		}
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
