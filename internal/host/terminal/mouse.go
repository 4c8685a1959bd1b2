package terminal

import "image"

// A MouseEvent says where the pointer is, and what was done there.
type MouseEvent struct {
	At        image.Point // the cell, from (0, 0) at the top left; a drag may leave the screen
	Gesture   Gesture
	Modifiers Modifiers // most terminals keep Shift for selecting text
}

// A Gesture is something done with a mouse.
type Gesture uint8

// The gestures. A click is a button going down, and a drag is a move to
// another cell before its release.
const (
	Hover Gesture = iota
	LeftClick
	RightClick
	WheelUp
	WheelDown
	WheelLeft
	WheelRight
	MiddleClick
	LeftDrag
	MiddleDrag
	RightDrag
	LeftRelease
	MiddleRelease
	RightRelease
)

// The gestures by a report's button number, without the modifiers.
var (
	gestures = map[int]Gesture{
		0: LeftClick, 1: MiddleClick, 2: RightClick,
		32: LeftDrag, 33: MiddleDrag, 34: RightDrag, 35: Hover,
		64: WheelUp, 65: WheelDown, 66: WheelLeft, 67: WheelRight,
	}
	releaseGestures = map[int]Gesture{0: LeftRelease, 1: MiddleRelease, 2: RightRelease}
)

// interpretMouse reads a report, whose final is "m" if a button came up:
//
//	ESC [ < button ; column ; row M
func (d *decoder) interpretMouse(s sequence) {
	const modifierShift, modifierBits = 2, 4 | 8 | 16
	byButton := map[byte]map[int]Gesture{'M': gestures, 'm': releaseGestures}[s.final]
	button := s.number(0, 0)
	if gesture, ok := byButton[button&^modifierBits]; ok && len(s.fields) == 3 {
		at := image.Pt(s.number(1, 0)-1, s.number(2, 0)-1)
		d.emit(MouseEvent{at, gesture, Modifiers(button & modifierBits >> modifierShift)})
	}
}
