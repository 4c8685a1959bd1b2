package terminal

import "unicode/utf8"

const (
	bel = 0x07
	esc = 0x1b
	del = 0x7f

	// maxSequence is far more bytes than any key or reply has.
	maxSequence = 128
)

// A decoder turns the bytes from a terminal into events. It takes them in
// pieces of any size, keeps little, and drops whatever it cannot read.
type decoder struct {
	state   decoderState
	pending []byte // the unfinished character, or the sequence's parameters
	events  []Event

	unwanted int // bytes to come of a mouse report in the old form, which are not keys

	win32 win32Keyboard
}

type decoderState uint8

const (
	inText     decoderState = iota
	afterEsc                // ESC
	inSequence              // ESC [
	afterSS3                // ESC O, which one letter follows
	inString                // ESC ] and the like, up to a terminator
	inLinuxKey              // ESC [ [, a function key of the Linux console
)

// feed returns the events that these bytes complete.
func (d *decoder) feed(input []byte) []Event {
	d.events = nil
	for _, b := range input {
		d.take(b)
	}
	return d.events
}

// isMidway reports whether the last bytes left something unfinished.
func (d *decoder) isMidway() bool { return d.state != inText || len(d.pending) > 0 }

// giveUp ends what is unfinished, since nothing more has come. Only this
// tells the Esc key from the start of a sequence.
func (d *decoder) giveUp() []Event {
	d.events = nil
	if d.state == afterEsc {
		d.press(KeyEscape)
	}
	d.enter(inText)
	return d.events
}

func (d *decoder) take(b byte) {
	if b < ' ' {
		d.takeControl(b)
		return
	}
	if d.unwanted > 0 {
		d.unwanted--
		return
	}
	switch d.state {
	case inText:
		d.takeText(b)
	case afterEsc:
		d.takeIntroducer(b)
	case inSequence:
		d.takeInSequence(b)
	case afterSS3:
		if key, ok := keysByLetter[b]; ok {
			d.press(key)
		}
		d.enter(inText)
	case inLinuxKey:
		d.press(KeyOther)
		d.enter(inText)
	case inString:
	}
}

// takeControl lets a control character cut anything short, so that no broken
// sequence can swallow Ctrl+C or the arrow after it.
func (d *decoder) takeControl(b byte) {
	if d.state == afterEsc && b == esc {
		d.press(KeyEscape)
	}
	switch b {
	case esc:
		d.enter(afterEsc)
	case bel, 0:
		d.enter(inText)
	default:
		d.enter(inText)
		d.pressCharacter(rune(b))
	}
}

func (d *decoder) takeText(b byte) {
	if utf8.RuneStart(b) {
		d.pending = d.pending[:0]
	}
	d.pending = append(d.pending, b)
	if !utf8.FullRune(d.pending) {
		return
	}
	if r, _ := utf8.DecodeRune(d.pending); r != utf8.RuneError {
		d.pressCharacter(r)
	}
	d.pending = d.pending[:0]
}

func (d *decoder) takeIntroducer(b byte) {
	switch b {
	case '[':
		d.enter(inSequence)
	case 'O':
		d.enter(afterSS3)
	case ']', 'P', 'X', '^', '_':
		d.enter(inString)
	default: // a key with Alt, or the end of a string
		d.enter(inText)
	}
}

func (d *decoder) takeInSequence(b byte) {
	switch {
	case b == '[' && len(d.pending) == 0:
		d.enter(inLinuxKey)
	case b == 'M' && len(d.pending) == 0:
		d.enter(inText)
		d.unwanted = 3
	case b < '@':
		if len(d.pending) < maxSequence {
			d.pending = append(d.pending, b)
		}
	default:
		if len(d.pending) < maxSequence {
			d.interpret(parseSequence(string(d.pending), b))
		}
		d.enter(inText)
	}
}

func (d *decoder) enter(state decoderState) { d.state, d.pending, d.unwanted = state, d.pending[:0], 0 }

func (d *decoder) emit(event Event) { d.events = append(d.events, event) }

func (d *decoder) press(key Key) { d.emit(KeyEvent{Key: key}) }

func (d *decoder) pressCharacter(r rune) { d.emit(KeyEvent{keyOfCharacter(r), Press, typed(r)}) }
