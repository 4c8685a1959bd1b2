// Package budget counts the work and the memory of a solve, and says when to stop.
//
// Work is counted in steps, each about as dear as one tick of a small game. No
// search reads the clock, so the same game and budget always give the same
// answer. Only a context that ends can make one run differ from the next.
package budget

import (
	"context"
	"errors"
)

// The reasons to stop, besides the context's.
var (
	ErrWork   = errors.New("the search used up its work")
	ErrMemory = errors.New("the search ran out of memory")
)

// A Meter is the budget of one goroutine.
type Meter struct {
	ctx         context.Context //nolint:containedctx // it lives for one call
	work, limit int
	held, room  int // bytes
	err         error
}

// New returns a meter that allows so much work, or any if that is 0, and so many bytes.
func New(ctx context.Context, work, bytes int) *Meter {
	return &Meter{ctx: ctx, limit: work, room: bytes, err: ctx.Err()}
}

// Spend counts some work, and reports whether more may be done.
func (m *Meter) Spend(work int) bool {
	m.work += work
	if m.err == nil {
		m.err = m.ctx.Err()
	}
	if m.err == nil && m.limit > 0 && m.work >= m.limit {
		m.err = ErrWork
	}
	return m.err == nil
}

// Hold counts memory that is taken, or given back if bytes is negative. It
// reports whether more may be done.
func (m *Meter) Hold(bytes int) bool {
	m.held += bytes
	if m.err == nil && m.held > m.room {
		m.err = ErrMemory
	}
	return m.err == nil
}

// Work returns how much has been spent.
func (m *Meter) Work() int { return m.work }

// Room returns how many more bytes may be held.
func (m *Meter) Room() int { return m.room - m.held }

// Err says why work must stop. Once it is not nil it stays so, and whatever was
// being worked out at the time is incomplete.
func (m *Meter) Err() error { return m.err }
