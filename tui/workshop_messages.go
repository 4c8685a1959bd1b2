package tui

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/controls"
	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// messages are what the checker and the solver have to say, over the game.
type messages struct {
	*report
	title  string
	colour canvas.Colour
}

// problems returns the latest save's errors, so that no warning hides them. With
// none, it returns the run's fault, or else the warnings and what the solver found.
func (b *bench) problems() (*diag.Source, *diag.List) {
	latest := b.news.Latest
	if fault := b.fault(); fault != nil && latest.Game != nil {
		return fault.Source, fault.Problems()
	}
	found, _ := latest.Problems.Shown()
	if latest.Game != nil {
		found = append(found, b.news.Search.Diagnostics...)
	}
	var problems diag.List
	for _, d := range found {
		if latest.Game != nil || d.Severity == diag.Error {
			problems.Add(d)
		}
	}
	return latest.File.Source, &problems
}

func (b *bench) showMessages() {
	b.letGo()
	m := &messages{report: reportOf(b.problems()), title: "Messages", colour: gold}
	if b.news.Trouble != nil {
		m.report = newReport("error: " + b.news.Trouble.Error())
	} else if remark := b.news.Search.Remark; remark != "" && !b.isBroken() {
		m.text += "The search " + remark + "."
	}
	if m.text = strings.TrimSpace(m.text); m.text == "" {
		m.text = "There are none."
	}
	if b.isBroken() {
		m.title, m.colour = "This save cannot be played", red
	} else if b.fault() != nil {
		m.title, m.colour = "The program failed", red
	}
	b.messages = m
}

func (b *bench) toggleMessages() {
	if b.messages == nil || b.play == nil {
		b.showMessages()
	} else {
		b.messages, b.isWaiting = nil, true
	}
}

func (b *bench) keyAtMessages(event terminal.KeyEvent) {
	switch {
	case isPress(event, terminal.KeyEscape, 'm'):
		b.toggleMessages()
	case isPress(event, 'o'):
		b.openEditor()
	case b.command(event) == controls.Quit:
		b.pop()
	default:
		b.messages.key(event)
	}
}

func (m *messages) scroll(gesture terminal.Gesture) {
	if key, ok := map[terminal.Gesture]tcell.Key{terminal.WheelUp: tcell.KeyUp, terminal.WheelDown: tcell.KeyDown}[gesture]; ok {
		sendKey(m.view, key)
	}
}

// drawMessages leaves the last good game in sight below.
func (b *bench) drawMessages(on surface, where area) {
	m, keys := b.messages, " O opens the editor   Esc goes back to the game "
	if b.play == nil {
		keys = " O opens the editor   " + b.keyOf(controls.Quit) + " quits "
	} else {
		rows := 0
		for line := range strings.Lines(m.text) {
			rows += 1 + len(line)/(where.width-4)
		}
		where, _ = where.splitTop(min(rows+2, max(where.height*2/3, 7)))
	}
	on.place(newPanel(m.title, m.colour), where)
	m.draw(on, where.grown(-2, -1))
	on.centre(keys, where.row(where.height-1), canvas.Style{Fg: grey, Bg: night})
}
