package terminal

import (
	"bytes"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

const (
	bel = 0x07
	esc = 0x1b
	del = 0x7f

	maxSequence = 128     // bytes; far more than any key or reply has
	maxPaste    = 1 << 20 // bytes; the rest is dropped
	pasteEnd    = "\x1b[201~"
)

// How long a silence may be. The Esc key sends the byte that also begins every
// sequence, so only time tells them apart, and a poor link can split an arrow.
const (
	altTimeout      = 40 * time.Millisecond  // between ESC and the letter of a chord with Alt
	escapeTimeout   = 180 * time.Millisecond // between ESC and the rest of a sequence
	sequenceTimeout = time.Second            // later in a sequence
	pasteTimeout    = 3 * time.Second        // in a paste
)

// A decoder turns the bytes from a terminal into events. It takes them in
// pieces of any size, keeps little, and drops whatever it cannot read.
type decoder struct {
	state   decoderState
	pending []byte // the unfinished character, parameters, string or paste
	events  []Event
	now     time.Time // of the latest input

	escapeAt time.Time // of the ESC that began this state
	// heldEscapeAt is the time of an ESC that another followed. That was the Esc
	// key, unless the second begins a reply: tmux can put one inside a split arrow.
	heldEscapeAt time.Time

	skip int // bytes to come of a mouse report in the old form, which are not keys

	keys  keyboard
	win32 win32Keyboard
}

type decoderState uint8

const (
	inText          decoderState = iota
	afterEsc                     // ESC
	inSequence                   // ESC [
	afterSS3                     // ESC O, which one letter follows
	inControlString              // ESC P, up to a terminator
	inOtherString                // ESC ] and the like, which are ignored
	inLinuxKey                   // ESC [ [, a function key of the Linux console
	inPaste                      // ESC [ 200 ~, up to pasteEnd
)

// feed returns the events that these bytes complete.
func (d *decoder) feed(input []byte, now time.Time) []Event {
	d.events, d.now = nil, now
	for _, b := range input {
		d.take(b)
	}
	return d.events
}

// deadline returns when to call expire if no more input comes, or zero.
func (d *decoder) deadline() time.Time { return earliest(d.stateDeadline(), d.keys.deadline()) }

func (d *decoder) stateDeadline() time.Time {
	switch {
	case d.state == afterEsc:
		return d.escapeAt.Add(escapeTimeout)
	case d.state == inPaste:
		return d.now.Add(pasteTimeout)
	case d.state != inText || len(d.pending) > 0:
		return d.now.Add(sequenceTimeout)
	default:
		return time.Time{}
	}
}

// expire ends whatever has waited too long for its next byte.
func (d *decoder) expire(now time.Time) []Event {
	d.events = nil
	if isDue(d.keys.deadline(), now) {
		d.events = d.keys.expire(d.events)
	}
	if isDue(d.stateDeadline(), now) {
		d.releaseHeldEscape()
		switch d.state {
		case afterEsc:
			d.press(KeyEscape)
		case inPaste:
			d.emitPaste(d.pending)
		default: // a broken sequence is dropped
		}
		d.enter(inText)
	}
	return d.events
}

func (d *decoder) take(b byte) {
	switch {
	case d.state == inPaste:
		d.takeInPaste(b)
	case b < ' ':
		d.takeControl(b)
	case d.skip > 0:
		d.skip--
	case d.state == inText:
		d.takeText(b)
	case d.state == afterEsc:
		d.takeIntroducer(b)
	case d.state == inSequence:
		d.takeInSequence(b)
	case d.state == inControlString:
		d.keep(b)
	case d.state == afterSS3:
		d.interpretSS3(b)
		d.enter(inText)
	case d.state == inLinuxKey:
		d.emit(KeyEvent{Key: KeyOther})
		d.enter(inText)
	}
}

// takeControl lets a control character cut anything short, so that no broken
// sequence can swallow Ctrl+C or the arrow after it.
func (d *decoder) takeControl(b byte) {
	d.releaseHeldEscape()
	switch {
	case d.state == inControlString:
		d.interpretControlString(string(d.pending))
	case d.state == afterEsc && b == esc:
		d.heldEscapeAt = d.escapeAt
	case d.state == afterEsc && d.now.Sub(d.escapeAt) > altTimeout:
		d.press(KeyEscape)
	}
	d.enter(inText)
	if b == esc {
		d.state, d.escapeAt = afterEsc, d.now
	} else if b != bel && b != 0 {
		d.pressCharacter(rune(b))
	}
}

func (d *decoder) releaseHeldEscape() {
	if !d.heldEscapeAt.IsZero() {
		d.heldEscapeAt = time.Time{}
		d.press(KeyEscape)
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
	if b == '[' {
		d.enter(inSequence)
		return
	}
	d.releaseHeldEscape()
	switch {
	case b == 'O':
		d.enter(afterSS3)
	case b != '\\' && d.now.Sub(d.escapeAt) > altTimeout: // Esc, and soon another key
		d.enter(inText)
		d.press(KeyEscape)
		d.takeText(b)
	case b == 'P':
		d.enter(inControlString)
	case b == ']', b == 'X', b == '^', b == '_':
		d.enter(inOtherString)
	default: // a key with Alt, or the end of a string
		d.enter(inText)
	}
}

func (d *decoder) takeInSequence(b byte) {
	if b < '@' {
		d.keep(b)
		return
	}
	var s sequence
	isBare := len(d.pending) == 0
	if len(d.pending) < maxSequence {
		s = parseSequence(string(d.pending), b)
	}
	d.enter(inText)
	if s.isReply() && !d.heldEscapeAt.IsZero() {
		d.state, d.escapeAt, d.heldEscapeAt = afterEsc, d.heldEscapeAt, time.Time{}
	}
	d.releaseHeldEscape()
	switch {
	case isBare && b == '[':
		d.enter(inLinuxKey)
	case isBare && b == 'M':
		d.skip = 3
	default:
		d.interpret(s)
	}
}

func (d *decoder) takeInPaste(b byte) {
	if len(d.pending) == maxPaste+len(pasteEnd) { // keep only enough more to see the end
		d.pending = append(d.pending[:maxPaste], d.pending[maxPaste+1:]...)
	}
	d.pending = append(d.pending, b)
	if text, isEnded := bytes.CutSuffix(d.pending, []byte(pasteEnd)); isEnded {
		d.emitPaste(text)
		d.enter(inText)
	}
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (d *decoder) emitPaste(text []byte) {
	d.emit(Pasted{strings.Map(func(r rune) rune {
		if r == utf8.RuneError || unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, lineEnds.Replace(string(text)))})
	d.pending = nil // it may be large
}

func (d *decoder) keep(b byte) {
	if len(d.pending) < maxSequence {
		d.pending = append(d.pending, b)
	}
}

func (d *decoder) enter(state decoderState) { d.state, d.pending, d.skip = state, d.pending[:0], 0 }

// letGo forgets the keys that are down, when their releases will not come.
func (d *decoder) letGo() {
	d.keys.letGo()
	clear(d.win32.down[:])
}

func (d *decoder) emit(event Event) { d.events = append(d.events, event) }

func (d *decoder) press(key Key) { d.emitKey(keyReport{KeyEvent: KeyEvent{Key: key}}) }

func (d *decoder) pressCharacter(r rune) {
	d.emitKey(keyReport{KeyEvent: KeyEvent{Key: keyOfCharacter(r), Text: typed(r)}, isText: true})
}
