package diag_test

import (
	"os"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
)

func Example() {
	source := &diag.Source{Name: "note.txt", Text: "one\ntwo thre\n"}
	typo := diag.Span{Start: 8, End: 12}
	var problems diag.List
	problems.Add(diag.Diagnostic{
		Code: "X1", Span: typo, Message: "this is no number",
		Help: "write `three`", Fix: []diag.Edit{{Span: typo, Text: "three"}},
	})
	if err := diag.WriteText(os.Stdout, source, &problems, false); err != nil {
		panic(err)
	}
	// Output:
	// error[X1]: this is no number
	//  --> note.txt:2:5
	//   |
	// 2 | two thre
	//   |     ^^^^
	//   |
	// help: write `three`
	//   |
	// 2 + two three
}

func span(start, end int) diag.Span { return diag.Span{Start: int32(start), End: int32(end)} }

func TestPositions(t *testing.T) {
	source := &diag.Source{Text: "a\r\né世b\rc\n\nd"}
	for _, test := range []struct {
		offset       int32
		line, column int
		lineText     string
	}{{0, 1, 1, "a"}, {1, 1, 2, "a"}, {3, 2, 1, "é世b"}, {8, 2, 3, "é世b"}, {10, 3, 1, "c"}, {12, 4, 1, ""}, {14, 5, 2, "d"}} {
		at, text := source.Position(test.offset), source.Slice(source.Line(test.offset))
		if at != (diag.Position{Line: test.line, Column: test.column}) || text != test.lineText {
			t.Errorf("offset %d is at %v in %q, want %+v", test.offset, at, text, test)
		}
	}
}

// underlined shows a diagnostic on the X in a text, and returns the source line
// and the line under it.
func underlined(t *testing.T, text string, colour bool) []string {
	t.Helper()
	var problems diag.List
	at := strings.Index(text, "X")
	problems.Add(diag.Diagnostic{Span: span(at, strings.LastIndex(text, "X")+1), Message: "m"})
	var out strings.Builder
	if err := diag.WriteText(&out, &diag.Source{Text: text}, &problems, colour); err != nil {
		t.Fatal(err)
	}
	return strings.Split(out.String(), "\n")[3:5]
}

func TestUnderlines(t *testing.T) {
	long := strings.Repeat("é", 5000)
	for text, want := range map[string][2]string{
		"\ta\tX":          {"    a    X", "         ^"},
		"世界 X世X":          {"世界 X世X", "     ^^^^"},
		"e\u0301 X":       {"e\u0301 X", "  ^"},
		"👩‍👩‍👦 X":         {"👩‍👩‍👦 X", "   ^"},
		"\x1b\xff\u202eX": {"\ufffd\ufffd\ufffdX", "   ^"},
		"aXb\ncX":         {"aXb", " ^^"},
		long + "X" + long: {"..." + long[:30] + "X" + long[:68] + "...", strings.Repeat(" ", 18) + "^"},
	} {
		if got := underlined(t, text, false); got[0] != "1 | "+want[0] || got[1] != "  | "+want[1] {
			t.Errorf("got\n%s\n%s\nwant\n1 | %s\n  | %s", got[0], got[1], want[0], want[1])
		}
	}
	if got := underlined(t, "X", true)[1]; !strings.HasSuffix(got, "\x1b[1;31m^\x1b[0m") {
		t.Errorf("the underline is not red: %q", got)
	}
}

func TestAListKeepsTheEarliestAndPrefersErrors(t *testing.T) {
	var list diag.List
	for i := range 300 {
		list.Add(diag.Diagnostic{Severity: diag.Warning, Span: span(299-i, 299-i), Fix: []diag.Edit{{}}})
	}
	list.Add(diag.Diagnostic{Span: span(1000, 1000)})
	shown, leftOut := list.Shown()
	if len(shown) != 100 || leftOut != 201 || len(list.Fixes()) != 300 {
		t.Fatalf("%d shown, %d left out, %d fixes", len(shown), leftOut, len(list.Fixes()))
	}
	if shown[0].Span.Start != 0 || shown[98].Span.Start != 98 || shown[99].Severity != diag.Error {
		t.Errorf("shown: %v ... %v, %v", shown[0], shown[98], shown[99])
	}
}

func TestApplyMakesAFixWholeOrNotAtAll(t *testing.T) {
	fixed, applied := diag.Apply("abcdefgh", [][]diag.Edit{
		{{Span: span(6, 7), Text: "G"}, {Span: span(0, 0), Text: "["}},
		{{Span: span(2, 3), Text: "C"}, {Span: span(7, 8), Text: "meets the first"}},
		{{Span: span(3, 5)}},
	})
	if fixed != "[abcfGh" || applied != 2 {
		t.Errorf("got %q after %d fixes", fixed, applied)
	}
}
