package arcade

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/gregor-lang/gregor/internal/arcade/store"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/platformer/daily"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

const maxName = 32

// Only ASCII letters, so that anyone can type any game's name.
var notInName = regexp.MustCompile(`[^A-Za-z0-9_-]`)

// stemOf returns a game's name without any extension.
func stemOf(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }

// checkName takes the name of a game that the visitor wants to write to, with or
// without an extension. A game that is published already may keep any name.
func (v *visitor) checkName(name string) error {
	stem := stemOf(name)
	if stem == "" || len(stem) > maxName || notInName.MatchString(stem) {
		return fmt.Errorf("%s cannot be a name: use 1 to %d letters (A to Z), digits, _ or -", plain.Quote(name), maxName)
	}
	if there, err := v.arcade.store.Find(v.player.ID, stem); err == nil && there.Origin == lobby.Published {
		return nil
	}
	switch {
	case strings.HasPrefix(stem, "-"):
		return fmt.Errorf("%s cannot be a name: it begins with -, as a flag does", plain.Quote(name))
	case strings.EqualFold(stem, daily.Name):
		return v.whyNot(stem, store.ErrTaken)
	}
	return nil
}
