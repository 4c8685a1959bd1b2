package arcade

import (
	"context"
	"errors"
	"time"

	"github.com/gregor-lang/gregor/internal/arcade/meter"
	"github.com/gregor-lang/gregor/internal/arcade/prover"
	"github.com/gregor-lang/gregor/internal/arcade/store"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
)

// Publishing tries a game and playtests it. This file does the same for versions
// that came another way: the arcade's own, and those from before there were trials.

// A runner gives a job to a worker, for a visitor or for nobody.
type runner func(prover.Job) (prover.Result, error)

func (a *Arcade) jobOn(version lobby.VersionID, task prover.Task) (job prover.Job, err error) {
	job.Task = task
	job.FileName, job.Source, err = a.store.Source(version)
	return job, err
}

// trialOf returns what a version costs, and finds that out first if it must.
func (a *Arcade) trialOf(version lobby.VersionID, run runner) (store.Trial, error) {
	trial, isKnown, err := a.store.Trial(version)
	if isKnown || err != nil {
		return trial, err
	}
	job, err := a.jobOn(version, prover.Try)
	if err != nil {
		return trial, err
	}
	result, err := run(job)
	if err != nil {
		return trial, err
	}
	trial.Memory = result.Trial.Memory
	if result.Overrun != "" || result.Trial.IsCostly {
		trial.Refusal = refusalOf(result)
	}
	a.logUnkept(a.store.KeepTrial(version, trial))
	return trial, nil
}

// refusalOf returns why a game that has been tried cannot be published, or nothing.
func refusalOf(result prover.Result) string {
	if result.Overrun != "" {
		return "it is too costly for the arcade: it takes more than " + result.Overrun
	}
	return result.Trial.Refusal
}

// playtestOf returns what the playtester found in a version, and runs it first if
// it never has, or if a complete result is wanted and there is only part of one.
func (a *Arcade) playtestOf(version lobby.VersionID, run runner, wantsAll bool) (store.Playtest, error) {
	kept, err := a.store.Playtest(version)
	if err == nil && (kept.IsComplete || !wantsAll) || err != nil && !errors.Is(err, store.ErrNotFound) {
		return kept, err
	}
	trial, err := a.trialOf(version, run)
	if err != nil {
		return kept, err
	}
	found := store.Playtest{IsComplete: true}
	if trial.Refusal == "" {
		found, err = a.playtest(version, run)
	}
	if err != nil && found.Replay == "" {
		return kept, err
	}
	a.logUnkept(a.store.KeepPlaytest(version, found))
	return found, nil
}

func (a *Arcade) playtest(version lobby.VersionID, run runner) (store.Playtest, error) {
	if file := a.catalogue.file(version); file != nil && file.Kind.Extensions == nil {
		return store.Playtest{IsComplete: true}, nil // it is generated, so it has no text to send
	}
	job, err := a.jobOn(version, prover.Assess)
	if err != nil {
		return store.Playtest{}, err
	}
	job.Time = a.Limits.SolverTime
	result, err := run(job)
	return playtestToKeep(result.Findings), err
}

func playtestToKeep(found prover.Findings) store.Playtest {
	if found.Verdict != game.Winnable || len(found.Replay) > maxReplay {
		return store.Playtest{IsComplete: found.IsComplete}
	}
	return store.Playtest{Playtest: found.Playtest, Replay: found.Replay, IsComplete: found.IsComplete}
}

// logUnkept follows a write that can be made again another time.
func (a *Arcade) logUnkept(err error) {
	if err != nil {
		a.Log.Error("a write failed", "error", err)
	}
	a.presence.noteChange()
}

// workAhead makes each day's level. It also goes once through the versions on offer, and then through each new one.
func (a *Arcade) workAhead(ctx context.Context) {
	run := func(job prover.Job) (prover.Result, error) { return a.workers.RunIfIdle(ctx, job) }
	var last lobby.VersionID
	var nextDaily time.Time // after a failure
	select {
	case <-ctx.Done():
	case <-time.After(3 * time.Second): // for the rush of those who come back after a restart
	}
	every(ctx, 500*time.Millisecond, func() {
		if time.Now().After(nextDaily) {
			if _, err := a.today(ctx, run); err != nil && !errors.Is(err, meter.ErrBusy) && ctx.Err() == nil {
				a.Log.Error("the daily level is not made yet", "error", err)
				nextDaily = time.Now().Add(10 * time.Minute)
			}
		}
		for ctx.Err() == nil {
			next, err := a.store.NextUntested(last)
			if err != nil {
				return
			}
			_, err = a.playtestOf(next, run, true)
			if errors.Is(err, meter.ErrBusy) {
				return
			}
			if err != nil && ctx.Err() == nil {
				a.Log.Error("the playtester failed", "version", next, "error", err)
			}
			last = next
		}
	})
}
