package terminal

import (
	"context"
	"fmt"
	"os"
	"time"
)

// How long leaving waits for the terminal.
const (
	backlogTimeout    = 50 * time.Millisecond  // to catch up, before frames are dropped
	firstReplyTimeout = 300 * time.Millisecond // to show that it answers, counted from entering
	lastReplyTimeout  = 2 * time.Second        // to answer the last query
)

// A tty is what the operating system puts between a process and a terminal
// of its own: line settings, a queue of output, and job control.
type tty interface {
	makeRaw() error
	restore() error
	// dropOutput discards what is written but not yet on its way.
	dropOutput()
	// canStop reports whether there is a shell to stop the process for.
	canStop() bool
	// stop returns when that shell continues the process.
	stop()
	stopRequests() <-chan os.Signal
}

// remoteTTY stands in where the tty is another machine's business.
type remoteTTY struct{}

func (remoteTTY) makeRaw() error                 { return nil }
func (remoteTTY) restore() error                 { return nil }
func (remoteTTY) dropOutput()                    {}
func (remoteTTY) canStop() bool                  { return false }
func (remoteTTY) stop()                          {}
func (remoteTTY) stopRequests() <-chan os.Signal { return nil }

// Close leaves the terminal as Open found it. Defer it, and a panic's message
// appears on a sound screen. The device itself stays open.
func (t *Terminal) Close() error {
	defer t.link.close()
	return t.leave()
}

// Suspend does what Ctrl+Z does to other programs, and returns after "fg".
// Where there is no shell to go back to, it does nothing.
func (t *Terminal) Suspend() error {
	if !t.tty.canStop() {
		return nil
	}
	if err := t.leave(); err != nil {
		return err
	}
	t.tty.stop()
	t.measure()
	return t.enter()
}

func (t *Terminal) enter() error {
	if err := t.tty.makeRaw(); err != nil {
		return fmt.Errorf("cannot set up the terminal: %w", err)
	}
	t.greet()
	return nil
}

func (t *Terminal) leave() error {
	if !t.hasScreen {
		return nil
	}
	t.isLeaving = true
	defer func() { t.isLeaving = false }()
	hasCaughtUp := t.waitUntil(time.Now().Add(backlogTimeout), t.hasCaughtUp)
	if !hasCaughtUp {
		t.tty.dropOutput()
		// That made room for the rest of any write that was under way.
		t.waitUntil(time.Now().Add(backlogTimeout), t.link.isIdle)
		t.tty.dropOutput()
	}
	t.waitUntil(t.enteredAt.Add(firstReplyTimeout), func() bool { return t.flow.isActive })

	t.link.send(endFrame) // in case half of one was dropped
	if !hasCaughtUp {     // and so may a change of mode have been
		t.link.send(releasesOff + buttonsOff + pointerOff)
	}
	t.setModes(inputModes{})
	t.link.send(clearScreen + leaveScreen)
	t.hasScreen = false

	// Replies and key releases that are still on their way would be typed into
	// the shell. The reply to one last query comes after them all.
	t.awaitsLastReply = t.flow.isActive && t.input != nil
	if t.awaitsLastReply {
		t.link.send(queryAttributes)
	}
	t.waitUntil(time.Now().Add(lastReplyTimeout), func() bool { return t.link.isIdle() && !t.awaitsLastReply })

	if err := t.tty.restore(); err != nil {
		return fmt.Errorf("cannot restore the terminal: %w", err)
	}
	return nil
}

func (t *Terminal) hasCaughtUp() bool {
	return t.link.isIdle() && (!t.flow.isActive || t.flow.inFlight == 0)
}

// waitUntil ignores events until a condition holds, and reports whether it did.
func (t *Terminal) waitUntil(deadline time.Time, holds func() bool) bool {
	for !holds() && time.Now().Before(deadline) {
		if _, err := t.Wait(context.Background(), deadline); err != nil {
			t.awaitsLastReply = false // but a keyboard that has gone may leave a screen to restore
		}
	}
	return holds()
}
