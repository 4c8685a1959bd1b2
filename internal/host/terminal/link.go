package terminal

import (
	"io"
	"sync"
)

// maxIdleBuffer is the largest output buffer that is kept for the next frame.
// The first frame of a large window needs far more than the rest.
const maxIdleBuffer = 64 << 10

// A link reads and writes a device on goroutines of its own, so that a
// terminal that is slow, or has stopped, never holds up the game. Those
// goroutines only move bytes; all else is for the link's owner.
type link struct {
	input   chan []byte   // closed when the device has no more
	drained chan struct{} // gets a value when a write fails, or isIdle would now be true
	pending chan struct{} // wakes the writer; closed with the link
	closed  chan struct{}
	closing sync.Once
	device  io.ReadWriter

	mutex     sync.Mutex
	queued    []byte
	isWriting bool
	isAwaited bool // the owner has found the link busy; otherwise waking it is waste
	hasFailed bool
}

func newLink(device io.ReadWriter) *link {
	l := &link{
		input:   make(chan []byte),
		drained: make(chan struct{}, 1),
		pending: make(chan struct{}, 1),
		closed:  make(chan struct{}),
		device:  device,
	}
	go l.read()
	go l.write()
	return l
}

func (l *link) read() {
	defer close(l.input)
	var buffer [256]byte
	for {
		n, err := l.device.Read(buffer[:])
		if n == 0 && err != nil {
			return
		}
		select {
		case l.input <- append([]byte(nil), buffer[:n]...):
		case <-l.closed:
			return
		}
	}
}

func (l *link) write() {
	var output []byte
	for range l.pending {
		for output = l.takeQueued(output); len(output) > 0; output = l.takeQueued(output) {
			if _, err := l.device.Write(output); err != nil {
				l.fail()
			}
		}
	}
}

// takeQueued swaps a buffer that has been written for all that is queued.
func (l *link) takeQueued(written []byte) []byte {
	if cap(written) > maxIdleBuffer {
		written = nil
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	output := l.queued
	l.queued = written[:0]
	l.isWriting = len(output) > 0
	if !l.isWriting && l.isAwaited {
		l.isAwaited = false
		notify(l.drained)
	}
	return output
}

func (l *link) fail() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.hasFailed = true
	notify(l.drained)
}

// send queues some output, which is written in one piece.
func (l *link) send(output string) {
	l.sendFunc(func(queued []byte) []byte { return append(queued, output...) })
}

// sendFunc is send for output that is appended straight to the queue.
func (l *link) sendFunc(appendOutput func([]byte) []byte) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.queued = appendOutput(l.queued)
	if len(l.queued) > 0 && !l.isWriting && !l.hasFailed {
		l.isWriting = true
		notify(l.pending)
	}
}

// isIdle reports whether all has been written. If not, drained will say when.
func (l *link) isIdle() bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.isAwaited = l.isWriting
	return !l.isWriting
}

func (l *link) isBroken() bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.hasFailed
}

// close lets the goroutines end as soon as the device returns to them.
func (l *link) close() {
	l.closing.Do(func() {
		l.fail()
		close(l.closed)
		close(l.pending)
	})
}

// notify leaves a value in a channel with room for one, unless one is waiting.
func notify(channel chan<- struct{}) {
	select {
	case channel <- struct{}{}:
	default:
	}
}
