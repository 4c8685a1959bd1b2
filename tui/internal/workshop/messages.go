package workshop

import (
	"strings"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/tools/review"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// messages are what the checker and the solver have to say, over the game.
type messages struct {
	*widgets.Report
	title    string
	colour   canvas.Colour
	isReport bool // of publishing, so that nothing replaces it
}

// problems returns the latest save's errors, so that no warning hides them. With
// none, it returns the run's fault, or else the warnings and what the solver found.
func (w *workshop) problems() (*diag.Source, *diag.List) {
	latest := w.latest
	if fault := w.fault(); fault != nil && latest.game != nil {
		return fault.Source, fault.Problems()
	}
	found, _ := latest.problems.Shown()
	if latest.game != nil {
		found = append(found, w.found.diagnostics()...)
	}
	var problems diag.List
	for _, source := range latest.problems.Included() {
		problems.Include(source)
	}
	for _, d := range found {
		if latest.game != nil || d.Severity == diag.Error {
			problems.Add(d)
		}
	}
	return latest.file.Source, &problems
}

func (w *workshop) showMessages() {
	w.ReleaseKeys()
	m := &messages{Report: widgets.ReportOf(w.problems()), title: "Messages", colour: widgets.Gold}
	if w.trouble != nil {
		m.Report = widgets.NewReport("error: " + w.trouble.Error())
	} else if remark := w.found.Remark; remark != "" && !w.isBroken() {
		m.Text += "The search " + remark + ".\n"
	}
	if tested := w.found.tested(); tested != nil && tested.isTested && !w.isBroken() {
		m.Text += review.Summary(&tested.Playtest)
	}
	m.Text = strings.TrimSpace(m.Text)
	if m.Text == "" {
		m.Text = "There are none."
	}
	if w.isBroken() {
		m.title, m.colour = "This save cannot be played", widgets.Red
	} else if w.fault() != nil {
		m.title, m.colour = "The program failed", widgets.Red
	}
	w.messages = m
}

func (w *workshop) toggleMessages() {
	if w.messages == nil || w.play == nil && !w.isEditing {
		w.showMessages()
	} else {
		w.messages, w.isWaiting = nil, true
	}
}

func (w *workshop) keyAtMessages(event terminal.KeyEvent) {
	switch {
	case session.IsPress(event, terminal.KeyEscape, 'm'):
		w.toggleMessages()
	case session.IsPress(event, switchKey), event.IsCtrl(rune(switchKey)):
		w.edit()
	case session.IsPress(event, 'o') && w.file.Path != "":
		w.openEditor()
	case w.Command(event) == controls.Quit:
		w.Pop()
	default:
		w.messages.Key(event)
	}
}

func (m *messages) scroll(gesture terminal.Gesture) {
	if key, ok := map[terminal.Gesture]terminal.Key{terminal.WheelUp: terminal.KeyUp, terminal.WheelDown: terminal.KeyDown}[gesture]; ok {
		m.Key(terminal.KeyEvent{Key: key})
	}
}

// drawMessages leaves the last good game in sight below.
func (w *workshop) drawMessages(on widgets.Surface, where widgets.Area) {
	m, keys := w.messages, " E edits   "
	if w.file.Path != "" {
		keys += "O opens $EDITOR   "
	}
	if w.play == nil && !w.isEditing {
		keys += w.KeyOf(controls.Quit) + " quits "
	} else {
		keys += "Esc goes back "
		rows := 0
		for line := range strings.Lines(m.Text) {
			rows += 1 + len(line)/(where.Width-4)
		}
		where, _ = where.SplitTop(min(rows+2, max(where.Height*2/3, 7)))
	}
	on.Place(widgets.NewPanel(m.title, m.colour), where)
	m.Draw(on, where.Grown(-2, -1))
	on.Centre(keys, where.Row(where.Height-1), canvas.Style{Fg: widgets.Grey, Bg: widgets.Night})
}
