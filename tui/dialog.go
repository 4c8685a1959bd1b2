package tui

import (
	"strings"

	"github.com/rivo/tview"
	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// A dialog is a box over a screen: a title, some text and a list of choices.
// The screen stands still while one is open.
type dialog struct {
	session *session
	title   string
	colour  canvas.Colour
	text    func() string
	choices []choice
	list    *tview.Table

	cancel  func()             // what Esc does, if anything
	capture func(terminal.Key) // if set, takes every other key

	typed func(terminal.KeyEvent) // likewise, with its text and its repeats
}

// A choice is one line of a dialog.
type choice struct {
	label    string
	value    func() string   // shown on the right
	shortcut controls.Action // whose key chooses it, and is shown on the right
	key      terminal.Key    // chooses it too, if it is no command
	isSwitch bool            // Left and Right choose it too
	choose   func()
}

func fixed(text string) func() string { return func() string { return text } }

func (s *session) newDialog(title string, colour canvas.Colour) *dialog {
	return &dialog{session: s, title: title, colour: colour, text: fixed(""), list: newList(colour)}
}

func (d *dialog) say(lines ...string) { d.text = fixed(strings.TrimSpace(strings.Join(lines, "\n"))) }

func (d *dialog) add(c choice) {
	if c.shortcut != "" {
		c.value = func() string { return d.session.keyOf(c.shortcut) }
	} else if c.value == nil {
		c.value = fixed("")
	}
	d.choices = append(d.choices, c)
	d.fillList()
}

func (d *dialog) fillList() {
	for row, c := range d.choices {
		d.list.SetCell(row, 0, newCell(" "+c.label, white).SetExpansion(1))
		d.list.SetCell(row, 1, newCell(c.value()+" ", grey).SetAlign(tview.AlignRight))
	}
}

// key lets only Enter choose. Space does not, since a player who has just
// lost is likely to be pressing it.
func (d *dialog) key(event terminal.KeyEvent) {
	row, _ := d.list.GetSelection()
	switch {
	case isPress(event, terminal.KeyEscape) && d.cancel != nil:
		d.cancel()
	case d.typed != nil:
		if event.Motion != terminal.Release {
			d.typed(event)
		}
	case d.capture != nil:
		if event.Motion == terminal.Press {
			d.capture(event.Key)
		}
	case isPress(event, terminal.KeyEnter),
		isPress(event, terminal.KeyLeft, terminal.KeyRight) && d.choices[row].isSwitch:
		d.choices[row].choose()
	case !d.obey(d.session.command(event)) && !d.chooseBy(event):
		navigate(d.list, event)
	}
}

func (d *dialog) chooseBy(event terminal.KeyEvent) bool {
	for _, c := range d.choices {
		if isPress(event, c.key) {
			c.choose()
			return true
		}
	}
	return false
}

// obey reports whether a command means anything in this dialog.
func (d *dialog) obey(command controls.Action) bool {
	for _, c := range d.choices {
		if command != "" && c.shortcut == command {
			c.choose()
			return true
		}
	}
	switch command {
	case controls.Quit:
		d.session.pop()
	case controls.SwitchStyle:
		d.session.switchStyle()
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

func (d *dialog) draw(frame *canvas.Canvas) {
	const border, margin = 1, 2
	frameWidth, frameHeight := frame.Size()
	width, text := listWidth, d.text()
	for line := range strings.Lines(text) {
		width = max(width, min(uniseg.StringWidth(line)+2, textWidth))
	}
	labels, values := 0, 0
	for _, c := range d.choices {
		labels, values = max(labels, uniseg.StringWidth(c.label)), max(values, uniseg.StringWidth(c.value()))
	}
	width = min(max(width, labels+values+4), frameWidth-2*(border+margin))

	lines := wrap(text, width-2)
	gap := min(len(lines), len(d.choices), 1)
	padding := 1
	height := len(lines) + gap + len(d.choices)
	if height+2*(border+padding) > frameHeight {
		padding, gap = 0, 0
		height = min(len(lines)+len(d.choices), frameHeight-2*border)
		lines = lines[:min(len(lines), height-min(len(d.choices), 3))]
	}

	inside := area{(frameWidth - width) / 2, (frameHeight - height) / 2, width, height}
	box := inside.grown(border+margin, border+padding)
	on := d.session.surface(frame)
	on.shade(box.moved(2, 1))
	on.place(newPanel(d.title, d.colour), box)
	for i, line := range lines {
		on.centre(line, inside.row(i), canvas.Style{Fg: white, Bg: night})
	}
	d.fillList()
	_, rest := inside.splitTop(len(lines) + gap)
	on.place(d.list, rest)
}
