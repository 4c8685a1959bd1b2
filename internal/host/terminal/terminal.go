// Package terminal is one player's screen and keyboard, here or across a
// network.
//
//	canvas --> painter (tcell) --> shortener --> link --> Device
//	events <-- decoder <------------------------ link <-- Device
//
// Output goes through tcell. Input does not, because a game needs to know
// when keys come up. A [Terminal] belongs to one goroutine, and nothing that
// the device does or fails to do can block that goroutine for long.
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

// The questions that a terminal is asked; see [reply].
const (
	askForReleases = "\x1b[?u" + "\x1b[?9001$p" // are kitty's flags or win32-input-mode on?
	askForReceipt  = "\x1b[5n"                  // device status
	askForFarewell = "\x1b[c"                   // device attributes
)

// A terminal that knows synchronised output shows a frame all at once.
const beginFrame, endFrame = "\x1b[?2026h", "\x1b[?2026l"

// sequenceGap is the longest silence within one key's bytes.
const sequenceGap = 50 * time.Millisecond

// A Terminal shows canvases and reports keys.
type Terminal struct {
	device    Device
	line      line
	abilities Abilities
	link      *link
	input     <-chan []byte // the link's, and nil once that has ended
	painter   *painter      // nil while the screen is not ours
	pacer     pacer
	decoder   decoder
	alarm     *time.Timer
	woken     chan struct{}

	width, height   int
	reportsReleases bool
	usesMouse       bool
	isLeaving       bool
	awaitsFarewell  bool
	enteredAt       time.Time
	lastInputAt     time.Time
}

// Open takes over a device's screen and keyboard until [Terminal.Close].
func Open(device Device, abilities Abilities) (*Terminal, error) {
	t := &Terminal{device: device, line: remoteLine{}, abilities: abilities, alarm: time.NewTimer(0)}
	t.woken = make(chan struct{}, 1)
	if local, ok := device.(line); ok {
		t.line = local
	}
	if t.measure(); t.width == 0 && t.height == 0 {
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

// Abilities returns what the terminal was opened with.
func (t *Terminal) Abilities() Abilities { return t.abilities }

// Size returns the size of the canvas that Show expects. It may be 0 by 0.
func (t *Terminal) Size() (width, height int) { return t.width, t.height }

// ReportsReleases reports whether keys will be seen to come up. It turns true
// when the terminal says so, a round trip after Open.
func (t *Terminal) ReportsReleases() bool { return t.reportsReleases }

// Ready reports whether the terminal has kept up with the frames so far.
// While it has not, skip them: Wait returns when this may have changed.
func (t *Terminal) Ready() bool { return !t.link.isWriting && t.pacer.hasRoom() }

// Show sends the cells that differ from the last frame's, if there are any.
func (t *Terminal) Show(frame *canvas.Canvas) {
	changes := t.painter.paint(frame)
	if len(changes) == 0 {
		return
	}
	t.link.queue([]byte(beginFrame))
	t.link.queue(changes)
	t.link.queue([]byte(endFrame))
	if t.pacer.answers && !t.pacer.trusts(len(changes)) {
		t.link.queue([]byte(askForReceipt))
		t.pacer.sent(time.Now(), len(changes))
	}
	t.link.flush()
}

// Ring sounds the terminal's bell.
func (t *Terminal) Ring() {
	t.link.queue([]byte("\a"))
	t.link.flush()
}

// Repaint makes the next Show send every cell, to mend a screen that another
// program has written on.
func (t *Terminal) Repaint() { t.painter.forget() }

// Wait blocks until something happens or the deadline, which may be zero for
// none, has passed. Not all that happens is an event. The error is [ErrGone]
// or the cause of the context's end.
func (t *Terminal) Wait(ctx context.Context, deadline time.Time) ([]Event, error) {
	giveUpAt := time.Time{}
	if t.decoder.isMidway() {
		giveUpAt = t.lastInputAt.Add(sequenceGap)
	}
	t.setAlarm(deadline, giveUpAt, t.pacer.lostAt())

	select {
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	case chunk, ok := <-t.input:
		return t.receive(chunk, ok)
	case err := <-t.link.written:
		t.link.wrote()
		if err != nil {
			return nil, ErrGone
		}
		return nil, nil
	case <-t.device.Resized():
		t.measure()
		return []Event{Resized{}}, nil
	case <-t.wakings():
		return []Event{Woken{}}, nil
	case <-t.line.stopRequests():
		return []Event{KeyEvent{Key: KeyCtrlZ}}, nil
	case <-t.alarm.C:
	}

	// After a stall the alarm and the rest of a key may both be there.
	select {
	case chunk, ok := <-t.input:
		return t.receive(chunk, ok)
	default:
	}
	t.pacer.forgetLost(time.Now())
	if !giveUpAt.IsZero() && !time.Now().Before(giveUpAt) {
		return t.decoder.giveUp(), nil
	}
	return nil, nil
}

// setAlarm sets the alarm for the earliest of the times that are not zero.
func (t *Terminal) setAlarm(times ...time.Time) {
	t.alarm.Stop()
	var earliest time.Time
	for _, at := range times {
		if !at.IsZero() && (earliest.IsZero() || at.Before(earliest)) {
			earliest = at
		}
	}
	if !earliest.IsZero() {
		t.alarm.Reset(time.Until(earliest))
	}
}

// receive decodes input, keeps the replies and returns the other events.
func (t *Terminal) receive(chunk []byte, ok bool) ([]Event, error) {
	if !ok {
		t.input = nil
		return nil, ErrGone
	}
	t.lastInputAt = time.Now()
	var events []Event
	for _, event := range t.decoder.feed(chunk) {
		switch event {
		case willReportReleases:
			t.reportsReleases = true
		case receipt:
			t.pacer.received(t.lastInputAt)
		case farewell:
			t.awaitsFarewell = false
		default:
			events = append(events, event)
		}
	}
	return events, nil
}

func (t *Terminal) measure() {
	width, height := t.device.Size()
	t.width, t.height = min(max(width, 0), canvas.MaxWidth), min(max(height, 0), canvas.MaxHeight)
	if t.painter != nil {
		t.painter.forget() // the window may have shrunk and grown back
	}
}
