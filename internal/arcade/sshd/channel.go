package sshd

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/gregor-lang/gregor/internal/arcade/meter"
)

// wantedVariables are those that say what a terminal can show.
var wantedVariables = []string{"COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE"}

// The payloads of requests, from section 6 of RFC 4254.
type (
	ptyRequest struct {
		Term                         string
		Columns, Rows, Width, Height uint32
		Modes                        string
	}
	resizeRequest struct{ Columns, Rows, Width, Height uint32 }
	envRequest    struct{ Name, Value string }
	execRequest   struct{ Command string }
	exitStatus    struct{ Code uint32 }
)

// serveChannel answers a session's requests until the channel closes.
func (c *connection) serveChannel(ctx context.Context, offer ssh.NewChannel) {
	channel, requests, err := offer.Accept()
	if err != nil {
		return
	}
	s := newSession(c, channel)
	ctx, s.end = context.WithCancelCause(ctx)
	closed := make(chan struct{})
	var running sync.WaitGroup
	running.Go(func() { s.inbox.fill(channel) })
	defer s.window.close()
	defer running.Wait()
	defer s.inbox.close()
	defer close(closed)
	defer s.end(errGone)

	for request := range requests {
		wasStarted := s.isStarted
		_ = request.Reply(s.obey(request), nil) // if that fails, so will all else
		if s.isStarted && !wasStarted {
			running.Go(func() { s.finish(s.run(ctx), closed) })
		}
	}
}

// obey reports whether a request is granted. Subsystems, agents and X11 never are.
func (s *Session) obey(request *ssh.Request) bool {
	reads := func(payload any) bool { return ssh.Unmarshal(request.Payload, payload) == nil }
	var (
		pty    ptyRequest
		resize resizeRequest
		env    envRequest
		exec   execRequest
	)
	switch kind := request.Type; {
	case kind == "window-change" && reads(&resize):
		s.window.resize(resize.Columns, resize.Rows)
	case s.isStarted:
		return false
	case kind == "pty-req" && reads(&pty) && len(pty.Term) <= maxValue:
		s.HasTerminal, s.variables["TERM"] = true, pty.Term
		s.window.set(pty.Columns, pty.Rows)
	case kind == "env" && reads(&env) && slices.Contains(wantedVariables, env.Name) && len(env.Value) <= maxValue:
		s.variables[env.Name] = env.Value
	case kind == "shell", kind == "exec" && reads(&exec):
		s.Command, s.isStarted = exec.Command, true
	default:
		return false
	}
	return true
}

// run returns the exit code.
func (s *Session) run(ctx context.Context) (code int) {
	defer func() {
		if cause := recover(); cause != nil {
			s.Log.Error("panic", "command", s.Command, "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
			code = s.Fail(errors.New("something went wrong in the arcade, and is in its log; only this session is affected"))
		}
	}()
	switch {
	case s.connection.refusal != nil:
		return s.Fail(s.connection.refusal)
	case len(s.Command) > maxCommand:
		return s.Fail(fmt.Errorf("the command is longer than the limit of %d bytes", maxCommand))
	}
	claim := s.Claim(meter.Essential)
	defer claim.Release()
	if err := claim.Resize(bytesPerSession); err != nil {
		s.Log.Warn("refused", "reason", err)
		return s.Fail(err)
	}
	s.connection.touch()
	return s.connection.server.Handle(ctx, s)
}

// finish closes the channel. A read of it ends only when the client does the same,
// so a client that does not loses its connection.
func (s *Session) finish(code int, closed <-chan struct{}) {
	// These fail only if the client has gone.
	_ = s.channel.CloseWrite()
	_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(exitStatus{uint32(code)}))
	_ = s.channel.Close()
	select {
	case <-closed:
	case <-time.After(s.connection.server.Limits.Stall):
		s.connection.cut()
	}
}
