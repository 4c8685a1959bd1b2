package sema_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/gametest"
	"github.com/gregor-lang/gregor/world"
)

// FuzzCheck holds the checker to its promises on any text: there is a game or
// an error; every diagnostic can be shown, safely, and every fix made; and a
// game that passes can be played.
func FuzzCheck(f *testing.F) {
	for _, programs := range allPrograms(f) {
		for _, p := range programs {
			f.Add(strings.TrimSpace(p.text))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		source := &diag.Source{Name: "fuzz.gregor", Text: text}
		def, problems := gametest.Check(source)
		if (def == nil) != (problems.Count(diag.Error) > 0) {
			t.Fatalf("definition %v, with %d errors", def, problems.Count(diag.Error))
		}
		isControl := func(r rune) bool { return r != '\n' && unicode.IsControl(r) }
		if shown := gametest.Render(source, problems); strings.ContainsFunc(shown, isControl) {
			t.Fatalf("a control character is shown: %q", shown)
		}
		for _, record := range diag.Records(source, problems) {
			if record.Message == "" || record.Code == "" {
				t.Fatalf("an empty diagnostic: %+v", record)
			}
		}
		if fixed, applied := diag.Apply(text, problems.Fixes()); applied > 0 && fixed == text {
			t.Fatalf("the fixes change nothing:\n%s", gametest.Render(source, problems))
		}
		if def == nil {
			return
		}
		game := world.New(def)
		for level := range def.Levels {
			state := game.Start(level)
			for tick := range 200 {
				state.Step(world.Input{Right: true, Jump: tick%70 == 69})
			}
		}
	})
}
