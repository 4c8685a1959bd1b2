package diag

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/internal/text/plain"
)

// A line longer than longestWhole bytes is shown only near the place of interest.
const (
	longestWhole  = 200
	contextBefore = 30
	contextAfter  = 70
)

const (
	ellipsis        = "..."
	maxPreviewLines = 6
)

// An excerpt is one line of a source, or part of a very long one.
type excerpt struct {
	source         *Source
	number         int
	span           Span
	prefix, suffix string // an ellipsis where the line was cut
}

func excerptAround(source *Source, offset int32) excerpt {
	e := excerpt{source: source, number: source.lineIndex(offset) + 1, span: source.Line(offset)}
	if e.span.End-e.span.Start <= longestWhole {
		return e
	}
	if offset-contextBefore > e.span.Start {
		e.span.Start, e.prefix = runeStart(source, offset-contextBefore), ellipsis
	}
	if offset+contextAfter < e.span.End {
		e.span.End, e.suffix = runeStart(source, offset+contextAfter), ellipsis
	}
	return e
}

// runeStart moves an offset back to the start of the character that holds it.
func runeStart(source *Source, offset int32) int32 {
	for limit := max(offset-(utf8.UTFMax-1), source.Base); offset > limit && !utf8.RuneStart(source.Text[offset-source.Base]); {
		offset--
	}
	return offset
}

func (e excerpt) text() string { return e.prefix + printable(e.source.Slice(e.span)) + e.suffix }

// measure returns the cells on the screen before a span, and the cells under
// as much of it as is shown. An empty span gets one.
func (e excerpt) measure(span Span) (indent, width int) {
	cells := func(end int32) int {
		return len(e.prefix) + uniseg.StringWidth(printable(e.source.Slice(Span{e.span.Start, min(end, e.span.End)})))
	}
	return cells(span.Start), max(cells(span.End)-cells(span.Start), 1)
}

// printable makes tabs into spaces, so that underlines line up whatever the
// terminal's tab stops.
func printable(text string) string { return plain.Line(strings.ReplaceAll(text, "\t", "    ")) }

// A fixedLine is a line as it will be after a fix.
type fixedLine struct {
	number int
	text   string
}

// previewFix returns the first few lines that a fix writes to.
func previewFix(source *Source, fix []Edit) []fixedLine {
	var preview []fixedLine
	shift := 0 // lines gained by the edits so far
	for edits := inSourceOrder(fix); len(edits) > 0 && len(preview) < maxPreviewLines; {
		e := excerptAround(source, edits[0].Span.Start)
		count := 0
		for count < len(edits) && edits[count].Span.End <= e.span.End {
			count++
		}
		if count == 0 {
			break // the edit is too long to show
		}
		before := e.prefix + source.Slice(e.span) + e.suffix
		after := e.prefix + edited(source, e.span, edits[:count]) + e.suffix
		lines := strings.FieldsFunc(after, func(r rune) bool { return r == '\n' || r == '\r' })
		for i, line := range lines {
			if line != before && strings.TrimSpace(line) != "" {
				preview = append(preview, fixedLine{e.number + shift + i, printable(line)})
			}
		}
		shift += max(len(lines)-1, 0)
		edits = edits[count:]
	}
	return preview[:min(len(preview), maxPreviewLines)]
}
