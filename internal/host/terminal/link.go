package terminal

import (
	"io"
	"sync"
)

// A link reads and writes a device on goroutines of its own, so that a
// terminal that is slow, or has stopped, never holds up the game. Those
// goroutines only move bytes; all else is for the link's owner.
type link struct {
	input   chan []byte // closed when the device has no more
	written chan error  // one for each write
	closed  chan struct{}
	closing sync.Once

	device    io.ReadWriter
	isWriting bool
	writing   []byte // the writer's, while isWriting
	queued    []byte
}

func newLink(device io.ReadWriter) *link {
	l := &link{
		input:   make(chan []byte),
		written: make(chan error, 1),
		closed:  make(chan struct{}),
		device:  device,
	}
	go l.read()
	return l
}

func (l *link) read() {
	defer close(l.input)
	for {
		chunk := make([]byte, 256)
		n, err := l.device.Read(chunk)
		if n == 0 && err != nil {
			return
		}
		select {
		case l.input <- chunk[:n]:
		case <-l.closed:
			return
		}
	}
}

// queue adds to what the next flush will write.
func (l *link) queue(output []byte) { l.queued = append(l.queued, output...) }

// flush starts one write of all that is queued, unless one is under way.
func (l *link) flush() {
	if l.isWriting || len(l.queued) == 0 {
		return
	}
	l.isWriting, l.writing, l.queued = true, l.queued, l.writing[:0]
	go func(output []byte) {
		_, err := l.device.Write(output)
		l.written <- err
	}(l.writing)
}

// wrote must follow each receive from written.
func (l *link) wrote() {
	l.isWriting = false
	l.flush()
}

// close lets the goroutines end as soon as the device returns to them.
func (l *link) close() { l.closing.Do(func() { close(l.closed) }) }
