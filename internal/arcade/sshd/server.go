// Package sshd is an SSH server that can be left on the open internet. It knows
// nothing of games: it authenticates, enforces limits, and hands each command to
// a function. It has no shell, forwarding, subsystem or file access.
//
// Each connection has a context, which ends with the reason that its sessions are
// then told. Whatever a client does, closing its socket frees every goroutine.
package sshd

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/gregor-lang/gregor/internal/arcade/meter"
)

// A Server serves one listener. Its fields must not change meanwhile.
type Server struct {
	HostKey ssh.Signer
	Limits  Limits
	Memory  *meter.Memory // from which each session claims its share
	Log     *slog.Logger

	// Handle runs a session and returns its exit code. It must return soon after
	// the context ends. A panic ends only that session.
	Handle func(context.Context, *Session) int

	// Knows, if set, closes the server to guests and to keys that it does not know.
	Knows func(fingerprint string) (options KeyOptions, isKnown bool)

	// Admit, if set, may turn away someone who has authenticated, with the reason.
	Admit func(Identity) error

	admission admission

	mutex    sync.Mutex
	admitted map[*connection]bool
}

// An Identity is who has connected.
type Identity struct {
	Key     string // the fingerprint of the key that authenticated; empty for a guest
	User    string // as the client gave it
	Address string
}

// Owner returns whose share of the machine this client uses.
func (i Identity) Owner() meter.Owner { return meter.Owner{Address: i.Address, Key: i.Key} }

// ExitTrouble is the exit code of a session that the server refuses or ends.
const ExitTrouble = 2

var errClosing = errors.New("the arcade is closing; come back soon")

// Serve accepts connections until the context ends. It then tells every session
// why, and returns when they have all gone.
func (s *Server) Serve(ctx context.Context, listener net.Listener) {
	open, closeAll := context.WithCancelCause(context.WithoutCancel(ctx))
	var connections sync.WaitGroup
	defer s.await(&connections)
	defer closeAll(errClosing)
	defer context.AfterFunc(ctx, func() { listener.Close() })()

	s.admission.limits = s.Limits
	config := s.config()
	for {
		socket, err := listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil: // such as too many open files, which passes
			s.Log.Error("cannot accept", "error", err)
			time.Sleep(100 * time.Millisecond)
		default:
			connections.Go(func() { s.welcome(open, socket, config) })
		}
	}
}

// await gives up on a session that is still busy well after its socket has closed.
func (s *Server) await(connections *sync.WaitGroup) {
	gone := make(chan struct{})
	go func() {
		connections.Wait()
		close(gone)
	}()
	select {
	case <-gone:
	case <-time.After(2 * s.Limits.Goodbye):
		s.Log.Warn("closing while sessions are still busy")
	}
}

func (s *Server) welcome(ctx context.Context, socket net.Conn, config *ssh.ServerConfig) {
	defer socket.Close()
	log := s.Log.With("address", socket.RemoteAddr().String())
	decision := s.admission.enter(socket.RemoteAddr(), time.Now())
	if !decision.mayShakeHands {
		// SSH allows lines of text before its own first one, and "ssh -v" shows them.
		log.Debug("dropped", "reason", decision.refusal)
		_ = socket.SetDeadline(time.Now().Add(time.Second)) // the write then fails too
		fmt.Fprintf(socket, "gregor: %v\r\n", decision.refusal)
		return
	}
	defer s.admission.leave(decision)
	c := &connection{server: s, socket: socket, log: log, refusal: decision.refusal}
	c.serve(ctx, config)
}

// Review asks Knows and Admit again about everyone who is connected, and ends
// the connections of those who may no longer stay.
func (s *Server) Review() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for c := range s.admitted {
		if err := s.vet(c.identity); err != nil {
			c.end(err)
		}
	}
}

func (s *Server) vet(identity Identity) error {
	if _, err := s.optionsOf(identity.Key); err != nil || s.Admit == nil {
		return err
	}
	return s.Admit(identity)
}

// admit vets a connection, and lists it for Review until it is dismissed.
func (s *Server) admit(c *connection) error {
	s.mutex.Lock()
	if s.admitted == nil {
		s.admitted = map[*connection]bool{}
	}
	s.admitted[c] = true // first, so that a ban falls either before the vetting or before a review
	s.mutex.Unlock()
	return s.vet(c.identity)
}

func (s *Server) dismiss(c *connection) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.admitted, c)
}
