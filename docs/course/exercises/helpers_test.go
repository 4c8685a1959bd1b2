//go:build exercise

package exercises

import (
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/platformer/bytecode"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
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

// script returns a game with a variable n, whose last handler is some statements.
func script(statements string) string {
	return `Game test: { edition: 2 }
Var n = 0
Coin gem: { value: 1 }
Terrain turf: { colour: green }
Level yard {
    player: (0, 50)
    Terrain: turf: [(lawn, 0, 0, 900)]
    Coin: gem: [(one, 500, 50)]
    EVERY 5 { IF (n > 9) { Win () } }
    EVERY 9 {
        ` + statements + `
    }
}
`
}

func codeOf(t *testing.T, statements string) []bytecode.Instruction {
	t.Helper()
	routines := gametest.Compile(t, script(statements)).Program.Routines
	return routines[len(routines)-1].Code
}

func expectSameCode(t *testing.T, statements, plain string) {
	t.Helper()
	if got, want := codeOf(t, statements), codeOf(t, plain); !slices.Equal(got, want) {
		t.Errorf("%s\ncompiles to %v\nand not to %v", statements, got, want)
	}
}

// firstValue returns a variable that starts as a constant expression.
func firstValue(t *testing.T, expression string) bytecode.Variable {
	t.Helper()
	text := strings.Replace(script("IF (v == v) { n = 1 }"), "Var n", "Var v = "+expression+"\nVar n", 1)
	variables := gametest.Compile(t, text).Program.Globals.Variables
	return variables[slices.IndexFunc(variables, func(v bytecode.Variable) bool { return v.Name == "v" })]
}
