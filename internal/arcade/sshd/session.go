package sshd

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/gregor-lang/gregor/internal/arcade/meter"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// A Session is one command of one client.
type Session struct {
	Identity
	Command     string // empty if there was none
	HasTerminal bool
	Log         *slog.Logger

	// Out and Err take text whose lines end in \n.
	Out, Err io.Writer

	connection *connection
	channel    ssh.Channel
	end        context.CancelCauseFunc
	variables  map[string]string
	inbox      *inbox
	window     window
	isStarted  bool

	writing  sync.Mutex  // the library allows only one write at a time
	watchdog *time.Timer // runs during a write
}

func newSession(c *connection, channel ssh.Channel) *Session {
	s := &Session{Identity: c.identity, Log: c.log, connection: c, channel: channel, variables: map[string]string{}}
	s.Out, s.Err = stream{s, channel}, stream{s, channel.Stderr()}
	s.watchdog = time.AfterFunc(c.server.Limits.Stall, func() {
		c.end(errStalled)
		c.cut()
	})
	s.watchdog.Stop()
	s.inbox = newInbox(s.Claim(meter.Essential))
	s.window.resized, s.window.claim = make(chan struct{}, 1), s.Claim(meter.Optional)
	return s
}

// Claim returns a claim of the client's on the server's memory, which must be released.
func (s *Session) Claim(priority meter.Priority) *meter.Claim {
	return s.connection.server.Memory.Claim(s.Owner(), priority)
}

// End ends the session's context, with a reason for the client. Any goroutine may call it.
func (s *Session) End(reason error) { s.end(reason) }

// Getenv returns TERM, or a variable about colour or the locale, as the client sent it.
func (s *Session) Getenv(name string) string { return s.variables[name] }

// Fail shows an error, and returns [ExitTrouble].
func (s *Session) Fail(err error) int {
	fmt.Fprintln(s.Err, "gregor:", plain.Line(err.Error()))
	return ExitTrouble
}

// A stream is text for the client. No line discipline lies between, so for a
// terminal it adds the carriage returns itself.
type stream struct {
	session *Session
	to      io.Writer
}

func (w stream) Write(text []byte) (int, error) {
	sent := text
	if w.session.HasTerminal {
		// Its two streams would race each other to the screen.
		sent, w.to = bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")), w.session.channel
	}
	if err := w.session.write(w.to, sent); err != nil {
		return 0, err
	}
	return len(text), nil
}

var errStalled = errors.New("the client stopped reading")

// write cuts the connection if any piece waits too long for the client.
func (s *Session) write(to io.Writer, data []byte) error {
	const pieceSize = 32 << 10
	s.writing.Lock()
	defer s.writing.Unlock()
	for piece := range slices.Chunk(data, pieceSize) {
		s.watchdog.Reset(s.connection.server.Limits.Stall)
		_, err := to.Write(piece)
		s.watchdog.Stop()
		if err != nil {
			return err
		}
	}
	return nil
}

// ReadAll reads standard input to its end, or to one byte past a limit. On a
// terminal, Ctrl+D ends it and Ctrl+C gives up.
func (s *Session) ReadAll(ctx context.Context, limit int) ([]byte, error) {
	var data []byte
	done := make(chan error, 1)
	go func() { // until the channel closes, at the latest
		var input io.Reader = s.inbox
		if s.HasTerminal {
			input = typed{input}
		}
		var err error
		data, err = io.ReadAll(io.LimitReader(input, int64(limit)+1))
		if s.HasTerminal && len(data) <= limit { // whose Enter key, and so each pasted line end, is a carriage return
			data = []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)))
		}
		done <- err
	}()
	select {
	case err := <-done:
		return data, err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

type typed struct{ io.Reader }

func (t typed) Read(b []byte) (int, error) {
	const ctrlC, ctrlD = 3, 4
	n, err := t.Reader.Read(b)
	if bytes.IndexByte(b[:n], ctrlC) >= 0 {
		return 0, errors.New("interrupted")
	}
	if end := bytes.IndexByte(b[:n], ctrlD); end >= 0 {
		return end, io.EOF
	}
	return n, err
}
