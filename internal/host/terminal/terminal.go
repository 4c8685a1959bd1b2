// Package terminal is one player's screen and keyboard, here or across a
// network.
//
//	canvas --> encoder ---------------> link --> Device
//	events <-- keyboard <-- decoder <-- link <-- Device
//
// It does not use tcell's screen, which cannot see keys come up and takes many
// times as long over a frame. A [Terminal] belongs to one goroutine, and nothing
// that the device does or fails to do can block that goroutine for long.
package terminal

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/gregor-lang/gregor/internal/gfx/canvas"
)

// A Device carries bytes to and from a terminal, as they are.
type Device interface {
	io.ReadWriter
	// Size returns the window's columns and rows.
	Size() (width, height int)
	// Resized delivers a value whenever the size may have changed.
	Resized() <-chan struct{}
}

// ErrGone is the error for a terminal that was closed or disconnected.
var ErrGone = errors.New("the terminal has gone")

// A terminal that knows synchronised output shows a frame all at once.
const beginFrame, endFrame = "\x1b[?2026h", "\x1b[?2026l"

// A Terminal shows canvases and reports keys.
type Terminal struct {
	device  Device
	tty     tty
	link    *link
	input   <-chan []byte // the link's, and nil once that has ended
	encoder encoder
	flow    flowControl
	decoder decoder
	alarm   *time.Timer
	woken   chan struct{}

	width, height      int
	detected           Abilities     // from the environment and the terminal's replies
	chosenDepth        *canvas.Depth // by the player
	hasKitty, hasWin32 bool          // the protocols that give releases

	wanted, modes   inputModes // as requested, and as sent
	hasScreen       bool
	isLeaving       bool
	awaitsLastReply bool
	enteredAt       time.Time
}

// Open takes over a device's screen and keyboard until [Terminal.Close].
func Open(device Device, abilities Abilities) (*Terminal, error) {
	t := &Terminal{device: device, tty: remoteTTY{}, detected: abilities, alarm: time.NewTimer(0), woken: make(chan struct{}, 1)}
	t.encoder.abilities = abilities
	if local, ok := device.(tty); ok {
		t.tty = local
	}
	t.measure()
	if t.width == 0 && t.height == 0 {
		t.width, t.height = 80, 24 // a serial line, for one, never learns its size
	}
	t.link = newLink(device)
	t.input = t.link.input
	if err := t.enter(); err != nil {
		t.link.close()
		return nil, err
	}
	return t, nil
}

// Abilities returns what is in use. It may grow a round trip after Open, when
// the terminal has said what it is, and Wait then returns a [Resized].
func (t *Terminal) Abilities() Abilities { return t.encoder.abilities }

// DetectedDepth returns the depth that is in use unless the player chooses one.
func (t *Terminal) DetectedDepth() canvas.Depth { return t.detected.Depth }

// SetDepth uses the colours that the player has chosen, from the next frame on.
func (t *Terminal) SetDepth(depth canvas.Depth) {
	t.chosenDepth = &depth
	t.applyAbilities()
}

// UnsetDepth goes back to the detected depth.
func (t *Terminal) UnsetDepth() {
	t.chosenDepth = nil
	t.applyAbilities()
}

// applyAbilities reports whether those in use have changed.
func (t *Terminal) applyAbilities() bool {
	next := t.detected
	if t.chosenDepth != nil {
		next.Depth = *t.chosenDepth
	}
	if next == t.encoder.abilities {
		return false
	}
	t.encoder.abilities = next
	t.encoder.invalidate()
	return true
}

// Size returns the size of the canvas that Show expects. It may be 0 by 0.
func (t *Terminal) Size() (width, height int) { return t.width, t.height }

// ReportsReleases reports whether keys will be seen to come up while that is
// requested. It turns true when the terminal says so, a round trip after Open.
func (t *Terminal) ReportsReleases() bool { return t.hasKitty || t.hasWin32 }

// Ready reports whether the terminal has kept up with the frames so far.
// While it has not, skip them: Wait returns when this may have changed.
func (t *Terminal) Ready() bool { return t.flow.hasRoom() && t.link.isIdle() }

// Show sends the cells that differ from the last frame's, if there are any.
func (t *Terminal) Show(frame *canvas.Canvas) {
	t.link.sendFunc(func(queued []byte) []byte {
		start := len(queued) + len(beginFrame)
		output := t.encoder.appendFrame(append(queued, beginFrame...), frame)
		size := len(output) - start
		if size == 0 {
			return output[:len(queued)]
		}
		output = append(output, endFrame...)
		if t.flow.send(time.Now(), size) {
			output = append(output, queryStatus...)
		}
		return output
	})
}

// Ring sounds the terminal's bell.
func (t *Terminal) Ring() { t.link.send("\a") }

// Repaint makes the next Show send every cell, to mend a screen that another
// program has written on.
func (t *Terminal) Repaint() { t.encoder.invalidate() }

// Wake makes [Terminal.Wait] return a [Woken]. Unlike every other method, it is
// for any goroutine: one that has left something for the terminal's own to do.
func (t *Terminal) Wake() { notify(t.woken) }

// Wait blocks until something happens or the deadline, which may be zero for
// none, has passed. Not all that happens is an event. The error is [ErrGone]
// or the cause of the context's end.
func (t *Terminal) Wait(ctx context.Context, deadline time.Time) ([]Event, error) {
	if wakeAt := earliest(deadline, t.decoder.deadline(), t.flow.deadline()); wakeAt.IsZero() {
		t.alarm.Stop()
	} else {
		t.alarm.Reset(time.Until(wakeAt))
	}
	woken := t.woken
	if t.isLeaving {
		woken = nil // events are being ignored, so keep it for later
	}

	select {
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	case chunk, ok := <-t.input:
		return t.receive(chunk, ok)
	case <-t.link.drained:
		if t.link.isBroken() {
			return nil, ErrGone
		}
		return nil, nil
	case <-t.device.Resized():
		t.measure()
		return []Event{Resized{}}, nil
	case <-woken:
		return []Event{Woken{}}, nil
	case <-t.tty.stopRequests():
		return []Event{KeyEvent{Key: KeyCtrlZ}}, nil
	case <-t.alarm.C:
	}

	// After a stall the alarm and the rest of a key may both be there.
	select {
	case chunk, ok := <-t.input:
		return t.receive(chunk, ok)
	default:
	}
	now := time.Now()
	t.flow.expire(now)
	return t.decoder.expire(now), nil
}

// receive decodes input, keeps the replies and returns the other events.
func (t *Terminal) receive(chunk []byte, ok bool) ([]Event, error) {
	if !ok {
		t.input = nil
		return nil, ErrGone
	}
	var events []Event
	now := time.Now()
	for _, event := range t.decoder.feed(chunk, now) {
		if !t.takeReply(event, now) {
			events = append(events, event)
		}
	}
	if t.applyAbilities() {
		events = append(events, Resized{})
	}
	return events, nil
}

// takeReply reports false for an event that is not one.
func (t *Terminal) takeReply(event Event, now time.Time) bool {
	const reportsEventTypes = 2
	depth := canvas.NoColour // that the reply shows
	switch reply := event.(type) {
	case statusReply:
		t.flow.acknowledge(now)
	case attributesReply:
		t.awaitsLastReply = false
	case kittyFlagsReply:
		// Any reply shows the protocol, but a terminal may take only some of its flags.
		t.hasKitty = reply.flags&reportsEventTypes != 0 || !t.modes.releases
		t.decoder.keys.hasReleases = t.hasKitty && t.modes.releases
	case win32InputReply:
		t.hasWin32 = reply.isKnown
	case identityReply:
		t.detected.Blocks = reply.identity.blocks()
		t.decoder.keys.sendsEnterTwice = reply.identity.sendsEnterTwice()
		t.encoder.glyphsOverhang = reply.identity.name == "xterm"
		depth = reply.identity.depth()
	case trueColourReply:
		depth = canvas.TrueColour
	default:
		return false
	}
	if t.detected.DepthIsGuess {
		t.detected.Depth = min(t.detected.Depth, depth) // the deepest come first
	}
	return true
}

func (t *Terminal) measure() {
	width, height := t.device.Size()
	t.width, t.height = min(max(width, 0), canvas.MaxWidth), min(max(height, 0), canvas.MaxHeight)
	t.encoder.invalidate() // the window may have shrunk and grown back
}

// earliest returns the first of the times that are not zero, or zero.
func earliest(times ...time.Time) (first time.Time) {
	for _, at := range times {
		if !at.IsZero() && (first.IsZero() || at.Before(first)) {
			first = at
		}
	}
	return first
}

// isDue reports whether a deadline is set and has come.
func isDue(deadline, now time.Time) bool { return !deadline.IsZero() && !now.Before(deadline) }
