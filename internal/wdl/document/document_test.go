package document_test

import (
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/wdl/document"
)

// flat writes a tree on one line, and checks that each text is where its span says.
func flat(t *testing.T, source *diag.Source, node *document.Node) string {
	t.Helper()
	var parts []string
	for _, item := range node.Items {
		parts = append(parts, flat(t, source, item))
	}
	for _, entry := range node.Entries {
		parts = append(parts, flat(t, source, entry.Key)+"="+flat(t, source, entry.Value))
	}
	if node.Shape == document.List || node.Shape == document.Map {
		return "(" + strings.Join(parts, " ") + ")"
	}
	if written := source.Slice(node.Span); node.Shape == document.Text && strings.Trim(written, `"'“”`) != node.Text {
		t.Errorf("%q is said to be at %q", node.Text, written)
	}
	return node.Text
}

func TestBothFormsGiveOneTreeOfText(t *testing.T) {
	for _, text := range []string{
		"é: [0509, no]\nb: {c: 1.50}\nb:\n",
		"%YAML 1.2\r\n---\r\né:\r\n  - '0509'\r\n  - “no”\r\nb:\r\n  <<: {c: 1.50}\r\nb: ~\r\n",
		`{"é": ["0509", "no"], "b": {"c": 1.50}, "b": null}`,
	} {
		source := &diag.Source{Text: text}
		if got := flat(t, source, document.Read(source, new(diag.List))); got != "(é=(0509 no) b=(c=1.50) b=)" {
			t.Errorf("%q is %s", text, got)
		}
	}
}

func TestWhatWouldCostTooMuchIsRefusedWithItsLimit(t *testing.T) {
	aliases := "a0: &a0 [x, x, x, x]\n"
	for n := '1'; n <= '9'; n++ {
		aliases += strings.NewReplacer("N", string(n), "M", string(n-1)).Replace("aN: &aN [*aM, *aM, *aM, *aM, *aM]\n")
	}
	for _, text := range []string{
		aliases,
		"a: " + strings.Repeat("[", 300) + strings.Repeat("]", 300),
		"a: [" + strings.Repeat("a,", document.MaxMarks) + "]",
		`{"a": [` + strings.Repeat("1,", document.MaxMarks) + "1]}",
	} {
		var problems diag.List
		tree := document.Read(&diag.Source{Text: text}, &problems)
		if shown, _ := problems.Shown(); tree != nil || len(shown) != 1 || !strings.Contains(shown[0].Message, "the limit of") {
			t.Errorf("%.20q gives %v", text, shown)
		}
	}
}

func TestAnInvisibleCharacterThatBreaksTheSyntaxIsNamed(t *testing.T) {
	const space, zeroWidth = "U+00A0 no-break space", "U+200B zero width space"
	for text, want := range map[string]string{
		"a:\n  - b:\u00a0 c\n    d: e\n":             space,
		"a:\n  - b:\u00a0c\n    d:\u00a0e\n    f: g": space,
		"a:\n  - b: c\n  \u00a0 d: e\n":              space,
		"a:\n  -\u00a0b: c\n    d: e\n":              space,
		"a: b\n\u00a0\nc: d\n":                       space,
		"a: \"b\"\u00a0\n":                           space,
		"a: []\u200b\nb: c\n":                        zeroWidth,
		"{\"a\":\u00a01}":                            space,
		"a: \"b\u00a0c\"\nd\ne: f\n":                 "not `key: value`",
	} {
		var problems diag.List
		document.Read(&diag.Source{Text: text}, &problems)
		if shown, _ := problems.Shown(); len(shown) != 1 || !strings.Contains(shown[0].Message, want) {
			t.Errorf("%+q gives %v, want %s", text, shown, want)
		}
	}
}
