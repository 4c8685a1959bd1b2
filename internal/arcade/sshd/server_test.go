package sshd

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/ed25519"
	cryptorand "crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/arcade/meter"
	"github.com/gregor-lang/gregor/internal/arcade/sshtest"
)

var must = sshtest.Must

// obey is a handler with a command for each thing that a session may do.
func obey(ctx context.Context, s *Session) int {
	switch s.Command {
	case "who":
		fmt.Fprintf(s.Out, "<%s>", cmp.Or(s.Key, "guest"))
		return 0
	case "panic":
		panic("in a game")
	case "size":
		fmt.Fprintln(s.Out, fmt.Sprint(s.Device().Size()), s.Getenv("LANG"), s.Getenv("LD_PRELOAD"))
		return 0
	case "echo":
		data, _ := s.ReadAll(ctx, 100)
		fmt.Fprintf(s.Out, "%q", data)
		return 0
	case "idle":
		fmt.Fprintln(s.Out, fmt.Sprint(s.Device().Size()))
	case "shout":
		for page := make([]byte, 64<<10); ; {
			if _, err := s.Out.Write(page); err != nil {
				return 1
			}
		}
	case "listen":
		go func() {
			for device, keys := s.Device(), make([]byte, 256); ; {
				if _, err := device.Read(keys); err != nil {
					return
				}
			}
		}()
	}
	<-ctx.Done()
	return s.Fail(context.Cause(ctx))
}

// start serves until the test ends, when no goroutine may be left.
func start(t *testing.T, change func(*Server)) (s *Server, address string) {
	t.Helper()
	s = &Server{HostKey: sshtest.NewKey(t), Limits: DefaultLimits, Memory: meter.NewMemory(1 << 30), Log: slog.New(slog.DiscardHandler), Handle: obey}
	if change != nil {
		change(s)
	}
	listener, ended := sshtest.Listen(t), make(chan struct{})
	go func() {
		s.Serve(t.Context(), listener)
		close(ended)
	}()
	t.Cleanup(func() {
		<-ended
		waitForNoConnection(t)
		if left := s.Memory.Claimed(); left != 0 {
			t.Errorf("%d bytes are still claimed", left)
		}
	})
	return s, listener.Addr().String()
}

func waitForNoConnection(t *testing.T) {
	t.Helper()
	sshtest.Eventually(t, "every connection's goroutines have ended", func() bool {
		return len(sshtest.Goroutines("sshd.(*connection)", "sshd.(*Session)", "sshd.(*device)", "sshd.(*meteredSocket)")) == 0
	})
}

// A borrowedKey offers one public key, and signs with another's private key.
type borrowedKey struct {
	ssh.Signer
	public ssh.PublicKey
}

func (k borrowedKey) PublicKey() ssh.PublicKey { return k.public }

func TestIdentityIsTheKeyThatAuthenticated(t *testing.T) {
	_, address := start(t, nil)
	own, other := sshtest.NewKey(t), sshtest.NewKey(t)
	sshtest.Dial(t, address, "ann", own).Expect("who", "", 0, Fingerprint(own.PublicKey()))
	sshtest.Dial(t, address, "ann").Expect("who", "", 0, "<guest>")
	sshtest.Dial(t, address, "guest", own).Expect("who", "", 0, "<guest>")

	if _, err := sshtest.TryDial(t, address, "ann", borrowedKey{own, other.PublicKey()}); err == nil {
		t.Error("let in a client that does not own its key")
	}
	certificate := &ssh.Certificate{Key: own.PublicKey(), CertType: ssh.UserCert, ValidPrincipals: []string{"ann"}, ValidBefore: ssh.CertTimeInfinity}
	must(t, certificate.SignCert(cryptorand.Reader, other))
	certified, err := ssh.NewCertSigner(certificate, own)
	must(t, err)
	sshtest.Dial(t, address, "ann", certified).Expect("who", "", 0, Fingerprint(own.PublicKey()))
}

func TestAPrivateServerLetsInOnlyItsKeys(t *testing.T) {
	member, stranger := sshtest.NewKey(t), sshtest.NewKey(t)
	var isRevoked atomic.Bool
	s, address := start(t, func(s *Server) {
		s.Knows = func(key string) (KeyOptions, bool) {
			return KeyOptions{}, key == Fingerprint(member.PublicKey()) && !isRevoked.Load()
		}
	})
	for _, user := range []string{"ann", "guest"} {
		if _, err := sshtest.TryDial(t, address, user, stranger); err == nil || !strings.Contains(err.Error(), "private") {
			t.Errorf("%s with a strange key: %v", user, err)
		}
	}
	client := sshtest.Dial(t, address, "ann", stranger, member)
	client.Expect("who", "", 0, Fingerprint(member.PublicKey()))
	isRevoked.Store(true)
	s.Review()
	waitForNoConnection(t)
}

func TestThereIsNothingButSessions(t *testing.T) {
	_, address := start(t, nil)
	client := sshtest.Dial(t, address, "ann")
	if _, err := client.Dial("tcp", address); err == nil || !strings.Contains(err.Error(), "no forwarding") {
		t.Errorf("local forwarding: %v", err)
	}
	if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("remote forwarding was granted")
	}
	session := client.Session()
	for _, request := range []string{"subsystem", "x11-req", "auth-agent-req@openssh.com", "pty-req", "window-change"} {
		if granted, _ := session.SendRequest(request, true, ssh.Marshal(execRequest{"sftp"})); granted {
			t.Errorf("%s was granted", request)
		}
	}
	client.Expect(strings.Repeat("x", maxCommand+1), "", ExitTrouble, "longer than the limit")
}

func TestWindowAndVariablesAreBounded(t *testing.T) {
	_, address := start(t, nil)
	session := sshtest.Dial(t, address, "ann").Session()
	must(t, session.RequestPty("xterm", 65535, 65535, nil))
	must(t, session.Setenv("LANG", "C.UTF-8"))
	if session.Setenv("LD_PRELOAD", "x") == nil {
		t.Error("took a variable that is not about the terminal")
	}
	if out, _ := session.Output("size"); string(out) != "300 100 C.UTF-8 \r\n" {
		t.Errorf("got %q", out)
	}
}

func TestConnectionsPastALimitAreToldWhy(t *testing.T) {
	for want, change := range map[string]func(*Server){
		"the arcade is full (the limit is 2": func(s *Server) { s.Limits.Connections = 2 },
		"from your address (the limit is 2":  func(s *Server) { s.Limits.PerAddress = 2 },
	} {
		t.Run(want, func(t *testing.T) {
			_, address := start(t, change)
			first := sshtest.Dial(t, address, "ann")
			sshtest.Dial(t, address, "ben").Expect("who", "", 0)
			sshtest.Dial(t, address, "cat").Expect("who", "", ExitTrouble, want)
			first.Close()
			sshtest.Eventually(t, "the place is free", func() bool {
				client := sshtest.Dial(t, address, "cat")
				defer client.Close()
				_, _, code := client.Run("who", "")
				return code == 0
			})
		})
	}
}

func TestAdmissionBoundsRefusalsAndArrivals(t *testing.T) {
	g, now := admission{limits: Limits{Connections: 100, PerAddress: 1}}, time.Now()
	from := func(host int) net.Addr { return &net.TCPAddr{IP: net.ParseIP(fmt.Sprintf("2001:db8::%x", host))} }
	shaking := 0
	for host := range arrivalBurst { // all of one /64
		if g.enter(from(host), now).mayShakeHands {
			shaking++
		}
	}
	if shaking != 1+maxRefusalsPerAddress {
		t.Errorf("%d may shake hands", shaking)
	}
	if refusal := g.enter(from(0), now).refusal; !strings.Contains(refusal.Error(), "too often") {
		t.Error(refusal)
	}
	visit := g.enter(&net.TCPAddr{IP: net.IPv4(192, 0, 2, 1)}, now)
	must(t, visit.refusal)
	g.leave(visit)
	g.enter(from(0), now.Add(time.Minute))
	if len(g.addresses) != 1 {
		t.Errorf("remembers %d addresses", len(g.addresses))
	}
}

func TestChannelsAreLimited(t *testing.T) {
	_, address := start(t, nil)
	client := sshtest.Dial(t, address, "ann")
	var last *ssh.Session
	for range DefaultLimits.Channels {
		last = client.Session()
	}
	client.Expect("who", "", sshtest.Lost, "4 sessions at once")
	last.Close()
	sshtest.Eventually(t, "the place is free", func() bool { _, _, code := client.Run("who", ""); return code == 0 })
}

func TestSilenceAndGarbageEndOnlyThatConnection(t *testing.T) {
	_, address := start(t, func(s *Server) { s.Limits.Handshake = 100 * time.Millisecond })
	garbage := make([]byte, 4096)
	_, _ = rand.NewChaCha8([32]byte{1}).Read(garbage)
	for _, sent := range [][]byte{nil, garbage, append([]byte("SSH-2.0-x\r\n"), garbage...)} {
		socket, err := net.Dial("tcp", address)
		must(t, err)
		must(t, socket.SetDeadline(time.Now().Add(30*time.Second)))
		_, err = socket.Write(sent)
		must(t, err)
		if _, err := io.ReadAll(socket); errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("still open after %d bytes", len(sent))
		}
		socket.Close()
	}
}

func TestAPanicEndsOnlyItsSession(t *testing.T) {
	_, address := start(t, nil)
	client := sshtest.Dial(t, address, "ann")
	client.Expect("panic", "", ExitTrouble, "something went wrong")
	client.Expect("who", "", 0)
}

func TestAClientThatStopsReadingIsCut(t *testing.T) {
	_, address := start(t, func(s *Server) { s.Limits.Stall = 200 * time.Millisecond })
	session := sshtest.Dial(t, address, "ann").Session()
	_, err := session.StdoutPipe()
	must(t, err)
	must(t, session.Start("shout"))
	waitForNoConnection(t)
}

func TestAClientThatVanishesLeavesNothing(t *testing.T) {
	_, address := start(t, nil)
	client := sshtest.Dial(t, address, "ann")
	must(t, client.Session().Start("listen"))
	client.Close()
	waitForNoConnection(t)
}

func TestAFloodOfKeysEndsTheSession(t *testing.T) {
	_, address := start(t, func(s *Server) { s.Limits.Flood = 200 * time.Millisecond })
	sshtest.Dial(t, address, "ann").Expect("listen", strings.Repeat("x", 512<<10), ExitTrouble, "KiB of keys a second")
}

func TestReceiptsAreNoSignOfLife(t *testing.T) {
	_, address := start(t, func(s *Server) { s.Limits.Idle = time.Second })
	session := sshtest.Dial(t, address, "ann").Session()
	keyboard, err := session.StdinPipe()
	must(t, err)
	var told bytes.Buffer
	session.Stderr = &told
	must(t, session.Start("listen"))
	sshtest.Eventually(t, "the session ends", func() bool {
		_, err := io.WriteString(keyboard, "\x1b[0n")
		return err != nil
	})
	if code := sshtest.CodeOf(session.Wait()); code != ExitTrouble || !strings.Contains(told.String(), "after 1s without a key press") {
		t.Errorf("exit code %d, told %q", code, &told)
	}
}

func TestAuthorizedKeysAsPeopleSaveThem(t *testing.T) {
	key := sshtest.NewKey(t).PublicKey()
	line := strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key)))
	for text, want := range map[string]string{
		"# class 3\r\n\r\n  " + line + " ann@school\r\n": "",
		"Restrict,pty " + line:                           "",
		"restrict,no-pty " + line:                        "",
		line + "\nssh-ed25519 cut-short":                 "keys:2: this is not a public key",
		`from="192.0.2.1" ` + line:                       "keys:1: the option from=",
	} {
		keys, err := ParseAuthorizedKeys(&diag.Source{Name: "keys", Text: text})
		if _, isIn := keys[Fingerprint(key)]; want == "" && !isIn || want != "" && !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%q: %v, %v", text, keys, err)
		}
	}
}

func TestTheRightKeyMayComeLate(t *testing.T) {
	keys := make([]ssh.Signer, 130)
	for i := range keys {
		keys[i] = sshtest.NewKey(t)
	}
	member := Fingerprint(keys[129].PublicKey())
	_, address := start(t, func(s *Server) {
		s.Knows = func(key string) (KeyOptions, bool) { return KeyOptions{}, key == member }
	})
	sshtest.Dial(t, address, "ann", keys[30:]...).Expect("who", "", 0, member)
	if _, err := sshtest.TryDial(t, address, "ann", keys...); !strings.Contains(fmt.Sprint(err), "too many authentication attempts") {
		t.Errorf("with 130 keys: %v", err)
	}
}

// An untouchedKey is a security key that signs without anyone's touch, in the
// format of OpenSSH's PROTOCOL.u2f.
type untouchedKey struct {
	private ed25519.PrivateKey
	public  ssh.PublicKey
}

func newUntouchedKey(t *testing.T) untouchedKey {
	t.Helper()
	raw, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	public, err := ssh.ParsePublicKey(ssh.Marshal(struct{ Type, Key, Application string }{ssh.KeyAlgoSKED25519, string(raw), "ssh:"}))
	must(t, err)
	return untouchedKey{private, public}
}

func (k untouchedKey) PublicKey() ssh.PublicKey { return k.public }

func (k untouchedKey) Sign(_ io.Reader, data []byte) (*ssh.Signature, error) {
	application, message, flagsAndCounter := sha256.Sum256([]byte("ssh:")), sha256.Sum256(data), make([]byte, 5)
	blob := ed25519.Sign(k.private, slices.Concat(application[:], flagsAndCounter, message[:]))
	return &ssh.Signature{Format: ssh.KeyAlgoSKED25519, Blob: blob, Rest: flagsAndCounter}, nil
}

func TestNoTouchRequiredIsHonoured(t *testing.T) {
	waived, usual := newUntouchedKey(t), newUntouchedKey(t)
	keys, err := ParseAuthorizedKeys(&diag.Source{
		Text: fmt.Sprintf("no-touch-required %s%s", ssh.MarshalAuthorizedKey(waived.public), ssh.MarshalAuthorizedKey(usual.public)),
	})
	must(t, err)
	_, address := start(t, func(s *Server) {
		s.Knows = func(key string) (KeyOptions, bool) {
			options, isKnown := keys[key]
			return options, isKnown
		}
	})
	sshtest.Dial(t, address, "ann", waived).Expect("who", "", 0, Fingerprint(waived.public))
	if _, err := sshtest.TryDial(t, address, "ben", usual); err == nil {
		t.Error("let in a key that needs a touch, without one")
	}
}

func TestAPasteHasPlainLineEnds(t *testing.T) {
	_, address := start(t, nil)
	session := sshtest.Dial(t, address, "ann").Session()
	must(t, session.RequestPty("xterm", 24, 80, nil))
	session.Stdin = strings.NewReader("a\rb\r\nc\n\x04")
	if out, _ := session.Output("echo"); string(out) != `"a\nb\nc\n"` {
		t.Errorf("got %s", out)
	}
}

func TestShortMemoryCropsWindowsAndThenRefusesOnlyTheGreedy(t *testing.T) {
	_, address := start(t, func(s *Server) { s.Memory, s.Limits.Channels = meter.NewMemory(16<<20), 100 })
	greedy := sshtest.Dial(t, address, "guest")
	var answers []string
	for len(answers) == 0 || !strings.HasPrefix(answers[len(answers)-1], "gregor:") {
		session := greedy.Session()
		must(t, session.RequestPty("xterm", MaxHeight, MaxWidth, nil))
		out, err := session.StdoutPipe()
		must(t, errors.Join(err, session.Start("idle")))
		line, _ := bufio.NewReader(out).ReadString('\n')
		answers = append(answers, strings.TrimSpace(line))
	}
	if n := len(answers); answers[0] != "300 100" || answers[n-2] != "80 24" || !strings.Contains(answers[n-1], "your share of the arcade's memory") {
		t.Errorf("was told %q", answers)
	}
	sshtest.Dial(t, address, "ann", sshtest.NewKey(t)).Expect("who", "", 0)
}

func TestUnreadInputIsBounded(t *testing.T) {
	memory := meter.NewMemory(1 << 30)
	in := newInbox(memory.Claim(meter.Owner{}, meter.Essential))
	in.fill(bytes.NewReader(make([]byte, 4<<20)))
	claimed := memory.Claimed()
	if kept, err := io.ReadAll(in); len(kept) != maxUnread || !errors.Is(err, errOverflow) || claimed < maxUnread {
		t.Errorf("kept %d bytes, claimed %d: %v", len(kept), claimed, err)
	}
}
