package terminal

import (
	"bytes"
	"strings"
)

// The queries that a terminal is sent. It ignores those that it does not know.
const (
	queryKittyFlags = "\x1b[?u"
	queryWin32Input = "\x1b[?9001$p"
	queryStatus     = "\x1b[5n" // every terminal answers, so it acknowledges a frame
	queryAttributes = "\x1b[c"  // likewise, and is asked only on leaving

	// The name and version (XTVERSION), and the older secondary attributes.
	queryIdentity = "\x1b[>q" + "\x1b[>c"
	// This sets a 24-bit colour and reads it back (DECRQSS). A terminal that
	// lacks such colours gives the nearest that it has, or none.
	queryTrueColour = "\x1b[48:2::1:2:3m" + "\x1bP$qm\x1b\\" + "\x1b[m"
)

// The replies to those queries. They are events that stay in this package.
type (
	kittyFlagsReply struct{ flags int }
	win32InputReply struct{ isKnown bool }
	statusReply     struct{}
	attributesReply struct{}
	identityReply   struct{ identity identity }
	trueColourReply struct{}
)

func (kittyFlagsReply) isEvent() {}
func (win32InputReply) isEvent() {}
func (statusReply) isEvent()     {}
func (attributesReply) isEvent() {}
func (identityReply) isEvent()   {}
func (trueColourReply) isEvent() {}

// isReply reports whether the terminal sent a sequence by itself.
func (s sequence) isReply() bool { return s.prefix == '?' || s.prefix == '>' || s.final == 'n' }

func (d *decoder) interpretReply(s sequence) {
	const win32InputMode, modeIsSet, modeIsReset = 9001, 1, 2
	switch {
	case s.final == 'n':
		d.emit(statusReply{})
	case s.prefix == '>' && s.final == 'c':
		if who, ok := identityOfAttributes(s.number(0, 0), s.number(1, 0)); ok {
			d.emit(identityReply{who})
		}
	case s.prefix != '?':
	case s.final == 'c':
		d.emit(attributesReply{})
	case s.final == 'u':
		d.emit(kittyFlagsReply{s.number(0, 0)})
	case s.final == 'y' && s.number(0, 0) == win32InputMode:
		state := s.number(1, 0)
		d.emit(win32InputReply{isKnown: state == modeIsSet || state == modeIsReset})
	}
}

// interpretControlString reads the text between ESC P and its terminator.
func (d *decoder) interpretControlString(text string) {
	if name, ok := strings.CutPrefix(text, ">|"); ok {
		d.emit(identityReply{parseIdentity(name)})
	} else if strings.HasPrefix(text, "1$r") && (strings.Contains(text, ":1:2:3") || strings.Contains(text, "2;1;2;3")) {
		d.emit(trueColourReply{})
	}
}

// IsOnlyAcknowledgements reports whether some input is nothing but what a terminal
// sends by itself for each frame, and so no sign that anybody is there.
func IsOnlyAcknowledgements(input []byte) bool {
	acknowledgement := []byte("\x1b[0n")
	return bytes.Count(input, acknowledgement)*len(acknowledgement) == len(input)
}
