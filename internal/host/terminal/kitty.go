package terminal

import (
	"cmp"
	"strings"
	"unicode"
)

// kittyKeypad gives the ordinary key for each of the keypad's own codes.
var kittyKeypad = map[int]Key{
	57399: '0', 57400: '1', 57401: '2', 57402: '3', 57403: '4', 57404: '5', 57405: '6', 57406: '7', 57407: '8', 57408: '9',
	57409: '.', 57410: '/', 57411: '*', 57412: '-', 57413: '+', 57414: KeyEnter, 57415: '=', 57416: ',',
	57417: KeyLeft, 57418: KeyRight, 57419: KeyUp, 57420: KeyDown,
	57421: KeyPageUp, 57422: KeyPageDown, 57423: KeyHome, 57424: KeyEnd, 57426: KeyDelete,
}

// interpretKitty reads a key of the kitty keyboard protocol:
//
//	ESC [ key : with Shift : on a US keyboard ; modifiers : motion ; text u
func (d *decoder) interpretKitty(s sequence) {
	code, place := s.number(0, 0), Key(s.number(0, 2))
	event := KeyEvent{Motion: s.motion(), Text: kittyText(s), Modifiers: s.modifiers()}
	plain := keyOfCharacter(rune(code))
	if key, ok := kittyKeypad[code]; ok {
		plain, place, event.Text = key, 0, typed(rune(max(key, 0)))
	} else if plain > KeySpace {
		place = cmp.Or(place, plain)
	}

	// A symbol is the key that it types, though that takes Shift on this layout.
	event.Key = plain
	if text := []rune(event.Text); len(text) == 1 && text[0] <= unicode.MaxASCII && event.Modifiers&Ctrl == 0 {
		event.Key = keyOfCharacter(text[0])
	}
	d.emitKey(keyReport{KeyEvent: event, unshifted: plain, place: place})
}

// kittyText reads the third field, which is the text as code points. Most keys
// come without it, but the first field has the character without and with Shift.
func kittyText(s sequence) string {
	if len(s.fields) > 2 {
		var text strings.Builder
		for _, code := range s.fields[2] {
			text.WriteString(typed(rune(code)))
		}
		return text.String()
	}
	code := rune(s.number(0, 0))
	if s.modifiers()&Shift == 0 {
		return typed(code)
	}
	return typed(cmp.Or(rune(s.number(0, 1)), unicode.ToUpper(code)))
}
