//go:build !darwin && !windows

package sound

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jfreymuth/pulse/proto"
)

var (
	errNoServer = errors.New("no PulseAudio or PipeWire server answers")
	errHungUp   = errors.New("the sound server has hung up")
)

// A pulseStream is a connection to PulseAudio, or to PipeWire in its place.
//
// It uses the library's protocol and not its Client, which can panic on its own
// goroutine when a server hangs up, and would leave the terminal broken.
type pulseStream struct {
	client proto.Client
	index  uint32
	wanted atomic.Int64  // bytes that the server has asked for
	asked  chan struct{} // wanted has grown
	lost   chan struct{}
}

// A watchedConnection tells when it ends. The library does so only for a
// server that closes it in good order.
type watchedConnection struct {
	net.Conn
	lost chan<- struct{}
}

func (c watchedConnection) Read(b []byte) (int, error) {
	n, err := c.Conn.Read(b)
	if err != nil {
		offer(c.lost, struct{}{})
	}
	return n, err
}

// feedDevice plays a mixer until the context ends.
func feedDevice(ctx context.Context, getenv func(string) string, from *mixer, ready chan<- struct{}) error {
	connection, err := dial(ctx, getenv)
	if err != nil {
		return err
	}
	defer connection.Close()
	context.AfterFunc(ctx, func() { connection.Close() }) // which ends a write that is stuck

	s := &pulseStream{asked: make(chan struct{}, 1), lost: make(chan struct{}, 1)}
	s.client.Callback = s.receive
	s.client.SetTimeout(5 * time.Second)
	s.client.Open(watchedConnection{connection, s.lost})
	if err := s.create(cookie(getenv)); err != nil {
		return fmt.Errorf("the sound server gives no stream (%w)", err)
	}
	close(ready)
	return s.feed(ctx, from)
}

// dial tries the addresses in PULSE_SERVER, or else the user's own socket.
//
// The library's proto.Connect would do this, but it reads from the server before
// a Callback can be set, and then panics on its own goroutine if that hangs up.
func dial(ctx context.Context, getenv func(string) string) (net.Conn, error) {
	servers := strings.Fields(getenv("PULSE_SERVER"))
	if folder := getenv("XDG_RUNTIME_DIR"); len(servers) == 0 && folder != "" {
		servers = []string{filepath.Join(folder, "pulse", "native")}
	}
	for _, text := range servers {
		server := parseServer(text)
		if server.machine != "" && !isThisMachine(server.machine) {
			continue
		}
		if connection, err := new(net.Dialer).DialContext(ctx, server.network, server.address); err == nil {
			return connection, nil
		}
	}
	return nil, errNoServer
}

// A server is one entry of PULSE_SERVER.
type server struct {
	machine          string // the only one on which it is to be tried, or empty
	network, address string
}

// parseServer reads "[{MACHINE}][unix:]/PATH" or
// "[{MACHINE}][tcp:|tcp4:|tcp6:]HOST[:PORT]".
func parseServer(text string) server {
	s := server{network: "tcp", address: text}
	if machine, rest, ok := strings.Cut(text, "}"); ok && text[0] == '{' {
		s.machine, s.address = machine[1:], rest
	}
	network, rest, ok := strings.Cut(s.address, ":")
	if ok && slices.Contains([]string{"unix", "tcp", "tcp4", "tcp6"}, network) {
		s.network, s.address = network, rest
	} else if filepath.IsAbs(s.address) {
		s.network = "unix"
	}
	if _, _, err := net.SplitHostPort(s.address); err != nil && s.network != "unix" {
		s.address = net.JoinHostPort(strings.Trim(s.address, "[]"), "4713")
	}
	return s
}

// isThisMachine takes a host name, or the machine id that PulseAudio prefers.
func isThisMachine(name string) bool {
	host, _ := os.Hostname()
	id, _ := os.ReadFile("/etc/machine-id")
	return name == host || name == strings.TrimSpace(string(id))
}

// cookie returns PulseAudio's pass. A server on this machine seldom looks at
// more than its length.
func cookie(getenv func(string) string) []byte {
	const length = 256
	path := cmp.Or(getenv("PULSE_COOKIE"), filepath.Join(getenv("HOME"), ".config", "pulse", "cookie"))
	if cookie, err := os.ReadFile(path); err == nil && len(cookie) == length {
		return cookie
	}
	return make([]byte, length)
}

func (s *pulseStream) create(cookie []byte) error {
	var server proto.AuthReply
	if err := s.client.Request(&proto.Auth{Version: s.client.Version(), Cookie: cookie}, &server); err != nil {
		return err
	}
	s.client.SetVersion(server.Version)
	names := proto.PropList{
		"application.name": proto.PropListString("gregor"), "media.name": proto.PropListString("Game sound"),
	}
	if err := s.client.Request(&proto.SetClientName{Props: names}, &proto.SetClientNameReply{}); err != nil {
		return err
	}
	var stream proto.CreatePlaybackStreamReply
	err := s.client.Request(&proto.CreatePlaybackStream{
		SampleSpec: proto.SampleSpec{Format: proto.FormatInt16LE, Channels: 1, Rate: sampleRate},
		ChannelMap: proto.ChannelMap{proto.ChannelMono}, ChannelVolumes: proto.ChannelVolumes{uint32(proto.VolumeNorm)},
		SinkIndex: proto.Undefined, Properties: names,
		AdjustLatency: true, BufferTargetLength: uint32(latencyBytes),
		BufferMaxLength: proto.Undefined, BufferPrebufferLength: proto.Undefined, BufferMinimumRequest: proto.Undefined,
	}, &stream)
	if err != nil {
		return err
	}
	s.index = stream.StreamIndex
	s.wanted.Add(int64(stream.Missing))
	return nil
}

// receive runs on the library's goroutine, and must not block it.
func (s *pulseStream) receive(message any) {
	switch message := message.(type) {
	case *proto.Request:
		s.wanted.Add(int64(message.Length))
		offer(s.asked, struct{}{})
	case *proto.PlaybackStreamKilled:
		offer(s.lost, struct{}{})
	}
}

// feed sends no silence. The server then runs dry and stops asking, so a quiet
// game costs nothing, and the next sound has nothing to wait behind.
func (s *pulseStream) feed(ctx context.Context, from *mixer) error {
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-s.lost:
			return errHungUp
		case <-s.asked:
		case <-from.started:
		}
		if from.isSilent() || s.wanted.Load() == 0 {
			continue
		}
		samples := make([]byte, s.wanted.Swap(0))
		_, _ = from.Read(samples) // a mixer never fails
		if s.client.Send(s.index, samples) != nil {
			return errHungUp
		}
	}
}
