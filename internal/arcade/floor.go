package arcade

import (
	"slices"
	"sync"

	"github.com/gregor-lang/gregor/internal/game/lobby"
)

// The floor is what is going on now: who is playing, and who wants to know.
type floor struct {
	mutex       sync.Mutex
	broadcasts  []*lobby.Broadcast
	subscribers map[*func()]bool
	hasChanged  bool // since the subscribers were last told
}

func (f *floor) add(b *lobby.Broadcast) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.broadcasts, f.hasChanged = append(f.broadcasts, b), true
}

func (f *floor) remove(b *lobby.Broadcast) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.broadcasts = slices.DeleteFunc(f.broadcasts, func(other *lobby.Broadcast) bool { return other == b })
	f.hasChanged = true
}

func (f *floor) live() []*lobby.Broadcast {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.Clone(f.broadcasts)
}

func (f *floor) noteChange() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.hasChanged = true
}

func (f *floor) subscribe(changed func()) (cancel func()) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.subscribers == nil {
		f.subscribers = map[*func()]bool{}
	}
	f.subscribers[&changed] = true
	return func() {
		f.mutex.Lock()
		defer f.mutex.Unlock()
		delete(f.subscribers, &changed)
	}
}

func (f *floor) hasSubscribers() bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return len(f.subscribers) > 0
}

func (f *floor) tellSubscribers() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if !f.hasChanged {
		return
	}
	f.hasChanged = false
	for changed := range f.subscribers {
		(*changed)()
	}
}
