package tetris_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/examples"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/tetris"
	"github.com/gregor-lang/gregor/internal/tetris/syntax"
)

// survive takes any text through every stage, and plays it if it can. It
// returns what went wrong with gregor, not with the text.
func survive(text string, keys []byte) (trouble string) {
	source, problems := &diag.Source{Text: text}, new(diag.List)
	file, _, compiled := tetris.Compile(source, problems)
	gametest.Render(source, problems)
	diag.Apply(text, problems.Fixes())
	syntax.Walk(file, func(node syntax.Node) bool { return source.Slice(node.Span()) != "" })
	if file.Broken && compiled != nil {
		return "a broken tree has no error"
	}
	if compiled == nil {
		return ""
	}
	compiled.Disassemble()
	run, err := tetris.Kind.Load(source, new(diag.List)).Start(game.Setup{})
	if err != nil {
		return ""
	}
	view := run.NewView(nil)
	for _, key := range keys[:min(len(keys), 50)] {
		run.Step(game.Input{Keys: 1 << (key % 16)})
		view.Tick()
	}
	if fault := game.Finish(run); fault != nil {
		gametest.Render(source, fault.Problems())
	}
	view.Draw(canvas.New(60, 24), game.Presentation{})
	return ""
}

func ourExamples() (texts []string) {
	for name, text := range examples.All() {
		if strings.HasSuffix(name, ".tetris") {
			texts = append(texts, text)
		}
	}
	return texts
}

func FuzzProgram(f *testing.F) {
	someKeys := []byte{0, 1, 5, 7, 8, 9, 10, 12, 13, 14, 11}
	for _, text := range ourExamples() {
		f.Add(text, someKeys)
	}
	for _, s := range readSamples(f) {
		f.Add(strings.TrimSpace(s.text), someKeys)
	}
	f.Fuzz(func(t *testing.T, text string, keys []byte) {
		if trouble := survive(text, keys); trouble != "" {
			t.Error(trouble)
		}
	})
}

func TestSwappedTokensNeverCrash(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SampledFrom(ourExamples()).Draw(t, "example")
		tokens := syntax.Scan(&diag.Source{Text: text}, func(diag.Diagnostic) {})
		for range 10 {
			old, other := rapid.SampledFrom(tokens).Draw(t, "old").Span, rapid.SampledFrom(tokens).Draw(t, "new").Span
			changed := text[:old.Start] + text[other.Start:other.End] + text[old.End:]
			if trouble := survive(changed, rapid.SliceOf(rapid.Byte()).Draw(t, "keys")); trouble != "" {
				t.Fatal(trouble, "\n", changed)
			}
		}
	})
}
