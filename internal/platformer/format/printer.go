package format

import "unicode/utf8"

// lineWidth is the most characters that a line is given, where there is a choice.
const lineWidth = 100

// A printer decides where lines end, by Derek Oppen's method. It is given text,
// places where a line may break, and groups of these. A group that fits on the
// rest of its line breaks nowhere, and any other at all of its own places.
//
// Whether a group fits is not known when it begins, so what follows waits in a
// queue until the group ends or has outgrown the line. The queue never holds
// more than a line, and the time taken is linear.
type printer struct {
	page  page
	depth int // of indentation, for the lines that start from now on

	queue []step
	width int      // of all that has been given, were it one line
	open  []*group // from the outermost
	ended []*group // but still growing, as a comma after a group is on its line
}

type group struct {
	start, end int // values of the printer's width
	measured   bool
	broken     bool
}

// A step is one thing to be done to the page, once every group before it is decided.
type step struct {
	kind  stepKind
	text  string
	depth int
	group *group
}

type stepKind uint8

const (
	textStep stepKind = iota
	spaceStep
	beginStep
	tabStopStep
	mayBreakStep
	mustBreakStep
	blankLineStep
	sideCommentStep
	lineCommentStep
)

func (p *printer) begin() {
	g := &group{start: p.width}
	p.open = append(p.open, g)
	p.add(step{kind: beginStep, group: g})
}

func (p *printer) end() {
	last := len(p.open) - 1
	p.open, p.ended = p.open[:last], append(p.ended, p.open[last])
}

func (p *printer) text(text string) { p.add(step{kind: textStep, text: text}) }

// space asks for at least so many spaces before the next text on this line.
func (p *printer) space(count int) { p.add(step{kind: spaceStep, text: spaces[:count]}) }

// mayBreak ends the line if the innermost group is broken, and is otherwise a gap.
func (p *printer) mayBreak(gap string) {
	p.measureEnded()
	p.add(step{kind: mayBreakStep, text: gap, group: p.open[len(p.open)-1]})
}

// tabStop marks a place to align with the lines around it, unless the
// innermost group is broken.
func (p *printer) tabStop() { p.add(step{kind: tabStopStep, group: p.open[len(p.open)-1]}) }

func (p *printer) mustBreak() { p.endLine(step{kind: mustBreakStep}) }

// blankLine leaves an empty line before the next one.
func (p *printer) blankLine() { p.endLine(step{kind: blankLineStep}) }

func (p *printer) comment(text string, startsLine bool) {
	if startsLine {
		p.endLine(step{kind: lineCommentStep, text: text})
	} else {
		p.endLine(step{kind: sideCommentStep, text: text})
	}
}

// endLine breaks every group that is open, by making it too wide for any line.
func (p *printer) endLine(s step) {
	p.measureEnded()
	p.width += lineWidth + 1
	p.add(s)
}

func (p *printer) measureEnded() {
	for _, g := range p.ended {
		g.end, g.measured = p.width, true
	}
	p.ended = p.ended[:0]
}

func (p *printer) finish() string {
	p.mustBreak()
	return p.page.finish()
}

// add queues a step, and does all the steps that no longer have to wait.
func (p *printer) add(s step) {
	s.depth = p.depth
	p.width += utf8.RuneCountInString(s.text)
	p.queue = append(p.queue, s)
	done := 0
	for done < len(p.queue) && p.do(p.queue[done]) {
		done++
	}
	if done > 0 {
		p.queue = append(p.queue[:0], p.queue[done:]...)
	}
}

// do does a step, unless it is too early to.
func (p *printer) do(s step) (done bool) {
	switch s.kind {
	case beginStep:
		return p.decide(s.group)
	case tabStopStep:
		if !s.group.broken {
			p.page.tabStop()
		}
	case textStep:
		p.page.write(s.text)
	case spaceStep:
		p.page.space(s.text)
	case mayBreakStep:
		if s.group.broken {
			p.page.newLine(s.depth)
		} else {
			p.page.space(s.text)
		}
	case mustBreakStep:
		p.page.newLine(s.depth)
	case blankLineStep:
		p.page.wantsBlankLine = true
	case sideCommentStep, lineCommentStep:
		p.page.comment(s.text, s.kind == lineCommentStep, s.depth)
	}
	return true
}

func (p *printer) decide(g *group) (decided bool) {
	if !g.measured {
		g.end = p.width
	}
	g.broken = p.page.nextColumn()+g.end-g.start > lineWidth
	return g.measured || g.broken
}
