package editor

import (
	"image"
	"slices"
	"strings"

	"github.com/gregor-lang/gregor/internal/host/terminal"
	"github.com/gregor-lang/gregor/internal/platformer/edit"
	"github.com/gregor-lang/gregor/tui/internal/session"
)

// A command is something that the editor does, by its key or from the list.
type command struct {
	key   terminal.Key
	label string
	use   func()
}

// commands lists those that suit the place.
func (e *Editor) commands() []command {
	list := []command{{'u', "Undo", e.undo}, {'y', "Redo", e.redo}, {'t', "Edit the text", e.toggleText}}
	if e.doc.Definition != nil {
		list = append(list, command{'l', "Levels, game and player", e.openLevels}, command{'a', "Art: sprites", e.openSprites})
	}
	switch e.sheet.(type) {
	case nil:
		return list
	case *edit.Frame:
		list = append(list, command{'n', "Next frame", e.nextFrame}, command{terminal.KeyEnter, "Frames and rate", e.openFrames})
	default:
		list = append(list, command{'n', "Next level", e.nextLevel}, command{terminal.KeyEnter, "Properties", e.openProperties})
	}
	return append(list,
		command{'/', "Choose a brush", e.openBrushes},
		command{'c', "Copy", e.copy}, command{'x', "Cut, or erase", e.cut}, command{'v', "Paste", e.paste},
		command{'?', "Keys and mouse", e.openHelp},
	)
}

// AddCommands puts the editor's own commands in a dialog.
func (e *Editor) AddCommands(d *session.Dialog) {
	e.refresh()
	list, keyName := e.textCommands(), func(c command) string { return "Ctrl+" + c.key.String() }
	if !e.isTyping {
		list, keyName = e.commands(), func(c command) string { return c.key.String() }
	}
	for _, c := range list {
		choice := session.Choice{Label: c.label, Value: session.Fixed(keyName(c)), Choose: func() {
			e.CloseDialog()
			c.use()
		}}
		if c.key != terminal.KeyEnter {
			choice.Key = c.key
		}
		d.Add(choice)
	}
}

// Key reports whether a key means anything to the editor.
func (e *Editor) Key(event terminal.KeyEvent) (isTaken bool) {
	if event.Motion == terminal.Release {
		return true
	}
	e.refresh()
	e.message = ""
	if e.isTyping {
		return e.typeKey(event)
	}
	if e.sheet != nil {
		e.prepare()
		if e.moveBy(event) || e.paintBy(event) {
			return true
		}
	}
	key := event.Key
	if event.Text == "?" {
		key = '?'
	}
	for _, c := range e.commands() {
		if c.key == key || event.IsCtrl(rune(c.key)) && strings.ContainsRune("uytxv", rune(c.key)) {
			e.endGesture()
			c.use()
			return true
		}
	}
	return false
}

var directions = map[terminal.Key]image.Point{
	terminal.KeyLeft: {-1, 0}, terminal.KeyRight: {1, 0}, terminal.KeyUp: {0, -1}, terminal.KeyDown: {0, 1},
}

// pages are the keys that pan by half a picture.
var pages = map[terminal.Key]image.Point{
	terminal.KeyHome: {-1, 0}, terminal.KeyEnd: {1, 0}, terminal.KeyPageUp: {0, -1}, terminal.KeyPageDown: {0, 1},
}

// moveBy handles the keys that move the cursor and the camera.
func (e *Editor) moveBy(event terminal.KeyEvent) bool {
	direction, isArrow := directions[event.Key]
	page, isPage := pages[event.Key]
	switch {
	case isArrow && event.Modifiers&(terminal.Ctrl|terminal.Alt) != 0:
		e.nudge(direction)
	case isArrow && event.Modifiers&terminal.Shift != 0:
		e.pan(e.camera.scaled(direction.Mul(2)))
	case isArrow:
		e.moveCursor(e.camera.cursor.Add(direction))
		e.camera.follow()
	case isPage:
		e.pan(image.Pt(page.X*e.camera.size.X, page.Y*e.camera.size.Y).Div(2))
	case event.Key == '+' || event.Key == '=':
		e.camera.zoomBy(1)
	case event.Key == '-' || event.Key == '_':
		e.camera.zoomBy(-1)
	default:
		return false
	}
	return true
}

func (e *Editor) pan(by image.Point) {
	e.camera.pan(by, e.sheet.Bounds())
	e.moveCursor(e.camera.cursor)
}

// paintBy handles the keys that choose and use tools and brushes.
func (e *Editor) paintBy(event terminal.KeyEvent) bool {
	switch key := event.Key; {
	case e.gesture != nil && (key == terminal.KeySpace || key == 'd' || key == terminal.KeyEnter):
		e.endGesture()
	case key == terminal.KeySpace:
		e.beginGesture(e.tool, false)
		if !e.tool.drags {
			e.endGesture()
		}
	case key == 'd':
		e.tool = brushTool()
		e.beginGesture(e.tool, false)
	case key == terminal.KeyDelete || key == terminal.KeyBackspace:
		e.erase()
	case key == terminal.KeyEscape:
		return e.back()
	case key == ']' || key == '.' || key == terminal.KeyTab && event.Modifiers == 0:
		e.stepBrush(1)
	case key == '[' || key == ',' || key == terminal.KeyTab:
		e.stepBrush(-1)
	default:
		at := slices.IndexFunc(tools(), func(t tool) bool { return t.key == key })
		if at >= 0 {
			e.useTool(tools()[at])
		}
		return at >= 0
	}
	return true
}

// back gives up the latest thing that was begun, and reports whether there is one.
func (e *Editor) back() bool {
	switch {
	case e.gesture != nil:
		e.cancelGesture()
	case !e.selection.Empty() || e.linking != nil:
		e.deselect()
		e.linking = nil
	case e.place.sprite != "":
		e.open(place{room: e.place.room})
	default:
		return false
	}
	return true
}

// nudge moves a listed thing by less than a cell.
func (e *Editor) nudge(direction image.Point) {
	const units = 10
	e.endGesture()
	if e.thing == nil {
		e.selectAt(e.camera.cursor)
	}
	if level, ok := e.level(); ok && e.thing != nil {
		e.tryDocument(level.Nudge(*e.thing, image.Pt(direction.X, -direction.Y).Mul(units)))
	}
}

// erase removes a path's stop under the cursor, or else the selection, or else
// what is under the cursor.
func (e *Editor) erase() {
	e.endGesture()
	switch cursor := e.camera.cursor; {
	case e.stopAt(cursor) >= 0:
		e.beginWay(cursor, true)
	case e.selection.Empty():
		e.try(edit.Paint(e.sheet, []image.Point{cursor}, edit.Tile{}))
	case e.apply(edit.Delete(e.sheet, e.selected())) == nil:
		e.deselect()
	}
}

func (e *Editor) copy() {
	if e.selection.Empty() && !e.selectAt(e.camera.cursor) {
		e.message = "Select something first, with S or H."
		return
	}
	e.clip, e.message = new(e.selected()), "Copied. V pastes it at the cursor."
}

func (e *Editor) cut() {
	if !e.selection.Empty() {
		e.copy()
	}
	e.erase()
}

func (e *Editor) paste() {
	if e.clip == nil {
		e.message = "Copy something first, with C."
		return
	}
	e.deselect()
	if e.apply(edit.Paste(e.sheet, *e.clip, e.camera.cursor)) == nil {
		e.selection = e.clip.Area.Sub(e.clip.Area.Min).Add(e.camera.cursor)
	}
}

// A button is a part of the last frame that can be clicked.
type button struct {
	area  image.Rectangle
	click func()
}

// Mouse handles the mouse. Its place is in the frame that Draw was given.
func (e *Editor) Mouse(event terminal.MouseEvent) {
	e.refresh()
	if event.Gesture == terminal.LeftClick {
		e.message = ""
		for _, b := range e.buttons {
			if event.At.In(b.area) {
				e.endGesture()
				b.click()
				return
			}
		}
	}
	switch {
	case e.isTyping:
		e.text.point(event, e.buffer.source)
	case e.sheet == nil:
	case event.At.In(e.palette.area) && wheels[event.Gesture] != image.Point{}:
		e.prepare()
		e.palette.scroll(wheels[event.Gesture].X + wheels[event.Gesture].Y)
	default:
		e.prepare()
		e.pointAt(event.At.Sub(e.pictureArea.Min), event)
	}
}

var wheels = map[terminal.Gesture]image.Point{
	terminal.WheelLeft: {-1, 0}, terminal.WheelRight: {1, 0}, terminal.WheelUp: {0, -1}, terminal.WheelDown: {0, 1},
}

// pointAt handles the mouse at a character of the picture, which a drag may leave.
func (e *Editor) pointAt(at image.Point, event terminal.MouseEvent) {
	isInside := at.In(image.Rectangle{Max: e.camera.size})
	switch event.Gesture {
	case terminal.Hover:
		if isInside {
			e.moveCursor(e.camera.cellAt(at))
		}
	case terminal.LeftClick, terminal.RightClick:
		if isInside {
			e.endGesture()
			e.camera.cursor, e.message = e.camera.cellAt(at), ""
			e.beginGesture(e.tool, event.Gesture == terminal.RightClick)
		}
	case terminal.LeftDrag, terminal.RightDrag:
		if e.gesture != nil { // past the edge, it stays on the last cell in sight
			e.moveCursor(e.camera.cellAt(clamp(at, image.Point{}, e.camera.size.Sub(image.Pt(1, 1)))))
		}
	case terminal.LeftRelease, terminal.RightRelease:
		e.endGesture()
	case terminal.MiddleClick:
		e.grabbed = at
	case terminal.MiddleDrag:
		e.pan(e.grabbed.Sub(at))
		e.grabbed = at
	case terminal.WheelUp, terminal.WheelDown, terminal.WheelLeft, terminal.WheelRight:
		e.turnWheel(wheels[event.Gesture], event.Modifiers)
		if isInside {
			e.moveCursor(e.camera.cellAt(at))
		}
	case terminal.MiddleRelease:
	}
}

// turnWheel pans along a level that is wider than it is high, since most mice
// have only one wheel. With Shift or Alt it pans the other way.
func (e *Editor) turnWheel(direction image.Point, held terminal.Modifiers) {
	if held&terminal.Ctrl != 0 {
		e.camera.zoomBy(-direction.Y)
		return
	}
	hidden := e.camera.scaled(e.sheet.Bounds().Size()).Sub(e.camera.size)
	_, isLevel := e.level()
	if isWide := isLevel && hidden.X >= 2*hidden.Y || hidden.X > 0 && hidden.Y <= 0; direction.X == 0 && isWide == (held == 0) {
		direction = image.Pt(direction.Y, 0)
	}
	e.camera.pan(image.Pt(direction.X*8, direction.Y*2), e.sheet.Bounds())
}
