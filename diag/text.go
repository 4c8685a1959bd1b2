package diag

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

// WriteText shows a list for people to read:
//
//	error[G302]: an Enemy has no property `Behavoir`
//	 --> cave.gregor:6:5
//	  |
//	6 |     Behavoir: STILL
//	  |     ^^^^^^^^
//	  |
//	help: write `behaviour`
//	  |
//	6 +     behaviour: STILL
//
// Colour is by ANSI escapes. Nothing from the source can add others.
func WriteText(w io.Writer, source *Source, list *List, colour bool) error {
	p := printer{out: bufio.NewWriter(w), colour: colour}
	shown, leftOut := list.Shown()
	for _, d := range shown {
		p.source = list.SourceOf(d.Span, source)
		p.diagnostic(list.inOneFile(d, source))
	}
	if leftOut > 0 {
		p.println(fmt.Sprintf("... and %d more; only the first %d are shown\n", leftOut, MaxShown))
	}
	return p.out.Flush()
}

// A style is the parameters of an ANSI "select graphic rendition" escape.
type style string

const (
	bold   style = "1"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
	blue   style = "1;34"
	cyan   style = "1;36"
)

type printer struct {
	out    *bufio.Writer
	source *Source
	colour bool
	margin int // the width of the line numbers
}

// A mark is a label with the way to underline it.
type mark struct {
	Label
	underline string
	style     style
}

func (p *printer) diagnostic(d Diagnostic) {
	severityStyle := [...]style{Error: red, Warning: yellow}[d.Severity]
	marks := []mark{{Label{d.Span, d.Label}, "^", severityStyle}}
	for _, label := range d.Related {
		marks = append(marks, mark{label, "-", blue})
	}
	slices.SortStableFunc(marks, func(a, b mark) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	preview := previewFix(p.source, d.Fix)

	lastLine := p.source.Position(marks[len(marks)-1].Span.Start).Line
	for _, line := range preview {
		lastLine = max(lastLine, line.number)
	}
	p.margin = len(strconv.Itoa(lastLine))

	at := p.source.Position(d.Span.Start)
	p.println(p.paint(severityStyle, fmt.Sprintf("%s[%s]", d.Severity, d.Code)) + p.paint(bold, ": "+d.Message))
	p.println(p.paint(blue, strings.Repeat(" ", p.margin)+"--> ") +
		fmt.Sprintf("%s:%d:%d", plain.Line(p.source.Name), at.Line, at.Column))
	p.row("", "|", "")
	p.snippet(marks)
	if len(d.Notes) > 0 || d.Help != "" {
		p.row("", "|", "")
	}
	for _, note := range d.Notes {
		p.row("", "=", p.paint(bold, "note: ")+plain.Line(note))
	}
	p.help(d.Help, preview)
	p.println("")
}

// snippet shows the marked lines, each with its underlines below it.
func (p *printer) snippet(marks []mark) {
	var shown excerpt
	for _, m := range marks {
		next := excerptAround(p.source, m.Span.Start)
		if next.number > shown.number+1 && shown.number > 0 {
			p.println(p.paint(blue, "..."))
		}
		if next.number != shown.number || m.Span.Start > shown.span.End {
			shown = next
			p.row(strconv.Itoa(shown.number), "|", shown.text())
		}
		indent, width := shown.measure(m.Span)
		underline := strings.TrimRight(strings.Repeat(m.underline, width)+" "+m.Text, " ")
		p.row("", "|", strings.Repeat(" ", indent)+p.paint(m.style, underline))
	}
}

func (p *printer) help(help string, preview []fixedLine) {
	switch {
	case help == "":
	case len(preview) == 0:
		p.row("", "=", p.paint(bold, "help: ")+plain.Line(help))
	default:
		p.println(p.paint(cyan, "help") + ": " + plain.Line(help))
		p.row("", "|", "")
		for _, line := range preview {
			p.row(strconv.Itoa(line.number), "+", p.paint(green, line.text))
		}
	}
}

// row writes one line that has a margin. Its text is already safe to print.
func (p *printer) row(number, rule, text string) {
	p.println(strings.TrimRight(p.paint(blue, fmt.Sprintf("%*s %s", p.margin, number, rule))+" "+text, " "))
}

func (p *printer) paint(style style, text string) string {
	if !p.colour {
		return plain.Line(text)
	}
	return "\x1b[" + string(style) + "m" + plain.Line(text) + "\x1b[0m"
}

func (p *printer) println(line string) {
	_, _ = p.out.WriteString(line + "\n") // Flush returns the first error
}
