package terminal

import (
	"strconv"
	"strings"
)

// A sequence is one control sequence from the terminal:
//
//	ESC [ [prefix] field ; field ... [$] final
//
// where a field is numbers joined by colons, any of which may be left out.
type sequence struct {
	prefix byte // one of < = > ?, or 0
	fields [][]int
	final  byte // 0 if the sequence is malformed
}

func parseSequence(parameters string, final byte) sequence {
	s := sequence{final: final}
	parameters = strings.TrimSuffix(parameters, "$")
	if parameters != "" && parameters[0] >= '<' {
		s.prefix, parameters = parameters[0], parameters[1:]
	}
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

// modifiers reads a key's second field, which is "1 + modifiers : motion".
func (s sequence) modifiers() Modifiers {
	const super = 8
	bits := max(s.number(1, 0)-1, 0)
	if bits&super != 0 {
		bits |= int(Alt)
	}
	return Modifiers(bits) & (Shift | Alt | Ctrl)
}

func (s sequence) motion() Motion {
	switch s.number(1, 1) {
	case 2:
		return Repeat
	case 3:
		return Release
	default:
		return Press
	}
}

// The ways in which a sequence names a key that has no character.
var (
	keysByLetter = map[byte]Key{
		'A': KeyUp, 'B': KeyDown, 'C': KeyRight, 'D': KeyLeft, 'H': KeyHome, 'F': KeyEnd,
	}
	keysBeforeTilde = map[int]Key{
		1: KeyHome, 3: KeyDelete, 4: KeyEnd, 5: KeyPageUp, 6: KeyPageDown, 7: KeyHome, 8: KeyEnd,
	}
)

// The numbers before a tilde that are not keys.
const (
	modifyOtherKeys = 27 // xterm's form for a chord, if another program left it on
	pasteBegins     = 200
)

func (d *decoder) interpret(s sequence) {
	switch {
	case s.isReply():
		d.interpretReply(s)
	case s.prefix == '<':
		d.interpretMouse(s)
	case s.prefix != 0:
	case s.final == 'u':
		d.interpretKitty(s)
	case s.final == '_':
		d.interpretWin32(s)
	case s.final == '~':
		d.interpretTilde(s)
	case s.final == 'O':
		d.letGo()
		d.emit(FocusLost{})
	case s.final == 'Z':
		d.emitKey(keyReport{KeyEvent: KeyEvent{Key: KeyTab, Modifiers: Shift}})
	default:
		if key, ok := keysByLetter[s.final]; ok && s.number(0, 0) <= 1 {
			d.emitKey(keyReport{KeyEvent: KeyEvent{Key: key, Motion: s.motion(), Modifiers: s.modifiers()}})
		}
	}
}

func (d *decoder) interpretTilde(s sequence) {
	event := KeyEvent{Motion: s.motion(), Modifiers: s.modifiers()}
	switch number := s.number(0, 0); number {
	case pasteBegins:
		d.enter(inPaste)
	case modifyOtherKeys:
		r := rune(s.number(2, 0))
		event.Key, event.Text = keyOfCharacter(r), typed(r)
		d.emitKey(keyReport{KeyEvent: event})
	default:
		if key, ok := keysBeforeTilde[number]; ok {
			event.Key = key
			d.emitKey(keyReport{KeyEvent: event})
		}
	}
}

// interpretSS3 reads the letter after ESC O, which the arrows and the keypad
// send if another program has left them in application mode.
func (d *decoder) interpretSS3(letter byte) {
	if key, ok := keysByLetter[letter]; ok {
		d.press(key)
	} else if letter == 'M' || 'j' <= letter && letter <= 'y' {
		d.pressCharacter(rune(letter - '@')) // Enter, or * + , - . / and the digits
	}
}

// emitKey applies Ctrl and Alt to a character. They never hide a release,
// since the key may have gone down before they did. A key that means nothing
// is left out, so that reaching for Alt+Tab does not start a game.
func (d *decoder) emitKey(report keyReport) {
	modifiers := report.Modifiers
	if report.Key >= KeySpace || report.Key == KeyOther {
		report.Modifiers = 0
	}
	switch {
	case report.Motion == Release:
		report.Text = ""
	case report.Key <= KeySpace:
	case modifiers&Alt != 0:
		report.Key, report.Text = KeyOther, ""
	case modifiers&Ctrl != 0:
		d.keys.locate(&report)
		report.KeyEvent = KeyEvent{Key: withCtrl(report.Key), Motion: report.Motion, Text: controlCharacter(report.Key)}
	}
	if report.Key != KeyOther || report.Text != "" {
		d.events = d.keys.translate(d.events, report, d.now)
	}
}
