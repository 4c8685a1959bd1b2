package prover

import (
	"cmp"
	"context"
	"encoding/gob"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"github.com/gregor-lang/gregor/diag"
	"github.com/gregor-lang/gregor/internal/arcade/meter"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/platformer/daily"
)

// checkTime is the processor time that a job may take, besides any search.
const checkTime = 4 * time.Second

// Work is the whole of a worker process: it reads a job and writes its result. The
// process must then exit, since a job that has overrun is still running.
func Work(input io.Reader, output io.Writer) error {
	var job Job
	if err := gob.NewDecoder(input).Decode(&job); err != nil {
		return fmt.Errorf("this command is only for the arcade to run: %w", err)
	}
	runtime.GOMAXPROCS(1)
	// Others wait for a quick job, and everyone for the daily level, however busy the machine.
	if job.Time > quickTime && job.Task != Daily {
		go idleAfterHeadStart()
	}
	debug.SetMemoryLimit(int64(job.Memory / 8 * 7))

	results, failures := make(chan Result), make(chan error)
	go func() {
		if result, err := job.do(); err != nil {
			failures <- err
		} else {
			results <- result
		}
	}()
	for watchdog := time.Tick(5 * time.Millisecond); ; {
		select {
		case result := <-results:
			return gob.NewEncoder(output).Encode(result)
		case err := <-failures:
			return err
		case <-watchdog:
			if limit := job.limitPassed(); limit != "" {
				return gob.NewEncoder(output).Encode(Result{Overrun: limit})
			}
		}
	}
}

func (j Job) limitPassed() string {
	switch {
	case meter.Footprint() > j.Memory:
		return fmt.Sprintf("%d MiB of memory", j.Memory>>20)
	case meter.ProcessTime() > checkTime+j.Time:
		return fmt.Sprintf("%v of processor time", checkTime+j.Time)
	}
	return ""
}

func (j Job) do() (result Result, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), j.Time)
	defer cancel()
	if j.Task == Daily {
		result.Daily, err = daily.Level(ctx, j.Day, nil)
		if ctx.Err() != nil {
			return Result{Overrun: "time"}, nil
		}
		return result, err
	}
	file, err := shelf.Named(j.FileName, j.Source)
	if err != nil {
		return result, err
	}
	file.Source.Name = cmp.Or(j.ShownAs, file.Source.Name)
	if j.Task == Try {
		result.Checked, result.Trial = j.try(file)
		return result, nil
	}
	loaded, problems := file.Load()
	if j.Task == Check {
		result.Checked = j.checked(file, problems)
		return result, nil
	}

	return j.search(ctx, file, loaded)
}

func (j Job) checked(file *shelf.File, problems *diag.List) Checked {
	return Checked{
		Text: j.textOf(file, problems), Records: diag.Records(file.Source, problems), Summary: shelf.Summary(file.Source, problems),
		Errors: problems.Count(diag.Error), Warnings: problems.Count(diag.Warning),
	}
}

func (j Job) textOf(file *shelf.File, problems *diag.List) string {
	var text strings.Builder
	_ = diag.WriteText(&text, file.Source, problems, j.Colour) // a Builder cannot fail
	return text.String()
}
