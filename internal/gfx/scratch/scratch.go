// Package scratch lends out the buffers that are needed only while a frame is made.
// On a server, all the players then draw in the same few, which stay in the
// processor's cache, and a window at rest holds none.
package scratch

import "sync"

// A Pool lends slices. Any goroutine may use it, and its zero value is empty.
type Pool[T any] struct {
	// A sync.Pool takes a pointer without allocating, but not a slice. So slices go
	// in boxes, and the boxes are used again too.
	full, empty sync.Pool
}

// Get returns a slice of some length. It may hold anything.
func (p *Pool[T]) Get(length int) (slice []T) {
	if box, ok := p.full.Get().(*[]T); ok {
		slice, *box = *box, nil
		p.empty.Put(box)
	}
	if cap(slice) < length {
		return make([]T, length)
	}
	return slice[:length]
}

// Put takes back a slice that is no longer used.
func (p *Pool[T]) Put(slice []T) {
	box, ok := p.empty.Get().(*[]T)
	if !ok {
		box = new([]T)
	}
	*box = slice
	p.full.Put(box)
}
