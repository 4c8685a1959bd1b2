package view

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/status"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// leastLogRows holds a heading and a line.
const leastLogRows = 2

// A textArea writes lines down an area, and leaves out what does not fit.
type textArea struct {
	canvas *canvas.Canvas
	area   image.Rectangle // what is left
	style  pixel.Style
}

func (p *textArea) write(column int, text string, style canvas.Style) {
	room := p.area.Dx() - column
	if p.area.Empty() || room <= 0 {
		return
	}
	if runes := []rune(text); len(runes) > room {
		text = string(runes[:room-1]) + "~"
	}
	if p.style.ASCII { // a function may have a name in any script
		text = strings.Map(func(r rune) rune { return min(r, '~') }, text)
	}
	style.Fg, style.Bg = p.style.Depth.Shown(style.Fg), p.style.Depth.Shown(backgroundColour)
	p.canvas.Print(p.area.Min.X+column, p.area.Min.Y, text, style)
}

func (p *textArea) line(text string, style canvas.Style) {
	p.write(0, text, style)
	p.area.Min.Y++
}

func (p *textArea) pair(first string, firstStyle canvas.Style, second string, secondStyle canvas.Style) {
	const column = 6
	p.write(0, first, firstStyle)
	p.write(max(column, uniseg.StringWidth(first)+1), second, secondStyle)
	p.area.Min.Y++
}

// writePanels returns the hints that it had no room for.
func (v *View) writePanels(c *canvas.Canvas, hints []game.Hint) []game.Hint {
	side := textArea{c, v.layout.side, v.layout.style}
	heading := "NEXT"
	if v.engine.Rules().Preview == 0 {
		heading = ""
	}
	side.pair(heading, status.Faint, v.engine.Title(), status.Cyan)
	hold := textArea{c, v.panels.hold, v.layout.style}
	hold.line("HOLD", status.Faint)

	side.area = v.panels.readings
	if v.engine.Rules().Scoring {
		side.pair("SCORE", status.Faint, strconv.Itoa(v.engine.Score()), status.Gold)
	}
	side.pair("LINES", status.Faint, strconv.Itoa(v.engine.Lines()), status.Gold)
	side.pair("SPEED", status.Faint, v.speed(), status.Bright)
	if v.effects.clearNameLeft > 0 {
		side.write(0, v.effects.clearName, status.Cyan)
	}
	v.writeLog(textArea{c, v.logArea(), v.layout.style})

	keys := textArea{c, v.panels.keys, v.layout.style}
	if v.hasLog() && v.panels.log.Empty() || keys.area.Dx() < sideWidth-gap || keys.area.Dy() < len(hints) {
		return hints
	}
	keys.area.Min.Y = keys.area.Max.Y - len(hints)
	for _, hint := range hints {
		keys.pair(hint.Key, status.Bright, hint.Action, status.Plain)
	}
	return nil
}

// speed is in rows a second.
func (v *View) speed() string { return strconv.FormatFloat(v.engine.RowsPerSecond(), 'g', 2, 64) }

func (v *View) hasLog() bool { return v.engine.Printed() > 0 || v.engine.Fault() != nil }

// logArea takes the place of the keys, if there is none left of the well.
func (v *View) logArea() image.Rectangle {
	if v.panels.log.Empty() {
		return v.panels.keys
	}
	return v.panels.log
}

// writeLog shows the end of the output, and then any fault. Lines are numbered,
// or else one that is printed again and again would not be seen to come.
func (v *View) writeLog(p textArea) {
	if !v.hasLog() || p.area.Dy() < leastLogRows {
		return
	}
	p.line("OUTPUT", status.Faint)
	var errorLines []string
	if fault := v.engine.Fault(); fault != nil {
		at := v.engine.Machine().Program().Source.Position(fault.Span.Start)
		errorLines = plain.Wrap(fmt.Sprintf("Error in line %d: %s", at.Line, fault.Message), max(p.area.Dx()-1, 2))
	}
	printed := v.engine.Printed()
	digits := len(strconv.Itoa(printed))
	for i := max(printed-p.area.Dy()+len(errorLines), 0); i < printed; i++ {
		style := status.Plain
		if i == printed-1 {
			style = status.Bright
		}
		p.write(0, fmt.Sprintf("%*d:", digits, i+1), status.Faint)
		p.write(digits+2, v.engine.Line(i), style)
		p.area.Min.Y++
	}
	for _, line := range errorLines {
		p.line(line, status.Red)
	}
}

func (v *View) writeBanner(c *canvas.Canvas) {
	var text string
	switch {
	case v.engine.Fault() != nil:
		text = " ERROR "
	case v.engine.IsOver():
		text = " GAME OVER "
	case v.engine.IsPaused():
		text = " PAUSED "
	default:
		return
	}
	middle := v.layout.well.Min.Add(v.layout.well.Max).Div(2)
	at := image.Pt(max(middle.X-len(text)/2, 0), middle.Y/v.layout.style.PerRow())
	style := status.Gold
	style.Reverse = true
	p := textArea{c, image.Rectangle{at, v.layout.window}, v.layout.style}
	p.line(text, style)
}
