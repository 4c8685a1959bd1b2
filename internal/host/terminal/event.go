package terminal

// An Event is a KeyEvent, MouseEvent, Pasted, FocusLost, Resized or Woken.
type Event interface{ isEvent() }

// A KeyEvent is a key going down, repeating or coming up. Unless releases have
// been requested and [Terminal.ReportsReleases], every one is a Press, repeats
// included.
type KeyEvent struct {
	Key    Key
	Motion Motion
	// Text is what the key types, for a prompt. For a chord with Ctrl that is
	// no Key of its own, it is the control character.
	Text string
	// Place is the key that a US keyboard has in the same place, if that is
	// known to be another. It is set only while releases are requested.
	Place Key
	// Modifiers is set only for keys that type nothing, such as the arrows.
	Modifiers Modifiers
}

// IsCtrl reports whether the event is a press of Ctrl and a lower-case letter.
func (e KeyEvent) IsCtrl(letter rune) bool {
	key := withCtrl(Key(letter))
	return e.Motion == Press && e.Key == key && (key != KeyOther || e.Text == controlCharacter(Key(letter)))
}

// A Motion is what a key did.
type Motion uint8

// The motions.
const (
	Press Motion = iota
	Repeat
	Release
)

// Modifiers is a set of the keys that are held along with another.
type Modifiers uint8

// The modifiers, with the values that terminals give them.
const (
	Shift Modifiers = 1 << iota
	Alt
	Ctrl
)

// Pasted is text from the clipboard. Its lines end in "\n", and it has no
// other control character but the tab.
type Pasted struct{ Text string }

// FocusLost says that the keyboard has gone to another window, and with it
// the releases of any keys that are down.
type FocusLost struct{}

// Resized says that [Terminal.Size] or [Terminal.Abilities] has changed.
type Resized struct{}

// Woken says that [Terminal.Wake] was called, once or more.
type Woken struct{}

func (KeyEvent) isEvent()   {}
func (MouseEvent) isEvent() {}
func (Pasted) isEvent()     {}
func (FocusLost) isEvent()  {}
func (Resized) isEvent()    {}
func (Woken) isEvent()      {}
