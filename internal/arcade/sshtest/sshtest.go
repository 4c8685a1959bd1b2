// Package sshtest is an SSH client for tests of a server on loopback.
package sshtest

import (
	"crypto/ed25519"
	"errors"
	"io"
	"net"
	"runtime/pprof"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/gregor-lang/gregor/internal/testkit/termtest"
)

// patience is long, since it only decides how soon a failing test fails.
const patience = 30 * time.Second

// Must fails the test on an error.
func Must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// Listen returns a free port on loopback.
func Listen(tb testing.TB) net.Listener {
	tb.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(tb, err)
	return listener
}

// NewKey returns a new private key.
func NewKey(tb testing.TB) ssh.Signer {
	tb.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	Must(tb, err)
	key, err := ssh.NewSignerFromKey(private)
	Must(tb, err)
	return key
}

// A Client is one connection.
type Client struct {
	*ssh.Client
	tb testing.TB
}

// TryDial connects until the test ends. Like OpenSSH, it tries its keys and then
// the server's questions. The error includes any banner.
func TryDial(tb testing.TB, address, user string, keys ...ssh.Signer) (*Client, error) {
	tb.Helper()
	var banners error
	client, err := ssh.Dial("tcp", address, &ssh.ClientConfig{
		User: user, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
		BannerCallback: func(text string) error { banners = errors.New(text); return nil },
		Auth: []ssh.AuthMethod{
			ssh.PublicKeys(keys...),
			ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil }),
		},
	})
	if err != nil {
		return nil, errors.Join(err, banners)
	}
	tb.Cleanup(func() { client.Close() })
	return &Client{client, tb}, nil
}

// Dial is TryDial for a client that must get in.
func Dial(tb testing.TB, address, user string, keys ...ssh.Signer) *Client {
	tb.Helper()
	client, err := TryDial(tb, address, user, keys...)
	Must(tb, err)
	return client
}

// Session opens a session.
func (c *Client) Session() *ssh.Session {
	c.tb.Helper()
	session, err := c.NewSession()
	Must(c.tb, err)
	return session
}

// Lost is the exit code of a session that ended without one.
const Lost = -1

// CodeOf returns the exit code that a session's error stands for.
func CodeOf(err error) int {
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	} else if err != nil && !errors.Is(err, io.EOF) { // which is only input left unread
		return Lost
	}
	return 0
}

// Run runs a command with no terminal.
func (c *Client) Run(command, input string) (stdout, stderr string, code int) {
	session, err := c.NewSession()
	if err != nil {
		return "", err.Error(), Lost
	}
	defer session.Close()
	var out, complaints strings.Builder
	session.Stdin, session.Stdout, session.Stderr = strings.NewReader(input), &out, &complaints
	if err := session.Start(command); err != nil {
		return "", err.Error(), Lost
	}
	code = CodeOf(session.Wait())
	return out.String(), complaints.String(), code
}

// Expect runs a command that must exit with a code and print some texts, on either
// stream. It returns the standard output.
func (c *Client) Expect(command, input string, code int, texts ...string) string {
	c.tb.Helper()
	stdout, stderr, got := c.Run(command, input)
	if got != code {
		c.tb.Fatalf("%.60s: exit code %d, want %d:\n%s%s", command, got, code, stdout, stderr)
	}
	for _, text := range texts {
		if !strings.Contains(stdout+stderr, text) {
			c.tb.Fatalf("%.60s: no %q in:\n%s%s", command, text, stdout, stderr)
		}
	}
	return stdout
}

// A Window is a session in an emulated terminal.
type Window struct {
	*termtest.Screen
	Session *ssh.Session
	code    chan int
}

// Open runs a command in a terminal of 256 colours, with some NAME=VALUE variables.
func (c *Client) Open(t *testing.T, command string, options termtest.Options, variables ...string) *Window {
	t.Helper()
	wire := termtest.NewWire(t, options, 0)
	w := &Window{Screen: wire.Screen, Session: c.Session(), code: make(chan int, 1)}
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		Must(t, w.Session.Setenv(name, value))
	}
	width, height := wire.Size()
	Must(t, w.Session.RequestPty("xterm-256color", height, width, nil))
	keyboard, err := w.Session.StdinPipe()
	Must(t, err)
	w.Session.Stdout = wire
	Must(t, w.Session.Start(command))
	go io.Copy(keyboard, wire) //nolint:errcheck // it ends with the session or the wire
	go func() { w.code <- CodeOf(w.Session.Wait()) }()
	return w
}

// Wait returns the exit code, once the terminal is as it was found.
func (w *Window) Wait() int {
	w.WaitUntil("the session ends and restores the terminal", func() bool { return len(w.code) > 0 && len(w.Changes()) == 0 })
	return <-w.code
}

// Eventually returns once a condition holds, or fails the test.
func Eventually(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatalf("gave up waiting until %s", what)
		}
	}
}

// Goroutines returns the stacks that are in a function whose name has one of the texts.
func Goroutines(texts ...string) (found []string) {
	var dump strings.Builder
	_ = pprof.Lookup("goroutine").WriteTo(&dump, 2) // a Builder cannot fail
	for stack := range strings.SplitSeq(dump.String(), "\n\n") {
		for _, text := range texts {
			if strings.Contains(stack, text) {
				found = append(found, stack)
				break
			}
		}
	}
	return found
}
