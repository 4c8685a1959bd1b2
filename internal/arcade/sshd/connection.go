package sshd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

// A connection is one client's socket, and the sessions on it.
type connection struct {
	server   *Server
	socket   net.Conn
	log      *slog.Logger
	identity Identity
	refusal  error // if set, all that a session is told

	end  context.CancelCauseFunc // tells the sessions why, and then closes the socket
	idle *time.Timer
}

// errGone ends a connection that its client has closed. Nobody is left to tell.
var errGone = errors.New("the client has gone")

func (c *connection) serve(ctx context.Context, config *ssh.ServerConfig) {
	limits := c.server.Limits
	ctx, c.end = context.WithCancelCause(ctx)
	defer c.end(errGone)

	tooSlow := time.AfterFunc(limits.Handshake, c.cut)
	defer tooSlow.Stop()
	stopWatching := context.AfterFunc(ctx, c.cut)
	client, channels, requests, err := ssh.NewServerConn(&meteredSocket{
		Conn: c.socket, stall: limits.Stall, input: rate.NewLimiter(socketRate, socketBurst),
	}, config)
	stopWatching()
	if err != nil {
		c.log.Info("handshake failed", "error", err)
		return
	}
	go ssh.DiscardRequests(requests) // which refuses remote forwarding, and answers keep-alives

	c.identity = Identity{Key: client.Permissions.Extensions[keyExtension], User: client.User(), Address: networkOf(client.RemoteAddr())}
	c.log = c.log.With("key", cmp.Or(c.identity.Key, "none"))
	defer c.server.dismiss(c)
	if c.refusal == nil {
		c.refusal = c.server.admit(c)
	}
	if c.refusal == nil {
		tooSlow.Stop()
		c.log.Info("connected")
	} else {
		c.log.Warn("refused", "reason", c.refusal)
	}

	began := time.Now()
	c.idle = time.AfterFunc(limits.Idle, func() {
		c.end(fmt.Errorf("disconnected after %v without a key press", limits.Idle))
	})
	defer c.idle.Stop()
	c.accept(ctx, channels)
	c.log.Info("disconnected", "reason", context.Cause(ctx), "seconds", int(time.Since(began).Seconds()))
}

// cut closes the socket, which fails every read and write that waits on it.
func (c *connection) cut() { c.socket.Close() }

// touch notes that somebody is there.
func (c *connection) touch() { c.idle.Reset(c.server.Limits.Idle) }

// accept serves channels until the socket closes.
func (c *connection) accept(ctx context.Context, channels <-chan ssh.NewChannel) {
	limit := c.server.Limits.Channels
	// A place is held from a session's start until the client has closed it too.
	places := make(chan struct{}, limit)
	var work sync.WaitGroup
	defer work.Wait()
	defer c.end(errGone)
	work.Go(func() { c.cutWhenEnded(ctx, places) })

	openings := rate.NewLimiter(sessionRate, sessionBurst)
	for offer := range channels {
		// A refusal that cannot be sent is of no consequence: the socket has closed.
		if offer.ChannelType() != "session" {
			_ = offer.Reject(ssh.Prohibited, "the arcade has no forwarding")
			continue
		}
		if openings.Wait(ctx) != nil || !takePlace(places) {
			_ = offer.Reject(ssh.ResourceShortage, fmt.Sprintf("a connection may have %d sessions at once", limit))
			continue
		}
		work.Go(func() {
			defer func() { <-places }()
			c.serveChannel(ctx, offer)
		})
	}
}

// takePlace waits a moment, for a session that the client has only just closed.
func takePlace(places chan<- struct{}) bool {
	select {
	case places <- struct{}{}:
		return true
	case <-time.After(100 * time.Millisecond):
		return false
	}
}

// cutWhenEnded gives the sessions a while to say goodbye. They have all gone once
// it holds every place itself.
func (c *connection) cutWhenEnded(ctx context.Context, places chan<- struct{}) {
	<-ctx.Done()
	defer c.cut()
	patience := time.After(c.server.Limits.Goodbye)
	for range cap(places) {
		select {
		case places <- struct{}{}:
		case <-patience:
			return
		}
	}
}

// A meteredSocket is read no faster than a limit, and closed if a write stalls.
type meteredSocket struct {
	net.Conn
	stall time.Duration
	input *rate.Limiter

	renewAt time.Time // the deadline, which is too costly to move for every write
}

func (m *meteredSocket) Read(b []byte) (int, error) {
	n, err := m.Conn.Read(b)
	time.Sleep(m.input.ReserveN(time.Now(), min(n, socketBurst)).Delay())
	return n, err
}

func (m *meteredSocket) Write(b []byte) (n int, err error) {
	if now := time.Now(); now.After(m.renewAt) {
		m.renewAt = now.Add(m.stall / 20)
		err = m.SetWriteDeadline(m.renewAt.Add(m.stall))
	}
	if err == nil {
		n, err = m.Conn.Write(b)
	}
	if err != nil {
		m.Close()
	}
	return n, err
}
