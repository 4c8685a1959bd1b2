package terminal

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Key is the symbol or the lower-case Latin letter that a key types, or one
// of the constants. A letter of another script is the Latin one in its place.
type Key rune

// The keys that have no character of their own.
const (
	KeyOther Key = -iota - 1 // any that is not listed, or a chord with Ctrl or Alt
	KeyUp
	KeyDown
	KeyLeft
	KeyRight
	KeyHome
	KeyEnd
	KeyPageUp
	KeyPageDown
	KeyEnter
	KeyTab
	KeyBackspace
	KeyEscape
	KeyCtrlC
	KeyCtrlL
	KeyCtrlZ
	KeyDelete

	KeySpace Key = ' '
)

var keyNames = map[Key]string{
	KeyUp: "Up", KeyDown: "Down", KeyLeft: "Left", KeyRight: "Right",
	KeyHome: "Home", KeyEnd: "End", KeyPageUp: "PgUp", KeyPageDown: "PgDn",
	KeyEnter: "Enter", KeyTab: "Tab", KeyBackspace: "Backspace", KeyEscape: "Esc", KeySpace: "Space",
	KeyCtrlC: "Ctrl+C", KeyCtrlL: "Ctrl+L", KeyCtrlZ: "Ctrl+Z", KeyDelete: "Delete", KeyOther: "Other",
}

// String returns what is printed on the key, such as "A" or "Space".
func (k Key) String() string {
	if name, ok := keyNames[k]; ok {
		return name
	}
	if capital := unicode.ToUpper(rune(k)); unicode.ToLower(capital) == rune(k) {
		return string(capital)
	}
	return string(rune(k))
}

// MarshalText writes the key as String does.
func (k Key) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a key's name, in any letter case.
func (k *Key) UnmarshalText(text []byte) error {
	for key, name := range keyNames {
		if strings.EqualFold(name, string(text)) {
			*k = key
			return nil
		}
	}
	r, size := utf8.DecodeRune(text)
	if size != len(text) || r == utf8.RuneError || !unicode.IsPrint(r) {
		return fmt.Errorf("no key is called %q", text)
	}
	*k = keyOfCharacter(r)
	return nil
}

// keyOfCharacter returns the key that types a character.
func keyOfCharacter(r rune) Key {
	switch r {
	case '\r', '\n':
		return KeyEnter
	case '\t':
		return KeyTab
	case '\b', del:
		return KeyBackspace
	case esc:
		return KeyEscape
	}
	if r < ' ' {
		return withCtrl(Key(r + 'a' - 1))
	}
	if !unicode.IsPrint(r) {
		return KeyOther
	}
	r = unicode.ToLower(r)
	if place, ok := fixedPlaces[Key(r)]; ok {
		return place
	}
	return Key(r)
}

// withCtrl returns what a key means while Ctrl is held.
func withCtrl(key Key) Key {
	switch key {
	case 'c':
		return KeyCtrlC
	case 'l':
		return KeyCtrlL
	case 'z':
		return KeyCtrlZ
	default:
		return KeyOther
	}
}

// typed returns the Text of a key that sent a character as it is.
func typed(r rune) string {
	if key := keyOfCharacter(r); key >= KeySpace || key == KeyOther && r > 0 && r < ' ' {
		return string(r)
	}
	return ""
}

// controlCharacter returns what a plain terminal sends for Ctrl and a letter.
func controlCharacter(key Key) string {
	if key < 'a' || key > 'z' {
		return ""
	}
	return typed(rune(key - 'a' + 1))
}
