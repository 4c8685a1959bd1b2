package editor

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/platformer/edit"
	"github.com/gregor-lang/gregor/internal/platformer/scene"
	"github.com/gregor-lang/gregor/internal/platformer/schema"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
)

// A palette is the strip of brushes under the picture.
type palette struct {
	brushes []edit.Brush // the eraser first
	chosen  map[string]edit.Tile
	custom  []edit.Brush // colours that were typed
	first   int          // in sight
	shown   int          // how many are
	area    image.Rectangle

	// Of a level's brushes.
	source     *edit.Palette
	sourceDoc  *edit.Document
	samples    *scene.Sketch
	thumbnails map[thumbnailKey]*canvas.Canvas
}

type thumbnailKey struct {
	brush, width int
	ascii        bool
	depth        canvas.Depth
}

var eraser = edit.Brush{Help: "Empties a cell"}

// sheetKind keeps one chosen brush for levels, one for mazes and one for sprites.
func (e *Editor) sheetKind() string { return fmt.Sprintf("%T", e.sheet) }

// fillPalette lists the brushes of the sheet, and chooses one if none of them is.
func (e *Editor) fillPalette() {
	p := &e.palette
	var brushes []edit.Brush
	switch sheet := e.sheet.(type) {
	case *edit.Level:
		if p.sourceDoc != e.doc {
			before := p.source
			p.source, p.sourceDoc = e.doc.Palette(before), e.doc
			if p.source != before {
				p.samples, p.thumbnails = nil, map[thumbnailKey]*canvas.Canvas{}
			}
		}
		brushes = p.source.Brushes
	case *edit.Maze:
		brushes = edit.MazeBrushes
	case *edit.Frame:
		brushes = sheet.Brushes()
		for _, colour := range p.custom {
			if !slices.ContainsFunc(brushes, func(b edit.Brush) bool { return b.Tile == colour.Tile }) {
				brushes = append(brushes, colour)
			}
		}
	}
	p.brushes = append([]edit.Brush{eraser}, brushes...)
	if _, isChosen := p.chosen[e.sheetKind()]; !isChosen || e.brushNumber() < 0 {
		first := slices.IndexFunc(brushes, func(b edit.Brush) bool { return b.Kind == schema.Terrain.Name || b.Tile == edit.WallTile })
		p.chosen[e.sheetKind()] = brushes[max(first, 0)].Tile
	}
}

func (e *Editor) brushNumber() int {
	chosen := e.palette.chosen[e.sheetKind()]
	return slices.IndexFunc(e.palette.brushes, func(b edit.Brush) bool { return b.Tile == chosen })
}

func (e *Editor) brush() edit.Brush { return e.palette.brushes[e.brushNumber()] }

func nameOf(brush edit.Brush) string {
	if brush.Tile == edit.PlayerTile {
		return "player"
	}
	return cmp.Or(brush.Name, "eraser")
}

// chooseBrush also takes up a tool that paints with it.
func (e *Editor) chooseBrush(tile edit.Tile) {
	p := &e.palette
	number := slices.IndexFunc(p.brushes, func(b edit.Brush) bool { return b.Tile == tile })
	if number < 0 {
		e.message = tile.Name + " is not in the palette."
		return
	}
	e.endGesture()
	p.chosen[e.sheetKind()] = tile
	p.first = min(max(p.first, number+1-max(p.shown, 1)), number)
	if !e.tool.paints {
		e.tool = brushTool()
	}
	brush := p.brushes[number]
	e.message = strings.TrimSuffix(strings.TrimSpace(brush.Kind+" "+nameOf(brush))+": "+brush.Help, ": ")
}

func (e *Editor) stepBrush(by int) {
	brushes := e.palette.brushes
	e.chooseBrush(brushes[(e.brushNumber()+by+len(brushes))%len(brushes)].Tile)
}

func (p *palette) scroll(by int) { p.first = max(min(p.first+by, len(p.brushes)-p.shown), 0) }

// paletteRows returns the height of the palette in a window, with its row of symbols.
func paletteRows(window widgets.Area) int {
	switch {
	case window.Height >= 44:
		return 5
	case window.Height >= 30:
		return 4
	case window.Height >= 16:
		return 3
	}
	return 2
}

func (e *Editor) drawPalette(on widgets.Surface, where widgets.Area, images game.Images) {
	const margin = 2 // for an arrow
	p, width := &e.palette, 2*(where.Height-1)
	p.area, p.shown = where.Rectangle(), (where.Width-2*margin+1)/(width+1)
	p.scroll(0)
	arrow := func(x int, glyph string, pages int) {
		on.Frame.Print(x, where.Y+(where.Height-1)/2, glyph, strong)
		e.addButton(widgets.NewArea(x, where.Y, margin, where.Height), func() { p.scroll(pages * max(p.shown-1, 1)) })
	}
	if p.first > 0 {
		arrow(where.X, "<", -1)
	}
	if p.first+p.shown < len(p.brushes) {
		arrow(where.X+where.Width-margin, " >", 1)
	}
	for i := p.first; i < min(p.first+p.shown, len(p.brushes)); i++ {
		brush := p.brushes[i]
		slot := widgets.NewArea(where.X+margin+(i-p.first)*(width+1), where.Y, width, where.Height)
		art, label := slot.SplitTop(slot.Height - 1)
		e.drawThumbnail(on, art, i, images)
		style, name := quiet, nameOf(brush)
		if i == e.brushNumber() {
			style = chosen
		}
		on.FillArea(label, style)
		on.Line(strings.Repeat(" ", max(width-uniseg.StringWidth(name), 0)/2)+name, label, style)
		e.addButton(slot, func() { e.chooseBrush(brush.Tile) })
	}
}

func (e *Editor) drawThumbnail(on widgets.Surface, where widgets.Area, number int, images game.Images) {
	p := &e.palette
	if _, isLevel := e.level(); !isLevel || number == 0 || p.source.Samples == nil {
		e.drawTile(on.Frame, where.Rectangle(), p.brushes[number])
		return
	}
	presentation := e.Presentation(nil)
	key := thumbnailKey{number, where.Width, presentation.ASCII, presentation.Depth}
	if p.thumbnails[key] == nil {
		if p.samples == nil {
			p.samples = scene.NewSketch(p.source.Samples, len(p.source.Samples.Levels)-1)
		}
		view := camera{zoom: where.Width}
		p.thumbnails[key] = canvas.New(where.Width, where.Height)
		p.samples.DrawAt(p.thumbnails[key], view.zoom, view.scaled(edit.SampleCell(number-1)), images, presentation)
	}
	on.Paste(p.thumbnails[key], where)
}
