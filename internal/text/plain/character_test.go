package plain_test

import (
	"testing"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

func TestFirstCharacterAndItsCanonicalForm(t *testing.T) {
	for text, want := range map[string][2]string{
		"":         {"", ""},
		"ab":       {"a", "a"},
		"e\u0301e": {"e\u0301", "é"},
		"⛰\ufe0f⛰": {"⛰\ufe0f", "⛰"},
		"🇳🇿🇳🇿":     {"🇳🇿", "🇳🇿"},
		"\ufe0fa":  {"\ufe0f", "\ufe0f"},
		"a\u200bb": {"a", "a"},
	} {
		first := plain.FirstCharacter(text)
		if got := [2]string{first, plain.Canonical(first)}; got != want {
			t.Errorf("%+q gives %+q, want %+q", text, got, want)
		}
	}
}
