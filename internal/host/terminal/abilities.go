package terminal

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// Abilities is what a terminal can show.
type Abilities struct {
	Depth   canvas.Depth
	Charset Charset

	// DepthIsGuess lets the terminal's own replies raise the depth.
	DepthIsGuess bool
	// Sextants says that the terminal is known to draw the blocks of 2 by 3
	// pixels from U+1FB00. Elsewhere they depend on a font that few have.
	Sextants bool
}

// A Charset is what the locale says about characters beyond ASCII.
type Charset uint8

// The charsets.
const (
	UTF8      Charset = iota
	Unstated          // no locale is set, as in many containers; UTF-8 may work
	OnlyASCII         // the locale is C or names another encoding
)

// ErrDumb is the error for a terminal that cannot move its cursor.
var ErrDumb = errors.New("this terminal cannot draw a game (TERM is dumb)")

// Detect guesses a terminal's abilities from the environment that it set, here
// or at the far end of a connection. [Open] goes on to ask the terminal itself.
func Detect(getenv func(name string) string) (Abilities, error) {
	if getenv("TERM") == "dumb" {
		return Abilities{}, ErrDumb
	}
	depth := detectDepth(getenv)
	return Abilities{Depth: depth, Charset: detectCharset(getenv), DepthIsGuess: depth != canvas.NoColour}, nil
}

var (
	trueColourTerms = []string{"alacritty", "contour", "direct", "foot", "ghostty", "kitty", "rio", "truecolor", "wezterm"}
	basicTerms      = []string{"16color", "88color", "8color", "ansi", "cons25", "cygwin", "linux", "pcansi", "sun"}
	monochromeTerms = []string{"m", "mono", "vt52", "vt100", "vt102", "vt220", "vt320"}
)

func detectDepth(getenv func(string) string) canvas.Depth {
	termWords := strings.Split(getenv("TERM"), "-")
	termIs := func(words ...string) bool {
		return slices.ContainsFunc(termWords, func(word string) bool { return slices.Contains(words, word) })
	}
	colourTerm := strings.ToLower(getenv("COLORTERM"))
	switch {
	case getenv("NO_COLOR") != "", termIs(monochromeTerms...):
		return canvas.NoColour
	case colourTerm == "truecolor", colourTerm == "24bit", termIs(trueColourTerms...):
		return canvas.TrueColour
	case termIs(basicTerms...) && !termIs("256color"):
		return canvas.Colours16
	default: // plain "xterm" too: what goes by that name has had 256 for decades
		return canvas.Colours256
	}
}

func detectCharset(getenv func(string) string) Charset {
	locale := strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG")))
	switch {
	case locale == "":
		return Unstated
	case strings.Contains(locale, "utf-8"), strings.Contains(locale, "utf8"):
		return UTF8
	default:
		return OnlyASCII
	}
}
