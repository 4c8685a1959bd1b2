// Package plain makes other people's text safe to show on a terminal.
package plain

import (
	"strings"
	"unicode"
)

// Line returns text with nothing in it that a terminal would obey or that
// would reorder the line. Each character becomes exactly one character, so
// columns still count the same.
func Line(text string) string {
	return strings.Map(visible, text) // which also replaces bytes that are not UTF-8
}

func visible(r rune) rune {
	switch {
	case ' ' <= r && r <= '~':
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
		return unicode.ReplacementChar
	}
	return r
}

// Quote returns a word or phrase from a file as a message shows it: safe to
// print, in backquotes, with invisible characters named, and cut short if it is
// long.
func Quote(text string) string {
	const longest = 60
	count := 0
	for at := range text {
		count++
		if count > longest {
			return "`" + Reveal(text[:at]) + "...`"
		}
	}
	return "`" + Reveal(text) + "`"
}
