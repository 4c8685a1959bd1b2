package editor

import (
	"fmt"
	"image"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/platformer/edit"
	"github.com/gregor-lang/gregor/tui/internal/widgets"
	"github.com/gregor-lang/gregor/world"
)

var (
	plainText = canvas.Style{Fg: widgets.White, Bg: widgets.Night}
	quiet     = canvas.Style{Fg: widgets.Grey, Bg: widgets.Night}
	strong    = canvas.Style{Fg: widgets.Gold, Bg: widgets.Night, Bold: true}
	chosen    = canvas.Style{Fg: widgets.Gold, Bg: widgets.Night, Reverse: true}
	cursorInk = canvas.Style{Fg: widgets.White, Bg: widgets.Night, Reverse: true}
)

// A Context is what the workshop knows that the editor shows.
type Context struct {
	Images   game.Images
	Problems []diag.Diagnostic // of the buffer's text
	// MarkUp draws over the picture of a level or maze.
	MarkUp func(picture *canvas.Canvas, layout game.Layout)
}

// Draw fills an area: the tools, the picture, the palette and a status line.
func (e *Editor) Draw(on widgets.Surface, where widgets.Area, context Context) {
	e.refresh()
	e.buttons = e.buttons[:0]
	on.FillArea(where, plainText)
	if e.isTyping {
		e.drawText(on, where, context.Problems)
		return
	}
	toolbar, rest := where.SplitTop(1)
	rest, status := rest.SplitTop(rest.Height - 1)
	picture, strip := rest.SplitTop(rest.Height - paletteRows(where))
	e.pictureArea = picture.Rectangle()
	e.drawToolbar(on, toolbar)
	if e.sheet == nil {
		for i, line := range widgets.Wrap(e.whyNot, picture.Width-2) {
			on.Centre(line, picture.Row(picture.Height/2+i), plainText)
		}
		return
	}
	e.prepare()
	e.drawPicture(context)
	on.Paste(e.picture, picture)
	e.drawPalette(on, strip, context.Images)
	e.drawStatus(on, status)
}

// prepare makes sure of the camera and the palette, which keys need as well as frames.
func (e *Editor) prepare() {
	e.fillPalette()
	size := e.pictureArea.Size()
	if e.pictureArea.Empty() { // keys have come before the first frame
		size = image.Pt(e.Frame.Size())
	}
	c, hasResized := &e.camera, e.camera.size != size
	c.corner.Y, c.size = c.corner.Y+c.size.Y-size.Y, size // the ground stays at the bottom
	switch {
	case c.zoom == 0:
		if c.cursor == (image.Point{}) {
			c.cursor = e.start()
		}
		_, isLevel := e.level()
		c.frame(e.sheet.Bounds(), isLevel)
	case hasResized:
		c.follow()
	}
}

// start returns the player's cell.
func (e *Editor) start() image.Point {
	switch sheet := e.sheet.(type) {
	case *edit.Level:
		return edit.CellAt(inUnits(sheet.Start).Add(image.Pt(1, 1).Mul(edit.CellSize / 2)))
	case *edit.Maze:
		return edit.CellOfSquare(sheet.Player)
	}
	return image.Point{}
}

func inUnits(p world.Point) image.Point { return image.Pt(int(p.X/world.Unit), int(p.Y/world.Unit)) }

func (e *Editor) addButton(where widgets.Area, click func()) {
	e.buttons = append(e.buttons, button{where.Rectangle(), click})
}

// drawButton prints a label with its key's letter marked, and returns the rest of the row.
func (e *Editor) drawButton(on widgets.Surface, where widgets.Area, label string, key terminal.Key, isOn bool, click func()) widgets.Area {
	style := quiet
	if isOn {
		style = chosen
	}
	rest := on.Line(" "+label+" ", where, style)
	used, _ := where.SplitLeft(where.Width - rest.Width)
	if at := strings.IndexRune(strings.ToLower(label), rune(key)); at >= 0 && !isOn && 1+at < used.Width {
		on.Frame.Print(where.X+1+at, where.Y, label[at:at+1], strong)
	}
	e.addButton(used, click)
	return rest
}

func (e *Editor) drawToolbar(on widgets.Surface, where widgets.Area) {
	for _, t := range tools() {
		where = e.drawButton(on, where, t.name, t.key, t.key == e.tool.key, func() { e.useTool(t) })
	}
	where = on.Line("|", where, canvas.Style{Fg: widgets.Slate, Bg: widgets.Night})
	where = e.drawButton(on, where, "Undo", 'u', false, e.undo)
	where = e.drawButton(on, where, "Text", 't', false, e.toggleText)
	if e.doc.Definition == nil {
		return
	}
	if frame, ok := e.sheet.(*edit.Frame); ok {
		e.drawButton(on, where, fmt.Sprintf("%s %d/%d", frame.Name, frame.Number+1, frame.Count), terminal.KeyOther, false, e.openFrames)
		return
	}
	where = e.drawButton(on, where, "Art", 'a', false, e.openSprites)
	label := "Level " + e.place.room
	if uniseg.StringWidth(label) >= where.Width {
		label = "L " + e.place.room
	}
	e.drawButton(on, where, label, 'l', false, e.openLevels)
}

// drawStatus says what is under the cursor, and which keys matter most just now.
func (e *Editor) drawStatus(on widgets.Surface, where widgets.Area) {
	if e.message != "" {
		on.Line(" "+widgets.Clipped(e.message, where.Width-1), where, strong)
		return
	}
	space := game.Hint{Key: "Space", Action: strings.ToLower(e.tool.name)}
	if e.tool.paints {
		space.Action = nameOf(e.brush())
	}
	help := game.Hint{Key: "?", Action: "help"}
	hints := []game.Hint{help, space, {Key: "Tab", Action: "next brush"}, {Key: "Enter", Action: "properties"}, {Key: "Ctrl+S", Action: "save"}}
	switch {
	case e.gesture != nil:
		hints = []game.Hint{{Key: "Arrows", Action: "drag"}, {Key: "Space", Action: "done"}, {Key: "Esc", Action: "cancel"}}
	case e.linking != nil:
		hints = []game.Hint{{Key: "Space", Action: "the other door"}, {Key: "N", Action: "next level"}, {Key: "Esc", Action: "cancel"}}
	case e.place.sprite != "":
		hints = []game.Hint{help, {Key: "Esc", Action: "back"}, space, {Key: "N", Action: "next frame"}, {Key: "Enter", Action: "frames"}}
	case !e.selection.Empty():
		hints = []game.Hint{help, {Key: "Enter", Action: "properties"}, {Key: "C", Action: "copy"}, {Key: "X", Action: "cut"}, {Key: "V", Action: "paste"}}
	}
	const width = 20
	on.Line(" "+widgets.Clipped(e.underCursor(), width-1), where, plainText)
	_, where = where.SplitLeft(width)
	on.Hints(widgets.NewArea(where.X, where.Y, where.X+where.Width, 1), hints)
}

func (e *Editor) underCursor() string {
	cursor := e.camera.cursor
	name := e.sheet.At(cursor).Name
	if thing, ok := e.thingAt(cursor); ok {
		name = thing.Name
	}
	switch e.sheet.(type) {
	case *edit.Level:
		cursor = edit.MiddleOf(cursor).Sub(image.Pt(1, 1).Mul(edit.CellSize / 2))
	case *edit.Maze:
		square := edit.SquareAt(cursor)
		cursor = image.Pt(square.Column, square.Row)
	}
	return fmt.Sprintf("%d,%d %s", cursor.X, cursor.Y, name)
}
