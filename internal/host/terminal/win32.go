package terminal

import (
	"unicode/utf16"
	"unicode/utf8"
)

// win32Keyboard is what the decoder remembers for win32-input-mode.
type win32Keyboard struct {
	// down holds, for each virtual key code, the key that it went down as.
	// A repeat is only another key-down, and a key-up may lack its character.
	down [256]Key
	// text decodes the characters that come from no key: what an input method
	// composes, a paste, and replies, which some consoles pass on as if typed.
	text          *decoder
	highSurrogate rune
}

var keysByVirtualCode = map[int]Key{
	0x08: KeyBackspace, 0x09: KeyTab, 0x0d: KeyEnter, 0x1b: KeyEscape, 0x20: KeySpace,
	0x21: KeyPageUp, 0x22: KeyPageDown, 0x23: KeyEnd, 0x24: KeyHome,
	0x25: KeyLeft, 0x26: KeyUp, 0x27: KeyRight, 0x28: KeyDown, 0x2e: KeyDelete,
}

// letterRows gives the US keys of each row of letters, by its first scan code.
var letterRows = map[int]string{0x10: "qwertyuiop[]", 0x1e: "asdfghjkl;'", 0x2c: "zxcvbnm,./"}

// interpretWin32 reads a key of win32-input-mode:
//
//	ESC [ virtual key ; scan code ; character ; is down ; modifiers ; count _
//
// The count is ignored: a key is no more down for being down many times.
func (d *decoder) interpretWin32(s sequence) {
	const noKey, packet = 0, 0xe7
	code, character, isDown := s.number(0, 0), rune(s.number(2, 0)), s.number(3, 0) == 1
	if code >= len(d.win32.down) {
		return
	}
	isPasted := d.win32.text != nil && d.win32.text.state == inPaste && !isDue(d.win32.text.deadline(), d.now)
	if code == noKey || code == packet || isPasted {
		if isDown && character != 0 {
			d.takeWin32Text(character)
		}
		return
	}

	event := KeyEvent{Key: d.win32.down[code], Motion: Repeat, Text: typed(character), Modifiers: win32Modifiers(s.number(4, 0), character)}
	if event.Key == 0 {
		event.Key, event.Motion = win32Key(code, character), Press
	}
	d.win32.down[code] = event.Key
	if !isDown {
		d.win32.down[code], event.Motion = 0, Release
	}
	d.emit(win32InputReply{isKnown: true}) // not every console with this mode answers the query
	d.emitKey(keyReport{KeyEvent: event, unshifted: event.Key, place: placeOfScanCode(s.number(1, 0))})
}

func win32Modifiers(state int, character rune) (modifiers Modifiers) {
	for bits, modifier := range map[int]Modifiers{0x3: Alt, 0xc: Ctrl, 0x10: Shift} {
		if state&bits != 0 {
			modifiers |= modifier
		}
	}
	if modifiers&(Ctrl|Alt) == Ctrl|Alt && character >= ' ' { // AltGr, which types a character
		modifiers &^= Ctrl | Alt
	}
	return modifiers
}

func win32Key(code int, character rune) Key {
	if key, ok := keysByVirtualCode[code]; ok {
		return key
	}
	if 'A' <= code && code <= 'Z' { // Latin in every layout
		return keyOfCharacter(rune(code))
	}
	if character == 0 {
		return KeyOther
	}
	return keyOfCharacter(character)
}

func placeOfScanCode(code int) Key {
	for first, keys := range letterRows {
		if first <= code && code < first+len(keys) {
			return Key(keys[code-first])
		}
	}
	return 0
}

// takeWin32Text takes one UTF-16 code unit.
func (d *decoder) takeWin32Text(unit rune) {
	w := &d.win32
	if 0xd800 <= unit && unit < 0xdc00 {
		w.highSurrogate = unit
		return
	}
	if utf16.IsSurrogate(unit) {
		unit = utf16.DecodeRune(w.highSurrogate, unit)
	}
	if w.text == nil {
		w.text = new(decoder)
	}
	d.events = append(d.events, w.text.expire(d.now)...)
	d.events = append(d.events, w.text.feed(utf8.AppendRune(nil, unit), d.now)...)
}
