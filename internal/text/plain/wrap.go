package plain

import (
	"strings"

	"github.com/rivo/uniseg"
)

// Wrap breaks one line of text into lines of at most width columns: where
// Unicode allows, or anywhere in a word that is too long.
func Wrap(text string, width int) []string {
	var lines []string
	start, lastBreak, used, usedAtBreak := 0, 0, 0, 0
	for glyphs := uniseg.NewGraphemes(text); glyphs.Next(); {
		from, to := glyphs.Positions()
		if used+glyphs.Width() > width && glyphs.Str() != " " {
			if lastBreak <= start {
				lastBreak, usedAtBreak = from, used
			}
			lines = append(lines, strings.TrimRight(text[start:lastBreak], " "))
			start, used = lastBreak, used-usedAtBreak
		}
		used += glyphs.Width()
		if glyphs.LineBreak() != uniseg.LineDontBreak {
			lastBreak, usedAtBreak = to, used
		}
	}
	return append(lines, text[start:])
}
