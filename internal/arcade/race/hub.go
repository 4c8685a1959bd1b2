// Package race runs live races. It knows nothing of games: each racer plays a run
// of their own and reports on it, and a room keeps the time and the standings.
//
//	gathering --> counting down --> running --+
//	    ^-------------------------------------+
//
// Nothing here waits for a racer. Each phase has a deadline, and a report is only
// a value left for the others to read.
package race

import (
	"slices"
	"sync"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
)

// Timing says how long each wait in a race may take.
type Timing struct {
	Gather    time.Duration // for more racers, once there are two
	Countdown time.Duration
	Grace     time.Duration // for the rest, once someone has finished
	Idle      time.Duration // with no input, after which a racer is out
	Round     time.Duration
}

// DefaultTiming suits people.
var DefaultTiming = Timing{
	Gather: 10 * time.Second, Countdown: 3 * time.Second, Grace: 30 * time.Second, Idle: time.Minute, Round: 20 * time.Minute,
}

// A Hub holds all the races of an arcade. Any goroutine may use it.
type Hub struct {
	timing  Timing
	changed func() // the list of races has

	mutex  sync.Mutex // for every room and member too
	rooms  []*room
	lastID lobby.RaceID
}

// NewHub takes a function to call whenever the list of races changes. It must not wait.
func NewHub(timing Timing, changed func()) *Hub { return &Hub{timing: timing, changed: changed} }

// Join takes a seat in the open race of a game, or in a new one. An endless game
// needs a goal. Wake is called, and must not wait, when there is news other than progress.
func (h *Hub) Join(cabinet *lobby.Cabinet, goal game.Rank, nickname string, wake func()) lobby.Race {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	at := slices.IndexFunc(h.rooms, func(r *room) bool { return r.cabinet.ID == cabinet.ID && r.isOpen() })
	if at < 0 {
		h.lastID++
		at = len(h.rooms)
		h.rooms = append(h.rooms, &room{hub: h, id: h.lastID, cabinet: cabinet, goal: goal})
	}
	m := &member{hub: h, cabinet: cabinet, wake: wake, isRacer: true, name: nickname}
	m.seat.IsEntered = true
	h.rooms[at].add(m)
	h.rooms[at].update()
	return m
}

// Watch takes a place at a race without a seat. It reports false if the race has gone.
func (h *Hub) Watch(id lobby.RaceID, wake func()) (lobby.Race, bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, r := range h.rooms {
		if r.id == id {
			m := &member{hub: h, cabinet: r.cabinet, wake: wake}
			r.add(m)
			r.update()
			return m, true
		}
	}
	return nil, false
}

// List returns the races, oldest first.
func (h *Hub) List() []lobby.RaceListing {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	var list []lobby.RaceListing
	for _, r := range h.rooms {
		listing := lobby.RaceListing{ID: r.id, Cabinet: r.cabinet, IsOpen: r.isOpen(), Watchers: len(r.watchers)}
		for _, m := range r.seated {
			listing.Nicknames = append(listing.Nicknames, m.seat.Nickname)
		}
		if len(r.seated) > 0 {
			list = append(list, listing)
		}
	}
	return list
}

// bringInLoners moves to a room whose round has ended anyone who came during it,
// and is still waiting alone.
func (h *Hub) bringInLoners(to *room) {
	for _, r := range slices.Clone(h.rooms) {
		if r != to && r.cabinet.ID == to.cabinet.ID && r.round == 0 && len(r.seated) == 1 && to.isOpen() && len(to.seated) > 0 {
			for _, m := range slices.Concat(r.seated, r.watchers) {
				r.remove(m)
				to.add(m)
			}
			r.update()
		}
	}
}
