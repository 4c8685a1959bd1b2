package terminal

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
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

// blocksSince has the terminals that draw finer blocks themselves, whatever the
// font, and a version from which they do.
var blocksSince = map[canvas.Blocks]map[string][3]int{
	canvas.Sextants: {"foot": {1, 13}, "ghostty": {1}, "kitty": {0, 26}, "vte": {7000}, "wezterm": {20220101}},
	canvas.Octants:  {"foot": {1, 20}, "ghostty": {1, 2}, "kitty": {0, 40}, "vte": {7800}},
}

// enterFixedIn has the terminals that used to send Enter, Tab and Backspace again
// as they came up, and the version that stopped it.
var enterFixedIn = map[string][3]int{"foot": {1, 20}, "kitty": {0, 33}}

func (who identity) isAtLeast(versions map[string][3]int) bool {
	version, ok := versions[who.name]
	return ok && slices.Compare(who.version[:], version[:]) >= 0
}

func (who identity) blocks() canvas.Blocks {
	for _, blocks := range []canvas.Blocks{canvas.Octants, canvas.Sextants} {
		if who.isAtLeast(blocksSince[blocks]) {
			return blocks
		}
	}
	return canvas.Halves
}

func (who identity) sendsEnterTwice() bool {
	_, ok := enterFixedIn[who.name]
	return ok && !who.isAtLeast(enterFixedIn)
}

// depth covers the terminals that may not answer queryTrueColour. Any that is new
// enough to give its name has 256 colours.
func (who identity) depth() canvas.Depth {
	if slices.Contains([]string{"contour", "foot", "ghostty", "iterm2", "kitty", "konsole", "mintty", "vte", "wezterm"}, who.name) {
		return canvas.TrueColour
	}
	return canvas.Colours256
}
