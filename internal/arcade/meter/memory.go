package meter

import (
	"errors"
	"sync"
)

// Memory is a budget of bytes. It is shared by dynamic thresholds, as a network
// switch shares its buffers: an owner may hold at most some multiple of what is
// still free. So one alone can take much, but always leaves room for the next.
type Memory struct {
	capacity int

	mutex    sync.Mutex
	claimed  int
	observed int
	held     map[Owner]int
}

// NewMemory returns a budget of so many bytes.
func NewMemory(capacity int) *Memory { return &Memory{capacity: capacity, held: map[Owner]int{}} }

// Observe tells the budget how much is really in use. Claims are estimates, so
// it goes by whichever is more.
func (m *Memory) Observe(bytes int) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.observed = bytes
}

// Claimed returns the sum of all claims.
func (m *Memory) Claimed() int {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.claimed
}

// A Priority says how much of what is free may go to one purpose.
type Priority struct {
	owner, site float64 // the most that each may hold, as a multiple of what is free
	reserve     float64 // the part of the budget that must stay free
}

var (
	// Essential is for what a visitor cannot do without, such as a session.
	Essential = Priority{owner: 2, site: 5}
	// Optional is for what they can, such as a very large window.
	Optional = Priority{owner: 0.25, site: 1, reserve: 0.25}
)

// The reasons for refusing a claim.
var (
	ErrNoMemory  = errors.New("the arcade is short of memory; try again soon")
	ErrOwnShare  = errors.New("you already have your share of the arcade's memory; close some of your sessions")
	ErrSiteShare = errors.New("your address already has its share of the arcade's memory; try again soon")
)

// A Claim is the memory that one owner holds for one purpose. Any goroutine may use it.
type Claim struct {
	memory   *Memory
	owner    Owner
	priority Priority
	size     int
}

// Claim returns a claim of no bytes.
func (m *Memory) Claim(owner Owner, priority Priority) *Claim {
	return &Claim{memory: m, owner: owner, priority: priority}
}

// Resize changes the claim to so many bytes, or leaves it as it is and says why.
// To shrink never fails.
func (c *Claim) Resize(size int) error {
	m := c.memory
	m.mutex.Lock()
	defer m.mutex.Unlock()
	growth := size - c.size
	if growth > 0 {
		free := float64(m.capacity - max(m.claimed, m.observed) - growth)
		switch {
		case free < c.priority.reserve*float64(m.capacity):
			return ErrNoMemory
		case float64(m.held[c.owner]+growth) > c.priority.owner*free:
			return ErrOwnShare
		case float64(m.held[c.owner.site()]+growth) > c.priority.site*free:
			return ErrSiteShare
		}
	}
	c.size = size
	m.claimed += growth
	for _, o := range [...]Owner{c.owner.site(), c.owner} {
		m.held[o] += growth
		if m.held[o] == 0 {
			delete(m.held, o)
		}
	}
	return nil
}

// Release gives all of the claim back.
func (c *Claim) Release() { _ = c.Resize(0) } // to shrink never fails
