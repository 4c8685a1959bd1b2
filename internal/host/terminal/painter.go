package terminal

import (
	"fmt"

	"github.com/gdamore/tcell/v2"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// A painter turns canvases into the bytes that bring a terminal from each to
// the next. It lasts for one visit to the alternate screen.
type painter struct {
	abilities Abilities
	screen    tcell.Screen
	paper     paper
	shortener shortener
	shown     *canvas.Canvas // nil if the terminal may show anything
}

// newPainter also returns the bytes that take over the screen.
func newPainter(abilities Abilities) (*painter, []byte, error) {
	p := &painter{abilities: abilities}
	var err error
	if p.screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(&p.paper, describe(abilities.Depth)); err == nil {
		err = p.screen.Init()
	}
	if err != nil {
		return nil, nil, fmt.Errorf("cannot set up the screen: %w", err)
	}
	return p, p.paper.tearOff(), nil
}

// finish returns the bytes that give the screen back.
func (p *painter) finish() []byte {
	p.screen.Fini()
	return p.paper.tearOff()
}

// forget makes the next paint send every cell.
func (p *painter) forget() { p.shown = nil }

// paint returns nothing if the terminal already shows the frame.
func (p *painter) paint(frame *canvas.Canvas) []byte {
	width, height := frame.Size()
	changed := p.shown == nil || width != p.paper.width || height != p.paper.height
	if changed {
		p.startAfresh(width, height)
	}
	for y := range height {
		shown := p.shown.Row(y)
		for x, cell := range frame.Row(y) {
			if cell != shown[x] {
				shown[x] = cell
				p.put(x, y, cell)
				changed = true
			}
		}
	}
	if !changed {
		return nil
	}
	p.screen.Show()
	return p.shortener.shorten(p.paper.tearOff())
}

// startAfresh has tcell resize its cells and forget what they held, without
// the flicker of clearing the screen.
func (p *painter) startAfresh(width, height int) {
	p.paper.width, p.paper.height = width, height
	p.screen.SetSize(width, height)
	p.screen.Clear()
	p.shown = canvas.New(width, height)
}

func (p *painter) put(x, y int, cell canvas.Cell) {
	glyph, style := cell.Glyph, cell.Style
	switch {
	case glyph == "": // tcell skips it, unless the wide glyph has been replaced
		glyph = " "
	case len(glyph) > 1 && p.abilities.Charset == OnlyASCII:
		glyph = "?"
	}
	if glyph == " " && !style.Reverse {
		style = canvas.Style{Bg: style.Bg} // the rest would cost bytes and show nothing
	}
	p.screen.Put(x, y, glyph, tcell.StyleDefault.
		Foreground(p.colour(style.Fg)).Background(p.colour(style.Bg)).
		Bold(style.Bold).Reverse(style.Reverse))
}

func (p *painter) colour(c canvas.Colour) tcell.Color {
	switch depth := p.abilities.Depth; {
	case c == canvas.Default || depth == canvas.NoColour:
		return tcell.ColorDefault
	case depth == canvas.TrueColour:
		r, g, b := c.RGB()
		return tcell.NewRGBColor(int32(r), int32(g), int32(b))
	default:
		return tcell.PaletteColor(int(depth.Index(c)))
	}
}
