package document

import (
	"strings"
	"unicode/utf8"
)

// offsetTable turns the YAML library's lines and columns into byte offsets. It goes
// on from the last place asked for, so a file on one long line costs no more.
type offsetTable struct {
	text       string
	lineStarts []int

	line, column, at int
}

func newOffsetTable(text string) *offsetTable {
	p := &offsetTable{text: text, lineStarts: []int{len(text) - len(strings.TrimPrefix(text, "\ufeff"))}}
	for at, r := range text {
		switch r {
		case '\n', '\u0085', '\u2028', '\u2029': // YAML 1.1 breaks lines at all of these
			p.lineStarts = append(p.lineStarts, at+utf8.RuneLen(r))
		case '\r':
			if !strings.HasPrefix(text[at+1:], "\n") {
				p.lineStarts = append(p.lineStarts, at+1)
			}
		}
	}
	return p
}

// offset takes a line and a column that count from 1.
func (p *offsetTable) offset(line, column int) int {
	if line < 1 {
		return 0
	}
	if line > len(p.lineStarts) {
		return len(p.text)
	}
	if line != p.line {
		p.line, p.column, p.at = line, 1, p.lineStarts[line-1]
	}
	for ; p.column > max(column, 1); p.column-- {
		_, size := utf8.DecodeLastRuneInString(p.text[:p.at])
		p.at -= size
	}
	for ; p.column < column && p.at < len(p.text); p.column++ {
		_, size := utf8.DecodeRuneInString(p.text[p.at:])
		p.at += size
	}
	return p.at
}
