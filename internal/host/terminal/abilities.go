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
	// Blocks is the finest that the terminal is known to draw by itself.
	// Elsewhere the finer ones depend on a font that few have.
	Blocks canvas.Blocks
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
	// Whatever goes by these names has had 256 colours for years, though its terminfo entry says 8.
	paletteTerms    = []string{"gnome", "konsole", "mintty", "putty", "screen", "st", "tmux", "vte", "xterm"}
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
	case termIs("256color"), termIs(paletteTerms...) && !termIs("8color", "16color", "88color"):
		return canvas.Colours256
	default:
		return canvas.Colours16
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
