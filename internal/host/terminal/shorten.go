package terminal

import (
	"bytes"
	"strconv"
	"unicode/utf8"
)

// A shortener rewrites one frame of tcell's output in fewer bytes. At every
// change of style tcell resets the terminal and sends both colours, and it
// always moves the cursor by row and column. In a scrolling picture that is
// most of the frame, though usually one colour changes and the move is short.
//
// It reads only what [describe] lets tcell write: one setting to a sequence.
type shortener struct {
	out         []byte
	has, wants  pen
	hasIsKnown  bool
	row, column int // the cursor's, from 1; the row is 0 if they are not known
}

// A pen is a terminal's style. Its colours are parameters, empty for the default.
type pen struct {
	fg, bg        []byte
	bold, reverse bool
}

// shorten returns bytes that the next call overwrites.
func (s *shortener) shorten(frame []byte) []byte {
	*s = shortener{out: s.out[:0]}
	for len(frame) > 0 {
		var length int
		if frame[0] == esc {
			length = 2 + bytes.IndexFunc(frame[2:], func(r rune) bool { return r >= '@' }) + 1
			s.sequence(frame[:length])
		} else {
			if length = bytes.IndexByte(frame, esc); length < 0 {
				length = len(frame)
			}
			s.text(frame[:length])
		}
		frame = frame[length:]
	}
	return s.out
}

func (s *shortener) sequence(whole []byte) {
	parameters := whole[2 : len(whole)-1]
	switch whole[len(whole)-1] {
	case 'm':
		s.wants.set(parameters)
	case 'H':
		s.move(whole, parameters)
	default:
		s.out = append(s.out, whole...)
	}
}

func (p *pen) set(parameters []byte) {
	switch {
	case len(parameters) == 0:
		*p = pen{}
	case string(parameters) == "1":
		p.bold = true
	case string(parameters) == "7":
		p.reverse = true
	case parameters[0] == '3' || parameters[0] == '9':
		p.fg = parameters
	default:
		p.bg = parameters
	}
}

func (s *shortener) move(whole, parameters []byte) {
	rowDigits, columnDigits, _ := bytes.Cut(parameters, []byte(";"))
	row, _ := strconv.Atoi(string(rowDigits))
	column, _ := strconv.Atoi(string(columnDigits))
	if row == s.row && column > s.column {
		s.out = append(s.out, esc, '[')
		s.out = strconv.AppendInt(s.out, int64(column-s.column), 10)
		s.out = append(s.out, 'C')
	} else {
		s.out = append(s.out, whole...)
	}
	s.row, s.column = row, column
}

func (s *shortener) text(text []byte) {
	next := s.wants
	if !next.reverse && len(bytes.TrimLeft(text, " ")) == 0 {
		next.fg = s.has.fg // spaces do not show it, and the next glyph may want it
	}
	s.changePen(next)
	s.out = append(s.out, text...)

	for _, r := range string(text) {
		if isNarrow := ' ' <= r && r < utf8.RuneSelf || r == '▀' || r == '▄'; !isNarrow {
			s.row = 0 // terminals disagree about the widths of the rest
		}
		s.column++
	}
}

func (s *shortener) changePen(next pen) {
	start := len(s.out)
	add := func(parameters ...byte) {
		if len(s.out) == start {
			s.out = append(s.out, esc, '[')
		}
		s.out = append(append(s.out, parameters...), ';')
	}
	if !s.hasIsKnown || s.has.needsResetFor(next) {
		add('0')
		s.has = pen{}
	}
	if !bytes.Equal(next.fg, s.has.fg) {
		add(next.fg...)
	}
	if !bytes.Equal(next.bg, s.has.bg) {
		add(next.bg...)
	}
	if next.bold && !s.has.bold {
		add('1')
	}
	if next.reverse && !s.has.reverse {
		add('7')
	}
	if len(s.out) > start {
		s.out[len(s.out)-1] = 'm'
	}
	s.has, s.hasIsKnown = next, true
}

// needsResetFor reports whether this pen has anything on that the next has off.
func (p *pen) needsResetFor(next pen) bool {
	return p.bold && !next.bold || p.reverse && !next.reverse ||
		len(p.fg) > 0 && len(next.fg) == 0 || len(p.bg) > 0 && len(next.bg) == 0
}
