package arcade

import (
	"slices"
	"sync"

	"github.com/gregor-lang/gregor/internal/game/lobby"
)

// The presence list says who is playing now, and who wants to know.
type presence struct {
	mutex       sync.Mutex
	broadcasts  []*lobby.Broadcast
	subscribers map[*func()]bool
	hasChanged  bool // since the subscribers were last told
}

func (p *presence) add(b *lobby.Broadcast) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.broadcasts, p.hasChanged = append(p.broadcasts, b), true
}

func (p *presence) remove(b *lobby.Broadcast) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.broadcasts = slices.DeleteFunc(p.broadcasts, func(other *lobby.Broadcast) bool { return other == b })
	p.hasChanged = true
}

func (p *presence) live() []*lobby.Broadcast {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.Clone(p.broadcasts)
}

// others returns the broadcasts of the same version as one.
func (p *presence) others(own *lobby.Broadcast) (others []*lobby.Broadcast) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, b := range p.broadcasts {
		if b != own && b.Cabinet.ID == own.Cabinet.ID {
			others = append(others, b)
		}
	}
	return others
}

func (p *presence) noteChange() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.hasChanged = true
}

func (p *presence) subscribe(changed func()) (cancel func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.subscribers == nil {
		p.subscribers = map[*func()]bool{}
	}
	p.subscribers[&changed] = true
	return func() {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		delete(p.subscribers, &changed)
	}
}

func (p *presence) hasSubscribers() bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return len(p.subscribers) > 0
}

func (p *presence) tellSubscribers() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.hasChanged {
		return
	}
	p.hasChanged = false
	for changed := range p.subscribers {
		(*changed)()
	}
}
