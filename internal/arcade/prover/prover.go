// Package prover runs the solver for a server, in a process of its own and at
// low priority. Play then never waits for it, its memory goes back to the system
// when it ends, and it can be stopped whatever it is doing.
package prover

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/shelf"
)

// A Job is one game to solve, and what that may take.
type Job struct {
	FileName string
	Source   []byte
	Time     time.Duration
	Memory   int // in bytes
}

// grace is how long a search may overrun before its process is killed.
const grace = 5 * time.Second

// Solve runs a command that calls [Work]. The solution has no inputs.
func Solve(ctx context.Context, command []string, job Job) (solution game.Solution, err error) {
	var input, output, complaints bytes.Buffer
	if err := gob.NewEncoder(&input).Encode(job); err != nil {
		return solution, err
	}
	ctx, cancel := context.WithTimeout(ctx, job.Time+grace)
	defer cancel()
	worker := exec.CommandContext(ctx, command[0], command[1:]...)
	worker.Stdin, worker.Stdout, worker.Stderr = &input, &output, &complaints
	if err := startHumbly(worker); err != nil {
		return solution, err
	}
	if err := worker.Wait(); err != nil {
		return solution, fmt.Errorf("%w: %.4000s", err, &complaints)
	}
	err = gob.NewDecoder(&output).Decode(&solution)
	return solution, err
}

// Work is the whole of the worker process: it reads a job and writes its solution.
func Work(input io.Reader, output io.Writer) error {
	var job Job
	if err := gob.NewDecoder(input).Decode(&job); err != nil {
		return fmt.Errorf("this command is only for the arcade to run: %w", err)
	}
	runtime.GOMAXPROCS(1)
	go giveWay()
	debug.SetMemoryLimit(int64(job.Memory))

	file, err := shelf.Named(job.FileName, job.Source)
	if err != nil {
		return err
	}
	loaded, _ := file.Load()
	solver, ok := loaded.(game.Solver)
	if !ok {
		return errors.New("this game cannot be solved")
	}
	ctx, cancel := context.WithTimeout(context.Background(), job.Time)
	defer cancel()
	// The rest is for the runtime, and for garbage between collections.
	solution := solver.Solve(ctx, game.SolveOptions{Memory: job.Memory / 8 * 5})
	solution.Inputs = nil
	return gob.NewEncoder(output).Encode(solution)
}
