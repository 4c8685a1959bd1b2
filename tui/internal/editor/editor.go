// Package editor is the part of the workshop in which a game is painted.
//
// It changes nothing but the text in a [Buffer], through package edit, and draws
// what the checker makes of that text. So the picture cannot differ from the file.
// Saving, playing and solving are the workshop's business.
//
//	mouse, keys --> gesture --> edit --> text --> check --> picture
//
// A level, a maze and a sprite's frame are all an [edit.Sheet], so they share the
// tools. Any kind of game can be typed in the text pane.
package editor

import (
	"image"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/gfx/canvas"
	"github.com/gregor-lang/gregor/internal/platformer"
	"github.com/gregor-lang/gregor/internal/platformer/edit"
	"github.com/gregor-lang/gregor/internal/platformer/scene"
	"github.com/gregor-lang/gregor/tui/internal/session"
	"github.com/gregor-lang/gregor/world"
)

// An Editor edits a buffer.
type Editor struct {
	*session.Session
	buffer   *Buffer
	canPaint bool // the game is a .gregor one

	doc      *edit.Document // of the buffer, as last looked at
	place    place
	sheet    edit.Sheet // nil if the place cannot be painted, for a reason
	whyNot   string
	sketch   *scene.Sketch // of a level, once it has been drawn
	text     textPane
	isTyping bool // the text pane is shown

	camera  camera
	cameras map[place]camera // of the places left
	palette palette
	tool    tool
	gesture *gesture // nil between gestures

	selection image.Rectangle
	thing     *edit.Thing // that is selected, if the selection is one
	clip      *edit.Clip
	linking   *door // the first of two that are being linked

	message     string // for the status line, until the next input
	buttons     []button
	picture     *canvas.Canvas
	pictureArea image.Rectangle // in the frame
	grabbed     image.Point     // where the middle button last was

	// Moved, if set, is told when a level's map has grown so that its contents
	// are some units from where they were.
	Moved func(level string, by image.Point)
}

// A place is a level or maze, or a sprite's frame that was opened from it.
type place struct {
	room   string
	sprite string
	frame  int
}

// New returns an editor of a buffer that holds some kind of game.
func New(s *session.Session, buffer *Buffer, kind game.Kind) *Editor {
	e := &Editor{Session: s, buffer: buffer, canPaint: kind.Name == platformer.Kind.Name, cameras: map[place]camera{}}
	e.isTyping = !e.canPaint
	e.tool, e.palette.chosen = brushTool(), map[string]edit.Tile{}
	return e
}

// IsTyping reports whether the text pane is shown, which takes every letter.
func (e *Editor) IsTyping() bool { return e.isTyping }

// Level names the level or maze that is being edited.
func (e *Editor) Level() string {
	e.refresh()
	return e.place.room
}

// Cursor returns where to play from: a place in a level, or a maze's square.
func (e *Editor) Cursor() (place image.Point, ok bool) {
	e.refresh()
	switch e.sheet.(type) {
	case *edit.Level:
		return edit.MiddleOf(e.camera.cursor), !e.isTyping
	case *edit.Maze:
		square := edit.SquareAt(e.camera.cursor)
		return image.Pt(square.Column, square.Row), !e.isTyping && e.camera.cursor.In(e.sheet.Bounds().Inset(1))
	}
	return image.Point{}, false
}

// Offset returns the place in the text that the author is looking at.
func (e *Editor) Offset() int32 {
	e.refresh()
	if e.isTyping || e.sheet == nil {
		return int32(min(e.text.cursor, len(e.buffer.source.Text)))
	}
	return e.sheet.Offset(e.camera.cursor)
}

// GoTo shows a level or maze, with the cursor at a place as [Editor.Cursor] gives it.
func (e *Editor) GoTo(level string, at image.Point) {
	e.Show(level)
	switch e.sheet.(type) {
	case *edit.Level:
		e.camera.cursor = edit.CellAt(at)
	case *edit.Maze:
		e.camera.cursor = edit.CellOfSquare(world.Cell{Column: at.X, Row: at.Y})
	}
	e.camera.follow()
}

// Settle ends whatever gesture is going on, as before a save or a play.
func (e *Editor) Settle() {
	e.endGesture()
	e.buffer.commit(e.place, image.Point{})
}

// refresh catches up with a text that was changed by other means than the sheet.
func (e *Editor) refresh() {
	if e.canPaint && (e.doc == nil || e.doc.Source != e.buffer.source) {
		e.gesture, e.linking = nil, nil
		e.deselect()
		e.show(edit.Open(e.buffer.source))
	}
}

// show makes a document the one on the screen. It stays in the same place if
// that is still there.
func (e *Editor) show(doc *edit.Document) {
	old := e.doc
	e.doc, e.sheet, e.sketch = doc, nil, nil
	if doc.Definition == nil {
		e.whyNot = "The text has errors, so it cannot be painted. T opens it."
		return
	}
	number := doc.RoomNumber(e.place.room)
	if number < 0 && old != nil && old.Definition != nil { // renamed or deleted
		number = min(old.RoomNumber(e.place.room), len(doc.Definition.Levels)-1)
	}
	number = max(number, 0)
	e.place.room = doc.Definition.Levels[number].Name
	if frame, err := doc.Frame(e.place.sprite, e.place.frame); err == nil {
		e.sheet, e.place.frame = frame, frame.Number
		return
	}
	if e.place.sprite != "" {
		e.place = place{room: e.place.room}
		e.camera = e.cameras[e.place]
	}
	sheet, err := doc.Room(number)
	if err != nil {
		e.whyNot = err.Error()
		return
	}
	e.sheet = sheet
}

// open goes to another place, and looks where the author last looked there.
func (e *Editor) open(next place) {
	e.endGesture()
	if next == e.place || e.doc == nil {
		return
	}
	isSameSprite := next.sprite != "" && next.sprite == e.place.sprite
	if !isSameSprite {
		e.cameras[e.place] = e.camera
		e.camera = e.cameras[next]
	}
	if next.sprite != "" && !isSameSprite {
		e.tool = brushTool()
	}
	e.place = next
	e.deselect()
	e.show(e.doc)
}

func (e *Editor) deselect() { e.selection, e.thing = image.Rectangle{}, nil }

func (e *Editor) level() (level *edit.Level, ok bool) {
	level, ok = e.sheet.(*edit.Level)
	return level, ok
}

// take makes a change the buffer's text, without committing it. The picture
// stays still as the origin shifts.
func (e *Editor) take(change edit.Change) error {
	if err := e.buffer.set(change.Source); err != nil {
		return err
	}
	if change.Document != e.doc {
		e.show(change.Document)
	}
	e.shift(change.Shift)
	return nil
}

func (e *Editor) shift(by image.Point) {
	if by == (image.Point{}) {
		return
	}
	e.camera.shift(by)
	e.selection = e.selection.Add(by)
	if _, isLevel := e.level(); isLevel && e.Moved != nil {
		e.Moved(e.place.room, image.Pt(by.X, -by.Y).Mul(edit.CellSize))
	}
}

// apply takes an operation as one step, or says why it was refused.
func (e *Editor) apply(change edit.Change, err error) error {
	if err == nil {
		err = e.take(change)
	}
	if err != nil {
		e.message = err.Error()
		return err
	}
	e.buffer.commit(e.place, change.Shift)
	if e.thing != nil {
		e.reselect(*e.thing, change.Shift)
	}
	return nil
}

// applyDocument is apply for an operation that moves no origin.
func (e *Editor) applyDocument(doc *edit.Document, err error) error {
	return e.apply(edit.Change{Document: doc}, err)
}

// reselect selects a thing of an earlier document, which has moved by some cells.
func (e *Editor) reselect(old edit.Thing, by image.Point) {
	e.deselect()
	if level, ok := e.level(); ok {
		if thing, ok := level.Find(old, by); ok {
			e.thing, e.selection = &thing, thing.Area
		}
	}
}

func (e *Editor) undo() { e.travel(e.buffer.undo, "There is nothing to undo.") }
func (e *Editor) redo() { e.travel(e.buffer.redo, "There is nothing to redo.") }

// travel takes a step through the history, and shows the place that it changes.
func (e *Editor) travel(take func() (step, bool), ifNone string) {
	e.Settle()
	taken, ok := take()
	if !ok {
		e.message = ifNone
		return
	}
	e.text.cursor = taken.offset + len(taken.after)
	e.refresh()
	if !e.isTyping && taken.place != (place{}) {
		e.open(taken.place)
		e.shift(taken.shift)
	}
}

// Show goes to a level or maze, unless one of its sprites is being drawn.
func (e *Editor) Show(level string) {
	e.refresh()
	if level != e.place.room {
		e.open(place{room: level})
	}
}

// Say puts a message in the status line.
func (e *Editor) Say(message string) { e.message = message }
