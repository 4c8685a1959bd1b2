package main

import (
	"fmt"
	"testing"
)

func mustAnalyse(t *testing.T, text string) *analysis {
	t.Helper()
	g, err := readGrammar(text)
	if err != nil {
		t.Fatal(err)
	}
	return analyse(g)
}

func TestSetsAndConflicts(t *testing.T) {
	a := mustAnalyse(t, `
program   = { statement } .
statement = "if" sum statement [ "else" statement ] | signs name ";" .
sum       = factor { "+" factor } .
factor    = "(" sum ")" | name | name "." name .
signs     = { "-" } .
`)
	for name, want := range map[string]string{
		"program":   `"-" "if" name ε / $ / `,
		"statement": `"-" "if" name / "-" "else" "if" $ name / "else"`,
		"sum":       `"(" name / ")" "-" "if" name / `,
		"factor":    `"(" name / ")" "+" "-" "if" name / name`,
		"signs":     `"-" ε / name / `,
	} {
		if got := fmt.Sprintf("%v / %v / %v", a.first[name], a.follow[name], a.conflicts(name)); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestWhatIsNoGrammarIsRefused(t *testing.T) {
	for _, text := range []string{"", "a = ( b ] .", "a = { b .", "a = b } ."} {
		if _, err := readGrammar(text); err == nil {
			t.Errorf("%q is taken for a grammar", text)
		}
	}
}
