// Package gametest holds what the tests of several packages share.
package gametest

import (
	_ "embed"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/examples"
	"github.com/gregor-lang/gregor/parser"
	"github.com/gregor-lang/gregor/sema"
	"github.com/gregor-lang/gregor/world"
)

// Main runs a package's tests with a fixed seed for its property tests, so that
// they pass or fail alike on every run. -rapid.seed picks another.
func Main(m *testing.M) {
	if seed := flag.Lookup("rapid.seed"); seed != nil {
		_ = seed.Value.Set("1") // always a valid number
	}
	m.Run()
}

// Check runs the whole front end.
func Check(source *diag.Source) (*world.Definition, *diag.List) {
	problems := new(diag.List)
	def, _ := sema.Check(parser.Parse(source, problems), problems)
	return def, problems
}

// Compile returns the definition of a source that must have no errors.
func Compile(tb testing.TB, text string) *world.Definition {
	tb.Helper()
	source := &diag.Source{Name: "test.gregor", Text: text}
	def, problems := Check(source)
	if def == nil {
		tb.Fatal("the source has errors:\n" + Render(source, problems))
	}
	return def
}

// Render returns diagnostics as "gregor check" prints them.
func Render(source *diag.Source, problems *diag.List) string {
	var text strings.Builder
	_ = diag.WriteText(&text, source, problems, false) // a Builder never fails
	return text.String()
}

// ReadFile returns the text of a file that must exist.
func ReadFile(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

// Corpus returns the folder of other people's .gregor files, which is in the
// folder that GREGOR_CORPUS names. It skips the test if that is not set.
func Corpus(tb testing.TB) string {
	tb.Helper()
	if os.Getenv("GREGOR_CORPUS") == "" {
		tb.Skip("GREGOR_CORPUS is not set")
	}
	return filepath.Join(os.Getenv("GREGOR_CORPUS"), "gregor")
}

//go:embed extensions.gregor
var extensions string

// Scripted is a right file with every sort of script in it.
//
//go:embed scripted.gregor
var Scripted string

// Samples returns some right files by name, which between them use the whole
// language. One is from the corpus, if there is one.
func Samples(tb testing.TB) map[string]string {
	tb.Helper()
	samples := map[string]string{"extensions.gregor": extensions}
	for name, text := range examples.All() {
		if name == "tutorial.gregor" || name == "quarry.gregor" {
			samples[name] = text
		}
	}
	if os.Getenv("GREGOR_CORPUS") != "" {
		samples["input.gregor"] = ReadFile(tb, filepath.Join(Corpus(tb), "input.gregor"))
	}
	return samples
}

// Table reads a file of tab-separated values as one map for each row, keyed by
// the headings in its first line.
func Table(tb testing.TB, path string) []map[string]string {
	tb.Helper()
	lines := strings.Split(strings.TrimRight(ReadFile(tb, path), "\n"), "\n")
	var rows []map[string]string
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, cell := range strings.Split(line, "\t") {
			row[strings.Split(lines[0], "\t")[i]] = cell
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		tb.Fatalf("%s has no rows", path)
	}
	return rows
}
