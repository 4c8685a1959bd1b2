package widgets

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// A Report is diagnostics to scroll through. Sentences are wrapped, but source
// lines are not, so that each underline stays under its word.
type Report struct {
	Text  string
	view  *tview.TextView
	width int // that the view's text is wrapped to
}

// NewReport returns a report of any text.
func NewReport(text string) *Report { return &Report{Text: text, view: NewTextView().SetWrap(false)} }

// ReportOf returns a report of diagnostics.
func ReportOf(source *diag.Source, problems *diag.List) *Report {
	var text strings.Builder
	_ = diag.WriteText(&text, source, problems, false) // a Builder cannot fail
	return NewReport(text.String())
}

// Key scrolls.
func (r *Report) Key(event terminal.KeyEvent) {
	switch {
	case event.Motion == terminal.Release:
	case event.Key == terminal.KeyLeft:
		SendKey(r.view, tcell.KeyLeft)
	case event.Key == terminal.KeyRight:
		SendKey(r.view, tcell.KeyRight)
	default:
		Navigate(r.view, event)
	}
}

// Draw shows the part that is scrolled to.
func (r *Report) Draw(on Surface, where Area) {
	if r.width != where.Width {
		r.width = where.Width
		var text strings.Builder
		for line := range strings.SplitSeq(r.Text, "\n") {
			colour, isSource := classify(line)
			if !isSource && len(line) > r.width {
				line = strings.Join(Wrap(line, r.width), "\n")
			}
			text.WriteString(Coloured(line, colour) + "\n")
		}
		r.view.SetText(text.String())
	}
	on.Place(r.view, where)
}

// classify tells the parts of diag's text form apart by how their lines begin.
func classify(line string) (colour canvas.Colour, isSource bool) {
	margin := strings.TrimLeft(line, " ")
	switch {
	case strings.HasPrefix(line, "error"):
		return Red, false
	case strings.HasPrefix(line, "warning"):
		return Gold, false
	case strings.HasPrefix(line, "help"):
		return Green, false
	case strings.HasPrefix(margin, "|") && strings.Contains(line, "^"):
		return Red, true
	case strings.HasPrefix(margin, "|"), strings.HasPrefix(margin, "-->"):
		return Grey, true
	default:
		return White, strings.IndexAny(margin, "0123456789") == 0
	}
}
