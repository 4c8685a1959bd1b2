// Package arcade is "gregor serve": games to play, publish, race and watch over SSH.
//
//	client <--> sshd <--> command --> visitor --> store
//	                         '--> tui --^   |---> prover
//	                                        '---> race
//
// Each session runs on a goroutine of its own, with its own run of its game. They
// share only loaded games, which never change, the store, broadcasts and races.
//
// No visitor is trusted with the machine. A game that they send is first loaded in
// a worker process, and in this one only after a trial has shown it to be cheap.
// All that a session does here is timed and budgeted by package meter.
package arcade

import (
	"context"
	"log/slog"
	"net"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/gregor-lang/gregor/internal/arcade/meter"
	"github.com/gregor-lang/gregor/internal/arcade/prover"
	"github.com/gregor-lang/gregor/internal/arcade/race"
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

	// WorksAhead has games playtested while the workers are idle, and not only when
	// somebody asks for the result.
	WorksAhead bool
	// Now, if set, tells the time in place of the system, for the daily level.
	Now func() time.Time
}

// An Arcade is a server that is ready to serve.
type Arcade struct {
	Options
	server      *sshd.Server
	store       *store.Store
	catalogue   *catalogue
	keyFile     *keyFile // nil if everyone is welcome
	cache       gameCache
	presence    presence
	races       *race.Hub
	makingDaily chan struct{} // held meanwhile

	memory    *meter.Memory
	processor *meter.Processor
	workers   *prover.Pool
	writes    *meter.Queue // of visitors, to the store
	uploads   uploadLimiter
	calls     callSet
}

// Open prepares an arcade, and makes its data if that is not there yet.
func Open(options Options) (a *Arcade, err error) {
	limits, cores := options.Limits, runtime.GOMAXPROCS(0)
	a = &Arcade{
		Options: options, makingDaily: make(chan struct{}, 1),
		memory: meter.NewMemory(limits.sessionMemory()), processor: meter.NewProcessor(cores),
		writes:  meter.NewQueue(1),
		workers: prover.NewPool(options.Solver, limits.workerMemory(), cores, limits.SolverWait),
		uploads: uploadLimiter{perMinute: limits.UploadsPerMinute, bytesPerDay: int(2 * limits.StoragePerKey)},
	}
	if a.Now == nil {
		a.Now = time.Now
	}
	a.races = race.NewHub(limits.Race, a.presence.noteChange)
	a.server = &sshd.Server{Limits: limits.Limits, Memory: a.memory, Log: a.Log, Handle: a.handle, Admit: a.admit}
	if a.AuthorizedKeys != "" {
		a.keyFile, err = newKeyFile(a.AuthorizedKeys, a.Log)
		if err != nil {
			return nil, err
		}
		a.server.Knows = a.keyFile.lookUp
	}
	a.catalogue, err = newCatalogue(a.Games, a.Log)
	if err != nil {
		return nil, err
	}
	if err := makeDataFolder(a.Data); err != nil {
		return nil, err
	}
	a.server.HostKey, err = sshd.HostKey(filepath.Join(a.Data, hostKeyName))
	if err != nil {
		return nil, err
	}
	a.store, err = openDatabase(a.Data, limits.Storage)
	if err != nil {
		return nil, err
	}
	a.restoreDaily()
	a.refresh()
	keepReserve(a.Data)
	return a, nil
}

// HostKey returns the key by which clients know the server.
func (a *Arcade) HostKey() ssh.PublicKey { return a.server.HostKey.PublicKey() }

// Close follows Serve.
func (a *Arcade) Close() error { return a.store.Close() }

// Serve runs the arcade until the context ends, and then until all have been told.
func (a *Arcade) Serve(ctx context.Context, listener net.Listener) {
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	background.Go(func() { a.poll(ctx) })
	background.Go(func() { every(ctx, 250*time.Millisecond, a.watchMemory) })
	background.Go(func() { every(ctx, time.Minute, func() { keepReserve(a.Data) }) })
	if a.WorksAhead {
		background.Go(func() { a.workAhead(ctx) })
	}
	a.server.Serve(ctx, listener)
}

// every calls a function after each period, until the context ends.
func every(ctx context.Context, period time.Duration, do func()) {
	for ticks := time.Tick(period); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			do()
		}
	}
}

// poll looks each second for what the operator has changed, and passes all the
// news of that second to the lobbies at once.
func (a *Arcade) poll(ctx context.Context) {
	var lastRevision int64
	every(ctx, time.Second, func() {
		revision, err := a.store.Revision()
		operatorWrote := err == nil && revision != lastRevision
		if operatorWrote {
			lastRevision = revision
			a.presence.noteChange()
		}
		if a.keyFile != nil && a.keyFile.hasChanged() || operatorWrote {
			a.server.Review()
		}
		if a.presence.hasSubscribers() {
			a.refresh()
		}
		a.presence.tellSubscribers()
	})
}

// refresh brings the arcade's own games up to date with the operator's folder.
func (a *Arcade) refresh() {
	if a.catalogue.refresh(a.store) {
		a.presence.noteChange()
	}
}

func (a *Arcade) admit(identity sshd.Identity) error {
	isBanned, err := a.store.IsBanned(identity.Key)
	if isBanned {
		return errBanned
	}
	return err
}
