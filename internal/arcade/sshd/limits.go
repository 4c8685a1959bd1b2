package sshd

import "time"

// Limits bound what clients may take.
type Limits struct {
	Connections int
	PerAddress  int // connections; a class shares one address
	Channels    int // sessions at once on one connection

	Handshake time.Duration // which includes typing a key's passphrase
	Idle      time.Duration // without a key press or a command
	Stall     time.Duration // of a write that the client does not take
	Flood     time.Duration // of keys that come faster than they are read
	Goodbye   time.Duration // for sessions to end, before the socket is closed
}

// DefaultLimits suit two cores and 2 GiB.
var DefaultLimits = Limits{
	Connections: 512, PerAddress: 128, Channels: 4,
	Handshake: 30 * time.Second, Idle: 30 * time.Minute, Stall: 20 * time.Second,
	Flood: 5 * time.Second, Goodbye: 4 * time.Second,
}

// The largest window that is drawn in.
const (
	MaxWidth  = 300
	MaxHeight = 100
)

// What a session claims of the memory budget: so much with a usual window, and
// more for each further cell.
const (
	usualWidth, usualHeight = 80, 24
	bytesPerSession         = 384 << 10
	bytesPerCell            = 96
)

// The rates, each a second, and how much may come at once.
const (
	arrivalRate, arrivalBurst = 50, 256            // connections from one address
	socketRate, socketBurst   = 256 << 10, 1 << 20 // bytes of any kind on a connection
	keyRate, keyBurst         = 8 << 10, 8 << 10   // bytes from a keyboard
	sessionRate, sessionBurst = 20, 100            // sessions on a connection

	leastRead = 48                    // bytes that any read of keys counts as, since each may cost a frame
	resizeGap = 50 * time.Millisecond // between resizes that are acted on
)

// The most refused connections that are kept until they can be told why.
const (
	maxRefusals           = 64
	maxRefusalsPerAddress = 8
)

// The longest command, and value of an environment variable, in bytes.
const (
	maxCommand = 1024
	maxValue   = 256
)
