package terminal

// An Event is a KeyEvent, MouseEvent, FocusLost, Resized or Woken.
type Event interface{ isEvent() }

// A KeyEvent is a key going down, repeating or coming up. Unless
// [Terminal.ReportsReleases], every one is a Press, repeats included.
type KeyEvent struct {
	Key    Key
	Motion Motion
	// Text is what the key types, for a prompt. For a chord with Ctrl that is
	// no Key of its own, it is the control character.
	Text string
}

// A Motion is what a key did.
type Motion uint8

// The motions.
const (
	Press Motion = iota
	Repeat
	Release
)

// FocusLost says that the keyboard has gone to another window, and with it
// the releases of any keys that are down.
type FocusLost struct{}

// Resized says that [Terminal.Size] has changed.
type Resized struct{}

// A reply is the terminal's answer to a question. It stays in this package.
type reply uint8

const (
	willReportReleases reply = iota // to askForReleases
	receipt                         // to askForReceipt
	farewell                        // to askForFarewell
)

func (KeyEvent) isEvent()   {}
func (FocusLost) isEvent()  {}
func (Resized) isEvent()    {}
func (MouseEvent) isEvent() {}
func (Woken) isEvent()      {}
func (reply) isEvent()      {}
