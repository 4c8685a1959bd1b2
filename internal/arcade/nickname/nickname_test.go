package nickname

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

func TestAnyScriptIsAllowed(t *testing.T) {
	for text, want := range map[string]string{
		"ann_1": "ann_1", "-x": "-x", "jörg": "jörg", "jo\u0308rg": "jörg", "Иван": "Иван", "山田たろうX": "山田たろうX",
		"김민준": "김민준", "דנה2": "דנה2", "محمد": "محمد", "अर्जुन": "अर्जुन", "ａｎｎ": "ann", "2ö": "2ö",
	} {
		if got, err := Parse(text); got != want {
			t.Errorf("%q: %q, %v", text, got, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"": "1 to 32", "a b": "1 to 32", "a\u200bb": "1 to 32", "\u3164": "1 to 32", "a\ufe0f": "1 to 32", "\u0301a": "1 to 32",
		"x\u0301\u0301\u0301\u0301": "1 to 32", "\u202eann": "1 to 32", "𝐚nn": "1 to 32", "a\xff": "1 to 32",
		strings.Repeat("山", 17): "1 to 32", "\u0430nn": "mixes scripts", "GUEST": "without a key",
	} {
		if _, err := Parse(text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func TestLookAlikes(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"ann", "ANN"}: true, {"Ian", "lan"}: true, {"bill", "bi11"}: true, {"tom", "torn"}: true, {"JÖRG", "jörg"}: true,
		{"cop", "\u0441\u043e\u0440"}: true, {"BET", "\u0412\u0415\u0422"}: true, {"b0b", "bob"}: true,
		{"jörg", "jorg"}: false, {"ian", "lan"}: false, {"ann", "ann2"}: false,
	} {
		a, b := SkeletonsOf(pair[0]), SkeletonsOf(pair[1])
		if got := a.Written == b.Written || a.Folded == b.Folded; got != want {
			t.Errorf("%q look alike: %v", pair, got)
		}
	}
}

func FuzzEveryUserGetsASafeName(f *testing.F) {
	for _, user := range []string{"jörg", "", "\x1b[2J", "guest", strings.Repeat("山", 40), "דנה"} {
		f.Add(user)
	}
	f.Fuzz(func(t *testing.T, user string) {
		for name := range Candidates(user) {
			if again, err := Parse(name); again != name || plain.Line(name) != name {
				t.Errorf("%q became %q: %v", user, name, err)
			}
			break
		}
	})
}
