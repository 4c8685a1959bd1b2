package arcade

import (
	"time"

	"github.com/gregor-lang/gregor/internal/arcade/race"
	"github.com/gregor-lang/gregor/internal/arcade/sshd"
	"github.com/gregor-lang/gregor/internal/arcade/store"
	"github.com/gregor-lang/gregor/internal/game/lobby"
)

// Limits bound what visitors may take.
type Limits struct {
	sshd.Limits

	Memory           int   // in bytes, for the server and its workers together
	Storage          int64 // in bytes
	StoragePerKey    int64 // likewise
	GamesPerKey      int
	UploadsPerMinute int           // for one key; an address may make ten times as many
	UploadTime       time.Duration // to send one file
	SolverWait       time.Duration // for a turn at a worker
	SolverTime       time.Duration
	Race             race.Timing
}

// DefaultLimits suit two cores and 2 GiB.
var DefaultLimits = Limits{
	Limits: sshd.DefaultLimits,
	Memory: 1 << 30, Storage: 4 << 30, StoragePerKey: 32 << 20,
	GamesPerKey: 50, UploadsPerMinute: 30, UploadTime: 30 * time.Second,
	SolverWait: time.Minute, SolverTime: 20 * time.Second,
	Race: race.DefaultTiming,
}

// MinMemory is the smallest budget that an arcade can work in.
const MinMemory = 256 << 20

const (
	maxUpload = lobby.MaxSource
	maxReplay = 4 << 20 // bytes of a record or a save

	ticksPerFrame = 2 // for 30 frames a second
)

func (l Limits) quota() store.Quota { return store.Quota{Games: l.GamesPerKey, Bytes: l.StoragePerKey} }

// workerMemory is the part of the budget that is for worker processes.
func (l Limits) workerMemory() int { return l.Memory / 16 * 7 }

// HeapLimit is the rest, less what Go does not count: the program's own code, in
// each process, and SQLite's caches. It is for debug.SetMemoryLimit.
func (l Limits) HeapLimit() int { return l.Memory - l.workerMemory() - 64<<20 }

// sessionMemory leaves a third of the heap for garbage.
func (l Limits) sessionMemory() int { return l.HeapLimit() / 3 * 2 }
