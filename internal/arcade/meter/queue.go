package meter

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
)

// A Queue is a semaphore that serves its waiters by round robin. However many
// turns one owner asks for, another waits for only one of them.
type Queue struct {
	mutex      sync.Mutex
	free       int
	waiting    []*waiter
	accounts   map[Owner]*turnAccount // of all who wait or hold a slot
	turns      int                    // given so far
	background map[*context.CancelCauseFunc]bool
}

type turnAccount struct {
	requests int // waiting or being served
	lastTurn int
}

type waiter struct {
	site, own *turnAccount
	ready     chan struct{}
}

// NewQueue returns a queue that serves so many at once.
func NewQueue(slots int) *Queue {
	return &Queue{free: slots, accounts: map[Owner]*turnAccount{}, background: map[*context.CancelCauseFunc]bool{}}
}

// Acquire waits for a slot. Unless it fails, Release must follow.
func (q *Queue) Acquire(ctx context.Context, owner Owner) error {
	q.mutex.Lock()
	w := &waiter{site: q.open(owner.site()), own: q.open(owner), ready: make(chan struct{})}
	q.waiting = append(q.waiting, w)
	q.dispatch()
	q.mutex.Unlock()

	select {
	case <-w.ready:
		return nil
	case <-ctx.Done():
	}
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if at := slices.Index(q.waiting, w); at >= 0 {
		q.waiting = slices.Delete(q.waiting, at, at+1)
	} else {
		q.free++ // its turn came just as it gave up
	}
	q.leave(owner)
	return context.Cause(ctx)
}

// Release gives a slot back.
func (q *Queue) Release(owner Owner) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.free++
	q.leave(owner)
}

// ErrBusy is the error for background work that a visitor's has displaced.
var ErrBusy = errors.New("a visitor needs the slot")

// RunIfIdle does background work in a slot that nobody wants. The work's context
// ends, with [ErrBusy], as soon as somebody has to wait.
func (q *Queue) RunIfIdle(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	q.mutex.Lock()
	if q.free == 0 {
		q.mutex.Unlock()
		return ErrBusy
	}
	q.free--
	q.background[&cancel] = true
	q.mutex.Unlock()

	defer func() {
		q.mutex.Lock()
		defer q.mutex.Unlock()
		delete(q.background, &cancel)
		q.free++
		q.dispatch()
	}()
	return work(ctx)
}

func (q *Queue) open(owner Owner) *turnAccount {
	if q.accounts[owner] == nil {
		q.accounts[owner] = new(turnAccount)
	}
	q.accounts[owner].requests++
	return q.accounts[owner]
}

func (q *Queue) leave(owner Owner) {
	for _, o := range [...]Owner{owner.site(), owner} {
		q.accounts[o].requests--
		if q.accounts[o].requests == 0 {
			delete(q.accounts, o)
		}
	}
	q.dispatch()
}

// dispatch gives each free slot to whoever has gone longest without one.
func (q *Queue) dispatch() {
	for q.free > 0 && len(q.waiting) > 0 {
		next := slices.MinFunc(q.waiting, func(a, b *waiter) int {
			return cmp.Or(a.site.lastTurn-b.site.lastTurn, a.own.lastTurn-b.own.lastTurn)
		})
		at := slices.Index(q.waiting, next)
		q.waiting = slices.Delete(q.waiting, at, at+1)
		q.free--
		q.turns++
		next.site.lastTurn, next.own.lastTurn = q.turns, q.turns
		close(next.ready)
	}
	if len(q.waiting) > 0 {
		for cancel := range q.background {
			(*cancel)(ErrBusy)
		}
	}
}
