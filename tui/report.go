package tui

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// A report is diagnostics to scroll through. Sentences are wrapped, but source
// lines are not, so that each underline stays under its word.
type report struct {
	text  string
	view  *tview.TextView
	width int // that the view's text is wrapped to
}

func newReport(text string) *report { return &report{text: text, view: newTextView().SetWrap(false)} }

func reportOf(source *diag.Source, problems *diag.List) *report {
	var text strings.Builder
	_ = diag.WriteText(&text, source, problems, false) // a Builder cannot fail
	return newReport(text.String())
}

func (r *report) key(event terminal.KeyEvent) {
	switch {
	case event.Motion == terminal.Release:
	case event.Key == terminal.KeyLeft:
		sendKey(r.view, tcell.KeyLeft)
	case event.Key == terminal.KeyRight:
		sendKey(r.view, tcell.KeyRight)
	default:
		navigate(r.view, event)
	}
}

func (r *report) draw(on surface, where area) {
	if r.width != where.width {
		r.width = where.width
		var text strings.Builder
		for line := range strings.SplitSeq(r.text, "\n") {
			colour, isSource := classify(line)
			if !isSource && len(line) > r.width {
				line = strings.Join(wrap(line, r.width), "\n")
			}
			text.WriteString(inked(line, colour) + "\n")
		}
		r.view.SetText(text.String())
	}
	on.place(r.view, where)
}

// classify tells the parts of diag's text form apart by how their lines begin.
func classify(line string) (colour canvas.Colour, isSource bool) {
	margin := strings.TrimLeft(line, " ")
	switch {
	case strings.HasPrefix(line, "error"):
		return red, false
	case strings.HasPrefix(line, "warning"):
		return gold, false
	case strings.HasPrefix(line, "help"):
		return green, false
	case strings.HasPrefix(margin, "|") && strings.Contains(line, "^"):
		return red, true
	case strings.HasPrefix(margin, "|"), strings.HasPrefix(margin, "-->"):
		return grey, true
	default:
		return white, strings.IndexAny(margin, "0123456789") == 0
	}
}
