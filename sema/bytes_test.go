package sema_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/lexer"
)

func inChecks(condition string) string {
	frame := frames["checks"]
	return frame.before + "IF: " + condition + " {}" + frame.after
}

func nested(depth int, open, inner, closer string) string {
	return strings.Repeat(open, depth) + inner + strings.Repeat(closer, depth)
}

func TestBytesAndLimits(t *testing.T) {
	declare := func(text string) string { return declarations + text + frames["declarations"].after }
	sprite := func(side int) string {
		return declare(`Sprite s: { legend: [] rows: ["` + strings.Repeat(".", side) + `"] }`)
	}
	var padded string
	for i := range 300 {
		padded += fmt.Sprintf(`Sprite s%d: { legend: [] rows: ["%s"%s] }`, i, strings.Repeat(".", 256), strings.Repeat(`,""`, 255))
	}
	for name, test := range map[string]struct {
		text string
		want diag.Code // empty for no error
	}{
		"empty":                   {"", "G319"},
		"blank":                   {" \r\n\t\n", "G319"},
		"only comments":           {"// to do\n", "G319"},
		"binary":                  {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "G101"},
		"Latin-1 in a comment":    {declare("// caf\xe9\n"), ""},
		"Latin-1 in names":        {strings.ReplaceAll(declare(""), "gem", "g\xe9m"), "G102"},
		"conditions 200 deep":     {inChecks(nested(200, "(", "lever", ")")), ""},
		"conditions 201 deep":     {inChecks(nested(201, "(", "lever", ")")), "G212"},
		"conditions never closed": {inChecks(strings.Repeat("(", 100_000)), "G212"},
		"tuples 100,000 deep":     {declare("Coin c: { image: none value: " + nested(100_000, "(", "1", ")") + "}"), "G212"},
		"lists 100,000 deep":      {frames["level"].before + "Coin: gem: " + nested(100_000, "[", "", "]") + frames["level"].after, "G212"},
		"a very long condition":   {inChecks("(lever" + strings.Repeat(" OR lever AND lever", 50_000) + ")"), ""},
		"numbers at the limit":    {inChecks("(MONEY > -100000000 AND MONEY < 100000000)"), ""},
		"a sprite at the limit":   {sprite(256), ""},
		"too many pixels in all":  {declare(padded), "G320"},
		"a sprite past the limit": {sprite(257), "G320"},
	} {
		t.Run(name, func(t *testing.T) {
			source := &diag.Source{Name: name, Text: test.text}
			_, problems := gametest.Check(source)
			var got diag.Code
			shown, _ := problems.Shown()
			for _, d := range shown {
				if d.Severity == diag.Error {
					got += d.Code
				}
			}
			if got != test.want {
				t.Errorf("want %q, got:\n%s", test.want, gametest.Render(source, problems))
			}
		})
	}
}

func TestManyMistakesAreCounted(t *testing.T) {
	var text strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&text, "Coin: Remove (nobody%d)\n", i)
	}
	_, problems := gametest.Check(&diag.Source{Text: frames["actions"].before + text.String() + frames["actions"].after})
	shown, leftOut := problems.Shown()
	if len(shown) != 100 || leftOut != 4900 || !strings.Contains(shown[99].Message, "`nobody99`") {
		t.Errorf("got %d shown, %d left out, and last %q", len(shown), leftOut, shown[len(shown)-1].Message)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
			return encoded
		}
	}
	for name, text := range gametest.Samples(t) {
		for variant, save := range map[string]func(string) string{
			"CRLF":             strings.NewReplacer("\n", "\r\n").Replace,
			"CR":               strings.NewReplacer("\n", "\r").Replace,
			"byte-order mark":  func(text string) string { return "\ufeff" + text },
			"UTF-16LE":         utf16(unicode.LittleEndian),
			"UTF-16BE":         utf16(unicode.BigEndian),
			"tabs":             strings.NewReplacer(" ", "\t").Replace,
			"no-break spaces":  strings.NewReplacer(" ", "\u00a0").Replace,
			"blank lines":      strings.NewReplacer("\n", "  \n\n").Replace,
			"no final newline": strings.TrimSpace,
		} {
			source, err := diag.Read(name, bytes.NewReader([]byte(save(text))), 1<<20)
			if err != nil {
				t.Fatal(err)
			}
			if meaning(t, source.Text) != meaning(t, text) {
				t.Errorf("%s with %s is another game", name, variant)
			}
		}
	}
}

// The parser uses line breaks to recover from errors. They must never change
// what a right file means.
func TestLayoutNeverMatters(t *testing.T) {
	texts := []string{}
	for _, name := range []string{"tutorial.gregor", "quarry.gregor"} {
		texts = append(texts, gametest.Samples(t)[name])
	}
	for _, p := range readPrograms(t, "testdata/accepted.txt") {
		texts = append(texts, p.text)
	}
	rapid.Check(t, func(rt *rapid.T) {
		text := rapid.SampledFrom(texts).Draw(rt, "text")
		gaps := rapid.SliceOfN(rapid.SampledFrom([]string{" ", " ", "\n", "\r\n", " // note\n", "\t", ""}), 1, 23).Draw(rt, "gaps")
		var laidOut strings.Builder
		var last lexer.Token
		for i, token := range lexer.Scan(&diag.Source{Text: text}, new(diag.List).Add) {
			if token.Kind == lexer.Comment {
				continue
			}
			gap := gaps[i%len(gaps)]
			if gap == "" && (last.Kind == lexer.Bare || !isSymbol(last.Kind) && !isSymbol(token.Kind)) {
				gap = " "
			}
			laidOut.WriteString(gap + text[token.Span.Start:token.Span.End])
			last = token
		}
		source := &diag.Source{Text: laidOut.String()}
		if def, problems := gametest.Check(source); def == nil || gametest.Describe(def) != meaning(t, text) {
			rt.Fatalf("another game:\n%s", gametest.Render(source, problems))
		}
	})
}
