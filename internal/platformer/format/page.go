package format

import (
	"strings"
	"unicode/utf8"
)

const (
	indentWidth = 4

	// No right file is nested this deep, unless in a condition. The bound
	// keeps the output in proportion to the input.
	deepestIndent = 10
)

var spaces = strings.Repeat(" ", indentWidth*deepestIndent)

// A page is the text so far. It holds white space back until something comes
// after it. So no line ends in spaces, and a comment can still join a line
// that was about to end.
type page struct {
	text          strings.Builder
	lineEnding    string
	line, column  int
	endsInComment bool
	tabStops      []tabStop

	gap            string // before the next text, or its indentation
	wantsNewLine   bool
	wantsBlankLine bool
}

func (p *page) space(gap string) {
	if !p.wantsNewLine && len(gap) > len(p.gap) {
		p.gap = gap
	}
}

func (p *page) newLine(depth int) {
	p.wantsNewLine, p.gap = true, spaces[:indentWidth*min(depth, deepestIndent)]
}

// nextColumn returns how many characters will be before the next text on its line.
func (p *page) nextColumn() int {
	if p.wantsNewLine {
		return len(p.gap)
	}
	return p.column + len(p.gap)
}

func (p *page) write(text string) {
	if p.wantsNewLine && p.text.Len() > 0 {
		p.endLine()
		if p.wantsBlankLine {
			p.endLine()
		}
	}
	p.text.WriteString(p.gap)
	p.text.WriteString(text)
	p.column = p.nextColumn() + utf8.RuneCountInString(text)
	p.gap, p.wantsNewLine, p.wantsBlankLine, p.endsInComment = "", false, false, false
}

func (p *page) endLine() {
	p.text.WriteString(p.lineEnding)
	p.line++
}

func (p *page) tabStop() {
	if !p.wantsNewLine {
		p.tabStops = append(p.tabStops, tabStop{p.text.Len(), p.line, p.column})
	}
}

// comment writes a comment, which ends its line. If the line was not about to
// end, what is left of it goes on the next, at this depth.
func (p *page) comment(text string, startsLine bool, depth int) {
	if !p.wantsNewLine {
		p.newLine(depth)
	}
	if indentation := p.gap; startsLine || p.endsInComment {
		p.write(text)
		p.wantsNewLine, p.gap = true, indentation
	} else {
		p.text.WriteString(" " + text)
	}
	p.endsInComment = true
}

func (p *page) finish() string {
	if p.text.Len() > 0 {
		p.endLine()
	}
	return align(p.text.String(), p.tabStops)
}
