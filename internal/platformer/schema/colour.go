package schema

import (
	"encoding/hex"
	"image/color"
	"strings"

	"golang.org/x/image/colornames"
)

// ParseColour reads a CSS name, #rgb or #rrggbb.
func ParseColour(text string) (color.RGBA, bool) {
	digits, isHex := strings.CutPrefix(text, "#")
	if !isHex {
		if strings.EqualFold(text, "rebeccapurple") { // in CSS, but newer than SVG's list
			return ParseColour("#663399")
		}
		named, ok := colornames.Map[strings.ToLower(text)]
		return named, ok
	}
	if d := []byte(digits); len(d) == 3 {
		digits = string([]byte{d[0], d[0], d[1], d[1], d[2], d[2]})
	}
	rgb, err := hex.DecodeString(digits)
	if err != nil || len(rgb) != 3 {
		return color.RGBA{}, false
	}
	return color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}, true
}
