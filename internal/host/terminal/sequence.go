package terminal

import (
	"strconv"
	"strings"
	"unicode"
)

// A sequence is one control sequence from the terminal:
//
//	ESC [ [? or <] field ; field ... [$] final
//
// where a field is numbers joined by colons, any of which may be left out.
type sequence struct {
	private bool // it has the "?"
	mouse   bool // it has the "<"
	fields  [][]int
	final   byte // 0 if the sequence is malformed
}

func parseSequence(parameters string, final byte) sequence {
	s := sequence{final: final}
	parameters, s.private = strings.CutPrefix(strings.TrimSuffix(parameters, "$"), "?")
	parameters, s.mouse = strings.CutPrefix(parameters, "<")
	for field := range strings.SplitSeq(parameters, ";") {
		var numbers []int
		for digits := range strings.SplitSeq(field, ":") {
			number, err := strconv.ParseUint(digits, 10, 31)
			if err != nil && digits != "" {
				return sequence{}
			}
			numbers = append(numbers, int(number))
		}
		s.fields = append(s.fields, numbers)
	}
	return s
}

// number returns one number of one field, or 0 if it is left out.
func (s sequence) number(field, part int) int {
	if field < len(s.fields) && part < len(s.fields[field]) {
		return s.fields[field][part]
	}
	return 0
}

// The ways in which a sequence names a key that has no character.
var (
	keysByLetter = map[byte]Key{
		'A': KeyUp, 'B': KeyDown, 'C': KeyRight, 'D': KeyLeft, 'H': KeyHome, 'F': KeyEnd,
	}
	keysBeforeTilde = map[int]Key{
		1: KeyHome, 3: KeyDelete, 4: KeyEnd, 5: KeyPageUp, 6: KeyPageDown, 7: KeyHome, 8: KeyEnd,
	}
	kittyKeypad = map[int]Key{
		57414: KeyEnter, 57417: KeyLeft, 57418: KeyRight, 57419: KeyUp, 57420: KeyDown,
		57421: KeyPageUp, 57422: KeyPageDown, 57423: KeyHome, 57424: KeyEnd,
	}
)

func (d *decoder) interpret(s sequence) {
	if s.mouse {
		d.interpretMouse(s)
		return
	}
	if s.private || s.final == 'n' {
		d.interpretReply(s)
		return
	}
	switch s.final {
	case 'u':
		d.emitKey(kittyKey(s), kittyText(s), s)
	case '~':
		if s.number(0, 0) == 27 { // xterm's modifyOtherKeys, if another program left it on
			r := rune(s.number(2, 0))
			d.emitKey(keyOfCharacter(r), typed(r), s)
		} else if key, ok := keysBeforeTilde[s.number(0, 0)]; ok {
			d.emitKey(key, "", s)
		}
	case '_':
		d.interpretWin32(s)
	case 'O':
		clear(d.win32.down[:])
		d.emit(FocusLost{})
	default:
		if key, ok := keysByLetter[s.final]; ok && s.number(0, 0) <= 1 {
			d.emitKey(key, "", s)
		}
	}
}

func (d *decoder) interpretReply(s sequence) {
	const kittyEventTypes, win32InputMode, modeIsSet = 2, 9001, 1
	switch {
	case s.final == 'u' && s.number(0, 0)&kittyEventTypes != 0,
		s.final == 'y' && s.number(0, 0) == win32InputMode && s.number(1, 0) == modeIsSet:
		d.emit(willReportReleases)
	case s.final == 'n':
		d.emit(receipt)
	case s.final == 'c':
		d.emit(farewell)
	}
}

// kittyKey reads the first field of the kitty keyboard protocol, which is
// "key : with Shift : the same key on a US keyboard".
func kittyKey(s sequence) Key {
	code, onUSKeyboard := s.number(0, 0), s.number(0, 2)
	if key, ok := kittyKeypad[code]; ok {
		return key
	}
	if code > unicode.MaxASCII && onUSKeyboard != 0 {
		code = onUSKeyboard
	}
	return keyOfCharacter(rune(code))
}

// emitKey reads the second field, which is "1 + modifiers : event type".
func (d *decoder) emitKey(key Key, text string, s sequence) {
	const alt, ctrl, super = 2, 4, 8
	motion := Press
	switch s.number(1, 1) {
	case 2:
		motion = Repeat
	case 3:
		motion = Release
	}
	modifiers := max(s.number(1, 0)-1, 0)
	d.emitChord(KeyEvent{key, motion, text}, modifiers&ctrl != 0, modifiers&(alt|super) != 0)
}

// emitChord applies Ctrl and Alt to a character. They never hide a release,
// since the key may have gone down before they did. A key that means nothing
// is left out, so that reaching for Alt+Tab does not start a game.
func (d *decoder) emitChord(event KeyEvent, ctrl, alt bool) {
	switch {
	case event.Motion == Release:
		event.Text = ""
	case event.Key <= KeySpace:
	case alt:
		event.Key, event.Text = KeyOther, ""
	case ctrl:
		event.Key, event.Text = withCtrl(event.Key), typedWithCtrl(event.Key)
	}
	if event.Key != KeyOther || event.Text != "" {
		d.emit(event)
	}
}
