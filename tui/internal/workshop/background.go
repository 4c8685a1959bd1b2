package workshop

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/gregor-lang/gregor/internal/host/watch"
)

// A background runs slow work on goroutines of its own. Such work touches none of
// the screen's state: it posts functions, which the screen's goroutine calls.
type background struct {
	ctx     context.Context
	cancel  context.CancelFunc
	wake    func()
	working sync.WaitGroup

	mutex  sync.Mutex
	posted []func()
}

func newBackground(wake func()) *background {
	ctx, cancel := context.WithCancel(context.Background())
	return &background{ctx: ctx, cancel: cancel, wake: wake}
}

// start runs a job until it ends or is stopped. A panic is passed on to the
// screen's goroutine, so that the terminal is restored.
func (b *background) start(job func(context.Context)) (stop func()) {
	ctx, stop := context.WithCancel(b.ctx)
	b.working.Go(func() {
		defer func() {
			if cause := recover(); cause != nil {
				report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
				b.post(b.ctx, func() { panic(report) })
			}
		}()
		job(ctx)
	})
	return stop
}

// post has a function called by deliver, unless its job is stopped first.
func (b *background) post(ctx context.Context, f func()) {
	b.mutex.Lock()
	b.posted = append(b.posted, func() {
		if ctx.Err() == nil {
			f()
		}
	})
	b.mutex.Unlock()
	b.wake()
}

func (b *background) deliver() {
	b.mutex.Lock()
	posted := b.posted
	b.posted = nil
	b.mutex.Unlock()
	for _, f := range posted {
		f()
	}
}

// sleep reports whether the time passed before the job was stopped.
func sleep(ctx context.Context, span time.Duration) bool {
	select {
	case <-time.After(span):
		return true
	case <-ctx.Done():
		return false
	}
}

// watch posts a function after each save of some files.
func (b *background) watch(paths []string, saved func()) (stop func(), err error) {
	watcher, err := watch.New()
	if err != nil {
		return nil, err
	}
	watcher.Follow(paths...)
	return b.start(func(ctx context.Context) {
		defer watcher.Close()
		for {
			if _, err := watcher.Next(ctx); err != nil {
				return
			}
			b.post(ctx, saved)
		}
	}), nil
}

// close returns when all the work has stopped.
func (b *background) close() {
	b.cancel()
	b.working.Wait()
}
