package terminal

import (
	"strings"
	"unicode"
)

// typed returns the Text of a key that sent a character as it is.
func typed(r rune) string {
	if key := keyOfCharacter(r); key >= KeySpace || key == KeyOther && r > 0 && r < ' ' {
		return string(r)
	}
	return ""
}

// typedWithCtrl returns the control character of a letter, as a plain terminal
// would send it.
func typedWithCtrl(key Key) string {
	if key < 'a' || key > 'z' {
		return ""
	}
	return typed(rune(key - 'a' + 1))
}

// kittyText reads the third field of the kitty keyboard protocol, which is the
// text as code points. Not every terminal sends that, but the first field has
// the character without and with Shift.
func kittyText(s sequence) string {
	const shift = 1
	if len(s.fields) > 2 {
		var text strings.Builder
		for _, code := range s.fields[2] {
			text.WriteString(typed(rune(code)))
		}
		return text.String()
	}
	code := rune(s.number(0, 0))
	switch shifted := rune(s.number(0, 1)); {
	case max(s.number(1, 0)-1, 0)&shift == 0:
		return typed(code)
	case shifted != 0:
		return typed(shifted)
	default:
		return typed(unicode.ToUpper(code))
	}
}
