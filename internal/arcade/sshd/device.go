package sshd

import (
	"fmt"
	"io"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/gregor-lang/gregor/internal/host/terminal"
)

// Device returns the client's terminal. Without one, it is only for reading.
func (s *Session) Device() terminal.Device {
	return &device{session: s, window: &s.window, keys: rate.NewLimiter(keyRate, keyBurst)}
}

// IsOversized reports whether the client's window is larger than its device's.
func (s *Session) IsOversized() bool {
	s.window.mutex.Lock()
	defer s.window.mutex.Unlock()
	return s.window.isOversized
}

type device struct {
	*window
	session *Session

	keys          *rate.Limiter
	floodingSince time.Time // zero while reads do not have to wait
}

func (d *device) Write(output []byte) (int, error) {
	if err := d.session.write(d.session.channel, output); err != nil {
		return 0, err
	}
	return len(output), nil
}

// Read slows a burst of keys down, as when text is pasted, and ends a session
// whose flood goes on. Keys that come in many small reads are only slowed, and so
// gathered into fewer.
func (d *device) Read(input []byte) (int, error) {
	n, err := d.session.channel.Read(input)
	if !terminal.IsOnlyReceipts(input[:n]) {
		d.session.connection.touch()
	}
	now := time.Now()
	delay := d.keys.ReserveN(now, max(n, leastRead)).DelayFrom(now)
	switch {
	case delay == 0 || n < len(input):
		d.floodingSince = time.Time{}
	case d.floodingSince.IsZero():
		d.floodingSince = now
	case now.Sub(d.floodingSince) > d.session.connection.server.Limits.Flood:
		d.session.end(fmt.Errorf("disconnected for sending more than %d KiB of keys a second", keyRate>>10))
		return 0, io.EOF
	}
	time.Sleep(delay)
	return n, err
}

// A window is the size of a client's terminal, as far as it is drawn in.
type window struct {
	resized chan struct{}

	mutex         sync.Mutex
	width, height int
	isOversized   bool
	isSettling    bool // a resize is waiting to be announced
}

func (w *window) Size() (width, height int) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.width, w.height
}

func (w *window) Resized() <-chan struct{} { return w.resized }

// set ignores a dimension of zero, as RFC 4254 says to.
func (w *window) set(columns, rows uint32) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if columns > 0 && rows > 0 {
		w.width, w.height = int(min(columns, MaxWidth)), int(min(rows, MaxHeight))
		w.isOversized = columns > MaxWidth || rows > MaxHeight
	}
}

// resize announces a run of changes only now and then, as each costs a whole frame.
func (w *window) resize(columns, rows uint32) {
	w.set(columns, rows)
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if !w.isSettling {
		w.isSettling = true
		time.AfterFunc(resizeGap, w.announce)
	}
}

func (w *window) announce() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.isSettling = false
	select {
	case w.resized <- struct{}{}:
	default: // one is already waiting
	}
}
