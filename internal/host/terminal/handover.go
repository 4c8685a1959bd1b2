package terminal

import (
	"context"
	"fmt"
	"os"
	"time"
)

// How long leaving waits for the terminal.
const (
	backlogPatience     = 50 * time.Millisecond  // to catch up, before frames are dropped
	firstAnswerPatience = 300 * time.Millisecond // to show that it answers, counted from entering
	farewellPatience    = 2 * time.Second        // to answer the last question
)

// A line is what the operating system puts between a process and a terminal
// of its own: line settings, a queue of output, and job control.
type line interface {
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

// remoteLine stands in where the line is another machine's business.
type remoteLine struct{}

func (remoteLine) makeRaw() error                 { return nil }
func (remoteLine) restore() error                 { return nil }
func (remoteLine) dropOutput()                    {}
func (remoteLine) canStop() bool                  { return false }
func (remoteLine) stop()                          {}
func (remoteLine) stopRequests() <-chan os.Signal { return nil }

// Close leaves the terminal as Open found it. Defer it, and a panic's message
// appears on a sound screen. The device itself stays open.
func (t *Terminal) Close() error {
	defer t.link.close()
	return t.leave()
}

// Suspend does what Ctrl+Z does to other programs, and returns after "fg".
// Where there is no shell to go back to, it does nothing.
func (t *Terminal) Suspend() error {
	if !t.line.canStop() {
		return nil
	}
	if err := t.leave(); err != nil {
		return err
	}
	t.line.stop()
	t.measure()
	return t.enter()
}

func (t *Terminal) enter() error {
	painter, greeting, err := newPainter(t.abilities)
	if err != nil {
		return err
	}
	if err := t.line.makeRaw(); err != nil {
		painter.finish()
		return fmt.Errorf("cannot set up the terminal: %w", err)
	}
	t.painter, t.pacer, t.decoder, t.enteredAt = painter, pacer{}, decoder{}, time.Now()

	// The first frame will cover whatever a terminal prints of a question
	// that it does not understand.
	t.link.queue(greeting)
	t.setMouse(mouseOn)
	t.link.queue([]byte(askForReleases + askForReceipt))
	t.pacer.sent(t.enteredAt, len(greeting))
	t.link.flush()
	return nil
}

func (t *Terminal) leave() error {
	if t.painter == nil {
		return nil
	}
	t.isLeaving = true
	defer func() { t.isLeaving = false }()
	if !t.waitUntil(time.Now().Add(backlogPatience), t.hasCaughtUp) {
		t.line.dropOutput()
		// That made room for the rest of any write that was under way.
		t.waitUntil(time.Now().Add(backlogPatience), t.hasWritten)
		t.line.dropOutput()
	}
	t.waitUntil(t.enteredAt.Add(firstAnswerPatience), func() bool { return t.pacer.answers })

	t.link.queue([]byte(endFrame)) // in case half of one was dropped
	t.setMouse(mouseOff)
	t.link.queue(t.painter.finish())
	t.painter = nil

	// Receipts and key releases that are still on their way would be typed
	// into the shell. The answer to one last question comes after them all.
	if t.awaitsFarewell = t.pacer.answers && t.input != nil; t.awaitsFarewell {
		t.link.queue([]byte(askForFarewell))
	}
	t.link.flush()
	t.waitUntil(time.Now().Add(farewellPatience), func() bool { return t.hasWritten() && !t.awaitsFarewell })

	if err := t.line.restore(); err != nil {
		return fmt.Errorf("cannot restore the terminal: %w", err)
	}
	return nil
}

func (t *Terminal) hasWritten() bool { return !t.link.isWriting }

func (t *Terminal) hasCaughtUp() bool {
	return t.hasWritten() && (!t.pacer.answers || t.pacer.inFlight == 0)
}

// waitUntil ignores events until a condition holds, and reports whether it did.
func (t *Terminal) waitUntil(deadline time.Time, holds func() bool) bool {
	for !holds() && time.Now().Before(deadline) {
		if _, err := t.Wait(context.Background(), deadline); err != nil {
			t.awaitsFarewell = false // but a keyboard that has gone may leave a screen to restore
		}
	}
	return holds()
}
