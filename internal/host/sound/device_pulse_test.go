//go:build !darwin && !windows

package sound

import (
	"errors"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
)

// A lab is a folder that stands for a user's home and their sound server's
// socket. Nothing in it sees the real environment.
type lab struct {
	t              *testing.T
	folder, socket string
}

func newLab(t *testing.T) *lab {
	t.Helper()
	folder, err := os.MkdirTemp("", "sound") //nolint:usetesting // a socket's path must be short
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(folder) })
	return &lab{t, folder, filepath.Join(folder, "socket")}
}

func (l *lab) speaker() *Speaker {
	s := NewSpeaker(func(name string) string {
		return map[string]string{"HOME": l.folder, "PULSE_SERVER": "unix:" + l.socket}[name]
	})
	l.t.Cleanup(s.Close)
	return s
}

// start runs a program until the test ends, or skips the test without it.
func (l *lab) start(name string, args ...string) (*os.Process, io.Reader) {
	l.t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		l.t.Skip(name, "is not installed")
	}
	cmd := exec.CommandContext(l.t.Context(), name, args...)
	cmd.Env = []string{"HOME=" + l.folder, "XDG_RUNTIME_DIR=" + l.folder, "PULSE_SERVER=unix:" + l.socket}
	output, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		l.t.Fatal(err)
	}
	l.t.Cleanup(func() { _ = cmd.Wait() }) // it was killed
	return cmd.Process, output
}

func (l *lab) startNullSink() *os.Process {
	l.t.Helper()
	server, _ := l.start("pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1",
		"--disable-shm", "--realtime=no", "--high-priority=no",
		"-L", "module-null-sink sink_name=lab format=s16le rate=44100 channels=1 norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+l.socket)
	l.waitUntil("the server listens", func() bool {
		connection, err := net.Dial("unix", l.socket)
		return err == nil && connection.Close() == nil
	})
	return server
}

func (l *lab) waitUntil(what string, holds func() bool) {
	l.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			l.t.Fatal("gave up waiting until", what)
		}
	}
}

// A busy machine may leave gaps in a sound, so the test leaves out silence.
func withoutSilence(samples []int16) []int16 {
	return slices.DeleteFunc(samples, func(sample int16) bool { return sample == 0 })
}

func TestANullSinkGetsTheVerySamples(t *testing.T) {
	l := newLab(t)
	server := l.startNullSink()
	_, monitor := l.start("parec", "--device=lab.monitor", "--format=s16le", "--rate=44100", "--channels=1", "--latency-msec=10")
	listen := func() []int16 {
		chunk := make([]byte, 2048)
		if _, err := io.ReadFull(monitor, chunk); err != nil {
			t.Fatal(err)
		}
		return withoutSilence(decode(chunk))
	}
	listen() // so it is recording

	speaker := l.speaker()
	if err := speaker.Open(); err != nil {
		t.Fatal(err)
	}
	for _, sound := range []game.Sounds{game.CoinSound, game.HitSound, game.WinSound} {
		if err := speaker.Play(sound); err != nil {
			t.Fatal(err)
		}
		want := withoutSilence(synthesise(effects[sound]))
		var heard []int16
		l.waitUntil("the sound ends", func() bool {
			heard = append(heard, listen()...)
			return len(heard) >= len(want)
		})
		if !slices.Equal(heard, want) {
			t.Fatalf("sound %b: heard %d samples, which are not the %d played", sound, len(heard), len(want))
		}
		for range 10 { // the stream runs dry, and must start again
			if extra := listen(); len(extra) > 0 {
				t.Fatalf("sound %b is followed by %v", sound, extra)
			}
		}
	}

	if err := server.Kill(); err != nil {
		t.Fatal(err)
	}
	l.waitUntil("the loss is reported", func() bool { return errors.Is(speaker.Play(game.ShotSound), errHungUp) })
}

func TestAMissingServerIsReported(t *testing.T) {
	l := newLab(t)
	speaker := l.speaker()
	l.waitUntil("it is reported", func() bool { return errors.Is(speaker.Open(), errNoServer) })
}

func TestAServerThatSaysNothingHoldsNothingUp(t *testing.T) {
	l := newLab(t)
	listener, err := net.Listen("unix", l.socket)
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	speaker := l.speaker()
	_ = speaker.Open() // on a slow machine it may have given up already
	for range 10_000 {
		_ = speaker.Play(game.ShotSound) // likewise
	}
	connection, err := listener.Accept()
	if err != nil {
		t.Fatal(err)
	}
	connection.Close()
	l.waitUntil("hanging up is reported", func() bool { return speaker.Play(game.ShotSound) != nil })
}

func TestServerAddresses(t *testing.T) {
	for text, want := range map[string]server{
		"/a/b":           {"", "unix", "/a/b"},
		"unix:/a:b":      {"", "unix", "/a:b"},
		"{box}unix:/a/b": {"box", "unix", "/a/b"},
		"{box}/a/b":      {"box", "unix", "/a/b"},
		"tcp:host":       {"", "tcp", "host:4713"},
		"tcp4:host:1":    {"", "tcp4", "host:1"},
		"tcp6:[::1]":     {"", "tcp6", "[::1]:4713"},
		"tcp6:[::1]:1":   {"", "tcp6", "[::1]:1"},
		"host:1":         {"", "tcp", "host:1"},
		"{box":           {"", "tcp", "{box:4713"},
	} {
		if got := parseServer(text); got != want {
			t.Errorf("%s is %v, want %v", text, got, want)
		}
	}
}

func TestTheFirstServerForThisMachineIsDialled(t *testing.T) {
	l := newLab(t)
	host, _ := os.Hostname()
	local, err := net.Listen("unix", l.socket)
	if err != nil {
		t.Fatal(err)
	}
	defer local.Close()
	loopback, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer loopback.Close()
	for machine, want := range map[string]net.Listener{host: local, "not-" + host: loopback} {
		servers := "{" + machine + "}unix:" + l.socket + " tcp4:" + loopback.Addr().String()
		connection, err := dial(t.Context(), func(string) string { return servers })
		if err != nil {
			t.Fatal(servers, err)
		}
		if got := connection.RemoteAddr().String(); got != want.Addr().String() {
			t.Errorf("%s reaches %s", servers, got)
		}
		connection.Close()
	}
}
