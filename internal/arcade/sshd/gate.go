package sshd

import (
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// A gate counts connections, from before their handshake until they close.
type gate struct {
	limits Limits

	mutex     sync.Mutex
	all       crowd
	addresses map[string]*address
	sweptAt   time.Time
}

type crowd struct{ admitted, refused int }

type address struct {
	crowd
	arrivals *rate.Limiter
}

// A ticket is the gate's answer. A refusal can be shown properly only after a
// handshake, so a few of the refused are let that far.
type ticket struct {
	refusal       error
	mayShakeHands bool // and must leave afterwards
	from          *address
}

func (g *gate) enter(remote net.Addr, now time.Time) ticket {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	t := ticket{from: g.address(networkOf(remote), now), mayShakeHands: true}
	switch {
	case !t.from.arrivals.AllowN(now, 1):
		return ticket{refusal: errors.New("your address is connecting too often; wait a few seconds")}
	case t.from.admitted >= g.limits.PerAddress:
		t.refusal = fmt.Errorf("too many connections from your address (the limit is %d)", g.limits.PerAddress)
	case g.all.admitted >= g.limits.Connections:
		t.refusal = fmt.Errorf("the arcade is full (the limit is %d connections); try again soon", g.limits.Connections)
	}
	if t.refusal != nil && (g.all.refused >= maxRefusals || t.from.refused >= maxRefusalsPerAddress) {
		return ticket{refusal: t.refusal}
	}
	g.count(t, 1)
	return t
}

func (g *gate) leave(t ticket) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.count(t, -1)
}

func (g *gate) count(t ticket, change int) {
	for _, c := range []*crowd{&g.all, &t.from.crowd} {
		if t.refusal == nil {
			c.admitted += change
		} else {
			c.refused += change
		}
	}
}

// address also forgets, now and then, those that there is nothing to know about.
func (g *gate) address(network string, now time.Time) *address {
	if now.Sub(g.sweptAt) > 10*time.Second {
		g.sweptAt = now
		maps.DeleteFunc(g.addresses, func(_ string, a *address) bool {
			return a.crowd == crowd{} && a.arrivals.TokensAt(now) >= arrivalBurst
		})
	}
	if g.addresses == nil {
		g.addresses = map[string]*address{}
	}
	if g.addresses[network] == nil {
		g.addresses[network] = &address{arrivals: rate.NewLimiter(arrivalRate, arrivalBurst)}
	}
	return g.addresses[network]
}

// networkOf returns what counts as one address. In IPv6, anyone has a whole /64.
func networkOf(remote net.Addr) string {
	place, err := netip.ParseAddrPort(remote.String())
	if err != nil {
		return remote.String()
	}
	ip := place.Addr().Unmap()
	if ip.Is4() {
		return ip.String()
	}
	return netip.PrefixFrom(ip, 64).Masked().String()
}
