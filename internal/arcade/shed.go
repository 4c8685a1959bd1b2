package arcade

import (
	"errors"
	"runtime"
	"sync"

	"github.com/gregor-lang/gregor/internal/arcade/meter"
)

var errShed = errors.New("the arcade ran short of memory, and this session was its busiest")

// watchMemory is the last defence, for when sessions hold more than they claimed.
// Go cannot say whose memory is whose. But it takes time to fill memory, so the
// session to end is the one that has worked the hardest.
func (a *Arcade) watchMemory() {
	live := meter.LiveHeap()
	a.memory.Observe(live)
	if live < a.Limits.sessionMemory() {
		return
	}
	runtime.GC() // an idle server would never find out that the memory is free again
	if meter.LiveHeap() < a.Limits.HeapLimit()/8*7 {
		return
	}
	if c := a.calls.takeBusiest(); c != nil {
		c.Log.Warn("ended for want of memory", "heap", live)
		c.End(errShed)
	}
}

// A callSet holds the sessions that are running.
type callSet struct {
	mutex sync.Mutex
	calls map[*call]bool
}

func (s *callSet) add(c *call) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.calls == nil {
		s.calls = map[*call]bool{}
	}
	s.calls[c] = true
}

func (s *callSet) remove(c *call) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.calls, c)
}

func (s *callSet) takeBusiest() (busiest *call) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for c := range s.calls {
		if busiest == nil || c.clock.Load() > busiest.clock.Load() {
			busiest = c
		}
	}
	delete(s.calls, busiest)
	return busiest
}
