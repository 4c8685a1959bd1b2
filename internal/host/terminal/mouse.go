package terminal

import "image"

// xterm's modes for reporting every movement, and for doing so in decimal.
const mouseOn, mouseOff = "\x1b[?1003h\x1b[?1006h", "\x1b[?1006l\x1b[?1003l"

// A MouseEvent says where the pointer is, and what was done there.
type MouseEvent struct {
	At      image.Point // the cell, from (0, 0) at the top left
	Gesture Gesture
}

// A Gesture is something done with a mouse. Letting a button go is not one.
type Gesture uint8

// The gestures.
const (
	Hover Gesture = iota
	LeftClick
	RightClick
	WheelUp
	WheelDown
)

// UseMouse asks for a MouseEvent at each move and click from now on. Most
// terminals then select text only with Shift held.
func (t *Terminal) UseMouse() {
	t.usesMouse = true
	t.setMouse(mouseOn)
	t.link.flush()
}

// DropMouse gives the mouse back to the terminal.
func (t *Terminal) DropMouse() {
	t.setMouse(mouseOff)
	t.usesMouse = false
	t.link.flush()
}

func (t *Terminal) setMouse(modes string) {
	if t.usesMouse {
		t.link.queue([]byte(modes))
	}
}

var gesturesByButton = map[int]Gesture{0: LeftClick, 2: RightClick, 64: WheelUp, 65: WheelDown}

// interpretMouse reads a report, whose final is "m" if a button came up:
//
//	ESC [ < button ; column ; row M
func (d *decoder) interpretMouse(s sequence) {
	const shiftAltCtrl = 4 | 8 | 16
	if s.final == 'M' && len(s.fields) == 3 {
		d.emit(MouseEvent{image.Pt(s.number(1, 0)-1, s.number(2, 0)-1), gesturesByButton[s.number(0, 0)&^shiftAltCtrl]})
	}
}
