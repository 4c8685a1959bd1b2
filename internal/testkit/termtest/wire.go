package termtest

import (
	"io"
	"sync"
	"testing"
	"time"
)

// A Wire is a terminal across a network with endless buffers, as SSH nearly
// has: a write never blocks, however far behind the screen is.
type Wire struct {
	*Screen
	toScreen, toProgram *delayLine
	resized             chan struct{}

	sizeMutex     sync.Mutex
	width, height int
}

// NewWire returns a terminal whose round trip takes the lag.
func NewWire(tb testing.TB, options Options, lag time.Duration) *Wire {
	tb.Helper()
	options = options.withSize()
	w := &Wire{
		toScreen: newDelayLine(lag / 2), toProgram: newDelayLine(lag / 2),
		resized: make(chan struct{}, 1), width: options.Width, height: options.Height,
	}
	w.Screen = newScreen(tb, options, w.toProgram)
	shown := make(chan struct{})
	go func() {
		w.showAll(w.toScreen)
		close(shown)
	}()
	tb.Cleanup(func() {
		w.HangUp()
		<-shown
		time.Sleep(lag) // for a reader that is waiting out the lag
	})
	return w
}

func (w *Wire) Read(b []byte) (int, error)  { return w.toProgram.Read(b) }
func (w *Wire) Write(b []byte) (int, error) { return w.toScreen.Write(b) }

// Size returns the window's columns and rows.
func (w *Wire) Size() (width, height int) {
	w.sizeMutex.Lock()
	defer w.sizeMutex.Unlock()
	return w.width, w.height
}

// Resized delivers a value after each Resize.
func (w *Wire) Resized() <-chan struct{} { return w.resized }

// Resize changes the window.
func (w *Wire) Resize(width, height int) {
	w.resize(width, height)
	w.sizeMutex.Lock()
	w.width, w.height = width, height
	w.sizeMutex.Unlock()
	w.resized <- struct{}{}
}

// HangUp ends the connection.
func (w *Wire) HangUp() {
	w.toScreen.close()
	w.toProgram.close()
}

// A delayLine is a pipe that takes time to cross.
type delayLine struct {
	delay   time.Duration
	packets chan packet
	closed  chan struct{}
	close   func()
	unread  []byte
}

type packet struct {
	data    []byte
	arrives time.Time
}

func newDelayLine(delay time.Duration) *delayLine {
	l := &delayLine{delay: delay, packets: make(chan packet, 1<<12), closed: make(chan struct{})}
	l.close = sync.OnceFunc(func() { close(l.closed) })
	return l
}

func (l *delayLine) Write(b []byte) (int, error) {
	select {
	case <-l.closed:
		return 0, io.ErrClosedPipe
	case l.packets <- packet{append([]byte(nil), b...), time.Now().Add(l.delay)}:
		return len(b), nil
	}
}

func (l *delayLine) Read(b []byte) (int, error) {
	if len(l.unread) == 0 {
		select {
		case <-l.closed:
			return 0, io.EOF
		case p := <-l.packets:
			time.Sleep(time.Until(p.arrives))
			l.unread = p.data
		}
	}
	n := copy(b, l.unread)
	l.unread = l.unread[n:]
	return n, nil
}
