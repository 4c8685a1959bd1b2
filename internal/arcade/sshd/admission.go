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

// An admission counts connections, from before their handshake until they close.
type admission struct {
	limits Limits

	mutex     sync.Mutex
	all       tally
	addresses map[string]*address
	sweptAt   time.Time
}

type tally struct{ admitted, refused int }

type address struct {
	tally
	arrivals *rate.Limiter
}

// A decision is the admission's answer. A refusal can be shown properly only after a
// handshake, so a few of the refused are let that far.
type decision struct {
	refusal       error
	mayShakeHands bool // and must leave afterwards
	from          *address
}

func (a *admission) enter(remote net.Addr, now time.Time) decision {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	d := decision{from: a.address(networkOf(remote), now), mayShakeHands: true}
	switch {
	case !d.from.arrivals.AllowN(now, 1):
		return decision{refusal: errors.New("your address is connecting too often; wait a few seconds")}
	case d.from.admitted >= a.limits.PerAddress:
		d.refusal = fmt.Errorf("too many connections from your address (the limit is %d)", a.limits.PerAddress)
	case a.all.admitted >= a.limits.Connections:
		d.refusal = fmt.Errorf("the arcade is full (the limit is %d connections); try again soon", a.limits.Connections)
	}
	if d.refusal != nil && (a.all.refused >= maxRefusals || d.from.refused >= maxRefusalsPerAddress) {
		return decision{refusal: d.refusal}
	}
	a.count(d, 1)
	return d
}

func (a *admission) leave(d decision) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.count(d, -1)
}

func (a *admission) count(d decision, change int) {
	for _, c := range []*tally{&a.all, &d.from.tally} {
		if d.refusal == nil {
			c.admitted += change
		} else {
			c.refused += change
		}
	}
}

// address also forgets, now and then, those that there is nothing to know about.
func (a *admission) address(network string, now time.Time) *address {
	if now.Sub(a.sweptAt) > 10*time.Second {
		a.sweptAt = now
		maps.DeleteFunc(a.addresses, func(_ string, from *address) bool {
			return from.tally == tally{} && from.arrivals.TokensAt(now) >= arrivalBurst
		})
	}
	if a.addresses == nil {
		a.addresses = map[string]*address{}
	}
	if a.addresses[network] == nil {
		a.addresses[network] = &address{arrivals: rate.NewLimiter(arrivalRate, arrivalBurst)}
	}
	return a.addresses[network]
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
