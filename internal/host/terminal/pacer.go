package terminal

import "time"

const (
	// A frame is late if its round trip takes this much longer than the
	// quickest so far: it must have waited in a queue.
	lateness = 50 * time.Millisecond

	// A receipt is lost if even the slowest link would have brought it.
	lostAfter      = time.Second
	slowestPerByte = time.Second / 2048

	// maxUnasked is the most bytes of frames that go without a question.
	maxUnasked = 6 << 10
)

// A pacer keeps frames from piling up on their way to a slow terminal.
//
// Writing cannot tell: the kernel and SSH take seconds' worth of frames
// without blocking. So each frame ends in a question, and the answer is its
// receipt. As in TCP, there is a window of bytes that may lack a receipt. It
// grows a little past what the link has carried on time, and halves when a frame
// is late. So a distant terminal gets every frame, and a slow one one at a time.
type pacer struct {
	answers  bool          // the terminal has given a receipt
	quickest time.Duration // of all round trips
	window   int
	inFlight int // bytes
	parcels  []parcel
	isOnTime bool // the last receipt was
	unasked  int  // bytes sent since the last question
}

// A parcel is a write that awaits its receipt.
type parcel struct {
	sent     time.Time
	size     int
	inFlight int // once it was sent
}

// trusts reports whether a frame may go without a question, and if so counts it.
// A receipt costs as much to carry as a frame, and a near, quick link needs few.
func (p *pacer) trusts(size int) bool {
	if !p.isOnTime || p.inFlight > 0 || p.unasked+size > min(p.window, maxUnasked) {
		return false
	}
	p.unasked += size
	return true
}

func (p *pacer) sent(now time.Time, size int) {
	size, p.unasked = size+p.unasked, 0
	p.inFlight += size
	p.parcels = append(p.parcels, parcel{now, size, p.inFlight})
}

func (p *pacer) received(now time.Time) {
	if len(p.parcels) == 0 {
		return
	}
	oldest := p.parcels[0]
	p.parcels = p.parcels[1:]
	p.inFlight -= oldest.size

	trip := now.Sub(oldest.sent)
	if !p.answers || trip < p.quickest {
		p.answers, p.quickest = true, trip
	}
	if p.isOnTime = trip <= p.quickest+lateness; p.isOnTime {
		p.window = max(p.window, oldest.inFlight*3/2)
	} else {
		p.window /= 2
	}
}

func (p *pacer) hasRoom() bool { return !p.answers || p.inFlight <= p.window }

// lostAt returns when to stop waiting for receipts, or zero if there is room.
func (p *pacer) lostAt() time.Time {
	if p.hasRoom() {
		return time.Time{}
	}
	return p.parcels[0].sent.Add(p.quickest + lostAfter + time.Duration(p.inFlight)*slowestPerByte)
}

func (p *pacer) forgetLost(now time.Time) {
	if !p.hasRoom() && !now.Before(p.lostAt()) {
		p.parcels, p.inFlight = nil, 0
	}
}
