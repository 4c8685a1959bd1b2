package arcade

import (
	"context"
	"errors"

	"github.com/gregor-lang/gregor/internal/arcade/prover"
)

// This file is how a visitor takes their share: of the workers, the store and the memory.

// runJob waits for the visitor's turn at a worker. Any goroutine may call it.
func (v *visitor) runJob(ctx context.Context, job prover.Job) (prover.Result, error) {
	result, err := v.arcade.workers.Run(ctx, v.identity.Owner(), job)
	if err != nil && ctx.Err() == nil && !errors.Is(err, prover.ErrBusy) {
		v.log.Error("a worker failed", "file", job.FileName, "error", err)
		err = errors.New("something went wrong as the arcade worked on this game, and is in its log")
	}
	return result, err
}

// awaitJob is runJob for the session's own goroutine.
func (v *visitor) awaitJob(job prover.Job) (prover.Result, error) {
	defer v.clock.Pause()()
	return v.runJob(v.ctx, job)
}

// queueToWrite waits for the visitor's turn at the store, which takes one write at
// a time. It waits even after they have left, since that is when a game is saved.
func (v *visitor) queueToWrite() (done func()) {
	_ = v.arcade.writes.Acquire(context.Background(), v.identity.Owner()) // it fails only if the context ends
	return func() { v.arcade.writes.Release(v.identity.Owner()) }
}

// turnToWrite is queueToWrite for the session's own goroutine.
func (v *visitor) turnToWrite() (done func()) {
	resume := v.clock.Pause()
	release := v.queueToWrite()
	return func() {
		release()
		resume()
	}
}

// holdReplay claims the memory for a replay of so many bytes, and for a copy or two.
func (v *visitor) holdReplay(size int) error {
	const copies, trifle = 3, 32 << 10 // which is within a session's own claim
	if size <= trifle {
		return nil
	}
	return v.replayMemory.Resize(copies * size)
}

// bytesPerSourceByte is about the most that the editor or the inspector keeps for a
// byte of text: a map full of coins makes an object of each.
const bytesPerSourceByte = 256

func (v *visitor) Admit(text string) error {
	return v.sourceMemory.Resize(len(text) * bytesPerSourceByte)
}
