// Package widgets draws panels, lists and anyone's text on a canvas, with tview's
// widgets but without its application.
package widgets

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
	Night = canvas.Hex(0x14172a)
	Slate = canvas.Hex(0x767b91)
	Grey  = canvas.Hex(0x9da3b7)
	White = canvas.Hex(0xeceef6)
	Gold  = canvas.Hex(0xffc857)
	Green = canvas.Hex(0x7ee787)
	Red   = canvas.Hex(0xff6b6b)
)

// harmlessBracket stands for "[" inside widgets, and the surface changes it
// back. No text can then be a tag; tview.Escape lets those with a URL through.
const harmlessBracket = '\ufdd0' // a code point that is never a character

// Literal makes anyone's text safe to give to a widget, line by line.
func Literal(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(plain.Line(line), "[", string(harmlessBracket))
	}
	return strings.Join(lines, "\n")
}

// Wrap breaks text into lines of at most a width.
func Wrap(text string, width int) []string {
	if text == "" {
		return nil
	}
	lines := tview.WordWrap(Literal(text), width)
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(strings.TrimSpace(line), string(harmlessBracket), "[")
	}
	return lines
}

// NewPanel returns a box with a title, which may be anyone's text.
func NewPanel(title string, colour canvas.Colour) *tview.Box {
	return tview.NewBox().SetBackgroundColor(ToTcell(Night)).
		SetBorder(true).SetBorderStyle(ToStyle(canvas.Style{Fg: colour, Bg: Night})).
		SetTitle("[::b] " + Literal(plain.Line(title)) + " ").SetTitleColor(ToTcell(colour))
}

// NewList returns a table of rows to choose from. The chosen one is in
// reverse, which shows without colour too.
func NewList(colour canvas.Colour) *tview.Table {
	list := tview.NewTable().SetSelectable(true, false).
		SetSelectedStyle(ToStyle(canvas.Style{Fg: colour, Bg: Night, Reverse: true}))
	list.SetBackgroundColor(ToTcell(Night))
	return list
}

// NewCell returns a cell of a list, with anyone's text.
func NewCell(text string, colour canvas.Colour) *tview.TableCell {
	return tview.NewTableCell(Literal(plain.Line(text))).SetStyle(ToStyle(canvas.Style{Fg: colour, Bg: Night}))
}

// NewTextView returns a view for text from Literal or Coloured.
func NewTextView() *tview.TextView {
	view := tview.NewTextView().SetDynamicColors(true).SetWordWrap(true)
	view.SetBackgroundColor(ToTcell(Night))
	return view.SetTextStyle(ToStyle(canvas.Style{Fg: White, Bg: Night}))
}

// Coloured returns anyone's text for a text view, in a colour.
func Coloured(text string, colour canvas.Colour) string {
	return "[" + ToTcell(colour).CSS() + "]" + Literal(text) + "[-]"
}

var navigationKeys = map[terminal.Key]tcell.Key{
	terminal.KeyUp: tcell.KeyUp, terminal.KeyDown: tcell.KeyDown, terminal.KeyTab: tcell.KeyDown,
	terminal.KeyHome: tcell.KeyHome, terminal.KeyEnd: tcell.KeyEnd,
	terminal.KeyPageUp: tcell.KeyPgUp, terminal.KeyPageDown: tcell.KeyPgDn,
	'w': tcell.KeyUp, 's': tcell.KeyDown, 'k': tcell.KeyUp, 'j': tcell.KeyDown,
}

// Navigate passes a widget the keys that move within it.
func Navigate(widget tview.Primitive, event terminal.KeyEvent) {
	if key, ok := navigationKeys[event.Key]; ok && event.Motion != terminal.Release {
		SendKey(widget, key)
	}
}

// SendKey presses a key in a widget.
func SendKey(widget tview.Primitive, key tcell.Key) {
	widget.InputHandler()(tcell.NewEventKey(key, 0, tcell.ModNone), func(tview.Primitive) {})
}
