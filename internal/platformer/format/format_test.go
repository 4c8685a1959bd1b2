package format_test

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/unicode"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/examples"
	"github.com/gregor-lang/gregor/internal/platformer/format"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
)

func TestMain(m *testing.M) { gametest.Main(m) }

func formatText(text string) (string, bool) {
	return format.Source(&diag.Source{Text: text}, new(diag.List))
}

func layouts(tb testing.TB) map[string]string {
	tb.Helper()
	files := map[string]string{}
	for _, file := range txtar.Parse([]byte(gametest.ReadFile(tb, "testdata/layout.txtar"))).Files {
		files[file.Name] = string(file.Data)
	}
	return files
}

func gregorExamples() map[string]string {
	texts := maps.Collect(examples.All())
	maps.DeleteFunc(texts, func(name, _ string) bool { return !strings.HasSuffix(name, ".gregor") })
	return texts
}

// samples returns every file at hand that has no syntax errors, by name.
func samples(tb testing.TB) map[string]string {
	tb.Helper()
	texts := gametest.Samples(tb)
	texts["scripted.gregor"] = gametest.Scripted
	maps.Copy(texts, gregorExamples())
	for name, text := range layouts(tb) {
		if strings.HasSuffix(name, ".in") {
			texts[name] = text
		}
	}
	if corpus := os.Getenv("GREGOR_CORPUS"); corpus != "" {
		paths, _ := filepath.Glob(filepath.Join(corpus, "*", "*.gregor"))
		for _, path := range paths {
			if text := gametest.ReadFile(tb, path); parses(text) {
				texts[filepath.Base(path)] = text
			}
		}
	}
	return texts
}

func TestLayout(t *testing.T) {
	files := layouts(t)
	for name, text := range files {
		if stem, isInput := strings.CutSuffix(name, ".in"); isInput {
			if got, ok := formatText(text); !ok || got != files[stem+".out"] {
				t.Errorf("%s gave %v and:\n%s", name, ok, got)
			}
		}
	}
}

func TestSyntaxErrorsAreReported(t *testing.T) {
	for _, text := range []string{"Player p: { speed 1 }", "Level l {", "/* c */", "Coin c: { image: 'a' }", "\x00"} {
		var problems diag.List
		if got, ok := format.Source(&diag.Source{Text: text}, &problems); ok || got != "" || problems.Count(diag.Error) == 0 {
			t.Errorf("%q gave %v and %q", text, ok, got)
		}
	}
}

func TestTheExamplesAreFormatted(t *testing.T) {
	for name, text := range gregorExamples() {
		if got, _ := formatText(text); got != text {
			t.Errorf("run: gregor fmt -w examples/%s", name)
		}
	}
}

func TestTheDocsShowWhatItDoes(t *testing.T) {
	page := gametest.ReadFile(t, "../../../docs/formatting.md")
	blocks := regexp.MustCompile("(?s)```gregor\n(.*?)```").FindAllStringSubmatch(page, -1)
	if got, _ := formatText(blocks[0][1]); got != blocks[1][1] {
		t.Errorf("the example gives:\n%s", got)
	}
}

func TestFilesAsPeopleSaveThemFormatAlike(t *testing.T) {
	utf16 := func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
	indentation := regexp.MustCompile(`(?m)^ +`)
	for name, text := range samples(t) {
		want, _ := formatText(text)
		for variant, saved := range map[string]struct{ text, lineEnding string }{
			"CRLF":             {strings.ReplaceAll(text, "\n", "\r\n"), "\r\n"},
			"CR":               {strings.ReplaceAll(text, "\n", "\r"), "\r"},
			"mixed endings":    {strings.Replace(text, "\n", "\r\n", 1), "\r\n"},
			"byte-order mark":  {"\ufeff" + text, "\n"},
			"UTF-16":           {utf16(text), "\n"},
			"tabs":             {indentation.ReplaceAllString(text, "\t"), "\n"},
			"no-break spaces":  {indentation.ReplaceAllString(text, "\u00a0\u200b"), "\n"},
			"trailing spaces":  {strings.ReplaceAll(text, "\n", " \t\n"), "\n"},
			"more blank lines": {"\n" + strings.ReplaceAll(text, "\n\n", "\n \n\n") + "\n\n", "\n"},
			"no final newline": {strings.TrimSpace(text), "\n"},
		} {
			source, err := diag.Read(name, bytes.NewReader([]byte(saved.text)), 1<<20)
			if err != nil {
				t.Fatal(err)
			}
			if got, _ := formatText(source.Text); got != strings.ReplaceAll(want, "\n", saved.lineEnding) {
				t.Errorf("%s with %s gave:\n%s", name, variant, got)
			}
		}
	}
}
