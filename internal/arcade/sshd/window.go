package sshd

import (
	"sync"
	"time"

	"github.com/gregor-lang/gregor/internal/arcade/meter"
)

// A window is the size of a client's terminal, as far as it is drawn in.
type window struct {
	resized chan struct{}
	claim   *meter.Claim // for the cells beyond those of a usual window

	mutex         sync.Mutex
	columns, rows int // that the client has
	width, height int // that are drawn in
	isOpen        bool
	isSettling    bool // a resize is waiting to be announced
}

func (w *window) Size() (width, height int) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.width, w.height
}

func (w *window) Resized() <-chan struct{} { return w.resized }

func (w *window) isCropped() bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.width < w.columns || w.height < w.rows
}

// open begins to claim memory, which a command that only prints does not need.
func (w *window) open() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.isOpen = true
	w.fit()
}

func (w *window) close() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.isOpen = false
	w.claim.Release()
}

// set ignores a dimension of zero, as RFC 4254 says to.
func (w *window) set(columns, rows uint32) {
	const beyondAnyLimit = 1 << 16
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if columns > 0 && rows > 0 {
		w.columns, w.rows = int(min(columns, beyondAnyLimit)), int(min(rows, beyondAnyLimit))
		w.fit()
	}
}

// fit takes as much of the client's window as there is memory for.
func (w *window) fit() {
	if !w.isOpen {
		return
	}
	w.width, w.height = min(w.columns, MaxWidth), min(w.rows, MaxHeight)
	for w.claim.Resize(max(w.width*w.height-usualWidth*usualHeight, 0)*bytesPerCell) != nil {
		w.width = max(w.width*3/4, min(w.width, usualWidth))
		w.height = max(w.height*3/4, min(w.height, usualHeight))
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
