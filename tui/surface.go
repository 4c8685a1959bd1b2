package tui

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// A surface lets tview's widgets draw on a canvas. They then share a frame
// with the game, and reach the terminal the same way: only where they change.
type surface struct {
	tcell.Screen // nil, as a widget only asks the size and sets and gets cells
	frame        *canvas.Canvas
	ascii        bool
}

func (s *session) surface(frame *canvas.Canvas) surface { return surface{frame: frame, ascii: s.ascii} }

var asciiLines = map[rune]rune{'─': '-', '│': '|', '┌': '+', '┐': '+', '└': '+', '┘': '+', '…': '~'}

func (s surface) Size() (width, height int) { return s.frame.Size() }

func (s surface) SetContent(x, y int, first rune, combining []rune, style tcell.Style) {
	if first == harmlessBracket {
		first = '['
	} else if simple, ok := asciiLines[first]; ok && s.ascii {
		first = simple
	}
	fg, bg, attributes := style.Decompose()
	cell := canvas.Cell{Glyph: string(first) + string(combining), Style: canvas.Style{
		Fg: fromTcell(fg), Bg: fromTcell(bg),
		Bold: attributes&tcell.AttrBold != 0, Reverse: attributes&tcell.AttrReverse != 0,
	}}
	if isWide(s.cell(x-1, y)) && cell.Glyph == " " && s.cell(x, y).Glyph == "" {
		cell.Glyph = "" // tview is restyling the right half of a wide glyph
	}
	s.frame.Set(x, y, cell)
	if isWide(cell) {
		s.frame.Set(x+1, y, canvas.Cell{Style: cell.Style})
	}
}

func (s surface) GetContent(x, y int) (first rune, combining []rune, style tcell.Style, width int) {
	cell := s.cell(x, y)
	runes := []rune(cell.Glyph)
	if len(runes) == 0 {
		runes = []rune{' '}
	}
	return runes[0], runes[1:], toStyle(cell.Style), max(uniseg.StringWidth(cell.Glyph), 1)
}

func isWide(cell canvas.Cell) bool { return len(cell.Glyph) > 1 && uniseg.StringWidth(cell.Glyph) > 1 }

func (s surface) cell(x, y int) canvas.Cell {
	if width, height := s.Size(); x < 0 || x >= width || y < 0 || y >= height {
		return canvas.Cell{Glyph: " "}
	}
	return s.frame.Row(y)[x]
}

func fromTcell(colour tcell.Color) canvas.Colour {
	if !colour.Valid() {
		return canvas.Default
	}
	return canvas.Hex(uint32(colour.Hex()))
}

func toTcell(colour canvas.Colour) tcell.Color {
	if colour == canvas.Default {
		return tcell.ColorDefault
	}
	r, g, b := colour.RGB()
	return tcell.NewRGBColor(int32(r), int32(g), int32(b))
}

func toStyle(style canvas.Style) tcell.Style {
	return tcell.StyleDefault.Foreground(toTcell(style.Fg)).Background(toTcell(style.Bg)).
		Bold(style.Bold).Reverse(style.Reverse)
}

// place draws a widget in an area.
func (s surface) place(widget tview.Primitive, where area) {
	if where.width > 0 && where.height > 0 {
		widget.SetRect(where.x, where.y, where.width, where.height)
		widget.Draw(s)
	}
}

// centre prints one line in the middle of an area's top row.
func (s surface) centre(line string, where area, style canvas.Style) {
	s.frame.Print(where.x+max(where.width-uniseg.StringWidth(line), 0)/2, where.y, line, style)
}

func (s surface) fill(where area, style canvas.Style) {
	for y := range where.height {
		for x := range where.width {
			s.frame.Set(where.x+x, where.y+y, canvas.Cell{Glyph: " ", Style: style})
		}
	}
}

// shade darkens an area, for a shadow.
func (s surface) shade(where area) {
	darken := func(colour canvas.Colour) canvas.Colour {
		if colour == canvas.Default {
			return colour
		}
		return colour.Mix(canvas.Black, 45)
	}
	for y := where.y; y < where.y+where.height; y++ {
		for x := where.x; x < where.x+where.width; x++ {
			cell := s.cell(x, y)
			cell.Fg, cell.Bg = darken(cell.Fg), darken(cell.Bg)
			s.frame.Set(x, y, cell)
		}
	}
}

// paste copies a smaller canvas to an area of its size.
func (s surface) paste(picture *canvas.Canvas, where area) {
	for y := range where.height {
		copy(s.frame.Row(where.y + y)[where.x:], picture.Row(y))
	}
}

// banner shows a few lines across the frame from a row down, the first in bold.
func (s surface) banner(y int, lines ...string) {
	frameWidth, _ := s.Size()
	width := 0
	for _, line := range lines {
		width = min(max(width, uniseg.StringWidth(line)+4), frameWidth)
	}
	where := area{(frameWidth - width) / 2, y, width, len(lines)}
	s.fill(where, canvas.Style{Bg: night})
	style := canvas.Style{Fg: gold, Bg: night, Bold: true}
	for i, line := range lines {
		s.centre(line, where.row(i), style)
		style = canvas.Style{Fg: white, Bg: night}
	}
}
