package prover

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"os/exec"
	"time"

	"github.com/gregor-lang/gregor/internal/arcade/meter"
	"github.com/gregor-lang/gregor/internal/game"
)

// A Pool runs jobs in a fixed amount of memory. It is a multilevel feedback queue:
// every job begins in the quick lane, and only a search that needs more than a
// moment there starts again in the slow one. So an easy game never waits for the
// whole of a hard one. Each lane takes its owners in turn.
type Pool struct {
	command     []string
	wait        time.Duration
	quick, slow lane
}

type lane struct {
	*meter.Queue
	memory int // of each process
}

const (
	// quickTime is how long a search may take in the quick lane.
	quickTime = 2 * time.Second
	// grace is how long past its time a search may take before its process is killed.
	grace = 5 * time.Second
	// checkPatience is the same for a check, which a busy machine may give few turns.
	checkPatience = time.Minute
)

// pairMemory is enough for one process in each lane.
const pairMemory = 448 << 20

// NewPool returns a pool for a command that calls [Work]. Its processes take at
// most so many bytes together, and a job waits at most so long for each lane.
func NewPool(command []string, memory, cores int, wait time.Duration) *Pool {
	pairs := max(min(memory/pairMemory, cores/2), 1)
	each := min(memory, pairMemory)
	return &Pool{command, wait, lane{meter.NewQueue(pairs), each / 7 * 3}, lane{meter.NewQueue(pairs), each / 7 * 4}}
}

// ErrBusy is the error for a job whose turn did not come in time.
var ErrBusy = errors.New("the arcade is busy with other games; try again soon")

// Run does a job, and stops it as soon as the context ends. If the slow lane is
// busy, a search's result is that of the quick lane, with [ErrBusy].
func (p *Pool) Run(ctx context.Context, owner meter.Owner, job Job) (Result, error) {
	first := job
	first.Time = min(job.Time, quickTime)
	result, err := p.runIn(ctx, p.quick, owner, first, p.wait)
	if err != nil || job.Time <= quickTime || !result.IsCutShort && result.Overrun == "" {
		return result, err
	}
	wait := p.wait
	if result.Playtest.Verdict == game.Winnable { // the verdict is in, and the rest is not worth a long wait
		wait = min(wait, quickTime)
	}
	second, err := p.runIn(ctx, p.slow, owner, job, wait)
	if err != nil || result.Playtest.Verdict == game.Winnable && second.Playtest.Verdict != game.Winnable {
		return result, err
	}
	return second, nil
}

func (p *Pool) runIn(ctx context.Context, l lane, owner meter.Owner, job Job, wait time.Duration) (Result, error) {
	waiting, cancel := context.WithTimeoutCause(ctx, wait, ErrBusy)
	defer cancel()
	if err := l.Acquire(waiting, owner); err != nil {
		return Result{}, err
	}
	defer l.Release(owner)
	job.Memory = l.memory
	return p.execute(ctx, job)
}

// RunIfIdle does a job that nobody is waiting for. It fails with [meter.ErrBusy]
// as soon as a visitor needs the slow lane.
func (p *Pool) RunIfIdle(ctx context.Context, job Job) (result Result, err error) {
	job.Memory = p.slow.memory
	err = p.slow.RunIfIdle(ctx, func(ctx context.Context) error {
		result, err = p.execute(ctx, job)
		return err
	})
	return result, err
}

func (p *Pool) execute(ctx context.Context, job Job) (result Result, err error) {
	var input, output, complaints bytes.Buffer
	if err := gob.NewEncoder(&input).Encode(job); err != nil {
		return result, err
	}
	patience := checkPatience
	if job.isSearch() {
		patience = job.Time + grace
	}
	running, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	worker := exec.CommandContext(running, p.command[0], p.command[1:]...)
	worker.Stdin, worker.Stdout, worker.Stderr = &input, &output, &complaints
	err = startAtLowPriority(worker)
	if err == nil {
		err = worker.Wait()
	}
	switch {
	case ctx.Err() != nil:
		return result, context.Cause(ctx)
	case err != nil && running.Err() != nil && job.isSearch():
		return Result{Overrun: "time"}, nil
	case err != nil && running.Err() != nil: // with processor time to spare, so it is not the game's fault
		return result, ErrBusy
	case err != nil:
		return result, fmt.Errorf("%w: %.4000s", err, &complaints)
	}
	err = gob.NewDecoder(&output).Decode(&result)
	return result, err
}
