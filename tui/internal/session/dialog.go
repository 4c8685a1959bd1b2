package session

import (
	"strings"

	"github.com/rivo/tview"
	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// A Dialog is a box over a screen: a title, some text and a list of choices.
// The screen stands still while one is open.
type Dialog struct {
	session *Session
	title   string
	colour  canvas.Colour
	Text    func() string
	choices []Choice
	list    *tview.Table

	// Note, if set, gives a few lines to show under the choices. They do not
	// change the dialog's size.
	Note func() string
	// Seek, if set, takes the characters that are typed, in place of any command.
	Seek func(text string)

	Cancel  func()             // what Esc does, if anything
	capture func(terminal.Key) // if set, takes every other key

	Typed func(terminal.KeyEvent) // likewise, with its text and its repeats
}

// A Choice is one line of a dialog.
type Choice struct {
	Label    string
	Value    func() string   // shown on the right
	Shortcut controls.Action // whose key chooses it, and is shown on the right
	Key      terminal.Key    // chooses it too, if it is no command
	IsSwitch bool            // Left and Right choose it too
	Choose   func()
}

// Fixed returns a text that never changes.
func Fixed(text string) func() string { return func() string { return text } }

// NewDialog returns an empty dialog, which OpenDialog shows.
func (s *Session) NewDialog(title string, colour canvas.Colour) *Dialog {
	return &Dialog{session: s, title: title, colour: colour, Text: Fixed(""), list: widgets.NewList(colour)}
}

// Say sets the text above the choices.
func (d *Dialog) Say(lines ...string) { d.Text = Fixed(strings.TrimSpace(strings.Join(lines, "\n"))) }

// Add appends a choice.
func (d *Dialog) Add(c Choice) {
	if c.Shortcut != "" {
		c.Value = func() string { return d.session.KeyOf(c.Shortcut) }
	} else if c.Value == nil {
		c.Value = Fixed("")
	}
	d.choices = append(d.choices, c)
	d.fillList()
}

func (d *Dialog) fillList() {
	for row, c := range d.choices {
		d.list.SetCell(row, 0, widgets.NewCell(" "+c.Label, widgets.White).SetExpansion(1))
		d.list.SetCell(row, 1, widgets.NewCell(c.Value()+" ", widgets.Grey).SetAlign(tview.AlignRight))
	}
}

// key lets only Enter choose. Space does not, since a player who has just
// lost is likely to be pressing it.
func (d *Dialog) key(event terminal.KeyEvent) {
	row, _ := d.list.GetSelection()
	switch {
	case IsPress(event, terminal.KeyEscape) && d.Cancel != nil:
		d.Cancel()
	case d.Typed != nil:
		if event.Motion != terminal.Release {
			d.Typed(event)
		}
	case d.capture != nil:
		if event.Motion == terminal.Press {
			d.capture(event.Key)
		}
	case IsPress(event, terminal.KeyEnter),
		IsPress(event, terminal.KeyLeft, terminal.KeyRight) && d.choices[row].IsSwitch:
		d.choices[row].Choose()
	case d.Seek != nil && event.Text != "" && event.Motion != terminal.Release:
		d.Seek(event.Text)
	case !d.chooseBy(event) && !d.doCommand(d.session.Command(event)):
		widgets.Navigate(d.list, event)
	}
}

func (d *Dialog) chooseBy(event terminal.KeyEvent) bool {
	for _, c := range d.choices {
		if IsPress(event, c.Key) {
			c.Choose()
			return true
		}
	}
	return false
}

// doCommand reports whether a command means anything in this dialog.
func (d *Dialog) doCommand(command controls.Action) bool {
	for _, c := range d.choices {
		if command != "" && c.Shortcut == command {
			c.Choose()
			return true
		}
	}
	switch command {
	case controls.Quit:
		d.session.Pop()
	case controls.SwitchStyle:
		d.session.SwitchStyle()
	default:
		return false
	}
	return true
}

// The widths of a dialog's contents.
const (
	listWidth = 28
	textWidth = 44
)

func (d *Dialog) draw(frame *canvas.Canvas) {
	const border, margin = 1, 2
	frameWidth, frameHeight := frame.Size()
	width, text := listWidth, d.Text()
	for line := range strings.Lines(text) {
		width = max(width, min(uniseg.StringWidth(line)+2, textWidth))
	}
	labels, values := 0, 0
	for _, c := range d.choices {
		labels, values = max(labels, uniseg.StringWidth(c.Label)), max(values, uniseg.StringWidth(c.Value()))
	}
	noteRows := 0
	if d.Note != nil && frameHeight >= 2*MinHeight {
		width, noteRows = max(width, textWidth), 4
	}
	width = min(max(width, labels+values+4), frameWidth-2*(border+margin))

	lines := widgets.Wrap(text, width-2)
	gap := min(len(lines), len(d.choices), 1)
	padding := 1
	height := len(lines) + gap + len(d.choices) + noteRows
	if height+2*(border+padding) > frameHeight {
		padding, gap = 0, 0
		height = min(len(lines)+len(d.choices)+noteRows, frameHeight-2*border)
		room := height - min(len(d.choices), 3)
		if whole := widgets.WrapSentences(text, width-2, room); whole != nil {
			lines = whole
		}
		lines = lines[:min(len(lines), room)]
	}

	inside := widgets.NewArea((frameWidth-width)/2, (frameHeight-height)/2, width, height)
	box := inside.Grown(border+margin, border+padding)
	on := d.session.Surface(frame)
	on.Shade(box.Moved(2, 1))
	on.Place(widgets.NewPanel(d.title, d.colour), box)
	for i, line := range lines {
		on.Centre(line, inside.Row(i), canvas.Style{Fg: widgets.White, Bg: widgets.Night})
	}
	d.fillList()
	_, rest := inside.SplitTop(len(lines) + gap)
	rest, below := rest.SplitTop(rest.Height - noteRows)
	on.Place(d.list, rest)
	if noteRows > 0 {
		note := widgets.Wrap(d.Note(), width-2)
		for i, line := range note[:min(len(note), noteRows-1)] {
			on.Centre(line, below.Row(1+i), canvas.Style{Fg: widgets.Grey, Bg: widgets.Night})
		}
	}
}

// Select moves the cursor to a choice, by its index.
func (d *Dialog) Select(index int) { d.list.Select(index, 0) }

// Selected returns the index of the choice under the cursor.
func (d *Dialog) Selected() int {
	row, _ := d.list.GetSelection()
	return row
}

// point lets the mouse choose, on a screen that has asked for it.
func (d *Dialog) point(event terminal.MouseEvent) {
	row := -1
	if d.list.InRect(event.At.X, event.At.Y) {
		row, _ = d.list.CellAt(event.At.X, event.At.Y)
	}
	switch {
	case event.Gesture == terminal.WheelUp:
		widgets.Navigate(d.list, terminal.KeyEvent{Key: terminal.KeyUp})
	case event.Gesture == terminal.WheelDown:
		widgets.Navigate(d.list, terminal.KeyEvent{Key: terminal.KeyDown})
	case event.Gesture == terminal.RightClick && d.Cancel != nil:
		d.Cancel()
	case event.Gesture == terminal.LeftClick && 0 <= row && row < len(d.choices):
		d.Select(row)
		d.choices[row].Choose()
	}
}
