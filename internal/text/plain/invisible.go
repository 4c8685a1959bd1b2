package plain

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/runenames"
)

// IsInvisible reports whether a reader cannot see a character, or cannot tell
// it from an ordinary space. Tabs and line breaks count as ordinary.
func IsInvisible(r rune) bool {
	const blankBraille = '\u2800'
	if r < utf8.RuneSelf && unicode.IsSpace(r) {
		return false
	}
	return r == blankBraille ||
		unicode.In(r, unicode.Cc, unicode.Cf, unicode.Z, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// CharacterName returns words such as "U+00A0 no-break space".
func CharacterName(r rune) string {
	name := runenames.Name(r)
	if name == "" || name[0] == '<' { // as "<control>" is
		return fmt.Sprintf("%U", r)
	}
	return fmt.Sprintf("%U %s", r, strings.ToLower(name))
}

// FirstInvisible returns the first invisible character of a text, and its byte
// offset. The offset is -1 if there is none. A joiner or a selector that shapes
// an emoji is part of what is seen, and does not count.
func FirstInvisible(text string) (r rune, offset int) {
	if !strings.ContainsFunc(text, IsInvisible) {
		return 0, -1
	}
	for clusters := uniseg.NewGraphemes(text); clusters.Next(); {
		cluster := clusters.Str()
		if at := strings.IndexFunc(cluster, IsInvisible); at == 0 || at > 0 && !isEmoji(cluster) {
			start, _ := clusters.Positions()
			r, _ = utf8.DecodeRuneInString(cluster[at:])
			return r, start + at
		}
	}
	return 0, -1
}

func isEmoji(cluster string) bool {
	const keycap = '\u20e3'
	first, _ := utf8.DecodeRuneInString(cluster)
	return first >= utf8.RuneSelf && !unicode.IsLetter(first) || strings.ContainsRune(cluster, keycap)
}

// Reveal is [Line] with each invisible character written out by name:
// "start:<U+00A0 no-break space>hall".
func Reveal(text string) string {
	var revealed strings.Builder
	for {
		r, at := FirstInvisible(text)
		if at < 0 {
			return revealed.String() + Line(text)
		}
		revealed.WriteString(Line(text[:at]) + "<" + CharacterName(r) + ">")
		text = text[at+utf8.RuneLen(r):]
	}
}
