package terminal

import (
	"slices"
	"time"
)

const (
	// A frame is late if its round trip takes this much longer than the
	// quickest so far: it must have waited in a queue.
	lateness = 50 * time.Millisecond

	// An acknowledgement is lost if even the slowest link would have brought it.
	lostAfter      = time.Second
	slowestPerByte = time.Second / 2048

	// maxUnqueried is the most bytes of frames that go without a query.
	maxUnqueried = 12 << 10
)

// flowControl keeps frames from piling up on their way to a slow terminal.
//
// Writing cannot tell: the kernel and SSH take seconds' worth of frames
// without blocking. So a frame ends in a status query, and the reply
// acknowledges it. As in TCP, a window limits the bytes that may be
// unacknowledged. It grows a little past what the link has carried on time, and
// halves when a frame is late. So a distant terminal gets every frame, and a slow
// one gets one at a time.
type flowControl struct {
	isActive     bool // the terminal has acknowledged something
	minRoundTrip time.Duration
	window       int
	inFlight     int // bytes
	unacked      []segment
	wasOnTime    bool // the last acknowledgement
	unqueried    int  // bytes sent since the last query
}

// A segment is the bytes up to one query.
type segment struct {
	sent     time.Time
	size     int
	inFlight int // once it was sent
}

// send counts a frame, and reports whether it must end in a query. A reply
// costs as much to carry as a frame, and a near, quick link needs few.
func (f *flowControl) send(now time.Time, size int) (needsQuery bool) {
	if !f.isActive {
		return false
	}
	f.unqueried += size
	if f.wasOnTime && f.inFlight == 0 && f.unqueried <= min(f.window, maxUnqueried) {
		return false
	}
	f.query(now)
	return true
}

// query records that a query has been sent.
func (f *flowControl) query(now time.Time) {
	f.inFlight += f.unqueried
	f.unacked = append(f.unacked, segment{now, f.unqueried, f.inFlight})
	f.unqueried = 0
}

func (f *flowControl) acknowledge(now time.Time) {
	if len(f.unacked) == 0 {
		return
	}
	oldest := f.unacked[0]
	f.unacked = slices.Delete(f.unacked, 0, 1)
	f.inFlight -= oldest.size

	roundTrip := now.Sub(oldest.sent)
	if !f.isActive || roundTrip < f.minRoundTrip {
		f.isActive, f.minRoundTrip = true, roundTrip
	}
	f.wasOnTime = roundTrip <= f.minRoundTrip+lateness
	if f.wasOnTime {
		f.window = max(f.window, oldest.inFlight*3/2)
	} else {
		f.window /= 2
	}
}

func (f *flowControl) hasRoom() bool { return !f.isActive || f.inFlight <= f.window }

// deadline returns when to stop waiting for acknowledgements, or zero if there is room.
func (f *flowControl) deadline() time.Time {
	if f.hasRoom() {
		return time.Time{}
	}
	return f.unacked[0].sent.Add(f.minRoundTrip + lostAfter + time.Duration(f.inFlight)*slowestPerByte)
}

func (f *flowControl) expire(now time.Time) {
	if isDue(f.deadline(), now) {
		f.unacked, f.inFlight = nil, 0
	}
}
