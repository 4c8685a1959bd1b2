package editor

import (
	"image"

	"github.com/gregor-lang/gregor/internal/platformer/edit"
)

// A gesture lasts from a button going down until it comes up, or from one press
// of Space to the next. It is one step to undo.
//
// Each move of the cursor makes the whole gesture again, on the sheet as it was
// at the start. So a rectangle can shrink, and a thing that is dragged over
// others leaves them unharmed.
type gesture struct {
	base  *edit.Document
	drag  drag
	shift image.Point // of the origin, since the start
	last  image.Point // the cursor, on the base's sheet
}

// A drag makes a gesture that has come to a cell of the sheet that it began on.
// A change with no Document changes no text.
type drag struct {
	to func(cell image.Point) (edit.Change, error)
	// then, if set, follows each change that is taken, with the same cell.
	then func(cell, shift image.Point)
}

// beginGesture uses a tool at the cursor.
func (e *Editor) beginGesture(t tool, isErasing bool) {
	e.Settle()
	if e.sheet == nil {
		return
	}
	base, from := e.doc, e.camera.cursor
	d := t.begin(e, from, isErasing)
	if d.to != nil {
		e.gesture = &gesture{base: base, drag: d, last: from}
		e.dragTo(from)
	}
}

// moveCursor continues any gesture.
func (e *Editor) moveCursor(cell image.Point) {
	e.camera.cursor = cell
	if g := e.gesture; g != nil && cell.Sub(g.shift) != g.last {
		e.dragTo(cell.Sub(g.shift))
	}
}

func (e *Editor) dragTo(cell image.Point) {
	g := e.gesture
	g.last, e.message = cell, ""
	change, err := g.drag.to(cell)
	if err == nil && change.Document != nil {
		err = e.take(edit.Change{Document: change.Document, Shift: change.Shift.Sub(g.shift)})
	}
	if err != nil {
		e.message = err.Error()
		return
	}
	g.shift = change.Shift
	if g.drag.then != nil {
		g.drag.then(cell, g.shift)
	}
}

func (e *Editor) endGesture() {
	if e.gesture != nil {
		e.buffer.commit(e.place, e.gesture.shift)
		e.gesture = nil
	}
}

func (e *Editor) cancelGesture() {
	g := e.gesture
	e.gesture, e.buffer.source = nil, g.base.Source
	e.show(g.base)
	e.shift(g.shift.Mul(-1))
	e.deselect()
}
