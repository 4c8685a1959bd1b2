package tui

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// The colours of the menu and dialogs. Each widget is given its own, since
// tview's theme belongs to the whole process.
var (
	night = canvas.Hex(0x14172a)
	slate = canvas.Hex(0x767b91)
	grey  = canvas.Hex(0x9da3b7)
	white = canvas.Hex(0xeceef6)
	gold  = canvas.Hex(0xffc857)
	green = canvas.Hex(0x7ee787)
	red   = canvas.Hex(0xff6b6b)
)

// harmlessBracket stands for "[" inside widgets, and the surface changes it
// back. No text can then be a tag; tview.Escape lets those with a URL through.
const harmlessBracket = '\ufdd0' // a code point that is never a character

// literal makes anyone's text safe to give to a widget, line by line.
func literal(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(plain.Line(line), "[", string(harmlessBracket))
	}
	return strings.Join(lines, "\n")
}

// wrap breaks text into lines of at most a width.
func wrap(text string, width int) []string {
	if text == "" {
		return nil
	}
	lines := tview.WordWrap(literal(text), width)
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(strings.TrimSpace(line), string(harmlessBracket), "[")
	}
	return lines
}

func newPanel(title string, colour canvas.Colour) *tview.Box {
	return tview.NewBox().SetBackgroundColor(toTcell(night)).
		SetBorder(true).SetBorderStyle(toStyle(canvas.Style{Fg: colour, Bg: night})).
		SetTitle("[::b] " + literal(plain.Line(title)) + " ").SetTitleColor(toTcell(colour))
}

// newList returns a table of rows to choose from. The chosen one is in
// reverse, which shows without colour too.
func newList(colour canvas.Colour) *tview.Table {
	list := tview.NewTable().SetSelectable(true, false).
		SetSelectedStyle(toStyle(canvas.Style{Fg: colour, Bg: night, Reverse: true}))
	list.SetBackgroundColor(toTcell(night))
	return list
}

func newCell(text string, colour canvas.Colour) *tview.TableCell {
	return tview.NewTableCell(literal(plain.Line(text))).SetStyle(toStyle(canvas.Style{Fg: colour, Bg: night}))
}

func newTextView() *tview.TextView {
	view := tview.NewTextView().SetDynamicColors(true).SetWordWrap(true)
	view.SetBackgroundColor(toTcell(night))
	return view.SetTextStyle(toStyle(canvas.Style{Fg: white, Bg: night}))
}

// inked returns anyone's text for a text view, in a colour.
func inked(text string, colour canvas.Colour) string {
	return "[" + toTcell(colour).CSS() + "]" + literal(text) + "[-]"
}

var navigationKeys = map[terminal.Key]tcell.Key{
	terminal.KeyUp: tcell.KeyUp, terminal.KeyDown: tcell.KeyDown, terminal.KeyTab: tcell.KeyDown,
	terminal.KeyHome: tcell.KeyHome, terminal.KeyEnd: tcell.KeyEnd,
	terminal.KeyPageUp: tcell.KeyPgUp, terminal.KeyPageDown: tcell.KeyPgDn,
	'w': tcell.KeyUp, 's': tcell.KeyDown, 'k': tcell.KeyUp, 'j': tcell.KeyDown,
}

// navigate passes a widget the keys that move within it.
func navigate(widget tview.Primitive, event terminal.KeyEvent) {
	if key, ok := navigationKeys[event.Key]; ok && event.Motion != terminal.Release {
		sendKey(widget, key)
	}
}

func sendKey(widget tview.Primitive, key tcell.Key) {
	widget.InputHandler()(tcell.NewEventKey(key, 0, tcell.ModNone), func(tview.Primitive) {})
}
