package view

import (
	"image"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// A pane draws inside one rectangle of a canvas, counting from its corner.
type pane struct {
	canvas *canvas.Canvas
	image.Rectangle
	ascii bool
}

var asciiLines = strings.NewReplacer("─", "-", "│", "|", "┌", "+", "┐", "+", "└", "+", "┘", "+", "├", "+", "┤", "+",
	"…", "~", "↑", "^", "↓", "v", "↕", "*")

func (p pane) within(r image.Rectangle) pane {
	return pane{p.canvas, r.Intersect(p.Rectangle), p.ascii}
}

func (p pane) split(rows int) (top, rest pane) {
	top, rest = p, p
	top.Max.Y = p.Min.Y + min(max(rows, 0), p.Dy())
	rest.Min.Y = top.Max.Y
	return top, rest
}

// print returns the column after the text.
func (p pane) print(x, y int, text string, style canvas.Style) int {
	for glyphs := uniseg.NewGraphemes(plain.Line(text)); glyphs.Next() && x < p.Dx(); x += glyphs.Width() {
		if at := p.Min.Add(image.Pt(x, y)); at.In(p.Rectangle) && x+glyphs.Width() <= p.Dx() {
			p.canvas.Print(at.X, at.Y, glyphs.Str(), style)
		}
	}
	return x
}

// symbols returns lines and arrows as this screen can show them.
func (p pane) symbols(text string) string {
	if p.ascii {
		return asciiLines.Replace(text)
	}
	return text
}

func (p pane) shorten(text string, width int) string {
	if uniseg.StringWidth(text) <= width {
		return text
	}
	end := 0
	for glyphs := uniseg.NewGraphemes(text); glyphs.Next() && glyphs.Width() < width; width -= glyphs.Width() {
		_, end = glyphs.Positions()
	}
	return text[:end] + p.symbols("…")
}

// box draws a border, and returns a pane for what is inside.
func (p pane) box(title string) pane {
	for y := range p.Dy() {
		p.print(0, y, p.symbols("│"), lineStyle)
		p.print(p.Dx()-1, y, p.symbols("│"), lineStyle)
	}
	p.edge(p.Dy()-1, "└", "┘", "")
	p.edge(0, "┌", "┐", title)
	return p.within(image.Rectangle{p.Min.Add(image.Pt(2, 1)), p.Max.Sub(image.Pt(2, 1))})
}

// rule divides a box.
func (p pane) rule(y int, title string) {
	if y < p.Dy()-1 {
		p.edge(y, "├", "┤", title)
	}
}

func (p pane) edge(y int, left, right, title string) {
	p.print(0, y, p.symbols(left+strings.Repeat("─", max(p.Dx()-2, 0))+right), lineStyle)
	if title != "" {
		p.print(1, y, " "+p.shorten(title, p.Dx()-12)+" ", accent)
	}
}
