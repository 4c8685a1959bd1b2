// Package arcade is "gregor serve": games to play, publish, race and watch over SSH.
//
//	client <--> sshd <--> command --> visitor --> store
//	                         '--> tui --^   '---> prover
//
// Each session runs on a goroutine of its own, with its own run of its game. They
// share only loaded games, which never change, the store, and broadcasts.
package arcade

import (
	"context"
	"log/slog"
	"net"
	"path/filepath"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/gregor-lang/gregor/internal/arcade/sshd"
	"github.com/gregor-lang/gregor/internal/arcade/store"
)

// Options say how to run an arcade.
type Options struct {
	Data           string   // the folder of the host key and the database
	Games          string   // a folder of games to offer, or empty
	AuthorizedKeys string   // a file of the only keys to let in, or empty
	Solver         []string // a command that calls prover.Work
	Limits         Limits
	Log            *slog.Logger
}

// Limits bound what visitors may take.
type Limits struct {
	sshd.Limits

	GamesPerKey      int
	UploadsPerMinute int           // for one key; an address may make ten times as many
	UploadTime       time.Duration // to send one file
	SolverWait       time.Duration // for a turn at the solver
	SolverTime       time.Duration
	SolverMemory     int   // in bytes
	Storage          int64 // in bytes
}

// DefaultLimits suit two cores and 2 GiB.
var DefaultLimits = Limits{
	Limits:      sshd.DefaultLimits,
	GamesPerKey: 50, UploadsPerMinute: 30, UploadTime: 30 * time.Second,
	SolverWait: time.Minute, SolverTime: 20 * time.Second, SolverMemory: 256 << 20,
	Storage: 4 << 30,
}

const (
	maxUpload = 256 << 10 // bytes of a game
	maxReplay = 4 << 20   // bytes of a record or a save

	ticksPerFrame = 2 // for 30 frames a second
)

// An Arcade is a server that is ready to serve.
type Arcade struct {
	Options
	server    *sshd.Server
	store     *store.Store
	house     *house
	guestList *guestList // nil if everyone is welcome
	cabinets  cabinets
	floor     floor
	uploads   uploadLimiter
	solver    chan struct{} // held while it runs
}

// Open prepares an arcade, and makes its data if that is not there yet.
func Open(options Options) (*Arcade, error) {
	a := &Arcade{Options: options, solver: make(chan struct{}, 1)}
	a.uploads.perMinute = a.Limits.UploadsPerMinute
	a.server = &sshd.Server{Limits: a.Limits.Limits, Log: a.Log, Handle: a.handle, Admit: a.admit}
	var err error
	if a.AuthorizedKeys != "" {
		if a.guestList, err = newGuestList(a.AuthorizedKeys, a.Log); err != nil {
			return nil, err
		}
		a.server.Knows = a.guestList.has
	}
	if a.house, err = newHouse(a.Games, a.Log); err != nil {
		return nil, err
	}
	if err := makeDataFolder(a.Data); err != nil {
		return nil, err
	}
	if a.server.HostKey, err = sshd.HostKey(filepath.Join(a.Data, hostKeyName)); err != nil {
		return nil, err
	}
	if a.store, err = store.Open(filepath.Join(a.Data, databaseName), a.Limits.Storage); err != nil {
		return nil, err
	}
	a.restock()
	return a, nil
}

// HostKey returns the key by which clients know the server.
func (a *Arcade) HostKey() ssh.PublicKey { return a.server.HostKey.PublicKey() }

// Close follows Serve.
func (a *Arcade) Close() error { return a.store.Close() }

// Serve runs the arcade until the context ends, and then until all have been told.
func (a *Arcade) Serve(ctx context.Context, listener net.Listener) {
	var rounds sync.WaitGroup
	defer rounds.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	rounds.Go(func() { a.makeRounds(ctx) })
	a.server.Serve(ctx, listener)
}

// makeRounds looks each second for what the operator has changed, and passes all
// the news of that second to the lobbies at once.
func (a *Arcade) makeRounds(ctx context.Context) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	var lastRevision int64
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		revision, err := a.store.Revision()
		operatorWrote := err == nil && revision != lastRevision
		if operatorWrote {
			lastRevision = revision
			a.floor.noteChange()
		}
		if a.guestList != nil && a.guestList.hasChanged() || operatorWrote {
			a.server.Review()
		}
		if a.floor.hasSubscribers() {
			a.restock()
		}
		a.floor.tellSubscribers()
	}
}

// restock brings the arcade's own games up to date with the operator's folder.
func (a *Arcade) restock() {
	if a.house.restock(a.store) {
		a.floor.noteChange()
	}
}

func (a *Arcade) admit(identity sshd.Identity) error {
	isBanned, err := a.store.IsBanned(identity.Key)
	if isBanned {
		return errBanned
	}
	return err
}
