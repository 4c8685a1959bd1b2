package tetris_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/testkit/gametest"
	"github.com/gregor-lang/gregor/internal/text/code"
)

// The files in testdata hold many small programs, each with its diagnostics
// written where they are expected:
//
//	--- FRAME what this one is about
//	return widht   #! T301 «widht» part of the message, notes or help
//	=> return width
//
// The quoted text is what is underlined. A diagnostic that is missing fails the
// test, and so does an extra one. "=>" says that the fixes must leave nothing
// wrong and write that text; without it, no fix may be offered. The frame is
// the rest of a right program.
var frames = map[string]struct{ before, after string }{
	"file":      {"", ""},
	"settings":  {"Section1", "Section2\nSection3\n[play]"},
	"functions": {"Section1 Section2", "Section3\n[play]"},
	"function":  {"Section1 Section2 { helper None } { post_play [call helper] } { pre_play", "}\nSection3\n[play]"},
}

type sample struct {
	title, text, fixed string
	expected           []expectation
}

type expectation struct {
	place, words string
}

func placeOf(line int, code diag.Code, underlined string) string {
	return fmt.Sprintf("line %d: %s «%s»", line, code, underlined)
}

var annotation = regexp.MustCompile(` +#! (\w+) «(.*?)» ?(.*)$`)

// readSamples pads each, so that its line numbers are the file's.
func readSamples(tb testing.TB) (samples []sample) {
	tb.Helper()
	paths, _ := filepath.Glob("testdata/*.txt")
	for _, path := range paths {
		number := 0
		for _, chunk := range strings.Split("\n"+gametest.ReadFile(tb, path), "\n--- ")[1:] {
			lines := strings.Split(chunk, "\n")
			name, title, _ := strings.Cut(lines[0], " ")
			s := sample{title: title, text: strings.Repeat("\n", number) + frames[name].before + "\n"}
			for i, line := range lines[1:] {
				if fixed, ok := strings.CutPrefix(line, "=> "); ok {
					s.fixed, line = fixed, ""
				}
				if match := annotation.FindStringSubmatch(line); match != nil {
					s.expected = append(s.expected, expectation{placeOf(number+i+2, diag.Code(match[1]), match[2]), match[3]})
				}
				s.text += annotation.ReplaceAllString(line, "") + "\n"
			}
			s.text += frames[name].after
			samples, number = append(samples, s), number+len(lines)
		}
	}
	if len(samples) == 0 {
		tb.Fatal("there are no samples")
	}
	return samples
}

func TestEachMistakeGivesOneMessageInItsPlace(t *testing.T) {
	for _, s := range readSamples(t) {
		t.Run(s.title, func(t *testing.T) {
			source := &diag.Source{Name: "sample", Text: s.text}
			problems := diagnose(source)
			shown, _ := problems.Shown()
			matches := slices.EqualFunc(shown, s.expected, func(d diag.Diagnostic, want expectation) bool {
				return placeOf(source.Position(d.Span.Start).Line, d.Code, source.Slice(d.Span)) == want.place &&
					strings.Contains(fmt.Sprint(d.Message, d.Notes, d.Help), want.words)
			})
			if !matches {
				t.Fatalf("want %v, got\n%s", s.expected, gametest.Render(source, problems))
			}
			text, fixes := diag.Apply(s.text, problems.Fixes())
			if (fixes > 0) != (s.fixed != "") || !strings.Contains(text, s.fixed) {
				t.Fatalf("%d fixes gave\n%s", fixes, strings.TrimSpace(text))
			}
			if left, _ := diagnose(&diag.Source{Text: text}).Shown(); fixes > 0 && len(left) > 0 {
				t.Errorf("the fixes left %v", left)
			}
		})
	}
}

func TestInputPastALimitIsRefusedOnce(t *testing.T) {
	var locals strings.Builder
	for i := range 251 {
		fmt.Fprintf(&locals, "x%d = 1 ", i)
	}
	for text, want := range map[string]diag.Code{
		"\x89PNG\x00\x00":                                                    code.TetrisNotText,
		program("x = \xff", "", ""):                                          code.TetrisNotText,
		program("x = "+strings.Repeat("(", 1e5), "", ""):                     code.TetrisNestedTooDeep,
		program("x = "+strings.Repeat("not ", 1e5), "", ""):                  code.TetrisNestedTooDeep,
		program("x = "+strings.Repeat("[call f with a = ", 1e4), "", ""):     code.TetrisNestedTooDeep,
		program("", "{ rotate "+strings.Repeat("if (1) then ", 1e4)+"}", ""): code.TetrisNestedTooDeep,
		program("", "{ rotate "+locals.String()+"}", ""):                     code.TetrisTooManyLocals,
		"": code.TetrisBadSection,
	} {
		if shown, _ := diagnose(&diag.Source{Text: text}).Shown(); len(shown) != 1 || shown[0].Code != want {
			t.Errorf("%.30q gives %.300v, not just %s", text, shown, want)
		}
	}
}

func TestALongSumIsNotDeep(t *testing.T) {
	run := play(t, program("x = [call Print with value = 0"+strings.Repeat("+1", 1e5)+"]", "", ""), "")
	if got := output(run); got != "100000" {
		t.Error(got)
	}
}
