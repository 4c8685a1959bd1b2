package sema_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/lexer"
	"github.com/gregor-lang/gregor/world"
)

func FuzzCheck(f *testing.F) {
	for _, programs := range allPrograms(f) {
		for _, p := range programs {
			f.Add(strings.TrimSpace(p.text))
		}
	}
	f.Fuzz(func(t *testing.T, text string) { keepsItsPromises(t, text) })
}

// Whole tokens out of place reach deeper into recovery than random bytes do.
func TestShuffledTokens(t *testing.T) {
	var texts [][]string
	pool := []string{"\n", "=", ";", "“", "\"", "#", "/*", "-", "!=", "&&", "\xff", "win", "none"}
	for _, name := range []string{"characters", "grammar", "declarations", "levels", "warnings", "accepted", "edition2"} {
		for _, p := range readPrograms(t, "testdata/"+name+".txt") {
			var words []string
			for _, token := range lexer.Scan(&diag.Source{Text: p.text}, func(diag.Diagnostic) {}) {
				if token.StartsLine {
					words = append(words, "\n")
				}
				words = append(words, p.text[token.Span.Start:token.Span.End])
			}
			texts = append(texts, words)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		random := rand.New(rand.NewPCG(seed, 0))
		for range 20 {
			words := slices.Clone(texts[random.IntN(len(texts))])
			at := random.IntN(len(words))
			for range 1 + random.IntN(6) {
				at = (at + random.IntN(8)) % len(words)
				from := [][]string{{""}, pool, words, words}[random.IntN(4)]
				words[at] = []string{"", words[at] + " "}[random.IntN(2)] + from[random.IntN(len(from))]
			}
			if random.IntN(8) == 0 {
				words = words[:at]
			}
			keepsItsPromises(t, strings.Join(words, " "))
		}
	})
}

// keepsItsPromises checks what holds for any text: there is a game or an error;
// every diagnostic can be shown, safely, and every fix made; and a game that
// passes can be played.
func keepsItsPromises(t interface{ Fatalf(string, ...any) }, text string) {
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
	asUsed, _ := folder{"main": `Use "used"`, "used": text}.open("main")
	_, inUsed := gametest.Check(asUsed)
	gametest.Render(asUsed, inUsed) // no offset may be taken for one of the main file
	for _, fix := range problems.Fixes() {
		if fixed, _ := diag.Apply(text, [][]diag.Edit{fix}); fixed == text {
			t.Fatalf("the fix %v changes nothing:\n%s", fix, gametest.Render(source, problems))
		}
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
}
