package plain

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// FirstCharacter returns as much of the start of a text as a person sees as one
// character. Unicode calls that a grapheme cluster: a letter with its accents,
// a flag, or an emoji with its selectors.
func FirstCharacter(text string) string {
	if len(text) < 2 || text[0] < utf8.RuneSelf && text[1] < utf8.RuneSelf {
		return text[:min(len(text), 1)]
	}
	cluster, _, _, _ := uniseg.FirstGraphemeClusterInString(text, -1)
	return cluster
}

// Canonical returns one spelling for all the ways to encode a character: with
// an accent joined on or separate, and with or without the selector that asks
// for an emoji to be in colour. Editors and keyboards differ in both.
func Canonical(character string) string {
	if len(character) <= 1 {
		return character
	}
	first, size := utf8.DecodeRuneInString(character)
	rest := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Variation_Selector, r) {
			return -1
		}
		return r
	}, character[size:])
	return norm.NFC.String(string(first) + rest)
}
