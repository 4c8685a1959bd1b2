package plain_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

func TestQuoteNamesWhatCannotBeSeen(t *testing.T) {
	for text, want := range map[string]string{
		"a\tb":                  "`a b`",
		"start:\u00a0hall":      "`start:<U+00A0 no-break space>hall`",
		"ha\u200bll\u200d":      "`ha<U+200B zero width space>ll<U+200D zero width joiner>`",
		"\ufe0f":                "`<U+FE0F variation selector-16>`",
		"\x1b[2J\u202e":         "`<U+001B>[2J<U+202E right-to-left override>`",
		"\xff":                  "`\ufffd`",
		"❤️ 👩‍🚀 1️⃣ e\u0301":    "`❤️ 👩‍🚀 1️⃣ e\u0301`",
		strings.Repeat("é", 61): "`" + strings.Repeat("é", 60) + "...`",
	} {
		if got := plain.Quote(text); got != want {
			t.Errorf("%q is quoted as %q, want %q", text, got, want)
		}
	}
}

func TestLineKeepsEveryColumn(t *testing.T) {
	text := "a\x1b[1m\u202eb\u00a0\n\xffé"
	if got := plain.Line(text); got != "a\ufffd[1m\ufffdb  \ufffdé" || utf8.RuneCountInString(got) != utf8.RuneCountInString(text) {
		t.Errorf("got %q", got)
	}
}

func TestTableLinesUpAndIsSafe(t *testing.T) {
	if got := plain.Table([][]any{{"name", 1}, {"a\tb\x1b", 22}}); got != "name  1\na b\ufffd  22\n" {
		t.Errorf("got %q", got)
	}
}
