package space

import (
	"slices"

	"github.com/gregor-lang/gregor/internal/platformer/solve/budget"
)

// A Flood is all that a body gets to, by any number of flights.
type Flood struct {
	Reached   []int32 // footholds, in the order found
	IsReached []bool  // of each foothold
	IsTouched []bool  // of each piece
	followed  int     // of Reached
}

// NewFlood returns one that has got nowhere yet.
func (m *Map) NewFlood() Flood {
	return Flood{IsReached: make([]bool, len(m.Footholds)), IsTouched: make([]bool, len(m.Pieces))}
}

// Add notes what a flight gets to.
func (f *Flood) Add(flight *Flight) {
	for i := range flight.Touches {
		f.IsTouched[flight.Touches[i].Target] = true
	}
	for i := range flight.Landings {
		f.Reach(flight.Landings[i].Target)
	}
}

func (f *Flood) has(s spot) bool {
	return s.foothold >= 0 && f.IsReached[s.foothold] || s.foothold < 0 && f.IsTouched[s.piece]
}

// Clone returns a flood that can spread without this one.
func (f *Flood) Clone() Flood {
	return Flood{slices.Clone(f.Reached), slices.Clone(f.IsReached), slices.Clone(f.IsTouched), f.followed}
}

// Reach takes a foothold to be reached.
func (f *Flood) Reach(foothold int32) {
	if !f.IsReached[foothold] {
		f.IsReached[foothold], f.Reached = true, append(f.Reached, foothold)
	}
}

// fewFootholds is how many a map may have, for it to be worth keeping a flight for each.
const fewFootholds = 150

// Spread goes on from every foothold that has been reached, until there is no other.
//
// On a small map it is a breadth-first search whose edges are flights, which are kept
// for the next time. On a large one, all the flights share one search, in which most
// labels are soon dominated by those from a better foothold.
func (m *Map) Spread(flood *Flood, meter *budget.Meter) {
	if len(m.Footholds) <= fewFootholds {
		for ; flood.followed < len(flood.Reached) && meter.Spend(1); flood.followed++ {
			flood.Add(m.Leave(flood.Reached[flood.followed], meter))
		}
		return
	}
	f := m.newFlyer(-1)
	f.flood = flood
	f.launchReached()
	f.run(meter)
}

// launchReached starts the flights of the footholds that a flood has just come to.
func (f *flyer) launchReached() {
	for ; f.flood != nil && f.flood.followed < len(f.flood.Reached); f.flood.followed++ {
		f.launch(f.flood.Reached[f.flood.followed])
	}
}
