package tui

import (
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/replay"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/terminal"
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
	field := tview.NewInputField().SetFieldStyle(toStyle(canvas.Style{Fg: white, Bg: night}))
	field.SetBackgroundColor(toTcell(night))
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

func (p *prompt) key(event terminal.KeyEvent, narrator game.Story) {
	if event.Key == terminal.KeyTab {
		p.complete(narrator)
		return
	}
	p.choices = nil
	switch {
	case event.Key == terminal.KeyUp:
		p.recall(p.recalled - 1)
	case event.Key == terminal.KeyDown:
		p.recall(p.recalled + 1)
	case editingKeys[event.Key] != 0:
		sendKey(p.field, editingKeys[event.Key])
	case editingChords[event.Text] != 0:
		sendKey(p.field, editingChords[event.Text])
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
func (p *prompt) complete(narrator game.Story) {
	if p.chosen++; len(p.choices) < 2 {
		p.choices, p.chosen = narrator.Complete(p.field.GetText()), 0
	}
	if len(p.choices) > 0 {
		p.chosen %= len(p.choices)
		p.field.SetText(p.choices[p.chosen])
	}
}

// A cursorSurface shows a widget's cursor as a cell in reverse, since the
// terminal's own is hidden.
type cursorSurface struct{ surface }

func (s cursorSurface) ShowCursor(x, y int) {
	cell := s.cell(x, y)
	cell.Reverse = true
	s.frame.Set(x, y, cell)
}

func (cursorSurface) HideCursor() {}

// typeKey takes every key, in a game that is played by lines.
func (p *play) typeKey(event terminal.KeyEvent) {
	view := p.view.(game.StoryView)
	switch {
	case event.Motion == terminal.Release:
	case event.Key == terminal.KeyPageUp:
		view.Scroll(-1)
	case event.Key == terminal.KeyPageDown:
		view.Scroll(1)
	case isPress(event, terminal.KeyEscape):
		p.pause()
	case event.Text == ctrlD && p.prompt.field.GetText() == "":
		p.pop()
	case event.Key != terminal.KeyEnter:
		p.prompt.key(event, p.attempt.narrator())
	case p.prompt.field.GetText() == "":
		view.Scroll(1)
	case p.enter(p.prompt.take()):
		p.pop()
	}
}

func (p *play) promptHints() []game.Hint {
	if choices := p.prompt.choices; len(choices) > 1 {
		next := choices[(p.prompt.chosen+1)%len(choices)]
		return []game.Hint{{Key: "Enter", Action: "do this"}, {Key: "Tab", Action: next}}
	}
	menu, scroll := game.Hint{Key: "Esc", Action: "menu"}, game.Hint{Key: "PgUp", Action: "scroll"}
	if p.attempt.isOver() {
		return []game.Hint{{Key: "quit", Action: "leave"}, {Key: "restart", Action: "play again"}, menu, scroll}
	}
	return []game.Hint{{Key: "help", Action: "commands"}, {Key: "Tab", Action: "complete"}, menu, {Key: "Up", Action: "history"}, scroll}
}

func (p *play) drawPrompt(frame *canvas.Canvas) {
	if where := p.view.(game.StoryView).PromptArea(); !where.Empty() {
		p.prompt.field.SetRect(where.Min.X, where.Min.Y, where.Dx(), 1)
		p.prompt.field.Draw(cursorSurface{p.surface(frame)})
	}
}

func (p *play) showHelp() {
	if !p.awaitsLine() {
		p.open(p.helpDialog(p.mode()))
		return
	}
	d := p.newDialog("Help", gold)
	d.cancel = p.closeDialog
	d.say("Type what you want to do, such as look, go north or take lamp. The command help lists them all.", "",
		"Tab completes, Up and Down recall, and PgUp and PgDn scroll.")
	d.add(choice{label: "Back", value: fixed("Esc"), choose: p.closeDialog})
	p.open(d)
}
