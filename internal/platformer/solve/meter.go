package solve

import (
	"context"
	"errors"
	"time"
)

var errMemory = errors.New("the search ran out of memory")

// A meter counts the work of one solve, and says when to stop. The search
// itself never reads the clock, so that a file always gives the same replay.
type meter struct {
	ctx         context.Context //nolint:containedctx // it lives for one call
	memoryLimit int
	held        int // bytes, of searches that are set aside
	states      int
	stopped     error

	calls      int
	report     func()
	lastReport time.Time
}

const reportEvery = 100 * time.Millisecond

// allows reports whether work that holds so many more bytes may go on.
func (m *meter) allows(bytes int) bool {
	if m.stopped == nil && m.held+bytes > m.memoryLimit {
		m.stopped = errMemory
	}
	if m.calls++; m.calls%64 == 0 {
		m.poll()
	}
	return m.stopped == nil
}

func (m *meter) poll() {
	if m.stopped == nil {
		m.stopped = m.ctx.Err()
	}
	if now := time.Now(); now.Sub(m.lastReport) >= reportEvery {
		m.lastReport = now
		m.report()
	}
}
