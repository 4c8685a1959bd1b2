package play

import (
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// A prompt is a line being typed, with history and completion.
type prompt struct {
	field    *tview.InputField
	history  []string // ends with the line that was being typed
	recalled int
	choices  []string // that Tab is going through
	chosen   int
}

func newPrompt() *prompt {
	field := tview.NewInputField().SetFieldStyle(widgets.ToStyle(canvas.Style{Fg: widgets.White, Bg: widgets.Night}))
	field.SetBackgroundColor(widgets.ToTcell(widgets.Night))
	field.Focus(func(tview.Primitive) {})
	return &prompt{field: field, history: []string{""}}
}

var editingKeys = map[terminal.Key]tcell.Key{
	terminal.KeyLeft: tcell.KeyLeft, terminal.KeyRight: tcell.KeyRight,
	terminal.KeyHome: tcell.KeyHome, terminal.KeyEnd: tcell.KeyEnd,
	terminal.KeyBackspace: tcell.KeyBackspace2, terminal.KeyDelete: tcell.KeyDelete,
}

const ctrlD = "\x04"

var editingChords = map[string]tcell.Key{
	"\x01": tcell.KeyCtrlA, ctrlD: tcell.KeyCtrlD, "\x05": tcell.KeyCtrlE,
	"\x0b": tcell.KeyCtrlK, "\x15": tcell.KeyCtrlU, "\x17": tcell.KeyCtrlW,
}

func (p *prompt) key(event terminal.KeyEvent, story game.Story) {
	if event.Key == terminal.KeyTab {
		p.complete(story)
		return
	}
	p.choices = nil
	switch {
	case event.Key == terminal.KeyUp:
		p.recall(p.recalled - 1)
	case event.Key == terminal.KeyDown:
		p.recall(p.recalled + 1)
	case editingKeys[event.Key] != 0:
		widgets.SendKey(p.field, editingKeys[event.Key])
	case editingChords[event.Text] != 0:
		widgets.SendKey(p.field, editingChords[event.Text])
	default:
		for _, r := range event.Text {
			if r >= ' ' && utf8.RuneCountInString(p.field.GetText()) < replay.MaxCommandLength {
				p.field.InputHandler()(tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone), func(tview.Primitive) {})
			}
		}
	}
}

// take returns the line, and starts another.
func (p *prompt) take() string {
	const mostKept = 500
	line, last := p.field.GetText(), len(p.history)-1
	if strings.TrimSpace(line) != "" && (last == 0 || p.history[last-1] != line) {
		p.history = append(p.history[max(last-mostKept, 0):last], line, "")
	}
	p.recalled, p.choices = len(p.history)-1, nil
	p.field.SetText("")
	return line
}

func (p *prompt) recall(index int) {
	if index < 0 || index >= len(p.history) {
		return
	}
	if p.recalled == len(p.history)-1 {
		p.history[p.recalled] = p.field.GetText()
	}
	p.recalled = index
	p.field.SetText(p.history[index])
}

// complete goes to the next way of ending the line.
func (p *prompt) complete(story game.Story) {
	p.chosen++
	if len(p.choices) < 2 {
		p.choices, p.chosen = story.Complete(p.field.GetText()), 0
	}
	if len(p.choices) > 0 {
		p.chosen %= len(p.choices)
		p.field.SetText(p.choices[p.chosen])
	}
}

// A cursorSurface shows a widget's cursor as a cell in reverse, since the
// terminal's own is hidden.
type cursorSurface struct{ widgets.Surface }

func (s cursorSurface) ShowCursor(x, y int) {
	cell := s.Cell(x, y)
	cell.Reverse = true
	s.Frame.Set(x, y, cell)
}

func (cursorSurface) HideCursor() {}

// typeKey takes every key, in a game that is played by lines.
func (p *Play) typeKey(event terminal.KeyEvent) {
	view := p.view.Extras().Story
	switch {
	case event.Motion == terminal.Release:
	case event.Key == terminal.KeyPageUp:
		view.Scroll(-1)
	case event.Key == terminal.KeyPageDown:
		view.Scroll(1)
	case session.IsPress(event, terminal.KeyEscape):
		p.Pause()
	case event.Text == ctrlD && p.prompt.field.GetText() == "":
		p.Pop()
	case event.Key != terminal.KeyEnter:
		p.prompt.key(event, p.attempt.story())
	case p.prompt.field.GetText() == "":
		view.Scroll(1)
	case p.enter(p.prompt.take()):
		p.Pop()
	}
}

func (p *Play) promptHints() []game.Hint {
	if choices := p.prompt.choices; len(choices) > 1 {
		next := choices[(p.prompt.chosen+1)%len(choices)]
		return []game.Hint{{Key: "Enter", Action: "do this"}, {Key: "Tab", Action: next}}
	}
	menu, scroll := game.Hint{Key: "Esc", Action: "menu", IsVital: true}, game.Hint{Key: "PgUp", Action: "scroll"}
	if p.attempt.isOver() {
		return []game.Hint{{Key: "quit", Action: "leave"}, {Key: "restart", Action: "play again"}, menu, scroll}
	}
	return []game.Hint{{Key: "help", Action: "commands"}, {Key: "Tab", Action: "complete"}, menu, {Key: "Up", Action: "history"}, scroll}
}

func (p *Play) drawPrompt(frame *canvas.Canvas) {
	if where := p.view.Extras().Story.PromptArea(); !where.Empty() {
		p.prompt.field.SetRect(where.Min.X, where.Min.Y, where.Dx(), 1)
		p.prompt.field.Draw(cursorSurface{p.Surface(frame)})
	}
}

func (p *Play) showHelp() {
	if !p.AwaitsLine() {
		p.OpenDialog(p.HelpDialog(p.Mode()))
		return
	}
	d := p.NewDialog("Help", widgets.Gold)
	d.Cancel = p.CloseDialog
	d.Say("Type what you want to do, such as look, go north or take lamp. The command help lists them all.", "",
		"Tab completes, Up and Down recall, and PgUp and PgDn scroll.")
	d.Add(session.Choice{Label: "Back", Value: session.Fixed("Esc"), Choose: p.CloseDialog})
	p.OpenDialog(d)
}
