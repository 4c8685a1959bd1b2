package arcade

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/gregor-lang/gregor/internal/arcade/prover"
	"github.com/gregor-lang/gregor/internal/arcade/store"
	"github.com/gregor-lang/gregor/internal/game"
	"github.com/gregor-lang/gregor/internal/game/lobby"
	"github.com/gregor-lang/gregor/internal/game/shelf"
	"github.com/gregor-lang/gregor/internal/text/plain"
)

// An author is a visitor in the editor. It is a [lobby.Author].
type author struct{ *visitor }

// Author works on a copy of the visitor, which other goroutines can read in peace.
func (v *visitor) Author() (lobby.Author, error) {
	err := v.enrol()
	return author{new(*v)}, err
}

func (a author) Drafts() ([]lobby.Draft, error) { return a.arcade.store.Drafts(a.player.ID) }

func (a author) Draft(name string) (lobby.Draft, error) {
	draft, err := a.arcade.store.Draft(a.player.ID, stemOf(name))
	if !errors.Is(err, store.ErrNotFound) {
		return draft, err
	}
	listing, err := a.arcade.store.Find(a.player.ID, stemOf(name))
	if err != nil || listing.Author != a.Nickname() {
		return draft, lobby.ErrNoDraft
	}
	draft, err = a.Remix(listing)
	draft.RemixOf = listing.RemixOf
	return draft, err
}

func (a author) CheckName(name string) error {
	if err := a.checkName(name); err != nil {
		return err
	}
	if _, err := shelf.Named(name, nil); err != nil {
		return err
	}
	return a.whyNot(stemOf(name), a.arcade.store.MayPublish(a.player.ID, stemOf(name), a.arcade.Limits.quota()))
}

func (a author) Remix(listing lobby.Listing) (lobby.Draft, error) {
	cabinet, err := a.Open(listing.ID)
	if err != nil {
		return lobby.Draft{}, err
	}
	file := cabinet.File
	if file.Kind.Extensions == nil {
		return lobby.Draft{}, fmt.Errorf("%s is generated as it is played, so it has no text to remix", listing.Name)
	}
	draft := lobby.Draft{Name: listing.Name, FileName: listing.Name + file.Kind.Extensions[0], Text: file.Source.Text, RemixOf: listing.Name}
	if listing.Author != "" {
		draft.RemixOf += " by " + listing.Author
	}
	return draft, nil
}

func (a author) Keep(draft lobby.Draft) error {
	if len(draft.Text) > maxUpload { // as an operator's own game may be
		return errTooLarge
	}
	defer a.turnToWrite()()
	growth := len(draft.Text)
	if draft.Unsaved != nil {
		growth += len(*draft.Unsaved)
	}
	if old, err := a.arcade.store.Draft(a.player.ID, draft.Name); err == nil {
		growth = max(len(draft.Text)-len(old.Text), 0) // the same again takes no more room
	}
	if err := a.arcade.uploads.allowStoring(a.identity, growth, time.Now()); err != nil {
		return err
	}
	return a.whyNot(draft.Name, a.arcade.store.KeepDraft(a.player.ID, draft, a.arcade.Limits.quota()))
}

func (a author) Remove(name string) error {
	defer a.turnToWrite()()
	return a.logged(a.arcade.store.RemoveDraft(a.player.ID, name))
}

func (a author) Work(ctx context.Context, work func()) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	clock := a.arcade.processor.NewClock(ctx, a.identity.Owner())
	if clock.Start() == nil {
		defer clock.Stop()
		work()
	}
}

func (a author) Solver(fileName, text string) game.Solver {
	return workerSolver{a.visitor, prover.Job{FileName: fileName, Source: []byte(text)}}
}

func (a author) Publish(ctx context.Context, fileName, text string) (string, error) {
	if err := a.CheckName(fileName); err != nil {
		return "", err
	}
	if err := a.arcade.uploads.allow(a.identity, time.Now()); err != nil {
		return "", err
	}
	var report strings.Builder
	err := publisher{a.visitor, prover.Job{FileName: fileName, Source: []byte(text)}, &report, io.Discard}.publish(ctx)
	if _, isShown := errors.AsType[exitCode](err); isShown {
		err = nil
	}
	return plain.Lines(report.String()), err
}

// A workerSolver is a [game.Solver] that searches in another process.
type workerSolver struct {
	*visitor
	job prover.Job
}

func (w workerSolver) Solve(ctx context.Context, options game.SolveOptions) game.Solution {
	w.job.Task, w.job.Options.SolveOptions = prover.Solve, options
	return w.search(ctx).Solution
}

func (w workerSolver) Playtest(ctx context.Context, options game.PlaytestOptions) (game.Playtest, error) {
	w.job.Task, w.job.Options = prover.Playtest, options
	return w.search(ctx), nil
}

func (w workerSolver) search(ctx context.Context) game.Playtest {
	w.job.Time = w.arcade.Limits.SolverTime
	if deadline, ok := ctx.Deadline(); ok {
		w.job.Time = min(w.job.Time, time.Until(deadline)*9/10) // so that its answer comes in time
	}
	result, _ := w.runJob(ctx, w.job) // which logs what is the server's own trouble
	if result.Playtest.Verdict == "" {
		result.Playtest.Solution = game.Solution{Verdict: game.Unknown, Remark: "ran out of its share of the arcade's time or memory"}
	}
	return result.Playtest
}
