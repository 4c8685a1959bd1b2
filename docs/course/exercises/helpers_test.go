//go:build exercise

package exercises

import (
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/world"
)

// edited returns one of the course's games, with pairs of old and new text.
func edited(t *testing.T, name string, edits ...string) string {
	t.Helper()
	return strings.NewReplacer(edits...).Replace(gametest.ReadFile(t, "../games/"+name))
}

// yardWith returns yard.gregor with another check in place of its own.
func yardWith(t *testing.T, check string, edits ...string) string {
	t.Helper()
	return edited(t, "yard.gregor", append(edits, "IF: (MONEY >= 5) { Game: Win }", check)...)
}

// diagnose returns a text's diagnostics, and what "gregor check" prints of them.
func diagnose(text string) (all []diag.Diagnostic, printed string) {
	source := &diag.Source{Name: "test.gregor", Text: text}
	_, problems := gametest.Check(source)
	all, _ = problems.Shown()
	return all, gametest.Render(source, problems)
}

// expectOne returns the diagnostic of a text that must have exactly one.
func expectOne(t *testing.T, text string) diag.Diagnostic {
	t.Helper()
	all, printed := diagnose(text)
	if len(all) != 1 {
		t.Fatalf("want one diagnostic, not %d, from\n%s\n%s", len(all), text, printed)
	}
	return all[0]
}

// expectSame fails unless two texts are the same game.
func expectSame(t *testing.T, text, plain string) {
	t.Helper()
	if got, want := gametest.Describe(gametest.Compile(t, text)), gametest.Describe(gametest.Compile(t, plain)); got != want {
		t.Errorf("%s\nmeans\n%s\nbut should mean\n%s", text, got, want)
	}
}

func start(t *testing.T, text string) *world.State {
	t.Helper()
	return world.New(gametest.Compile(t, text)).Start(0)
}
