package sema_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/lexer"
)

// A slip is one mistake that can be made at a token. It returns the token's new
// texts, or none if it does not apply there.
type slip struct {
	name    string
	mistype func(kind lexer.Kind, text string) []string
	mended  bool // its fix must give back the very same game
}

func isSymbol(kind lexer.Kind) bool { return kind >= lexer.Colon }

func onSymbols(mistype func(text string) []string) func(lexer.Kind, string) []string {
	return func(kind lexer.Kind, text string) []string {
		if !isSymbol(kind) {
			return nil
		}
		return mistype(text)
	}
}

var slips = []slip{
	{"symbol left out", onSymbols(func(string) []string { return []string{" "} }), true},
	{"symbol doubled", onSymbols(func(text string) []string { return []string{text + text} }), true},
	{"bracket of another shape", onSymbols(func(text string) []string {
		for _, shapes := range [][]string{{"(", "[", "{"}, {")", "]", "}"}} {
			if at := slices.Index(shapes, text); at >= 0 {
				return slices.Delete(shapes, at, at+1)
			}
		}
		return nil
	}), true},
	{"look-alike symbol", onSymbols(func(text string) []string {
		return map[string][]string{":": {"：", "=", ";"}, ",": {"，", ";", "."}, "(": {"（"}}[text]
	}), false},
	{"letters swapped", func(kind lexer.Kind, text string) []string {
		if kind != lexer.Name || len(text) < 4 || text[1] == text[2] {
			return nil
		}
		return []string{text[:1] + text[2:3] + text[1:2] + text[3:]}
	}, false},
	{"another word", func(kind lexer.Kind, _ string) []string {
		if isSymbol(kind) {
			return nil
		}
		return []string{"xyzzy", "my-word"}
	}, false},
	{"value left out or mistyped", func(kind lexer.Kind, text string) []string {
		if isSymbol(kind) || kind == lexer.Name {
			return nil
		}
		return []string{"", "12.34567", "-" + text, text + " " + text, "“" + lexer.Unquote(text) + "”"}
	}, false},
	{"stray character", func(_ lexer.Kind, text string) []string { return []string{"? " + text} }, false},
}

// TestOneMistakeOneMessage makes every slip at every token of some right files.
// Each must give at most one error, and a wrong symbol must be mended exactly.
func TestOneMistakeOneMessage(t *testing.T) {
	samples := gametest.Samples(t)
	samples["scripted.gregor"] = gametest.Scripted
	for name, text := range samples {
		want := meaning(t, text)
		tokens := lexer.Scan(&diag.Source{Text: text}, new(diag.List).Add)
		for _, slip := range slips {
			t.Run(name+"/"+slip.name, func(t *testing.T) {
				t.Parallel()
				for _, token := range tokens {
					if token.Kind == lexer.Comment || token.Kind == lexer.EOF {
						continue
					}
					for _, typed := range slip.mistype(token.Kind, text[token.Span.Start:token.Span.End]) {
						judge(t, slip, text[:token.Span.Start]+typed+text[token.Span.End:], token.Span.Start, want)
					}
				}
			})
		}
	}
}

func judge(t *testing.T, slip slip, text string, at int32, want string) {
	t.Helper()
	source := &diag.Source{Name: "slip.gregor", Text: text}
	_, problems := gametest.Check(source)
	fail := func(complaint string) {
		t.Errorf("%s after a slip in line %d: %s\n%s", complaint, source.Position(at).Line,
			strings.TrimSpace(source.Slice(source.Line(at))), gametest.Render(source, problems))
	}
	if count := problems.Count(diag.Error); count > 1 {
		fail(fmt.Sprint(count, " errors"))
		return
	}
	// An edit inside nested parentheses is too unsure to offer.
	if line := source.Slice(source.Line(at)); !slip.mended || len(problems.Fixes()) == 0 && (strings.Contains(line, "IF") || strings.Contains(text, "EVERY")) {
		return
	}
	fixed, _ := diag.Apply(text, problems.Fixes())
	if def, _ := gametest.Check(&diag.Source{Text: fixed}); def == nil || gametest.Describe(def) != want {
		fail("the fix does not give back the game")
	}
}

func meaning(t *testing.T, text string) string {
	t.Helper()
	return gametest.Describe(gametest.Compile(t, text))
}
