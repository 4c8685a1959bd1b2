package plain_test

import (
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"":              "",
		"one two three": "one two|three",
		"a unbreakable": "a|unbreak|able",
		"日本語の文章":        "日本語|の文章",
	} {
		if got := strings.Join(plain.Wrap(text, 7), "|"); got != want {
			t.Errorf("%q wraps as %q, want %q", text, got, want)
		}
	}
}
