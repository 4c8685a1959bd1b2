package view

import (
	"image"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// A pen draws inside one rectangle of a canvas, counting from its corner.
type pen struct {
	canvas *canvas.Canvas
	image.Rectangle
	ascii bool
}

var asciiLines = strings.NewReplacer("─", "-", "│", "|", "┌", "+", "┐", "+", "└", "+", "┘", "+", "├", "+", "┤", "+",
	"…", "~", "↑", "^", "↓", "v", "↕", "*")

func (p pen) within(r image.Rectangle) pen { return pen{p.canvas, r.Intersect(p.Rectangle), p.ascii} }

func (p pen) split(rows int) (top, rest pen) {
	top, rest = p, p
	top.Max.Y = p.Min.Y + min(max(rows, 0), p.Dy())
	rest.Min.Y = top.Max.Y
	return top, rest
}

// print returns the column after the text.
func (p pen) print(x, y int, text string, style canvas.Style) int {
	for glyphs := uniseg.NewGraphemes(plain.Line(text)); glyphs.Next() && x < p.Dx(); x += glyphs.Width() {
		if at := p.Min.Add(image.Pt(x, y)); at.In(p.Rectangle) && x+glyphs.Width() <= p.Dx() {
			p.canvas.Print(at.X, at.Y, glyphs.Str(), style)
		}
	}
	return x
}

// symbols returns lines and arrows as this screen can show them.
func (p pen) symbols(text string) string {
	if p.ascii {
		return asciiLines.Replace(text)
	}
	return text
}

func (p pen) shorten(text string, width int) string {
	if uniseg.StringWidth(text) <= width {
		return text
	}
	end := 0
	for glyphs := uniseg.NewGraphemes(text); glyphs.Next() && glyphs.Width() < width; width -= glyphs.Width() {
		_, end = glyphs.Positions()
	}
	return text[:end] + p.symbols("…")
}

// box draws a border, and returns a pen for what is inside.
func (p pen) box(title string) pen {
	for y := range p.Dy() {
		p.print(0, y, p.symbols("│"), ruled)
		p.print(p.Dx()-1, y, p.symbols("│"), ruled)
	}
	p.edge(p.Dy()-1, "└", "┘", "")
	p.edge(0, "┌", "┐", title)
	return p.within(image.Rectangle{p.Min.Add(image.Pt(2, 1)), p.Max.Sub(image.Pt(2, 1))})
}

// rule divides a box.
func (p pen) rule(y int, title string) {
	if y < p.Dy()-1 {
		p.edge(y, "├", "┤", title)
	}
}

func (p pen) edge(y int, left, right, title string) {
	p.print(0, y, p.symbols(left+strings.Repeat("─", max(p.Dx()-2, 0))+right), ruled)
	if title != "" {
		p.print(1, y, " "+p.shorten(title, p.Dx()-12)+" ", accent)
	}
}
