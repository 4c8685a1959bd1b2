package workshop

import (
	"image"
	"slices"
	"strconv"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/canvas"
	"github.com/gregor-lang/gregor/internal/game"
)

// Each is told apart without colour too: by its words, or by being in reverse.
var (
	dark             = canvas.Hex(0x14172a)
	rulerStyle       = canvas.Style{Fg: canvas.Hex(0x9da3b7), Bg: dark}
	nameStyle        = canvas.Style{Fg: canvas.Hex(0xeceef6), Bg: dark}
	unreachableStyle = canvas.Style{Fg: canvas.White, Bg: canvas.Hex(0xc4203a), Bold: true}
	selectedStyle    = canvas.Style{Fg: canvas.Hex(0xffc857), Bg: dark, Bold: true, Reverse: true}
)

// A Markup is what to write over a picture that has a chart.
type Markup struct {
	Ruler, Names bool
	Player       bool // where the picture is too small to show them
	Selected     diag.Span
	Unreachable  map[diag.Span]bool
}

// A sheet is a picture on which no label may cover another.
type sheet struct {
	*canvas.Canvas
	bounds image.Rectangle
	taken  []image.Rectangle
}

// Draw marks up a picture, whose last row is a status line. The labels that
// matter most get the room first.
func (m Markup) Draw(picture *canvas.Canvas, chart game.Chart) {
	width, height := picture.Size()
	s := sheet{Canvas: picture, bounds: image.Rect(0, 0, width, height-1)}
	if m.Ruler {
		s.rule(chart)
	}
	if m.Player {
		s.label("you", chart.Player, selectedStyle)
	}
	for _, thing := range chart.Landmarks {
		if thing.Span == m.Selected {
			s.bracket(thing.Cells)
		}
	}
	for _, thing := range slices.Backward(chart.Landmarks) {
		if m.Unreachable[thing.Span] && !s.label(thing.Name+": unreachable", thing.Cells, unreachableStyle) {
			s.write("!", thing.Cells.Min, unreachableStyle)
		}
	}
	for _, thing := range slices.Backward(chart.Landmarks) {
		switch {
		case m.Unreachable[thing.Span] || !m.Names && thing.Span != m.Selected:
		case thing.IsScenery:
			s.write(thing.Name, thing.Cells.Intersect(s.bounds).Min, rulerStyle)
		default:
			s.label(thing.Name, thing.Cells, nameStyle)
		}
	}
}

func (s *sheet) rule(chart game.Chart) {
	for x := range s.bounds.Dx() {
		s.Set(x, 0, canvas.Cell{Glyph: " ", Style: rulerStyle})
	}
	for _, mark := range chart.Across {
		s.write("|"+strconv.Itoa(mark.Number), image.Pt(mark.Cell, 0), rulerStyle)
	}
	s.taken = append(s.taken, image.Rect(0, 0, s.bounds.Dx(), 1))
	for _, mark := range chart.Up {
		s.write(strconv.Itoa(mark.Number)+"_", image.Pt(0, mark.Cell), rulerStyle)
	}
}

func (s *sheet) bracket(cells image.Rectangle) {
	cells = cells.Intersect(s.bounds)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		s.write("[", image.Pt(cells.Min.X-1, y), selectedStyle)
		s.write("]", image.Pt(cells.Max.X, y), selectedStyle)
	}
}

// label writes over the middle of some cells, or as near above as there is room.
func (s *sheet) label(text string, cells image.Rectangle, style canvas.Style) bool {
	width := uniseg.StringWidth(text)
	x := max(min(cells.Min.X+(cells.Dx()-width)/2, s.bounds.Dx()-width), 0)
	return slices.ContainsFunc([]int{cells.Min.Y - 1, cells.Min.Y - 2, cells.Max.Y}, func(y int) bool {
		return s.write(text, image.Pt(x, y), style)
	})
}

// write reports whether there was room.
func (s *sheet) write(text string, at image.Point, style canvas.Style) bool {
	cells := image.Rect(0, 0, uniseg.StringWidth(text), 1).Add(at)
	withGap := image.Rect(cells.Min.X-1, cells.Min.Y, cells.Max.X+1, cells.Max.Y)
	if !cells.In(s.bounds) || slices.ContainsFunc(s.taken, withGap.Overlaps) && len(text) > 1 {
		return false
	}
	s.Print(at.X, at.Y, text, style)
	s.taken = append(s.taken, cells)
	return true
}
