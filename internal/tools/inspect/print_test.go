package inspect_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/platformer"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/tools/inspect"
)

func TestMain(m *testing.M) { gametest.Main(m) }

type record struct {
	Kind string
	diag.Range
	Children []record
}

func flatten(records []record, depth int32, visit func(record, int32)) {
	for _, r := range records {
		visit(r, depth)
		flatten(r.Children, depth+1, visit)
	}
}

// checkPrinting holds every form of every stage to the stage itself.
func checkPrinting(t rapid.TB, kind game.Kind, text string) {
	s, err := inspect.Compile(kind, &diag.Source{Text: text})
	if err != nil {
		t.Fatal(err)
	}
	for _, stage := range s.Stages {
		if stage.Items == nil {
			continue
		}
		var asText, asJSON bytes.Buffer
		var records []record
		if err := errors.Join(s.WriteStage(&asText, stage), s.WriteStageJSON(&asJSON, stage), json.Unmarshal(asJSON.Bytes(), &records)); err != nil {
			t.Fatal(err)
		}
		items, count := slices.Collect(stage.Items), 0
		flatten(records, 0, func(r record, depth int32) {
			item := items[count]
			at, isPlaced := s.Source.Position(item.Span.Start), item.Span != diag.Span{}
			count++
			if r.Kind != item.Kind || depth != item.Depth || isPlaced && at != (diag.Position{Line: r.Line, Column: r.Column}) {
				t.Fatalf("%s has %+v for %+v at %v", stage.Name, r, item, at)
			}
		})
		lines := asText.String()
		if count != len(items) || strings.Count(lines, "\n") != count || strings.ContainsFunc(lines, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Fatalf("%s has %d items, %d records, and the text %q", stage.Name, len(items), count, lines)
		}
	}
}

func TestEveryBuiltInGamePrints(t *testing.T) {
	for _, file := range shelf.BuiltIn() {
		checkPrinting(t, file.Kind, file.Source.Text)
	}
}

func TestTheCorpusPrints(t *testing.T) {
	err := filepath.WalkDir(filepath.Dir(gametest.Corpus(t)), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			for _, path := range shelf.InFolder(path) {
				file, err := shelf.Open(path)
				if err != nil {
					return err
				}
				checkPrinting(t, file.Kind, file.Source.Text)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// smallSamples returns the shortest built-in game in each language.
func smallSamples() []*shelf.File {
	files := shelf.BuiltIn()
	slices.SortFunc(files, func(a, b *shelf.File) int {
		return cmp.Or(strings.Compare(a.Kind.Name, b.Kind.Name), len(a.Source.Text)-len(b.Source.Text))
	})
	files = slices.CompactFunc(files, func(a, b *shelf.File) bool { return a.Kind.Name == b.Kind.Name })
	return append(files, &shelf.File{Name: "cave", Kind: platformer.Kind, Source: &diag.Source{Text: cave}})
}

func TestADamagedFileCanBePrintedAndWalked(t *testing.T) {
	samples := smallSamples()
	rapid.Check(t, func(t *rapid.T) {
		file := samples[rapid.IntRange(0, len(samples)-1).Draw(t, "file")]
		text := file.Source.Text
		for range rapid.IntRange(1, 3).Draw(t, "edits") {
			at := rapid.IntRange(0, len(text)).Draw(t, "at")
			end := min(at+rapid.IntRange(0, 12).Draw(t, "cut"), len(text))
			text = text[:at] + rapid.SampledFrom([]string{"", " ", "(", "]", "}", ",", "\"", "é", "\x1b[2J", "\r", "\xff", "9"}).Draw(t, "put") + text[end:]
		}
		checkPrinting(t, file.Kind, text)

		e, err := inspect.Explore(file.Kind, &diag.Source{Text: text})
		if err != nil {
			t.Fatal(err)
		}
		for walk := range e.Walks {
			e.Begin(walk)
			for step := 0; step < len(e.Recording.Recorded); step += 1 + len(e.Recording.Recorded)/50 {
				if e.GoTo(step); e.Selection.Start > e.Selection.End || int(e.Selection.End) > len(text) || len(e.Recording.Panels) == 0 {
					t.Fatalf("step %d of %s is %+v", step, e.Recording.Name, e.Recording.Step)
				}
			}
		}
	})
}

func TestGraphvizShowsLabelsAsTheyAre(t *testing.T) {
	if _, err := exec.LookPath("dot"); err != nil {
		t.Skip("Graphviz is not installed")
	}
	s, _ := inspect.Compile(platformer.Kind, &diag.Source{Text: `Coin c { image: "\N &lt; {a|b}\" }`})
	stage, _ := s.Stage("ast")
	var graph bytes.Buffer
	if err := s.WriteStageDot(&graph, stage); err != nil {
		t.Fatal(err)
	}
	dot := exec.Command("dot", "-Tsvg")
	dot.Stdin = &graph
	if svg, err := dot.Output(); err != nil || !bytes.Contains(svg, []byte(`Literal &quot;\N &amp;lt; {a|b}\&quot;`)) {
		t.Errorf("%v: %s", err, svg)
	}
}

// BenchmarkPrint prints the tree of a file that is all on one line, at one size
// and at ten times that.
func BenchmarkPrint(b *testing.B) {
	for _, coins := range []int{5_000, 50_000} {
		text := "Level l { Coin: gem: [" + strings.Repeat("(é, 400, 50), ", coins) + "] }"
		b.Run(fmt.Sprint(coins), func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				s, _ := inspect.Compile(platformer.Kind, &diag.Source{Text: text})
				if err := s.WriteStage(io.Discard, s.Stages[1]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
