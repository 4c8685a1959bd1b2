package terminal

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// An identity is which program a terminal says that it is.
type identity struct {
	name    string // in lower case; empty if it has not said
	version [3]int
}

// parseIdentity reads a reply such as "kitty(0.26.5)" or "tmux 3.3a".
func parseIdentity(reply string) identity {
	name, version, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(reply), "(", " "), " ")
	who := identity{name: name}
	numbers := strings.FieldsFunc(version, func(r rune) bool { return !unicode.IsDigit(r) })
	for i := range min(len(numbers), len(who.version)) {
		who.version[i], _ = strconv.Atoi(numbers[i])
	}
	return who
}

// identityOfAttributes recognises a VTE from before 0.76, which has no other
// way to say so. It writes its version 0.70.6 as 7006.
func identityOfAttributes(model, version int) (who identity, ok bool) {
	const vt525 = 65
	return identity{"vte", [3]int{version}}, model == vt525 && 5400 <= version && version < 7600
}

// sextantsSince has the terminals that draw sextants themselves, whatever the
// font, and a version from which they do.
var sextantsSince = map[string][3]int{
	"contour": {0, 3},
	"foot":    {1, 9},
	"ghostty": {1, 0},
	"kitty":   {0, 20},
	"vte":     {6200},
	"wezterm": {20210814},
}

func (who identity) drawsSextants() bool {
	since, ok := sextantsSince[who.name]
	return ok && slices.Compare(who.version[:], since[:]) >= 0
}

// hasTrueColour covers the terminals that may not answer queryTrueColour.
func (who identity) hasTrueColour() bool {
	return who.drawsSextants() || slices.Contains([]string{"iterm2", "konsole", "mintty", "rio", "vte", "xterm.js"}, who.name)
}
