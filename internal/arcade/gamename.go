package arcade

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

const maxName = 32

// Only ASCII letters, so that anyone can type any game's name.
var notInName = regexp.MustCompile(`[^A-Za-z0-9_-]`)

// stemOf returns a game's name without any extension.
func stemOf(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// checkName takes the name of a game that the visitor wants to write to, with or
// without an extension. One that looks like a flag stays only if it is there already.
func (v *visitor) checkName(name string) error {
	stem := stemOf(name)
	if stem == "" || len(stem) > maxName || notInName.MatchString(stem) {
		return fmt.Errorf("%s cannot be a name: use 1 to %d letters (A to Z), digits, _ or -", plain.Quote(name), maxName)
	}
	if !strings.HasPrefix(stem, "-") {
		return nil
	}
	if _, err := v.arcade.store.Find(v.player.ID, stem); err != nil {
		return fmt.Errorf("%s cannot be a name: it begins with -, as a flag does", plain.Quote(name))
	}
	return nil
}
