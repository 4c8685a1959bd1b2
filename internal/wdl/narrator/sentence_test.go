package narrator

import (
	"strings"
	"testing"
)

func TestTokensKeepThePunctuationThatPartsCommands(t *testing.T) {
	for line, want := range map[string]string{
		"N.e":                 "n . e",
		"take rake,map! Look": "take rake , map . look",
		"  ‘Take OIL_CAN’ ":   "take oil can",
	} {
		if got := strings.Join(tokenize(line), " "); got != want {
			t.Errorf("%q is %q, want %q", line, got, want)
		}
	}
}

func TestFoldingDropsAccentsButNotVowels(t *testing.T) {
	for text, want := range map[string]string{
		"zoë’s crème-brûlée": "zoes cremebrulee", "straße": "strasse", "smørbrød": "smorbrod", "किताब": "किताब",
	} {
		if got := fold(text); got != want {
			t.Errorf("%s folds to %s, want %s", text, got, want)
		}
	}
}
