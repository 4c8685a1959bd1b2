package scene

import (
	"image"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/internal/game/status"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/gfx/pixel"
	"github.com/gregor-lang/gregor/internal/platformer/art"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// titleTicks is how long a level's title shows.
const titleTicks = 150

// A caption is an author's text in a box: a sign, a script's message or a title.
// It is laid out again only when the text or the window changes.
type caption struct {
	text   string
	window image.Point
	lines  []string // padded to one width
	width  int
	isLow  bool // it has made way for the player, and stays there so as not to flit about
}

func (c *caption) set(text string, window image.Point) {
	if text == c.text && window == c.window {
		return
	}
	const widest, padding = 60, 2
	c.text, c.window, c.lines, c.width, c.isLow = text, window, nil, 0, false
	if strings.TrimSpace(text) == "" {
		return
	}
	c.lines = plain.Wrap(plain.Line(text), max(min(window.X-2*padding, widest), 2))
	if most := max(window.Y/2, 1); len(c.lines) > most { // a long text has the whole width
		c.lines = plain.Wrap(plain.Line(text), max(window.X-2*padding, 2))
	}
	if len(c.lines) > window.Y {
		c.lines = append(c.lines[:max(window.Y-1, 0)], "...")
	}
	for _, line := range c.lines {
		c.width = max(c.width, uniseg.StringWidth(line)+2*padding)
	}
	for i, line := range c.lines {
		spare := c.width - uniseg.StringWidth(line)
		c.lines[i] = strings.Repeat(" ", spare/2) + line + strings.Repeat(" ", spare-spare/2)
	}
}

// draw puts the box a few rows down, or at the bottom if it would hide the player.
func (c *caption) draw(screen *canvas.Canvas, style pixel.Style, ink canvas.Style, row int, player image.Rectangle) {
	box := image.Rect(0, 0, c.width, len(c.lines)).Add(image.Pt(max(c.window.X-c.width, 0)/2, row))
	low := box.Add(image.Pt(0, max(c.window.Y-len(c.lines)-1, 0)-row))
	c.isLow = box.Max.Y > c.window.Y || box.Overlaps(player) || c.isLow && !low.Overlaps(player)
	if c.isLow {
		box = low
	}
	ink.Bg, ink.Reverse = status.Paper, style.Depth == canvas.NoColour
	for i, line := range c.lines {
		art.Write(screen, box.Min.Add(image.Pt(0, i)), line, ink, style)
	}
}

// drawCaptions shows a sign before a message, since the player has gone to read it.
func (s *scene) drawCaptions(c *canvas.Canvas, view viewport) {
	text, ink := s.state.Sign(), status.Bright
	if text == "" {
		text, ink = s.state.Message(), status.Cyan
	}
	s.speech.set(text, view.cells())
	s.title.set(pick(s.animator.ticks-s.enteredAt < titleTicks, s.level.Title, ""), view.cells())

	player := view.cellsOf(s.state.Body().Box)
	s.title.draw(c, view.style, status.Gold, max(len(s.speech.lines), 1)+2, player)
	s.speech.draw(c, view.style, ink, 1, player)
}
