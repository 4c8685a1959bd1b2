package terminal

import "unicode"

// win32Keyboard is what the decoder remembers for win32-input-mode.
type win32Keyboard struct {
	// down holds, for each virtual key code, the key that it went down as.
	// A repeat is only another key-down, and a key-up may lack its character.
	down [256]Key
	// wrapped reads the replies that some consoles pass on as if each of
	// their bytes had been typed.
	wrapped *decoder
}

var keysByVirtualCode = map[int]Key{
	0x08: KeyBackspace, 0x09: KeyTab, 0x0d: KeyEnter, 0x1b: KeyEscape, 0x20: KeySpace,
	0x21: KeyPageUp, 0x22: KeyPageDown, 0x23: KeyEnd, 0x24: KeyHome,
	0x25: KeyLeft, 0x26: KeyUp, 0x27: KeyRight, 0x28: KeyDown, 0x2e: KeyDelete,
}

// interpretWin32 reads a key of win32-input-mode:
//
//	ESC [ virtual key ; scan code ; character ; is down ; modifiers ; count _
//
// The count is ignored: a key is no more down for being down many times.
func (d *decoder) interpretWin32(s sequence) {
	const eitherAlt, eitherCtrl = 0x3, 0xc
	code, character, isDown, modifiers := s.number(0, 0), s.number(2, 0), s.number(3, 0) == 1, s.number(4, 0)
	if code >= len(d.win32.down) {
		return
	}
	if code == 0 {
		if isDown && character <= unicode.MaxASCII {
			d.unwrap(byte(character))
		}
		return
	}

	key, motion := d.win32.down[code], Repeat
	if key == 0 {
		key, motion = win32Key(code, character), Press
	}
	d.win32.down[code] = key
	if !isDown {
		d.win32.down[code], motion = 0, Release
	}
	d.emit(willReportReleases) // not every console with this mode answers the question
	ctrl, alt := modifiers&eitherCtrl != 0, modifiers&eitherAlt != 0
	if ctrl && alt && character >= ' ' { // AltGr, which types a character
		ctrl, alt = false, false
	}
	d.emitChord(KeyEvent{key, motion, typed(rune(character))}, ctrl, alt)
}

func win32Key(code, character int) Key {
	if key, ok := keysByVirtualCode[code]; ok {
		return key
	}
	if 'A' <= code && code <= 'Z' { // Latin in every layout
		return keyOfCharacter(rune(code))
	}
	return keyOfCharacter(rune(character))
}

func (d *decoder) unwrap(b byte) {
	if d.win32.wrapped == nil {
		d.win32.wrapped = new(decoder)
	}
	d.events = append(d.events, d.win32.wrapped.feed([]byte{b})...)
}
